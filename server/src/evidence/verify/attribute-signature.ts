import { normalizeLine, type VerifiedSignature } from '@rubrica/shared/contracts';
import { parseDate } from '../pdf/dates';
import type { Value } from '../pdf/objects';
import type { Purpose } from '../pki/anchors';
import type { TrustStore } from '../pki/trust-store';
import type { SoundSignature } from './check-signature';
import type { FoundSignature } from './find-signatures';
import { unlessDamaged } from './snapshot';

export interface Attribution {
  report: VerifiedSignature;
  isTrustedSeal: boolean;
  /** It says that it is one of our seals, which anyone can say. */
  claimsSeal: boolean;
}

const SEALED_KINDS = ['graphic', 'block_chain', 'seal'] as const;
const MAX_TEXT_LENGTH = 300;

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
  rootFingerprint: null,
  pages: [],
};

/** A stranger's text reaches terminals and pages, so it loses control and reordering characters. */
function clean(text: string | undefined): string | null {
  return normalizeLine((text ?? '').slice(0, MAX_TEXT_LENGTH)) || null;
}

type Statement = Pick<VerifiedSignature, 'name' | 'email' | 'signatureId' | 'servedSha256'> & {
  kind: (typeof SEALED_KINDS)[number] | undefined;
  time: Date | null;
};

/** What the signature dictionary says, in the revision that the signature covers. */
function readStatement({ snapshot, dict }: FoundSignature): Statement | null {
  if (!snapshot || !dict) return null;
  const { file } = snapshot;
  const text = (value: Value | undefined): string | null => clean(file.text(value));
  const ours = file.dict(dict.get('Rubrica'));
  return {
    kind: SEALED_KINDS.find((kind) => kind === file.name(ours?.get('Kind'))),
    name: text(dict.get('Name')),
    email: text(dict.get('ContactInfo')),
    signatureId: text(ours?.get('SignatureId')),
    servedSha256: text(ours?.get('ServedSha256')),
    time: parseDate(text(dict.get('M')) ?? ''),
  };
}

/** Says who made a sound signature and when, as far as the anchors vouch for it. */
export function attributeSignature(
  found: FoundSignature,
  sound: SoundSignature,
  trust: TrustStore,
  now: Date,
): Attribution {
  const { signer, timestamp } = sound;
  const statement = sound.isDocumentTimestamp ? null : unlessDamaged(() => readStatement(found));
  const isTimeTrusted =
    timestamp !== null &&
    timestamp.digestName !== 'sha1' &&
    trust.anchorOf(timestamp.signer, 'timestamp', timestamp.time) !== null;

  // A certificate counts as of a proven time, or else as of now. A claimed time proves nothing.
  const asOf = isTimeTrusted ? timestamp.time : now;
  const purposes: Purpose[] = sound.isDocumentTimestamp ? ['timestamp'] : ['seal', 'fiel'];
  // Two files can be made to share a SHA-1, so such a signature names nobody for certain.
  const vouched = (sound.digestName === 'sha1' ? [] : purposes)
    .map((purpose) => ({ purpose, anchor: trust.anchorOf(signer, purpose, asOf) }))
    .find(({ anchor }) => anchor !== null);

  const time = timestamp?.time ?? statement?.time ?? null;
  const stampSource = isTimeTrusted ? 'trusted_timestamp' : 'untrusted_timestamp';
  const certificateName = clean(signer.name);
  const report: VerifiedSignature = {
    ...BROKEN,
    name: certificateName,
    time: time?.toISOString() ?? null,
    timeSource: time && (timestamp ? stampSource : 'claimed'),
    intact: true,
    trusted: vouched !== undefined,
    certificateName,
    rootFingerprint: (vouched?.anchor ?? trust.chainOf(signer).at(-1))?.fingerprint ?? null,
  };
  if (sound.isDocumentTimestamp) report.kind = 'timestamp';
  if (vouched?.purpose === 'fiel') report.kind = 'fiel';

  const isTrustedSeal = vouched?.purpose === 'seal' && statement?.kind !== undefined;
  if (isTrustedSeal) {
    const { kind, name, email, signatureId, servedSha256 } = statement;
    Object.assign(report, {
      kind,
      name: name ?? certificateName,
      email,
      signatureId,
      servedSha256,
    });
  }
  return { report, isTrustedSeal, claimsSeal: statement?.kind !== undefined };
}
