import { unzipSync } from 'fflate';
import { pdftotext, testWith } from '../src/evidence/test/tools';
import { useApp } from './support/app';
import { CONSTANCIA_POLICY, folderWith, PLAIN_POLICY, startTsa } from './support/authorities';
import { eventsOf, SIGNING } from './support/client';
import { runProgram } from './support/program';
import { startReceiver } from './support/receiver';
import { WEBHOOK } from './support/templates';

const withOpenssl = testWith('openssl');
let provider, company, receiver;

const app = useApp(async () => {
  provider = await startTsa({ name: 'PSC de pruebas', policy: CONSTANCIA_POLICY });
  return { env: { RUBRICA_NOM151_URL: provider.url, RUBRICA_WEBHOOK_ALLOW_PRIVATE: 'true' } };
});
beforeAll(async () => {
  [company, receiver] = [await app.newCompany(), await startReceiver()];
  await app.ok('PUT', WEBHOOK, { token: company.token, json: { webhook: receiver.url } });
});
afterEach(() => void (provider.mode = 'up'));
afterAll(() => Promise.all([provider.close(), receiver.close()]));

const call = (method, { id }, options) =>
  app.call(method, `${SIGNING}/document/${id}/nom151`, { token: company.token, ...options });
const settled = (document) =>
  app.detailsWhen(company, document, ({ nom151 }) => nom151 !== 'pending');
const download = ({ id }, what) => app.ok('GET', `${SIGNING}/document/${id}/${what}`, company);

// First, because it installs the provider's root, which the others need.
testWith('openssl', 'pdftotext')(
  "a provider's token that does not verify is kept, and is not called a constancia",
  async () => {
    const document = await app.finished(company);
    expect(await settled(document)).toMatchObject({
      nom151: 'none',
      constancia: { nom151: false, intact: true, matches: true, source: 'provider' },
      nom151Problem: { message: expect.stringMatching(/no cuenta como constancia.*Economía/) },
    });
    expect((await call('GET', document)).headers.get('content-disposition')).not.toMatch(
      /constancia/i,
    );
    const members = Object.keys(unzipSync(await download(document, 'evidence')));
    expect(members.filter((name) => /constancia|nom/i.test(name))).toEqual([]);

    await app.install([provider.root], 'nom151');
    const bought = provider.requests.length;
    expect((await call('POST', document)).payload).toEqual({ nom151: 'pending' });
    expect(await settled(document)).toMatchObject({ nom151: 'issued', nom151Problem: null });
    expect(provider.requests).toHaveLength(bought);
    await receiver.take('document.certified', document.id);
    const told = await app.ok('GET', `${WEBHOOK}/deliveries?search=document.certified`, company);
    expect(told.total).toBe(1);
    expect(pdftotext(await download(document, 'certificate'))).toMatch(
      /operador de esta[^]*PSC de pruebas/,
    );
  },
);

