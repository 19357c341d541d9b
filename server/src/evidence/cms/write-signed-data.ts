import { SHA256, SHA256_WITH_RSA, digest } from '../asn1/algorithms';
import * as der from '../asn1/der';
import { OID } from '../asn1/oids';
import type { Certificate } from '../pki/certificate';

// Writing is two calls with the RSA operation between them, so the key can be anywhere.

export interface SignedParts {
  signer: Certificate;
  /** Issuers to carry beside the signer's certificate. */
  chain: Certificate[];
  contentType: string;
  /** Left out for a detached signature. */
  content?: Buffer;
  attributes: Buffer;
  signature: Buffer;
  /** An RFC 3161 token over `signature`. */
  timestamp?: Buffer;
}

function attribute(id: string, value: Buffer): Buffer {
  return der.sequence(der.oid(id), der.set(value));
}

/** The bytes that the key signs. PAdES forbids a signing time among them. */
export function signedAttributes(signer: Certificate, contentType: string, sha256: Buffer): Buffer {
  const certificateId = der.sequence(
    der.octets(digest('sha256', signer.der)),
    der.sequence(der.sequence(der.context(4, signer.issuer)), signer.serial),
  );
  return der.set(
    attribute(OID.contentType, der.oid(contentType)),
    attribute(OID.messageDigest, der.octets(sha256)),
    attribute(OID.signingCertificateV2, der.sequence(der.sequence(certificateId))),
  );
}

/** CMS stores some sets under the implicit tag `[0]`. */
function implicitSet(set: Buffer): Buffer {
  return Buffer.concat([Buffer.of(0xa0), set.subarray(1)]);
}

export function writeSignedData(parts: SignedParts): Buffer {
  const { signer, chain, contentType, content, timestamp } = parts;
  const signerInfo = der.sequence(
    der.integer(1),
    der.sequence(signer.issuer, signer.serial),
    SHA256,
    implicitSet(parts.attributes),
    SHA256_WITH_RSA,
    der.octets(parts.signature),
    ...(timestamp ? [der.context(1, attribute(OID.signatureTimestamp, timestamp))] : []),
  );
  const signedData = der.sequence(
    der.integer(contentType === OID.data ? 1 : 3),
    der.set(SHA256),
    der.sequence(der.oid(contentType), ...(content ? [der.context(0, der.octets(content))] : [])),
    implicitSet(der.set(...[signer, ...chain].map((certificate) => certificate.der))),
    der.set(signerInfo),
  );
  return der.sequence(der.oid(OID.signedData), der.context(0, signedData));
}
