import { readSignedData, readStampOf } from '../cms/read-signed-data';
import { OID } from '../asn1/oids';
import { Element } from '../asn1/element';
import { Source } from '../pdf/source';
import type { Certificate } from '../pki/certificate';
import { recoverWallet, type WalletProof } from '../wallet/recover-wallet';
import { contentsOf } from './byte-range';
import { findSignatures } from './find-signatures';
import { readStatement, type Statement } from './read-statement';

/** What one signature of a PDF carries, taken out for tools that do not read PDFs. */
export interface Proof {
  isDocumentTimestamp: boolean;
  signer: Certificate;
  /** All that it carries: the signer's, issuers', and its timestamp authority's. */
  certificates: Certificate[];
  /** A bare RFC 3161 token, or null for a signature with none that can be checked. */
  token: Buffer | null;
  /** The bytes of the signature that `token` stamps. A document timestamp stamps the file. */
  signature: Buffer;
  /** The OCSP response, and its signer's certificate, that a FIEL's signature carries. */
  ocsp: { response: Buffer; responder: Buffer } | null;
  /** What a wallet signed: the hash of the file's first `length` bytes. */
  wallet: (WalletProof & { sha256: string; length: number }) | null;
}

/** An upload may bring any text in these entries, so only hex and a whole number get through. */
function walletOf(statement: Statement | null): Proof['wallet'] {
  if (!statement?.wallet) return null;
  const { signature, servedLength: length } = statement.wallet;
  const sha256 = statement.servedSha256 ?? '';
  const isWellFormed = /^[0-9a-f]{64}$/.test(sha256) && Number.isSafeInteger(length) && length > 0;
  const proof = isWellFormed ? recoverWallet(sha256, signature) : null;
  return proof && { ...proof, sha256, length };
}

/** In the order of `verifyPdf`'s signatures. It checks nothing, and throws on an unreadable one. */
export function extractProofs(pdf: Uint8Array): Proof[] {
  const source = new Source(pdf);
  return findSignatures(source).signatures.map((found): Proof => {
    const contents = contentsOf(source.bytes, found.range) ?? Buffer.alloc(0);
    const cms = readSignedData(contents);
    const isDocumentTimestamp = cms.contentType === OID.tstInfo;
    const stamp = readStampOf(cms);
    const statement = readStatement(found);
    return {
      isDocumentTimestamp,
      signer: cms.signer,
      certificates: [...cms.certificates, ...(stamp?.certificates ?? [])],
      token: isDocumentTimestamp ? Element.read(contents).raw : stamp && cms.timestamp,
      signature: cms.signature,
      ocsp: statement?.ocsp ?? null,
      wallet: walletOf(statement),
    };
  });
}
