import { KYC_RULES, type ReportCheck } from '@rubrica/shared/contracts';
import type { CaptureOf } from '../load-report';
import { bandOf } from './validity';

type Selfie = CaptureOf<'liveness'>;
type Outcome = Omit<ReportCheck, 'name'>;

const MATCH = KYC_RULES.match.toFixed(2);
const REVIEW = KYC_RULES.review.toFixed(2);

const BANDS = {
  passed: `El rostro coincide con el retrato: la distancia es menor que ${MATCH}`,
  doubtful: `Debe decidirlo una persona: la distancia está entre ${MATCH} y ${REVIEW}`,
  failed: `El rostro no coincide con el retrato: la distancia es mayor que ${REVIEW}`,
};

function match({ distance }: Selfie): Outcome {
  if (distance === null) {
    return { result: 'not_run', reason: 'No hay un retrato con el cual comparar la selfie.' };
  }
  const result = bandOf(distance);
  return { result, reason: `${BANDS[result]} (${distance.toFixed(3)}).` };
}

function liveness({ findings }: Selfie): Outcome {
  if (!findings.liveness) {
    return {
      result: 'not_run',
      reason: 'Se recibió una sola foto, sin el reto de girar la cabeza.',
    };
  }
  const { passed, reason } = findings.liveness;
  return { result: passed ? 'passed' : 'failed', reason };
}

export function faceChecks(selfie: Selfie | undefined): ReportCheck[] {
  const none: Outcome = { result: 'not_run', reason: 'No se capturó una selfie.' };
  return [
    { name: 'match', ...(selfie ? match(selfie) : none) },
    { name: 'liveness', ...(selfie ? liveness(selfie) : none) },
  ];
}
