import { LIMITS } from '@rubrica/shared/contracts';
import { EvidenceError } from '../evidence-error';
import type { Source } from '../pdf/source';
import type { Anchor } from '../pki/anchors';
import { examine } from '../verify/examine';
import { MAX_SIGNATURES, findSignatures } from '../verify/find-signatures';

interface Condition {
  isEncrypted: boolean;
  /** Only a rewrite would mend its structure. */
  isIrregular: boolean;
  /** It lacks its end marker, or has a bad token. Mending that takes a rewrite too. */
  isDamaged: boolean;
}

const FOREIGN_SEAL =
  'Un sello que aquí no es de confianza añadió campos a este PDF después de firmarse, así que el ' +
  'resultado no se podría verificar. Fírmalo donde se selló, o imprímelo como un PDF nuevo, que ya ' +
  'no llevará esas firmas';

/** The signers, our seal over the prepared revision, and the closing timestamp. */
const SIGNATURES_TO_ADD = LIMITS.signers + 2;

/**
 * Counts an upload's signatures. Refuses a signed file that could not be extended, or whose result
 * would never verify. That also keeps our seal from vouching for a change that someone slipped in
 * after the last signature.
 */
export function checkSignatures(source: Source, condition: Condition, anchors?: Anchor[]): number {
  const findings = findSignatures(source);
  const count = findings.signatures.length + findings.unreadable;
  if (count === 0) return 0;

  if (condition.isDamaged) throw new EvidenceError('pdf_damaged');
  if (condition.isEncrypted) throw new EvidenceError('pdf_signed_protected');
  if (count + SIGNATURES_TO_ADD > MAX_SIGNATURES) {
    throw new EvidenceError('file_too_complex', 'El PDF ya tiene demasiadas firmas');
  }
  // Our seals carry their own trusted time, so the clock decides nothing here.
  const { integrity, complete, changes } = examine(source, findings, {
    anchors: anchors ?? [],
    now: new Date(0),
    isUpload: true,
    takesAnySeal: !anchors,
  });
  if (changes.length > 0 && changes.every(({ kind }) => kind === 'untrusted_seal')) {
    throw new EvidenceError('pdf_signature_broken', FOREIGN_SEAL);
  }
  if (integrity !== 'intact' || condition.isIrregular) {
    throw new EvidenceError('pdf_signature_broken');
  }
  if (!complete) throw new EvidenceError('pdf_partial');
  return count;
}
