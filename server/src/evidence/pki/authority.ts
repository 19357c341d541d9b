import { generateKeyPair } from 'node:crypto';
import { promisify } from 'node:util';
import { isInDate, isIssuedBy } from './certificate';
import { openIdentity, type Identity, type OpenIdentity } from './identity';
import { issueCertificate, type Role } from './issue-certificate';

/** The installation's own root, and the seal and timestamp authority under it. */
export type Authority = Record<Role, Identity>;

const LIFE_YEARS = 30;
/** A verifier whose clock runs behind must still accept a certificate made a moment ago. */
const BACKDATE_MS = 24 * 60 * 60 * 1000;

const generateKeys = promisify(generateKeyPair);

export async function createAuthority(input: { operator: string; now: Date }): Promise<Authority> {
  const { operator, now } = input;
  const [rootKeys, sealKeys, timestampKeys] = await Promise.all([
    generateKeys('rsa', { modulusLength: 3072 }),
    generateKeys('rsa', { modulusLength: 2048 }),
    generateKeys('rsa', { modulusLength: 2048 }),
  ]);
  const notAfter = new Date(now);
  notAfter.setUTCFullYear(now.getUTCFullYear() + LIFE_YEARS);
  const common = {
    organization: operator,
    notBefore: new Date(now.getTime() - BACKDATE_MS),
    notAfter,
  };

  const root = issueCertificate({
    ...common,
    role: 'root',
    commonName: `Raíz de ${operator}`,
    keys: rootKeys,
  });
  const seal = issueCertificate({
    ...common,
    role: 'seal',
    commonName: `Sello de ${operator}`,
    keys: sealKeys,
    issuer: root,
  });
  const timestamp = issueCertificate({
    ...common,
    role: 'timestamp',
    commonName: `Sellos de tiempo de ${operator}`,
    keys: timestampKeys,
    issuer: root,
  });
  return { root, seal, timestamp };
}

function openUsable(authority: Authority, role: Role, now: Date): OpenIdentity {
  let identity: OpenIdentity;
  try {
    identity = openIdentity(authority[role]);
  } catch (cause) {
    throw new Error(`The ${role} certificate or its key is not readable PEM`, { cause });
  }
  const { certificate, key } = identity;
  if (key.asymmetricKeyType !== 'rsa') throw new Error(`The ${role} key is not an RSA key`);
  if (!certificate.x509.checkPrivateKey(key)) {
    throw new Error(`The ${role} key does not match its certificate`);
  }
  if (!isInDate(certificate, now)) {
    const life = `${certificate.notBefore.toISOString()} to ${certificate.notAfter.toISOString()}`;
    throw new Error(`The ${role} certificate is out of date: it is valid from ${life}`);
  }
  return identity;
}

/** Throws when the authority could only make signatures that do not verify. */
export function checkAuthority(authority: Authority, now: Date): void {
  const root = openUsable(authority, 'root', now).certificate;
  for (const role of ['seal', 'timestamp'] as const) {
    const { certificate } = openUsable(authority, role, now);
    if (!isIssuedBy(certificate, root)) {
      throw new Error(`The ${role} certificate does not chain to the root`);
    }
    if (!certificate.canSign || certificate.canTimestamp !== (role === 'timestamp')) {
      throw new Error(`The key usage of the ${role} certificate does not fit that job`);
    }
  }
}
