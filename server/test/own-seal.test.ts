import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fingerprintOf, readOwnSeal } from '../src/evidence';
import { issueCertificate } from '../src/evidence/pki/issue-certificate';
import { fielAuthority, makeFiel, yearsFromNow } from '../src/evidence/test/make-fiel';
import { pdfsig, run, testWith, xmlsec1 } from '../src/evidence/test/tools';
import { DAY } from '../src/platform/clock';
import { startApp } from './support/app';
import { folderWith } from './support/authorities';
import { SIGNING } from './support/client';
import { newDataFolder } from './support/data-folder';

const NAME = 'Financiera Norte SA de CV';

async function makeSeal({ bits = 2048, ...given } = {}) {
  const keys = generateKeyPairSync('rsa', { modulusLength: bits });
  const issuer = await fielAuthority('AC comercial');
  const request = { role: 'seal', commonName: NAME, organization: NAME, keys, issuer };
  const { certificate, privateKey } = issueCertificate({
    ...request,
    ...yearsFromNow(-1, 1),
    ...given,
  });
  return { 'seal.pem': certificate, 'seal.key': privateKey, 'chain.pem': issuer.certificate };
}

function settingsFor(files) {
  const folder = folderWith({ ...files, 'all.pem': files['chain.pem'] + files['seal.pem'] });
  return {
    RUBRICA_SEAL_CERT: path.join(folder, 'all.pem'),
    RUBRICA_SEAL_KEY: path.join(folder, 'seal.key'),
  };
}

async function withApp(env, work) {
  const app = await startApp({ env });
  try {
    return await work(app, await app.newCompany());
  } finally {
    await app.close();
  }
}

testWith('pdfsig', 'xmlsec1')(
  "the operator's seal signs, and what it signed outlives it",
  async () => {
    const folder = { RUBRICA_DATA_DIR: await newDataFolder() };
    const files = await makeSeal();
    const sealed = {
      integrity: 'intact',
      complete: true,
      trusted: true,
      signatures: [{ kind: 'graphic', name: 'Firmante 0', certificateName: NAME }, {}],
    };

    const pdf = await withApp({ ...folder, ...settingsFor(files) }, async (app, company) => {
      const document = await app.finished(company);
      const pdf = await app.current(company, document);
      expect(await app.verify(pdf)).toMatchObject(sealed);
      expect(pdfsig(pdf)).toMatchObject([{ valid: true }]);

      const root = (await app.ok('GET', '/api/contracts/trust/root.pem')).toString();
      expect(root).toBe(app.platform.authority.root.certificate + files['seal.pem']);
      const mail = await app.mailbox.take(document.signers[0].email, /firmado/);
      expect(mail.text).toContain(fingerprintOf(files['seal.pem']));
      const download = (what) =>
        app.ok('GET', `${SIGNING}/document/${document.id}/${what}`, company);
      expect(xmlsec1(await download('xml/certificate'), root)).toBe(true);
      const form = { file: await download('evidence') };

      app.travel(400 * DAY);
      expect(await app.ok('POST', `${SIGNING}/verify/evidence`, { form })).toMatchObject(sealed);
      const later = await app.newCompany();
      const { trusted, signatures } = await app.verify(
        await app.current(later, await app.finished(later)),
      );
      expect([trusted, signatures[0].certificateName]).toEqual([
        true,
        expect.stringMatching(/^Sello de/),
      ]);
      return pdf;
    });

    await withApp(folder, async (app, company) => {
      expect(await app.verify(pdf)).toMatchObject(sealed);
      expect(await app.send(company, { pdf })).toMatchObject({ status: 'open' });
    });
  },
  180_000,
);

test('a seal that could not make a good signature stops the start, saying why', async () => {
  const good = await makeSeal();
  const unusable = [
    [settingsFor(await makeSeal(yearsFromNow(-2, -1))), /out of date/],
    [settingsFor({ ...good, 'seal.key': (await makeSeal())['seal.key'] }), /does not match/],
    [settingsFor(await makeSeal({ bits: 1024 })), /fewer than 2048 bits/],
    [settingsFor(await makeSeal({ role: 'timestamp' })), /key usage/],
    [settingsFor(await makeSeal({ role: 'root' })), /is an authority/],
    [{ ...settingsFor(good), RUBRICA_SEAL_KEY: '' }, /key is missing/],
    [{ RUBRICA_SEAL_CERT: '/no/such/file' }, /ENOENT/],
  ];
  const folder = await newDataFolder();
  for (const [env, words] of unusable) {
    await expect(startApp({ env: { RUBRICA_DATA_DIR: folder, ...env } })).rejects.toThrow(words);
  }
}, 180_000);

testWith('openssl')('it is read from PKCS #12, new or old, and from one PEM file', async () => {
  const files = await makeSeal();
  const folder = folderWith(files);
  const expected = {
    certificate: files['seal.pem'],
    privateKey: files['seal.key'],
    chain: [files['chain.pem']],
  };
  const old = '-keypbe PBE-SHA1-3DES -certpbe PBE-SHA1-3DES -macalg sha1';

  for (const options of ['', old]) {
    for (const password of ['secreta', 'contraseña']) {
      const command = `pkcs12 -export -in seal.pem -inkey seal.key -certfile chain.pem -out seal.p12 -passout pass:${password} ${options}`;
      run('openssl', command.trim().split(' '), folder);
      const certificate = readFileSync(path.join(folder, 'seal.p12'));
      expect(readOwnSeal({ certificate, password })).toEqual(expected);
      expect(() => readOwnSeal({ certificate, password: 'otra' })).toThrow(/password/);
    }
  }
  expect(readOwnSeal({ certificate: Buffer.from(Object.values(files).join('')) })).toEqual(
    expected,
  );
});

test("it is read from SAT's own pair of files", async () => {
  const { cer, key, password } = await makeFiel({ isCsd: true });
  expect(readOwnSeal({ certificate: cer, key, password }).certificate).toContain(
    'BEGIN CERTIFICATE',
  );
});
