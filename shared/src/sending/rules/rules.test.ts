import { referencesOf, toReferences } from '../references/references';
import { dayOf, expiryProblem } from './expiry-day';
import { pagareWarnings } from './pagare-warnings';
import { rulesOf, rulesToKeep, withInvites } from './rules';

test('a pagaré is warned of a simple signature and of a missing constancia', () => {
  const pagare = rulesOf({ type: 'pagare' });
  const titles = (...given) => pagareWarnings(...given).map(({ title }) => title);
  const [simple, constancia] = [/firma simple/, /no recibirá constancia/].map(
    expect.stringMatching,
  );
  expect(titles(pagare, ['fiel'], true)).toEqual([]);
  expect(titles(pagare, ['fiel'], false)).toEqual([constancia]);
  expect(titles({ ...pagare, nom151: false }, ['fiel'], true)).toEqual([constancia]);
  expect(titles(pagare, ['graphic', 'fiel'], true)).toEqual([simple]);
  expect(titles(rulesOf(), ['graphic'], false)).toEqual([]);
});

test('reminders go and come back with the invites, unless a pace was chosen', () => {
  const silent = withInvites(rulesOf(), false);
  expect(silent.remindEveryDays).toBe(0);
  expect(withInvites(silent, true).remindEveryDays).toBe(3);
  expect(withInvites(rulesOf({ remindEveryDays: 7 }), false).remindEveryDays).toBe(7);
});

test('a template records only the refusal of a constancia', () => {
  expect(rulesToKeep(rulesOf()).nom151).toBeUndefined();
  expect(rulesToKeep(rulesOf({ nom151: false })).nom151).toBe(false);
});

test.each([
  [null, undefined],
  ['2026-12-31', undefined],
  ['2026-12-30', 'Esa fecha ya pasó'],
  ['', 'Elige una fecha'],
  ['2207-01-01', 'Elige una fecha más cercana'],
])('late on 31 December 2026, the last day %j has the problem %j', (day, problem) => {
  const now = new Date(2026, 11, 31, 23, 30);
  expect(dayOf(now)).toBe('2026-12-31');
  expect(expiryProblem(day, now)).toBe(problem);
});

test("a last day lasts until its end, in the sender's time zone", () => {
  expect(toReferences({ ...referencesOf(), expiresOn: '2099-03-01' }).expiresAt).toBe(
    new Date(2099, 2, 1, 23, 59, 59).toISOString(),
  );
});
