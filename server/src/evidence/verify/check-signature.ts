import type { DigestName } from '../asn1/algorithms';
import { OID } from '../asn1/oids';
import {
  contentOf,
  readSignedData,
  readStampOf,
  type Content,
  type SignedData,
} from '../cms/read-signed-data';
import type { Certificate } from '../pki/certificate';
import { readTimestamp, type Timestamp } from '../timestamp/read-timestamp';

/** A signature whose mathematics hold. Who made it is another question. */
export interface SoundSignature {
  signer: Certificate;
  certificates: Certificate[];
  digestName: DigestName;
  isDocumentTimestamp: boolean;
  timestamp: Timestamp | null;
}

function signsFile(cms: SignedData, content: Content): boolean {
  if (!cms.content) return cms.signs(content);
  // The old adbe.pkcs7.sha1 format signs the file's digest in place of the file.
  return cms.content.equals(content.digest('sha1')) && cms.signs(contentOf(cms.content));
}

function check(contents: Buffer, content: Content): SoundSignature | null {
  const cms = readSignedData(contents);
  const { signer, certificates } = cms;
  if (cms.contentType === OID.tstInfo) {
    const timestamp = readTimestamp(cms);
    if (!timestamp.stamps(content)) return null;
    const { digestName } = timestamp;
    return { signer, certificates, digestName, isDocumentTimestamp: true, timestamp };
  }

  if (!signsFile(cms, content)) return null;
  const token = readStampOf(cms);
  const timestamp = token && readTimestamp(token);
  if (timestamp && !timestamp.stamps(contentOf(cms.signature))) return null;
  return {
    signer,
    certificates: [...certificates, ...(token?.certificates ?? [])],
    digestName: cms.content ? 'sha1' : cms.digestName,
    isDocumentTimestamp: false,
    timestamp,
  };
}

/** Null when the signature fails or cannot be read. */
export function checkSignature(contents: Buffer | null, content: Content): SoundSignature | null {
  try {
    return contents && check(contents, content);
  } catch {
    // ASN.1, certificate and key errors all mean the same here: the signature proves nothing.
    return null;
  }
}
