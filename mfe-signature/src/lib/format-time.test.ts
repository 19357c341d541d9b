import { formatExactTime, formatTime } from './format-time';

const MEXICO_CITY = 'America/Mexico_City';

test('viewed tonight and signed after midnight in Mexico City fall on their own days', () => {
  expect(formatTime('2026-03-02T05:50:00Z', MEXICO_CITY)).toMatch(/^1 mar\.? 2026,? (11|23):50/);
  expect(formatTime('2026-03-02T06:10:00Z', MEXICO_CITY)).toMatch(/^2 mar\.? 2026,? (12|00?):10/);
});

test('evidence shows the second and the zone', () => {
  expect(formatExactTime('2026-03-02T05:50:07Z', MEXICO_CITY)).toMatch(/:50:07.*GMT-6$/);
});
