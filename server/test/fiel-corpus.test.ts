import path from 'node:path';
import { corpusFile, describeCorpus } from '../src/evidence/test/corpus';
import { pdfsig, pdftotext, testWith } from '../src/evidence/test/tools';
import { useApp } from './support/app';
import { scratchFolder } from './support/scratch';

const filesOf = (name, given) => ({
  cer: corpusFile(`fiel/identities/${name}.cer`),
  key: corpusFile(`fiel/identities/${name}.key`),
  password: '12345678a',
  ...given,
});

/** A new installation, so that its own certificates are in date on that day. */
function useAppOn(day) {
  const env = () => ({
    RUBRICA_DATA_DIR: scratchFolder(),
    RUBRICA_TRUST_DIR: path.join(process.env.RUBRICA_CORPUS, 'fiel/ca-test'),
  });
  const app = useApp(() => ({ start: new Date(day), env: env() }));

  async function attempt(fiel, person) {
    const company = await app.newCompany();
    const signPlace = { x: 40, y: 300, w: 260, h: 70 };
    const document = await app.send(company, {
      signers: [{ index: 0, email: 'f@example.com', signPlace, ...person }],
    });
    const answer = await app.saveFiel(await app.open(document.signers[0]), fiel);
    if (!answer.status) return answer;
    await app.completed(company, document);
    const pdf = await app.current(company, document);
    return { pdf, verification: await app.verify(pdf) };
  }

  function testSigns(file, name, rfc, given) {
    testWith('pdfsig', 'pdftotext')(`${file} signs as ${name}, ${rfc}`, async () => {
      const { pdf, verification } = await attempt(filesOf(file, given?.()), { rfc });
      expect(verification).toMatchObject({ integrity: 'intact', complete: true, trusted: true });
      expect(verification.signatures[0]).toMatchObject({ kind: 'fiel', name, fiel: { name, rfc } });
      expect(pdftotext(pdf).replace(/\s+/g, ' ')).toContain(`${name} RFC ${rfc}`);
      expect(pdfsig(pdf)).toMatchObject([{ valid: true }]);
    });
  }
  return { attempt, testSigns };
}

describeCorpus("SAT's test credentials", () => {
  describe('in 2017', () => {
    const { testSigns } = useAppOn('2017-09-01');
    testSigns('fiel-AAA010101AAA-2017', 'ACCEM SERVICIOS EMPRESARIALES SC', 'AAA010101AAA');
  });

  describe('in 2020', () => {
    const { testSigns } = useAppOn('2020-09-01');
    testSigns('fiel-CACX7605101P8-2019', 'XOCHILT CASAS CHAVEZ', 'CACX7605101P8');
    testSigns('fiel-CANF770131PA3-2019', 'FERNANDO CASTILLO ÑABARRO', 'CAÑF770131PA3');
    testSigns(
      'fiel-ONO120726RX3-2019',
      'ORGANICOS ÑAVEZ OSORIO S.A DE C.V SA DE CV',
      'OÑO120726RX3',
    );
    testSigns('fiel-HyE951128469-2019', 'HERRERIA & ELECTRICOS S DE CV', 'H&E951128469');
  });

  describe('in 2025', () => {
    const { attempt, testSigns } = useAppOn('2025-09-01');
    const EKU = ['fiel-EKU9003173C9-2023', 'ESCUELA KEMPER URGATE SA DE CV', 'EKU9003173C9'];
    const derived = (name, password) => () => ({
      key: corpusFile(`fiel/derived/EKU-2023-${name}.key`),
      password,
    });
    testSigns(...EKU);
    describe('UTF-8 password', () => testSigns(...EKU, derived('password-utf8', 'Contraseña1')));
    describe('Latin-1 password', () =>
      testSigns(...EKU, derived('password-latin1', 'Contraseña1')));
    describe('MD5 and DES', () => testSigns(...EKU, derived('pbes1-md5-des', '12345678a')));

    test('each mistake has its own code', async () => {
      const right = filesOf(EKU[0]);
      const codeOf = async (...given) => (await attempt(...given)).code;
      expect(await codeOf({ ...right, password: '12345678b' })).toBe('fiel_password');
      expect(await codeOf(filesOf('csd-EKU9003173C9-2023'))).toBe('fiel_is_csd');
      expect(await codeOf(filesOf('csd-FUNK671228PH6-2023'))).toBe('fiel_is_csd');
      expect(await codeOf(filesOf('fiel-CACX7605101P8-2019'))).toBe('fiel_expired');
      expect(await codeOf({ ...right, key: filesOf('csd-EKU9003173C9-2023').key })).toBe(
        'fiel_key_mismatch',
      );
      expect(await codeOf({ ...right, cer: right.key, key: right.cer })).toBe('fiel_files_swapped');
      expect(await codeOf(right, { rfc: 'CACX7605101P8' })).toBe('fiel_wrong_person');
    });
  });
});
