import type { Revocation, VerifiedSignature } from '@rubrica/shared/contracts';
import { holderOf } from '../fiel/holder-of';
import type { Purpose } from '../pki/anchors';
import { readCertificate, type Certificate } from '../pki/certificate';
import { readOcspResponse } from '../pki/ocsp';
import { SAT_ROOTS } from '../pki/pinned';
import type { TrustStore } from '../pki/trust-store';
import type { SoundSignature } from './check-signature';
import type { FoundSignature } from './find-signatures';
import { clean, readStatement, type Statement } from './read-statement';

export interface Attribution {
  report: VerifiedSignature;
  isTrustedSeal: boolean;
  /** It says that it is one of our seals, which anyone can say. */
  claimsSeal: boolean;
  sheetOf: string | null;
}

interface Vouching {
  purpose: Purpose;
  anchor: Certificate;
}

export const BROKEN: VerifiedSignature = {
  kind: 'certificate',
  name: null,
  email: null,
  signatureId: null,
  servedSha256: null,
  time: null,
  timeSource: null,
  intact: false,
  trusted: false,
  certificateName: null,
  fiel: null,
  issuedBySat: false,
  wallet: null,
  revocation: 'unchecked',
  rootFingerprint: null,
  pages: [],
};

function vouchingOf(
  { signer, digestName, isDocumentTimestamp }: SoundSignature,
  claimsSeal: boolean,
  trust: TrustStore,
  time: Date,
): Vouching | undefined {
  // Two files can be made to share a SHA-1, so such a signature names nobody for certain.
  if (digestName === 'sha1') return undefined;
  // An operator's seal may be their FIEL too.
  const personal: Purpose[] = claimsSeal ? ['seal', 'fiel'] : ['fiel', 'seal'];
  const purposes: Purpose[] = isDocumentTimestamp
    ? ['timestamp', 'nom151']
    : [...personal, 'certificate'];
  return purposes
    .map((purpose) => ({ purpose, anchor: trust.anchorOf(signer, purpose, time) }))
    .find((found): found is Vouching => found.anchor !== null);
}

/** What the OCSP answer that a signature carries says of that moment. */
function revocationOf(chain: Certificate[], ocsp: Statement['ocsp'], time: Date): Revocation {
  const [certificate, issuer] = chain;
  if (!ocsp || !certificate || !issuer) return 'unchecked';
  let responder: Certificate;
  try {
    responder = readCertificate(ocsp.responder);
  } catch {
    return 'unchecked';
  }
  const answer = readOcspResponse(ocsp.response, { certificate, issuer }, [responder]);
  if (answer?.revokedAt) return answer.revokedAt <= time ? 'revoked' : 'unchecked';
  return answer?.isFreshAt(time) ? 'good' : 'unchecked';
}

/** Says who made a sound signature and when, as far as the anchors vouch for it. */
export function attributeSignature(
  found: FoundSignature,
  sound: SoundSignature,
  trust: TrustStore,
  now: Date,
): Attribution {
  const { signer, timestamp } = sound;
  const statement = sound.isDocumentTimestamp ? null : readStatement(found);
  const claimsSeal = statement?.kind !== undefined;
  const isTimeTrusted =
    timestamp !== null &&
    timestamp.digestName !== 'sha1' &&
    trust.stampAnchorOf(timestamp.signer, timestamp.time) !== null;

  // A certificate counts as of a proven time, or else as of now. A claimed time proves nothing.
  const asOf = isTimeTrusted ? timestamp.time : now;
  const vouched = vouchingOf(sound, claimsSeal, trust, asOf);
  const chain = trust.chainOf(signer);
  const revocation = vouched ? revocationOf(chain, statement?.ocsp ?? null, asOf) : 'unchecked';

  const time = timestamp?.time ?? statement?.time ?? null;
  const stampSource = isTimeTrusted ? 'trusted_timestamp' : 'untrusted_timestamp';
  const certificateName = clean(signer.name);
  const report: VerifiedSignature = {
    ...BROKEN,
    kind: sound.isDocumentTimestamp ? 'timestamp' : 'certificate',
    name: certificateName,
    time: time?.toISOString() ?? null,
    timeSource: time && (timestamp ? stampSource : 'claimed'),
    intact: true,
    trusted: vouched !== undefined && revocation !== 'revoked',
    certificateName,
    revocation,
    rootFingerprint: (vouched?.anchor ?? chain.at(-1))?.fingerprint ?? null,
  };

  const { signatureId = null, servedSha256 = null } = statement ?? {};
  if (vouched?.purpose === 'fiel') {
    report.issuedBySat = chain.some(({ fingerprint }) => SAT_ROOTS.includes(fingerprint));
    Object.assign(report, { kind: 'fiel', fiel: holderOf(signer), signatureId, servedSha256 });
  }
  const isTrustedSeal = vouched?.purpose === 'seal' && report.trusted && claimsSeal;
  if (isTrustedSeal) {
    const { kind, name, email } = statement;
    Object.assign(report, {
      kind,
      name: name ?? certificateName,
      email,
      signatureId,
      servedSha256,
    });
  }
  return { report, isTrustedSeal, claimsSeal, sheetOf: isTrustedSeal ? statement.sheetOf : null };
}
