import type { Capture, ReportEvent, ReportStanding } from '@rubrica/shared/contracts';
import { allowedOn } from './allowed';
import { doubtsOf, isOfAnother } from './doubts';
import { groupEvents } from './group-events';

const captureOf = (step: Capture['step']): Capture => ({
  id: step,
  step,
  isCurrent: true,
  notes: [],
  images: [],
  time: '2026-03-01T10:00:00Z',
});

const BOTH = [captureOf('id'), captureOf('liveness')];

function offered(standing: ReportStanding, captures = BOTH, retainedUntil: string | null = null) {
  const allowed = Object.entries(allowedOn({ standing, captures, retainedUntil }));
  return allowed.flatMap(([name, isAllowed]) => (isAllowed ? [name] : [])).join(' ');
}

test('a report offers only what the server would accept', () => {
  expect(offered('in_progress')).toBe('resume invalidate');
  expect(offered('review')).toBe('approve reject recapture invalidate');
  expect(offered('failed', [captureOf('id')])).toBe('reject recapture invalidate');
  expect(offered('unverified', [])).toBe('recapture invalidate');
  expect(offered('valid', BOTH, '2036-03-01T10:00:00Z')).toBe('invalidate sign');
  expect(offered('invalidated')).toBe('');
});

test("one person's views in one visit are one entry", () => {
  const at = (minute: number, actor: string, type = 'viewed'): ReportEvent => ({
    type,
    actor,
    time: `2026-03-01T10:${minute}:00Z`,
    ip: null,
    sentence: '',
  });
  const events = [at(50, 'ana'), at(49, 'ana'), at(49, 'luis'), at(20, 'luis')];
  const groups = groupEvents([...events, at(20, 'luis', 'approved'), at(20, 'luis', 'approved')]);
  expect(groups.map(({ length }) => length)).toEqual([2, 1, 1, 1, 1]);
});

test('a reviewer is pointed to what failed, and to what was needed and did not run', () => {
  const results = { match: 'doubtful', sides: 'not_run', address: 'not_run', expiry: 'passed' };
  const checks = Object.entries(results).map(([name, result]) => ({ name, result }));
  const named = (standing) => doubtsOf({ standing, checks }).map(({ name }) => name);
  expect(named('review')).toEqual(['match', 'sides']);
  expect(named('failed')).toEqual(['match']);
  expect(isOfAnother({ checks: [{ name: 'holder', result: 'not_run' }] })).toBe(false);
  expect(isOfAnother({ checks: [{ name: 'holder', result: 'failed' }] })).toBe(true);
});
