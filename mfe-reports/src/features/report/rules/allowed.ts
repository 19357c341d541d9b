import type { Report } from '@rubrica/shared/contracts';

export type Allowed = Record<
  'approve' | 'reject' | 'recapture' | 'resume' | 'invalidate' | 'sign',
  boolean
>;

/** Repeats the server's rules, so that no button leads to a refusal: change the two together. */
export function allowedOn(
  report: Pick<Report, 'standing' | 'captures' | 'retainedUntil'>,
): Allowed {
  const { standing, captures, retainedUntil } = report;
  const has = (step: string): boolean => captures.some((one) => one.isCurrent && one.step === step);
  const isFinished = standing !== 'in_progress' && standing !== 'invalidated';
  const isOpenToChange = isFinished && retainedUntil === null;
  const isDecidable = isOpenToChange && standing !== 'unverified';
  return {
    approve:
      isDecidable && !['approved', 'valid'].includes(standing) && has('id') && has('liveness'),
    reject: isDecidable && standing !== 'rejected',
    recapture: isOpenToChange,
    resume: standing === 'in_progress',
    invalidate: standing !== 'invalidated',
    sign: standing === 'valid' || standing === 'approved',
  };
}
