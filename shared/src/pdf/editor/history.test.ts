import fc from 'fast-check';
import { SEEDED } from '../test/arbitraries';
import { record, redo, startHistory, undo } from './history';

test('any run of changes, undos and redos acts as a cursor over a list of states', () => {
  const steps = fc.array(fc.constantFrom('undo', 'redo', 'change', 'type a', 'type b'), {
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(steps, (names) => {
      let history = startHistory(-1);
      const states = [-1];
      let cursor = 0;
      let last;
      names.forEach((name, state) => {
        const before = cursor;
        if (name === 'undo') [history, cursor] = [undo(history), Math.max(cursor - 1, 0)];
        else if (name === 'redo')
          [history, cursor] = [redo(history), Math.min(cursor + 1, states.length - 1)];
        else {
          history = record(history, state, name === 'change' ? undefined : name);
          if (name === 'change' || name !== last) cursor += 1;
          states.splice(cursor, Infinity, state);
        }
        if (cursor !== before) last = name;
        expect([...history.past, history.present, ...history.future]).toEqual(states);
        expect(history.present).toBe(states[cursor]);
      });
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('only the last 200 steps are kept', () => {
  let history = startHistory(0);
  for (let state = 1; state <= 250; state += 1) history = record(history, state);
  expect([history.past.length, history.past[0]]).toEqual([200, 50]);
});
