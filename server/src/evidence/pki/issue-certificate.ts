import { X509Certificate, randomBytes, type KeyPairKeyObjectResult } from 'node:crypto';
import { SHA256_WITH_RSA, digest } from '../asn1/algorithms';
import * as der from '../asn1/der';
import { OID } from '../asn1/oids';
import { openIdentity, signBody, type Identity } from './identity';

export type Role = 'root' | 'seal' | 'timestamp';

interface CertificateRequest {
  role: keyof typeof EXTENSIONS;
  commonName: string;
  organization: string;
  keys: KeyPairKeyObjectResult;
  notBefore: Date;
  notAfter: Date;
  /** Without one, the certificate signs itself. */
  issuer?: Identity;
  /** Further parts of the name, by OID. */
  attributes?: Record<string, string>;
  serial?: Buffer;
}

/** X.520's limit on a name. Strict parsers enforce it. */
const MAX_NAME_LENGTH = 64;

export function extension(id: string, value: Buffer, isCritical = false): Buffer {
  return der.sequence(der.oid(id), ...(isCritical ? [der.TRUE] : []), der.octets(value));
}

export function authorityKeyId(keyId: Buffer): Buffer {
  return extension(OID.authorityKeyId, der.sequence(der.tagged(0x80, keyId)));
}

const SIGNS_DOCUMENTS = extension(OID.keyUsage, der.bits(Buffer.of(0xc0), 6), true);
const SIGNS_CERTIFICATES = extension(OID.keyUsage, der.bits(Buffer.of(0x06), 1), true);
const IS_LEAF = extension(OID.basicConstraints, der.sequence(), true);

const usedFor = (ids: string[], isCritical = false): Buffer =>
  extension(OID.extendedKeyUsage, der.sequence(...ids.map(der.oid)), isCritical);

const EXTENSIONS = {
  root: [extension(OID.basicConstraints, der.sequence(der.TRUE), true), SIGNS_CERTIFICATES],
  seal: [IS_LEAF, SIGNS_DOCUMENTS],
  timestamp: [IS_LEAF, SIGNS_DOCUMENTS, usedFor([OID.timeStamping], true)],
  fiel: [IS_LEAF, SIGNS_DOCUMENTS, usedFor([OID.emailProtection, OID.clientAuthentication])],
  responder: [IS_LEAF, SIGNS_DOCUMENTS, usedFor([OID.ocspSigning])],
};

function namePart(id: string, text: string): Buffer {
  const fitted = [...text].slice(0, MAX_NAME_LENGTH).join('');
  return der.set(der.sequence(der.oid(id), der.utf8(fitted)));
}

export function issueCertificate(request: CertificateRequest): Identity {
  const { publicKey, privateKey } = request.keys;
  const issuer = request.issuer && openIdentity(request.issuer);
  const keyInfo = publicKey.export({ type: 'spki', format: 'der' });
  const keyId = digest('sha256', keyInfo).subarray(0, 20);
  const subject = der.sequence(
    namePart(OID.organization, request.organization),
    namePart(OID.commonName, request.commonName),
    ...Object.entries(request.attributes ?? {}).map(([id, text]) => namePart(id, text)),
  );
  const extensions = der.sequence(
    ...EXTENSIONS[request.role],
    extension(OID.subjectKeyId, der.octets(keyId)),
    authorityKeyId(issuer?.certificate.keyId ?? keyId),
  );
  const body = der.sequence(
    der.context(0, der.integer(2)),
    der.integer(request.serial ?? randomBytes(16)),
    SHA256_WITH_RSA,
    issuer?.certificate.subject ?? subject,
    der.sequence(der.certificateTime(request.notBefore), der.certificateTime(request.notAfter)),
    subject,
    keyInfo,
    der.context(3, extensions),
  );

  return {
    certificate: new X509Certificate(signBody(body, issuer?.key ?? privateKey)).toString(),
    privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
}