describe('with a trusted provider', () => {
  beforeAll(() => app.install([provider.root], 'nom151'));

  withOpenssl('completion obtains one for the final PDF, and it joins the evidence', async () => {
    const document = await app.finished(company);
    const details = await settled(document);
    expect(details).toMatchObject({
      nom151: 'issued',
      currentSha256: document.currentSha256,
      constancia: { nom151: true, hash: document.currentSha256, issuer: 'PSC de pruebas' },
    });
    const lookup = await app.ok('GET', `${SIGNING}/verify/hash/${document.currentSha256}`);
    expect(lookup.document).toMatchObject({ nom151: 'issued', nom151OnOperatorsWord: true });
    expect(eventsOf(details, 'certified')).toHaveLength(1);

    const form = {
      tsrFile: (await call('GET', document)).bytes,
      originalFile: await app.current(company, document),
    };
    expect(await app.ok('POST', '/api/contracts/timestamp/verify/nom151', { form })).toMatchObject({
      matches: true,
      nom151: true,
    });
    const file = await download(document, 'evidence');
    expect(await app.ok('POST', `${SIGNING}/verify/evidence`, { form: { file } })).toMatchObject({
      integrity: 'intact',
      evidence: { constancia: { nom151: true, matches: true } },
    });
  });

  withOpenssl('one can be asked for later, once, and waits for a provider that fails', async () => {
    const document = await app.finished(company, { nom151: false, sendEmailToUser: false });
    expect(document.nom151).toBe('none');
    expect(await call('GET', document)).toMatchObject({ http: 404 });

    provider.mode = 'other_hash';
    await Promise.all([call('POST', document), call('POST', document)]);
    expect(
      await app.detailsWhen(company, document, ({ nom151Problem }) => nom151Problem),
    ).toMatchObject({
      status: 'completed',
      nom151: 'pending',
      constancia: null,
      nom151Problem: { message: expect.stringMatching(/de otro archivo/) },
    });

    provider.mode = 'up';
    const details = await settled(document);
    expect(details).toMatchObject({ nom151: 'issued', currentSha256: document.currentSha256 });
    expect(eventsOf(details, 'constancia_requested')).toHaveLength(1);
    expect((await call('POST', document)).payload).toEqual({ nom151: 'issued' });
  });

  withOpenssl('an upload is taken only if it is a constancia of the final PDF', async () => {
    const document = await app.finished(company, { nom151: false, sendEmailToUser: false });
    const hash = document.currentSha256;
    const upload = (tsrFile) => call('PUT', document, { form: { tsrFile } });
    const right = provider.stamp(hash);
    const ours = await app.ok('POST', '/api/contracts/timestamp', { ...company, json: { hash } });

    const refusals = [
      [provider.stamp(document.originalSha256), 'constancia_mismatch', /otro archivo/],
      [
        provider.stamp(hash, '-tspolicy 1.2.3.4.2'),
        'constancia_unverified',
        /política \(1.2.3.4.2\)/,
      ],
      [Buffer.from(ours.token), 'constancia_unverified', /Economía/],
      [
        Buffer.concat([right.subarray(0, -1), Buffer.of(right.at(-1) ^ 1)]),
        'constancia_broken',
        /alteró/,
      ],
      [Buffer.from('hola'), 'timestamp_invalid', /no es/],
    ];
    for (const [file, code, message] of refusals) {
      const answer = await upload(file);
      expect([answer.code, answer.payload]).toEqual([code, expect.stringMatching(message)]);
    }
    expect(await app.details(company, document)).toEqual(document);

    expect((await upload(Buffer.from(right.toString('base64')))).payload).toEqual({
      nom151: 'issued',
    });
    expect((await app.details(company, document)).constancia).toMatchObject({ source: 'upload' });
    expect(await upload(right)).toMatchObject({ code: 'constancia_exists' });
  });

  withOpenssl(
    "a further policy counts on the operator's word, and another is bought only once",
    async () => {
      const other = await startTsa({ name: 'Otro PSC' });
      const before = { ...app.config };
      try {
        await app.install([other.root], 'nom151');
        Object.assign(app.config, { nom151Url: other.url, nom151Policy: '1.2.3.4.2' });
        const document = await settled(await app.finished(company));
        expect(document.constancia).toMatchObject({
          nom151: true,
          policy: '1.2.3.4.2',
          onOperatorsWord: true,
        });

        const cwd = folderWith({ 'e.zip': await download(document, 'evidence') });
        const verify = async (env) =>
          (
            await runProgram(['verify', 'e.zip'], {
              cwd,
              env: { RUBRICA_DATA_DIR: before.dataDir, ...env },
            })
          ).stdout;
        expect(await verify({ RUBRICA_NOM151_POLICY: '1.2.3.4.2' })).toMatch(
          /NOM-151\? Sí.*operador/,
        );
        expect(await verify({})).toMatch(/NOM-151\? No podemos asegurarlo.*1\.2\.3\.4\.2/);

        other.mode = 'other_policy';
        expect(await settled(await app.finished(company))).toMatchObject({
          nom151: 'none',
          constancia: { policy: PLAIN_POLICY },
        });
        expect(other.requests).toHaveLength(2);
      } finally {
        Object.assign(app.config, before);
        await other.close();
      }
    },
  );

  test('a document that is not completed takes none', async () => {
    const document = await app.send(company);
    expect(await call('POST', document)).toMatchObject({ code: 'document_incomplete' });
    expect(await call('PUT', document, { form: { tsrFile: Buffer.of(1) } })).toMatchObject({
      code: 'document_incomplete',
    });
  });
});

test('with no provider, none is promised', async () => {
  const { nom151Url } = app.config;
  app.config.nom151Url = undefined;
  try {
    const document = await app.finished(company);
    expect(document).toMatchObject({ nom151: 'none', nom151Problem: null });
    expect(await call('POST', document)).toMatchObject({ code: 'not_available' });
    await expect(app.send(company, { nom151: true })).rejects.toThrow(/nom151.*proveedor/);
  } finally {
    app.config.nom151Url = nom151Url;
  }
});
