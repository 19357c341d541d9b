import { X509Certificate, generateKeyPair, randomInt } from 'node:crypto';
import { promisify } from 'node:util';
import { OID } from '../asn1/oids';
import type { Identity } from '../pki/identity';
import { issueCertificate } from '../pki/issue-certificate';

// Credentials in SAT's form, from an authority that nobody trusts until it is installed.

export interface Validity {
  notBefore: Date;
  notAfter: Date;
}

export interface TestFielRequest extends Validity {
  authority: Identity;
  name: string;
  /** As SAT writes them. A company has `RFC / representative's RFC` and ` / representative's CURP`. */
  rfc: string;
  curp: string;
  password: string;
  /** Makes an invoicing certificate instead. */
  isCsd?: boolean;
}

/** The two files that SAT hands out. */
export interface FielFiles {
  cer: Buffer;
  key: Buffer;
}

const generateKeys = promisify(generateKeyPair);

export async function createTestAuthority(
  request: Validity & { name: string; issuer?: Identity },
): Promise<Identity> {
  const keys = await generateKeys('rsa', { modulusLength: 2048 });
  const { name } = request;
  return issueCertificate({ ...request, role: 'root', commonName: name, organization: name, keys });
}

export async function issueTestFiel(request: TestFielRequest): Promise<FielFiles> {
  const { name, isCsd, notBefore, notAfter } = request;
  const keys = await generateKeys('rsa', { modulusLength: 2048 });
  const { certificate } = issueCertificate({
    role: isCsd ? 'seal' : 'fiel',
    commonName: name,
    organization: name,
    attributes: {
      [OID.uniqueIdentifier]: request.rfc,
      [OID.serialNumber]: request.curp,
      ...(isCsd && { [OID.organizationalUnit]: 'Sucursal 1' }),
    },
    serial: Buffer.from(`99999000000${String(randomInt(1e9)).padStart(9, '0')}`),
    keys,
    notBefore,
    notAfter,
    issuer: request.authority,
  });
  const protection = { cipher: 'des-ede3-cbc', passphrase: request.password };
  return {
    cer: new X509Certificate(certificate).raw,
    key: keys.privateKey.export({ type: 'pkcs8', format: 'der', ...protection }),
  };
}
