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
