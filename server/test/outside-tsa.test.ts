import { createHash } from 'node:crypto';
import { jest } from '@jest/globals';
import { inFolder, pdfsig, pyhanko, run, testWith } from '../src/evidence/test/tools';
import { HOUR } from '../src/platform/clock';
import { overloaded } from '../src/platform/memory/room';
import { useApp } from './support/app';
import { startTsa } from './support/authorities';
import { eventsOf, SIGNING } from './support/client';

const TIMESTAMP = '/api/contracts/timestamp';
const PASSWORD = 'cl@ve/ñ 1';
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const withOpenssl = testWith('openssl');
let tsa, company;

const app = useApp(async () => {
  tsa = await startTsa({ login: `rubrica:${PASSWORD}` });
  const url = tsa.url.replace('//', `//rubrica:${encodeURIComponent(PASSWORD)}@`);
  return { env: { RUBRICA_TSA_URL: url, RUBRICA_TSA_TIMEOUT: '50' } };
});
beforeAll(async () => void (company = await app.newCompany()));
afterEach(() => setMode('up'));
afterAll(() => tsa.close());

/** The limit is short only while nothing will answer, so that a busy machine never trips it. */
function setMode(mode) {
  tsa.mode = mode;
  app.config.tsaTimeLimit = mode === 'slow' ? 300 : 50_000;
}

const stamp = (hash) => app.call('POST', TIMESTAMP, { token: company.token, json: { hash } });

const FAULTS = {
  down: /no responde/,
  slow: /tarda demasiado/,
  error: /con un error/,
  garbage: /no es un sello/,
  refuse: /se negó/,
  other_hash: /de otro archivo/,
  other_nonce: /de otra solicitud/,
  forged: /firma no es válida/,
};

withOpenssl('a fault of the authority stamps nothing, and is named', async () => {
  const hash = sha256('Acta');
  for (const [mode, reason] of Object.entries(FAULTS)) {
    setMode(mode);
    const answer = await stamp(hash);
    expect([mode, answer.http, answer.code, answer.payload]).toEqual([
      mode,
      503,
      'timestamp_unavailable',
      expect.stringMatching(reason),
    ]);
  }
  expect(await app.ok('POST', `${TIMESTAMP}/verify`, { json: { hash } })).toMatchObject({
    found: false,
  });
});

for (const mode of ['down', 'slow', 'other_hash', 'other_nonce']) {
  withOpenssl(
    `with the authority ${mode}, a document waits, says why, and completes later`,
    async () => {
      setMode(mode);
      const document = await app.send(company);
      await app.sign(document.signers[0]);
      const waiting = await app.detailsWhen(
        company,
        document,
        ({ sealingProblem }) => sealingProblem,
      );
      expect(waiting).toMatchObject({
        status: 'sealing',
        sealingProblem: { message: expect.stringMatching(FAULTS[mode]) },
      });
      const partial = await app.current(company, document);
      expect(await app.verify(partial)).toMatchObject({
        integrity: 'intact',
        complete: false,
        signatures: [{ kind: 'graphic' }],
      });

      setMode('up');
      const details = await app.completed(company, document);
      expect([details.sealingProblem, eventsOf(details, 'completed').length]).toEqual([null, 1]);
      const pdf = await app.current(company, document);
      expect(pdf.subarray(0, partial.length).equals(partial)).toBe(true);
      expect(await app.verify(pdf)).toMatchObject({ integrity: 'intact', complete: true });
    },
  );
}

withOpenssl(
  'sealing waits for memory without failing, and holds none while the authority answers',
  async () => {
    const { db, withRoomFor } = app.platform;
    const document = await app.send(company);
    const isSealing = `select from documents where id = '${document.id}' and status = 'sealing'`;
    const { rows } = await db.execute(
      `select base_file from documents where id = '${document.id}'`,
    );
    let [held, refusals] = [0, 0];
    jest.spyOn(app.platform, 'withRoomFor').mockImplementation(async (...call) => {
      if (call[0] !== rows[0].base_file) return withRoomFor(...call);
      if (refusals === 0 && (await db.execute(isSealing)).rows.length > 0) {
        refusals += 1;
        throw overloaded();
      }
      held += 1;
      return withRoomFor(...call).finally(() => (held -= 1));
    });
    const heldMeanwhile = [];
    jest.spyOn(tsa.requests, 'push').mockImplementation(() => heldMeanwhile.push(held));

    await app.sign(document.signers[0]);
    const details = await app.completed(company, document).finally(() => jest.restoreAllMocks());
    expect([refusals, heldMeanwhile]).toEqual([1, [0]]);
    expect(eventsOf(details, 'sealing_failed')).toEqual([]);
  },
);

testWith(
  'openssl',
  'pdfsig',
  'pyhanko',
)('its timestamps are trusted only once its root is installed', async () => {
  const file = Buffer.from('Balance');
  const { payload: stamped } = await stamp(sha256(file));
  const document = await app.finished(company);
  const pdf = await app.current(company, document);
  expect(stamped).toMatchObject({ issuer: 'Sellos Externos', trusted: false });
  expect(await app.verify(pdf)).toMatchObject({
    complete: true,
    trusted: false,
    signatures: [
      { kind: 'graphic', trusted: true },
      { kind: 'seal', trusted: true },
      { kind: 'timestamp', trusted: false, name: 'Sellos Externos' },
    ],
  });

  await app.install([tsa.root], 'timestamp');
  expect(await app.ok('GET', `${TIMESTAMP}/${stamped.id}`)).toMatchObject({ trusted: true });
  expect(await app.verify(pdf)).toMatchObject({
    integrity: 'intact',
    complete: true,
    trusted: true,
  });
  const zip = await app.ok('GET', `${SIGNING}/document/${document.id}/evidence`, company);
  expect(await app.ok('POST', `${SIGNING}/verify/evidence`, { form: { file: zip } })).toMatchObject(
    { integrity: 'intact', trusted: true },
  );

  expect(pdfsig(pdf).map(({ valid }) => valid)).toEqual([true, true]);
  const [verdicts] = pyhanko([pdf], app.platform.authority.root.certificate + tsa.root);
  expect(verdicts.map(({ accepted }) => accepted)).toEqual([true, true, true]);
  const files = { file, 'root.pem': tsa.root, 'stamp.tsr': Buffer.from(stamped.token, 'base64') };
  const command = 'ts -verify -data file -in stamp.tsr -CAfile root.pem'.split(' ');
  expect(inFolder(files, (folder) => run('openssl', command, folder).status)).toBe(0);
});

withOpenssl('once a root is installed, nobody else can answer for the authority', async () => {
  const other = await startTsa({ name: 'Impostor' });
  const { tsaUrl } = app.config;
  try {
    await app.install([tsa.root], 'timestamp');
    app.config.tsaUrl = other.url;
    expect((await stamp(sha256('x'))).payload).toMatch(/no lleva a una autoridad instalada/);
    app.config.tsaUrl = tsa.url;
    expect((await stamp(sha256('x'))).payload).toMatch(/rechazó las credenciales/);
  } finally {
    app.config.tsaUrl = tsaUrl;
    await other.close();
  }
});

withOpenssl('a time far from ours stamps nothing', async () => {
  app.travel(-2 * HOUR);
  const answer = await stamp(sha256('x'));
  app.travel(2 * HOUR);
  expect(answer.payload).toMatch(/hora muy distinta/);
});

test('its password reaches no log', () => {
  const log = [...app.logged, ...app.printed].join('');
  expect(log).not.toMatch(/cl(@|%40)ve/);
});
