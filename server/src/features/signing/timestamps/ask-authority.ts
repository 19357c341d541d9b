import { LIMITS } from '@rubrica/shared/contracts';
import { requestTimestamp, type AnswerFault, type OutsideToken } from '../../../evidence';
import { elapsed, HOUR } from '../../../platform/clock';
import { AppError } from '../../../platform/errors';
import { fetchBytes, OutsideError, type OutsideFault } from '../../../platform/outside/fetch-bytes';
import type { Platform } from '../../../platform/platform';

type Fault = OutsideFault | AnswerFault | 'bad_certificate' | 'wrong_time' | 'untrusted';

/** Between its clock and ours. A file closed with a wrong date stays so for good. */
const MAX_SKEW = HOUR;

const REASONS: Record<Fault, string> = {
  unreachable: 'no responde',
  slow: 'tarda demasiado en responder',
  denied: 'rechazó las credenciales de esta instalación',
  failed: 'respondió con un error',
  too_large: 'respondió con un sello demasiado grande',
  refused: 'se negó a emitir el sello',
  unreadable: 'respondió algo que no es un sello de tiempo',
  other_hash: 'respondió con el sello de otro archivo',
  other_nonce: 'respondió con el sello de otra solicitud',
  bad_signature: 'respondió con un sello cuya firma no es válida',
  bad_certificate: 'firmó con un certificado vencido o que no sirve para sellar',
  wrong_time: 'respondió con una hora muy distinta de la de este servidor',
  untrusted: 'firmó con un certificado que no lleva a una autoridad instalada',
};

/** Its message tells a company why it waits. */
export class AuthorityFailure extends AppError {
  constructor(who: string, fault: Fault, cause?: unknown) {
    super('timestamp_unavailable', `${who} ${REASONS[fault]}`, { cause, retryAfter: 30 });
  }
}

export const TSA = 'La autoridad de sellos de tiempo';

interface Question {
  /** How messages name it. */
  who: string;
  url: string;
  sha256: string;
  policy?: string;
}

/** A bare token from an RFC 3161 authority, checked to answer this very request. */
export async function askAuthority(
  { config }: Platform,
  question: Question,
): Promise<OutsideToken> {
  const { who, url, policy } = question;
  const request = requestTimestamp(Buffer.from(question.sha256, 'hex'), policy);
  const response = await fetchBytes({
    url,
    post: { type: 'application/timestamp-query', body: request.bytes },
    timeLimit: config.tsaTimeLimit,
    maxBytes: LIMITS.credentialBytes,
  }).catch((error: unknown) => {
    throw error instanceof OutsideError ? new AuthorityFailure(who, error.fault, error) : error;
  });

  const answer = request.accept(response);
  if ('fault' in answer) throw new AuthorityFailure(who, answer.fault);
  return answer;
}

/** From `RUBRICA_TSA_URL`. Once the operator has installed its root, nobody else can answer for it. */
export async function askOutsideTsa(
  platform: Platform,
  url: string,
  sha256: string,
): Promise<Buffer> {
  const { token, time, isFit } = await askAuthority(platform, { who: TSA, url, sha256 });
  const { trust, workers, clock } = platform;
  if (!isFit) throw new AuthorityFailure(TSA, 'bad_certificate');
  if (Math.abs(elapsed(time, clock())) > MAX_SKEW) throw new AuthorityFailure(TSA, 'wrong_time');
  if ((await trust.imported()).some(({ purpose }) => purpose === 'timestamp')) {
    const input = { token, original: { hash: sha256 }, anchors: await trust.anchors() };
    if (!(await workers.run('checkToken', input)).trusted)
      throw new AuthorityFailure(TSA, 'untrusted');
  }
  return token;
}
