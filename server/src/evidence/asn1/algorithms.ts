import { createHash } from 'node:crypto';
import { NULL, oid, sequence } from './der';
import type { Element } from './element';
import { OID } from './oids';

export type DigestName = 'sha1' | 'sha224' | 'sha256' | 'sha384' | 'sha512';

const DIGESTS: DigestName[] = ['sha1', 'sha224', 'sha256', 'sha384', 'sha512'];

export const SHA256 = sequence(oid(OID.sha256));
export const SHA256_WITH_RSA = sequence(oid(OID.sha256WithRsa), NULL);

export function digest(name: DigestName, ...parts: Uint8Array[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash(name)).digest();
}

/** Reads an AlgorithmIdentifier that names a digest. */
export function readDigestName(algorithm: Element): DigestName {
  const id = algorithm.at(0).oid;
  const name = DIGESTS.find((candidate) => OID[candidate] === id);
  if (!name) throw new Error(`Unsupported digest ${id}`);
  return name;
}

/** RSA PKCS #1 v1.5 and ECDSA, each with a digest. */
const SIGNATURE_DIGESTS: Partial<Record<string, DigestName>> = {
  '1.2.840.113549.1.1.5': 'sha1',
  [OID.sha256WithRsa]: 'sha256',
  '1.2.840.113549.1.1.12': 'sha384',
  '1.2.840.113549.1.1.13': 'sha512',
  '1.2.840.10045.4.3.2': 'sha256',
  '1.2.840.10045.4.3.3': 'sha384',
  '1.2.840.10045.4.3.4': 'sha512',
};

/** Reads an AlgorithmIdentifier that names a signature, and gives its digest. */
export function readSignatureDigest(algorithm: Element): DigestName {
  const name = SIGNATURE_DIGESTS[algorithm.at(0).oid];
  if (!name) throw new Error(`Unsupported signature ${algorithm.at(0).oid}`);
  return name;
}
