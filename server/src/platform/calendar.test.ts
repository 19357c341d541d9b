import { startOfDay } from './calendar';

test.each([
  ['2026-12-25', 'America/Mexico_City', 0, '2026-12-25T06:00:00.000Z'],
  ['2026-12-31', 'America/Mexico_City', 1, '2027-01-01T06:00:00.000Z'],
  ['2026-03-08', 'America/Tijuana', 1, '2026-03-09T07:00:00.000Z'],
  ['2026-01-01', 'Pacific/Kiritimati', 0, '2025-12-31T10:00:00.000Z'],
  ['2026-01-01', 'Asia/Kathmandu', 0, '2025-12-31T18:15:00.000Z'],
  // Clocks went from 23:59 to 01:00.
  ['2018-11-04', 'America/Sao_Paulo', 0, '2018-11-04T03:00:00.000Z'],
])('%s in %s, plus %i, starts at %s', (day, zone, daysLater, instant) => {
  expect(startOfDay(day, zone, daysLater).toISOString()).toBe(instant);
});
