import { constants, verify } from 'node:crypto';
import { digest, readDigestName, type DigestName } from '../asn1/algorithms';
import { Element } from '../asn1/element';
import { OID } from '../asn1/oids';
import { isAllZeros } from '../bytes';
import { isIssuedBy, readCertificate, type Certificate } from '../pki/certificate';
import { ECONOMIA_ROOT } from '../pki/pinned';

/** What a signature covers. Its digest may be had more cheaply than its bytes. */
export interface Content {
  digest(name: DigestName): Buffer;
  bytes(): Buffer;
}

export interface SignedData {
  contentType: string;
  /** Null for a detached signature. */
  content: Buffer | null;
  signer: Certificate;
  certificates: Certificate[];
  digestName: DigestName;
  signature: Buffer;
  /** The RFC 3161 token over `signature`, unchecked. */
  timestamp: Buffer | null;
  /** Whether the signer's key signed this content. Says nothing of who the signer is. */
  signs(content: Content): boolean;
}

const MAX_CERTIFICATES = 32;

export function contentOf(bytes: Buffer): Content {
  return { digest: (name) => digest(name, bytes), bytes: () => bytes };
}

function attribute(attributes: Element | undefined, id: string): Element | undefined {
  return attributes?.children.find((candidate) => candidate.at(0).oid === id)?.at(1, 0);
}

function isNamedBy(certificate: Certificate, signerId: Element): boolean {
  if (!signerId.isSequence) return certificate.keyId?.equals(signerId.bytes) ?? false;
  return (
    certificate.issuer.equals(signerId.at(0).raw) && certificate.serial.equals(signerId.at(1).raw)
  );
}

/** Stops a swap for another certificate over the same key, where the signer named theirs. */
function isCommittedCertificate(attributes: Element, signer: Certificate): boolean {
  const current = attribute(attributes, OID.signingCertificateV2);
  const id = (current ?? attribute(attributes, OID.signingCertificate))?.at(0, 0);
  if (!id) return true;
  if (id.at(0).isSequence) {
    return digest(readDigestName(id.at(0)), signer.der).equals(id.at(1).bytes);
  }
  return digest(current ? 'sha256' : 'sha1', signer.der).equals(id.at(0).bytes);
}

export class SignerMissing extends Error {
  override readonly message = "The signer's certificate is missing";
}

/** What was signed, with no look at who signed it. */
export function readEnvelope(
  bytes: Uint8Array,
): Pick<SignedData, 'contentType' | 'content'> & { body: Element } {
  const envelope = Element.read(bytes);
  if (!isAllZeros(bytes.subarray(envelope.raw.length))) throw new Error('Data follows the CMS');
  if (envelope.at(0).oid !== OID.signedData) throw new Error('The CMS is not signed data');
  const body = envelope.at(1, 0);
  const content = body.at(2).optional(0)?.at(0).bytes ?? null;
  return { body, contentType: body.at(2, 0).oid, content };
}

/**
 * Takes BER with one signer, and zeros after it. Throws when it cannot be read. The signer's
 * certificate must be inside, or among `known`.
 */
export function readSignedData(bytes: Uint8Array, known: Certificate[] = []): SignedData {
  const { body, contentType, content: signedContent } = readEnvelope(bytes);
  if (body.at(-1).children.length !== 1) throw new Error('Expected exactly one signer');

  const info = body.at(-1, 0);
  const certificates = (body.optional(0)?.children ?? [])
    .filter((choice) => choice.isSequence)
    .slice(0, MAX_CERTIFICATES)
    .map((choice) => readCertificate(choice.raw));
  const signer = [...certificates, ...known].find((it) => isNamedBy(it, info.at(1)));
  if (!signer) throw new SignerMissing();

  const digestName = readDigestName(info.at(2));
  const attributes = info.at(3).isSequence ? undefined : info.at(3);
  const algorithm = info.at(attributes ? 4 : 3).at(0).oid;
  const signature = info.at(attributes ? 5 : 4).bytes;

  // Real constancias name a certificate by a hash that is not that of the one they carry. Nobody
  // can swap in a certificate of their own that Economía's root signed.
  const isConstancia = (): boolean =>
    contentType === OID.tstInfo &&
    certificates.some((root) => root.fingerprint === ECONOMIA_ROOT && isIssuedBy(signer, root));
  const keySigned = (message: Buffer): boolean => {
    const key = signer.x509.publicKey;
    const padding = algorithm === OID.rsaPss ? constants.RSA_PKCS1_PSS_PADDING : undefined;
    const prehash = key.asymmetricKeyType === 'ed25519' ? null : digestName;
    return verify(prehash, message, { key, padding }, signature);
  };
  const signs = (content: Content): boolean => {
    if (!attributes) return keySigned(content.bytes());
    return (
      attribute(attributes, OID.contentType)?.oid === contentType &&
      attribute(attributes, OID.messageDigest)?.bytes.equals(content.digest(digestName)) === true &&
      (isCommittedCertificate(attributes, signer) || isConstancia()) &&
      // The attributes are stored under `[0]`, and signed as a SET.
      keySigned(Buffer.concat([Buffer.of(0x31), attributes.raw.subarray(1)]))
    );
  };

  return {
    contentType,
    content: signedContent,
    signer,
    certificates,
    digestName,
    signature,
    timestamp: attribute(info.optional(1), OID.signatureTimestamp)?.raw ?? null,
    signs,
  };
}

/** A signature's timestamp token. One that lacks its certificate cannot be checked, so it is none. */
export function readStampOf({ timestamp, certificates }: SignedData): SignedData | null {
  try {
    return timestamp && readSignedData(timestamp, certificates);
  } catch (error) {
    if (error instanceof SignerMissing) return null;
    throw error;
  }
}
