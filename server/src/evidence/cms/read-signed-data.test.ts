import { readFileSync } from 'node:fs';
import path from 'node:path';
import { inFolder, run, testWith } from '../test/tools';
import { checkSignature } from '../verify/check-signature';
import { contentOf } from './read-signed-data';

const DATA = Buffer.from('un contrato');

function signWithOpenssl(key: string, options: string) {
  return inFolder({ data: DATA }, (folder) => {
    const openssl = (args: string) =>
      expect(run('openssl', args.trim().split(' '), folder).status).toBe(0);
    openssl(`req -x509 -newkey ${key} -nodes -keyout key -out cert -utf8 -subj /CN=MUÑOZ`);
    openssl(`cms -sign -binary -in data -signer cert -inkey key -outform DER -out cms ${options}`);
    return readFileSync(path.join(folder, 'cms'));
  });
}

describe.each([
  ['RSA', 'rsa:2048', ''],
  ['RSA-PSS with SHA-512', 'rsa:2048', '-md sha512 -keyopt rsa_padding_mode:pss'],
  ['ECDSA, in CAdES', 'ec -pkeyopt ec_paramgen_curve:P-384', '-md sha384 -cades'],
  ['a signer named by key', 'ec -pkeyopt ec_paramgen_curve:P-256', '-keyid'],
  ['no signed attributes', 'ec -pkeyopt ec_paramgen_curve:P-256', '-noattr'],
])("OpenSSL's signature with %s", (_name, key, options) => {
  testWith('openssl')('holds for its content only', () => {
    const cms = signWithOpenssl(key, options);
    expect(checkSignature(cms, contentOf(DATA))?.signer.name).toBe('MUÑOZ');
    expect(checkSignature(cms, contentOf(Buffer.from('otro contrato')))).toBeNull();
  });
});

testWith('openssl')('a valid signature that carries other content does not sign the file', () => {
  const cms = signWithOpenssl('ec -pkeyopt ec_paramgen_curve:P-256', '-nodetach');
  expect(checkSignature(cms, contentOf(Buffer.from('otro contrato')))).toBeNull();
});
