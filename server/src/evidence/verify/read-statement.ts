import { normalizeLine, type VerifiedSignature } from '@rubrica/shared/contracts';
import { parseDate } from '../pdf/dates';
import { Text, type Value } from '../pdf/objects';
import type { FoundSignature } from './find-signatures';
import { unlessDamaged } from './snapshot';

const SEALED_KINDS = ['graphic', 'block_chain', 'seal'] as const;
const MAX_TEXT_LENGTH = 300;

/** What a signature's dictionary says. It is only as good as whoever signed it. */
export interface Statement extends Pick<
  VerifiedSignature,
  'name' | 'email' | 'signatureId' | 'servedSha256'
> {
  /** Set when it presents itself as one of our seals. */
  kind: (typeof SEALED_KINDS)[number] | undefined;
  time: Date | null;
  sheetOf: string | null;
  /** The wallet signed the SHA-256 of the file's first `servedLength` bytes. */
  wallet: { address: string; signature: string; servedLength: number } | null;
  ocsp: { response: Buffer; responder: Buffer } | null;
}

/** A stranger's text reaches terminals and pages, so it loses control and reordering characters. */
export function clean(text: string | undefined): string | null {
  return normalizeLine((text ?? '').slice(0, MAX_TEXT_LENGTH)) || null;
}

function read({ snapshot, dict }: FoundSignature): Statement | null {
  if (!snapshot || !dict) return null;
  const { file } = snapshot;
  const text = (value: Value | undefined): string | null => clean(file.text(value));
  const ours = file.dict(dict.get('Rubrica'));
  const [response, responder] = [ours?.get('Ocsp'), ours?.get('OcspResponder')];
  const hasOcsp = response instanceof Text && responder instanceof Text;
  const [address, signature] = [text(ours?.get('Wallet')), text(ours?.get('WalletSignature'))];
  const servedLength = file.number(ours?.get('ServedLength')) ?? 0;
  return {
    wallet: address && signature ? { address, signature, servedLength } : null,
    kind: SEALED_KINDS.find((kind) => kind === file.name(ours?.get('Kind'))),
    name: text(dict.get('Name')),
    email: text(dict.get('ContactInfo')),
    signatureId: text(ours?.get('SignatureId')),
    servedSha256: text(ours?.get('ServedSha256')),
    time: parseDate(text(dict.get('M')) ?? ''),
    sheetOf: text(ours?.get('SheetOf')),
    ocsp: hasOcsp ? { response: response.bytes, responder: responder.bytes } : null,
  };
}

/** Reads it from the revision that the signature covers. */
export function readStatement(found: FoundSignature): Statement | null {
  return unlessDamaged(() => read(found));
}
