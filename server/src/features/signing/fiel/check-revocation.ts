import { askRevocation, type Anchor, type CheckedFiel, type OcspProof } from '../../../evidence';
import { SECOND } from '../../../platform/clock';
import type { Config } from '../../../platform/config/load-config';
import { AppError } from '../../../platform/errors';
import { fetchBytes } from '../../../platform/outside/fetch-bytes';
import type { Platform } from '../../../platform/platform';

const SAT_RESPONDER = 'https://cfdi.sat.gob.mx/edofiel';
/** A signer is waiting. */
const TIME_LIMIT = 5 * SECOND;
const MAX_BYTES = 32 * 1024;

const DAY_IN_MEXICO = new Intl.DateTimeFormat('es-MX', {
  dateStyle: 'long',
  timeZone: 'America/Mexico_City',
});

/** SAT is asked only about its own certificates. */
export function responderFor(
  { ocspUrl }: Pick<Config, 'ocspUrl'>,
  fiel: Pick<CheckedFiel, 'isProduction' | 'ocspUrl'>,
): string | null {
  if (ocspUrl === 'off') return null;
  return ocspUrl ?? (fiel.isProduction ? SAT_RESPONDER : fiel.ocspUrl);
}

/** Refuses a revoked FIEL. Null means that no responder gave a usable answer, which stops nobody. */
export async function checkRevocation(
  { config, clock, log }: Platform,
  fiel: CheckedFiel,
  anchors: Anchor[],
): Promise<OcspProof | null> {
  const url = responderFor(config, fiel);
  const request = askRevocation(fiel.chain, anchors);
  if (!url || !request) return null;

  const post = { type: 'application/ocsp-request', body: request.bytes };
  const response = await fetchBytes({
    url,
    post,
    timeLimit: TIME_LIMIT,
    maxBytes: MAX_BYTES,
  }).catch((err: unknown) => log.warn({ err }, 'the OCSP responder gave no answer'));
  if (!response) return null;

  const answer = request.accept(response, clock());
  if (answer.status === 'good') return answer.proof;
  if (answer.status === 'revoked') {
    const since = DAY_IN_MEXICO.format(answer.since);
    const message = `Tu e.firma está revocada desde el ${since}. Tramita una nueva en el SAT`;
    throw new AppError('fiel_revoked', message);
  }
  log.warn('the OCSP responder gave no usable answer');
  return null;
}
