import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { openFielKey, readFielCertificate } from '.';
import { refusal } from './test/make-files';

const CORPUS = process.env.RUBRICA_CORPUS;
const describeCorpus = (name, body) =>
  CORPUS ? describe(name, body) : test.skip(`${name} (skipped: RUBRICA_CORPUS is unset)`, body);

const inCorpus = (name) => path.join(CORPUS, 'fiel', name);
const read = (name) => readFileSync(inCorpus(name));

function opensFor(identity, key, password = '12345678a') {
  const der = Buffer.from(openFielKey(read(key), password));
  const certificate = new X509Certificate(read(`identities/${identity}.cer`));
  return certificate.checkPrivateKey(createPrivateKey({ key: der, format: 'der', type: 'pkcs8' }));
}

describeCorpus("SAT's test credentials", () => {
  test.each([
    ['AAA010101AAA-2017', 'ACCEM SERVICIOS EMPRESARIALES SC', 'AAA010101AAA', 'HEGT7610034S2'],
    ['CACX7605101P8-2019', 'XOCHILT CASAS CHAVEZ', 'CACX7605101P8', null],
    ['CANF770131PA3-2019', 'FERNANDO CASTILLO ÑABARRO', 'CAÑF770131PA3', null],
    ['EKU9003173C9-2023', 'ESCUELA KEMPER URGATE SA DE CV', 'EKU9003173C9', 'VADA800927DJ3'],
    ['HyE951128469-2019', 'HERRERIA & ELECTRICOS S DE CV', 'H&E951128469', 'XOJI740919U48'],
    [
      'ONO120726RX3-2019',
      'ORGANICOS ÑAVEZ OSORIO S.A DE C.V SA DE CV',
      'OÑO120726RX3',
      'MISC491214B86',
    ],
  ])('the FIEL %s is read, and its key opens', (id, name, rfc, representativeRfc) => {
    const file = read(`identities/fiel-${id}.cer`);
    const { holder } = readFielCertificate(file);
    const certificate = new X509Certificate(file);
    expect(holder).toMatchObject({
      name,
      rfc,
      representativeRfc,
      curp: expect.stringMatching(/^\w{18}$/),
      serial: Buffer.from(certificate.serialNumber, 'hex').toString(),
      notAfter: new Date(certificate.validTo).toISOString(),
    });
    expect(opensFor(`fiel-${id}`, `identities/fiel-${id}.key`)).toBe(true);
  });

  test.each([
    ['password-utf8', 'Contraseña1'],
    ['password-latin1', 'Contraseña1'],
    ['pbes1-md5-des', '12345678a'],
  ])('the key derived as %s opens', (form, password) => {
    const key = `derived/EKU-2023-${form}.key`;
    expect(opensFor('fiel-EKU9003173C9-2023', key, password)).toBe(true);
    expect(() => openFielKey(read(key), 'Contrasena1')).toThrow(refusal('fiel_password'));
  });

  test.each(['CACX7605101P8-2019', 'EKU9003173C9-2023', 'FUNK671228PH6-2023'])(
    'the CSD %s is named as one',
    (id) => {
      const file = read(`identities/csd-${id}.cer`);
      expect(() => readFielCertificate(file)).toThrow(refusal('fiel_is_csd'));
    },
  );

  test.each(['ca-prod', 'ca-test'])('nothing in %s is a FIEL', (folder) => {
    const names = readdirSync(inCorpus(folder));
    expect(names.length).toBeGreaterThan(5);
    for (const name of names) {
      const file = read(`${folder}/${name}`);
      expect(() => readFielCertificate(file)).toThrow(refusal('fiel_cer_invalid', 'autoridad'));
    }
  });
});
