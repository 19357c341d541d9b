import { createHash } from 'node:crypto';
import { corpusFile, describeCorpus } from '../src/evidence/test/corpus';
import { inFolder, run, testWith } from '../src/evidence/test/tools';
import { useApp } from './support/app';
import { SIGNING } from './support/client';

const TIMESTAMP = '/api/contracts/timestamp';
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

const app = useApp();
let company;
beforeAll(async () => void (company = await app.newCompany()));

const stamp = (options) => app.call('POST', TIMESTAMP, { token: company.token, ...options });
const check = (form) => app.call('POST', `${TIMESTAMP}/verify/nom151`, { form });

testWith('openssl')(
  "openssl accepts a stamp against the installation's root, for that file alone",
  async () => {
    const file = Buffer.from('Acta de asamblea');
    const { payload } = await stamp({ form: { file } });
    expect(payload).toMatchObject({
      id: expect.stringMatching(/^[0-9a-f]{32}$/),
      hash: sha256(file),
      trusted: true,
    });
    expect(Math.abs(new Date(payload.time) - Date.now())).toBeLessThan(600_000);

    const files = {
      'root.pem': await app.ok('GET', '/api/contracts/trust/root.pem'),
      'stamp.tsr': Buffer.from(payload.token, 'base64'),
      right: file,
      wrong: 'Otra acta',
    };
    const verdicts = inFolder(files, (folder) =>
      ['right', 'wrong'].map((data) =>
        run(
          'openssl',
          `ts -verify -data ${data} -in stamp.tsr -CAfile root.pem`.split(' '),
          folder,
        ).text.trim(),
      ),
    );
    expect(verdicts).toEqual(['Verification: OK', 'Verification: FAILED']);
  },
);

test('anyone finds the stamps of a file, oldest first, and learns no company', async () => {
  const file = Buffer.from('Inventario');
  const hash = sha256(file);
  const first = (await stamp({ json: { hash: ` 0x${hash.toUpperCase()}\n` } })).payload;
  const second = (await stamp({ form: { file } })).payload;

  const byFile = await app.call('POST', `${TIMESTAMP}/verify`, { form: { file } });
  expect(byFile.payload).toEqual({ hash, found: true, stamps: [first, second] });
  expect(byFile.bytes.toString()).not.toMatch(new RegExp(`${company.id}|${company.name}`));
  expect(await app.ok('POST', `${TIMESTAMP}/verify`, { json: { hash } })).toEqual(byFile.payload);
  expect(await app.ok('POST', `${TIMESTAMP}/verify`, { form: { hash } })).toEqual(byFile.payload);
  expect(await app.ok('GET', `${TIMESTAMP}/${first.id.toUpperCase()}`)).toEqual(first);
  expect(await app.ok('GET', `${SIGNING}/verify/hash/${hash}`)).toEqual({
    document: null,
    stamps: [first, second],
  });

  const unknown = await app.ok('POST', `${TIMESTAMP}/verify`, { form: { file: Buffer.from('x') } });
  expect(unknown).toMatchObject({ found: false, stamps: [] });
  expect(await app.call('GET', `${TIMESTAMP}/${'0'.repeat(32)}`)).toMatchObject({ http: 404 });
});

test('an Idempotency-Key makes one stamp', async () => {
  const headers = { 'idempotency-key': 'una vez' };
  const json = { hash: sha256('uno') };
  expect((await stamp({ json, headers })).payload).toEqual(
    (await stamp({ json, headers })).payload,
  );
  expect(await stamp({ json: { hash: sha256('dos') }, headers })).toMatchObject({
    code: 'idempotency_mismatch',
  });
});

test('our own stamp is trusted, and never a constancia', async () => {
  const originalFile = Buffer.from('Balance');
  const tsrFile = (await stamp({ form: { file: originalFile } })).payload.token;
  expect((await check({ tsrFile, originalFile })).payload).toMatchObject({
    intact: true,
    matches: true,
    trusted: true,
    nom151: false,
    accredited: false,
  });
});

test('bad input names its cause', async () => {
  const tsrFile = Buffer.from(
    (await stamp({ json: { hash: sha256('x') } })).payload.token,
    'base64',
  );
  const refusals = [
    [await stamp({}), 'invalid_input', /file.*hash/],
    [await stamp({ json: { hash: 'abc' } }), 'invalid_input', /hash.*64/],
    [await stamp({ form: { file: Buffer.alloc(0) } }), 'file_empty', /vacío/],
    [await check({ tsrFile }), 'file_missing', /originalFile/],
    [await check({ tsrFile, hash: 'zz' }), 'invalid_input', /hash/],
    [await check({ hash: sha256('x') }), 'file_missing', /tsrFile/],
    [
      await check({ tsrFile: Buffer.from('%PDF-1.7'), hash: sha256('x') }),
      'timestamp_invalid',
      /no es un sello/,
    ],
    // The original and the token, each in the other's part.
    [
      await check({ tsrFile: Buffer.alloc(400_000, 1), originalFile: tsrFile }),
      'file_too_large',
      /0.25 MB/,
    ],
  ];
  for (const [answer, code, message] of refusals) {
    expect([answer.code, answer.payload]).toEqual([code, expect.stringMatching(message)]);
  }
});

describeCorpus('real constancias, on a fresh installation', () => {
  test.each([
    [
      'advantage-2018.tsr',
      '6533901d156ca462d0a40380d5bc0a2264b0333b66de701268f5b2ab745f973e',
      '2018-07-18T20:59:03.190Z',
    ],
    [
      'advantage-2021.tsr',
      'e5087df06b81111cdc13d7766e8105189d9c90df11d34ca0a045108046f4cd78',
      '2021-08-26T01:52:43.479Z',
    ],
  ])('%s is NOM-151 and trusted, as DER and as base64', async (name, hash, time) => {
    const der = corpusFile(`nom151/${name}`);
    for (const tsrFile of [der, Buffer.from(der.toString('base64'))]) {
      expect((await check({ tsrFile, hash })).payload).toMatchObject({
        intact: true,
        matches: true,
        trusted: true,
        nom151: true,
        onOperatorsWord: false,
        time,
        issuer: 'Advantage Security PSC NOM151',
      });
    }
    const other = await check({ tsrFile: der, originalFile: Buffer.from('otro') });
    expect(other.payload).toMatchObject({ intact: true, matches: false });
  });

  test('one for another file is not added to a document', async () => {
    const { id } = await app.finished(company);
    const form = { tsrFile: corpusFile('nom151/advantage-2021.tsr') };
    const answer = await app.call('PUT', `${SIGNING}/document/${id}/nom151`, { ...company, form });
    expect(answer).toMatchObject({ http: 422, code: 'constancia_mismatch' });
  });
});
