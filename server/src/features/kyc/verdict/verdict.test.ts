import { newReportId } from '../reports/start-report';
import { judgeReport } from './judge-report';
import { validityOf } from './validity';

const GOOD = {
  steps: ['id', 'liveness'],
  checkDigitValid: true,
  isExpired: false,
  disagrees: false,
  isOneDocument: true,
  isLive: true,
  distance: 0.3,
};

test.each([
  [{}, 'SUCCESS'],
  [{ distance: 0.4999 }, 'SUCCESS'],
  [{ checkDigitValid: false }, 'DANGER'],
  [{ checkDigitValid: undefined }, 'DANGER'],
  [{ isExpired: true }, 'DANGER'],
  [{ isExpired: null }, 'DANGER'],
  [{ disagrees: true }, 'DANGER'],
  [{ isOneDocument: false }, 'DANGER'],
  [{ distance: 0.5 }, 'DANGER'],
  [{ distance: 0.6 }, 'DANGER'],
  [{ distance: 0.6001 }, 'REJECTED'],
  [{ distance: null }, 'REJECTED'],
  [{ distance: NaN }, 'REJECTED'],
  [{ isLive: false }, 'REJECTED'],
  [{ isLive: undefined }, 'REJECTED'],
  [{ isLive: false, checkDigitValid: false }, 'REJECTED'],
  [{ steps: ['email', 'id'] }, 'REJECTED'],
  [{ steps: ['liveness'] }, 'REJECTED'],
])('a sound report with %j is %s', (change, validity) => {
  expect(validityOf({ ...GOOD, ...change })).toBe(validity);
});

describe('of several selfies', () => {
  const card = {
    findings: { ...GOOD, step: 'id', mrz: {}, fields: {}, comparison: { agree: [], disagree: [] } },
  };
  const selfie = (passed, distance, isSuperseded = false) => ({
    findings: { step: 'liveness', liveness: { passed, reason: '' } },
    distance,
    isSuperseded,
  });
  const judge = (...selfies) =>
    judgeReport({ report: { steps: GOOD.steps, proofs: {} }, captures: [card, ...selfies] });

  test("one's liveness is never added to another's match", () => {
    expect(judge(selfie(true, 0.8), selfie(false, 0.2)).validity).toBe('REJECTED');
  });

  test('the best live one counts, unless a reviewer set it aside', () => {
    expect(judge(selfie(true, 0.8), selfie(true, 0.55), selfie(false, 0.2))).toMatchObject({
      validity: 'DANGER',
      verdict: { face: { match: { status: true, distance: 0.55 }, liveness: { status: true } } },
    });
    expect(judge(selfie(true, 0.2, true), selfie(true, 0.8)).validity).toBe('REJECTED');
  });
});

test('a check that did not run says so', () => {
  const report = {
    steps: ['email', 'phone', 'id', 'liveness', 'address'],
    proofs: {},
    consent: null,
  };
  const { checks } = judgeReport({ report, captures: [] }).verdict;
  expect(checks.map(({ result }) => result)).toEqual(Array(9).fill('not_run'));
});

test.each([
  ['65920080', '2024-01-01T00:00:00.000Z'],
  ['80000000', '2038-01-19T03:14:08.000Z'],
])('an id that starts with %s was made at %s', (start, time) => {
  const id = newReportId(new Date(time));
  expect(id).toMatch(new RegExp(`^${start}[0-9a-f]{16}$`));
});
