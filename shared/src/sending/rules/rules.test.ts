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
