import { normalizeLine, type TokenCheck } from '@rubrica/shared/contracts';
import { digest } from '../asn1/algorithms';
import {
  SignerMissing,
  readEnvelope,
  readSignedData,
  type SignedData,
} from '../cms/read-signed-data';
import { EvidenceError } from '../evidence-error';
import type { Anchor } from '../pki/anchors';
import { ECONOMIA_ROOT } from '../pki/pinned';
import { TrustStore } from '../pki/trust-store';
import { CONSTANCIA_POLICIES } from './policies';
import { isSound, readTokenInfo, type TokenInfo } from './read-timestamp';
import { readTokenFile } from './token-file';

export interface TokenInput {
  /** A full response or a bare token, as DER or as base64. */
  token: Uint8Array;
  /** The file, or its hash in hex. */
  original: { file: Uint8Array } | { hash: string };
  anchors: Anchor[];
  /** A further constancia policy, on the operator's word. */
  policy?: string;
}

interface Standing extends Pick<TokenCheck, 'intact' | 'trusted' | 'accredited'> {
  isUnderEconomia: boolean;
}

const UNSOUND: Standing = {
  intact: false,
  trusted: false,
  accredited: false,
  isUnderEconomia: false,
};

function read(token: Buffer, anchors: Anchor[]): { info: TokenInfo; cms: SignedData | null } {
  let info: TokenInfo | undefined;
  try {
    info = readTokenInfo(readEnvelope(token));
    return { info, cms: readSignedData(token, new TrustStore(anchors, []).installed) };
  } catch (cause) {
    if (info && cause instanceof SignerMissing) return { info, cms: null };
    throw new EvidenceError(info ? 'constancia_broken' : 'timestamp_invalid', undefined, { cause });
  }
}

function standingOf(cms: SignedData, info: TokenInfo, anchors: Anchor[]): Standing {
  try {
    if (!isSound(cms)) return UNSOUND;
  } catch {
    // A key or an algorithm that cannot be used has signed nothing.
    return UNSOUND;
  }
  const trust = new TrustStore(anchors, cms.certificates);
  // Two files can be made to share a SHA-1.
  const isStrong = info.digestName !== 'sha1';
  return {
    intact: true,
    trusted: isStrong && trust.stampAnchorOf(cms.signer, info.time) !== null,
    accredited: isStrong && trust.anchorOf(cms.signer, 'nom151', info.time) !== null,
    isUnderEconomia: trust.chainOf(cms.signer).some((it) => it.fingerprint === ECONOMIA_ROOT),
  };
}

/** Judges any RFC 3161 token as of its own time. Throws only for a file that is not one. */
export function checkToken({ token, original, anchors, policy }: TokenInput): TokenCheck {
  const { info, cms } = read(readTokenFile(token), anchors);
  const { isUnderEconomia, ...standing } = cms ? standingOf(cms, info, anchors) : UNSOUND;
  const hash = info.imprint.toString('hex');
  const given =
    'file' in original ? digest(info.digestName, original.file).toString('hex') : original.hash;
  const isKnownPolicy = CONSTANCIA_POLICIES.includes(info.policy);
  const nom151 = standing.accredited && (isKnownPolicy || info.policy === policy);

  return {
    ...standing,
    matches: given.toLowerCase() === hash,
    nom151,
    onOperatorsWord: nom151 && !(isKnownPolicy && isUnderEconomia),
    time: info.time.toISOString(),
    issuer: cms && normalizeLine(cms.signer.name.slice(0, 300)),
    policy: info.policy,
    serial: info.serial.toString('hex'),
    hashAlgorithm: info.digestName,
    hash,
    certificateNotAfter: cms?.signer.notAfter.toISOString() ?? null,
  };
}
