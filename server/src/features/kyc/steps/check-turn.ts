import type { Step } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Actor } from '../events';
import { currentOf, type Loaded, type ReportScope } from '../load-report';
import { nextStep } from './next-step';

/** Someone who adds to a report: the person through a widget token, or the company. */
export interface Acting extends ReportScope {
  by: Actor;
}

export function isByPerson({ linkKey }: ReportScope): boolean {
  return linkKey !== undefined;
}

export function checkWritable({ report }: Loaded): void {
  if (report.invalidatedAt) throw new AppError('report_invalidated');
  if (report.progress === 'in_progress') return;
  throw new AppError(report.flow.ranOutOfTries ? 'tries_exhausted' : 'report_completed');
}

/** The company may skip consent and steps. The person may not. */
export function checkTurn(loaded: Loaded, scope: ReportScope, step: Step): void {
  checkWritable(loaded);
  if (!isByPerson(scope)) return;
  if (!loaded.report.consent) throw new AppError('consent_required');

  const next = nextStep(loaded);
  // A poor portrait may be why another selfie is being asked for.
  const mayRetakeCard =
    step === 'id' &&
    next === 'liveness' &&
    currentOf(loaded, 'id').length > 0 &&
    currentOf(loaded, 'liveness').length > 0;
  if (step !== next && !mayRetakeCard) throw new AppError('step_unavailable');
}
