import { LIMITS, type DocumentInput, type SignerInput } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import { contactOf, refuseRepeated } from './person-of';

function expandShorthand({
  signers,
  graphicSign = [],
  email,
  kycId,
}: DocumentInput): SignerInput[] {
  if (graphicSign.length === 0 && email === undefined && kycId === undefined) return signers;
  const [signer = { index: 0 }, ...others] = signers;
  if (others.length > 0) {
    throw new AppError('invalid_input', 'graphicSign, email y kycId son para un solo firmante');
  }

  const boxes = graphicSign.map(({ x, y, width, height, page }) => ({
    x,
    y,
    w: width,
    h: height,
    page,
  }));
  const [signPlace, ...repeats] = signer.signPlace ? [signer.signPlace, ...boxes] : boxes;
  const replications = [...(signer.replications ?? []), ...repeats];
  return [{ email, kycId, ...signer, signPlace, replications }];
}

function firstRepeated<Value>(values: Value[]): Value | undefined {
  return values.find((value, at) => value !== undefined && values.indexOf(value) !== at);
}

/** The signers that a request names, with its shorthand spelled out. */
export function signersOf(input: DocumentInput): SignerInput[] {
  const signers = expandShorthand(input);
  if (signers.length === 0 && !input.keepOpen) {
    throw new AppError('invalid_input', 'signers: agrega al menos un firmante');
  }

  if (signers.length > LIMITS.signers) throw new AppError('too_many_signers');

  const index = firstRepeated(signers.map((signer) => signer.index));
  if (index !== undefined)
    throw new AppError('invalid_input', `signers: el index ${index} se repite`);
  refuseRepeated(signers.map(contactOf));
  return signers;
}
