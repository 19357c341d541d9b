import fc from 'fast-check';
import { advance } from './advance';

const START = new Date('2026-03-01T12:00:00Z');
const atMinute = (minute) => new Date(START.getTime() + minute * 60_000);
const seatId = fc.constantFrom('0', '1', '2', '3');

const lives = fc
  .record({
    ordered: fc.boolean(),
    keepOpen: fc.boolean(),
    expiresAt: fc.option(fc.nat(60).map((minute) => atMinute(minute + 1))),
    states: fc.array(fc.constantFrom('assigned', 'assigned', 'unassigned'), {
      minLength: 1,
      maxLength: 3,
    }),
  })
  .map(({ states, ...rest }) => ({
    ...rest,
    status: 'open',
    registrationOpen: true,
    seats: states.map((state, index) => ({ id: String(index), index, state })),
  }));

const actions = fc.oneof(
  { weight: 12, arbitrary: seatId.map((id) => ({ type: 'sign', seatId: id })) },
  { weight: 4, arbitrary: seatId.map((id) => ({ type: 'assign', seatId: id, index: Number(id) })) },
  {
    weight: 5,
    arbitrary: fc.constantFrom('close_registration', 'seal', 'expire').map((type) => ({ type })),
  },
  { weight: 1, arbitrary: fc.constantFrom({ type: 'cancel' }, { type: 'decline', seatId: '0' }) },
);

/** The steps that the machine allowed, one a minute. */
function play(initial, attempts) {
  const steps = [];
  let before = initial;
  [{ type: 'start' }, ...attempts].forEach((action, minute) => {
    const outcome = advance(before, action, atMinute(minute));
    if ('refusal' in outcome) return;
    steps.push({ before, action, now: atMinute(minute), ...outcome });
    before = outcome.life;
  });
  return steps;
}

function forEveryHistory(check) {
  const history = fc.array(actions, { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(lives, history, (life, attempts) => check(play(life, attempts))),
    { seed: 1, numRuns: 500 },
  );
}

test('nobody signs twice, out of order, too late, or once the document has ended', () => {
  forEveryHistory((steps) => {
    const signings = steps.filter(({ action }) => action.type === 'sign');
    expect(new Set(signings.map(({ action }) => action.seatId)).size).toBe(signings.length);
    for (const { before, action, now } of signings) {
      expect(before.status).toBe('open');
      expect(now < (before.expiresAt ?? Infinity)).toBe(true);
      const ahead = before.seats.filter(
        ({ index, state }) => index < Number(action.seatId) && state !== 'signed',
      );
      if (before.ordered) expect(ahead).toEqual([]);
    }
  });
});

test('an ended document never moves, and one with every signature never stays open', () => {
  const reached = new Set();
  forEveryHistory((steps) => {
    for (const { before, life } of steps) {
      reached.add(life.status);
      expect(['open', 'sealing']).toContain(before.status);
      const isDone = !life.registrationOpen && life.seats.every(({ state }) => state === 'signed');
      if (life.status === 'open') expect(isDone).toBe(false);
      if (life.status === 'sealing' || life.status === 'completed') expect(isDone).toBe(true);
    }
  });
  expect(reached.size).toBe(6);
});

test('each effect happens once, and whoever signs was invited first', () => {
  forEveryHistory((steps) => {
    const seen = [];
    for (const { action, effects } of steps) {
      if (action.type === 'sign') expect(seen).toContain(`invite ${action.seatId}`);
      seen.push(...effects.map((effect) => `${effect.type} ${effect.seatId ?? ''}`));
    }
    expect(new Set(seen).size).toBe(seen.length);
    expect(seen.includes('announce ')).toBe(steps.at(-1).life.status === 'completed');
  });
});
