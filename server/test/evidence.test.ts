import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { EVIDENCE_MEMBERS } from '@rubrica/shared/contracts';
import { and, eq } from 'drizzle-orm';
import { unzipSync, zipSync } from 'fflate';
import { fielAuthority, HOLDER, makeFiel } from '../src/evidence/test/make-fiel';
import { makePdf } from '../src/evidence/test/make-pdf';
import { pdftotext, pyhanko, testWith, xmlsec1 } from '../src/evidence/test/tools';
import { auditEvents } from '../src/features/signing/tables';
import { useApp } from './support/app';
import { fielTrustDir, folderWith } from './support/authorities';
import { newEmail, placeAt, SIGNING } from './support/client';
import { runProgram } from './support/program';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const LETTERHEAD = '/api/contracts/company/config/letterhead';

const app = useApp(async () => ({ env: { RUBRICA_TRUST_DIR: await fielTrustDir() } }));
let company, document, signerToken, root;
const upload = makePdf({ pages: 2 });

const download = (what, { id } = document) =>
  app.ok('GET', `${SIGNING}/document/${id}/${what}`, company);

beforeAll(async () => {
  company = await app.newCompany();
  root = await app.ok('GET', '/api/contracts/trust/root.pem');
  const signers = [
    { index: 0, email: newEmail(), name: 'Ana <b>Muñoz</b> & Cía', signPlace: placeAt(0) },
    {
      index: 1,
      email: newEmail(),
      name: 'Gloria',
      rfc: HOLDER.rfc,
      capacity: 'Aval',
      signPlace: placeAt(1),
    },
  ];
  const sent = await app.send(company, {
    pdf: upload,
    signers,
    sendEmailToUser: false,
    name: 'Crédito «Ñandú»',
  });
  signerToken = await app.sign(sent.signers[0], { geolocation: '19.43,-99.13' });
  await app.saveFiel(await app.open(sent.signers[1]), await makeFiel());
  document = await app.completed(company, sent);
}, 120_000);

testWith('xmlsec1', 'pdftotext')(
  'the three downloads agree with each other and with the document',
  async () => {
    const [sheet, xml, zip] = await Promise.all(
      ['certificate', 'xml/certificate', 'evidence'].map((what) => download(what)),
    );
    const members = unzipSync(zip);
    const hashOf = (member) => sha256(members[EVIDENCE_MEMBERS[member]]);
    expect(['sheet', 'xml', 'original', 'pdf', 'root'].map(hashOf)).toEqual(
      [sheet, xml, upload, await app.current(company, document), root].map(sha256),
    );
    expect(xmlsec1(xml, root.toString())).toBe(true);
    expect(xml.toString()).toContain(document.audit.head);

    const text = pdftotext(sheet).replace(/\s+/g, '');
    const facts = [
      'Ana <b>Muñoz</b> & Cía',
      HOLDER.name,
      HOLDER.curp,
      'Aval',
      'no lleva a las raíces de producción del SAT',
      'mi certificado, con mi nombre, RFC y CURP, queda en el PDF',
      '127.0.0.1',
      '19.43',
      'revocación no consultada',
      document.audit.head,
    ];
    const served = document.signers.map(({ signature }) => signature.servedSha256);
    expect(
      [...facts, ...served].filter(
        (fact) => !text.toLowerCase().includes(fact.replace(/\s+/g, '').toLowerCase()),
      ),
    ).toEqual([]);
    expect(await app.verify(sheet)).toMatchObject({
      integrity: 'intact',
      trusted: true,
      known: true,
      sheetOf: document.id,
    });

    const own = await app.ok('GET', `${SIGNING}/document/signer/invite/evidence`, {
      token: signerToken,
    });
    expect(sha256(own)).toBe(sha256(zip));
  },
);

testWith('pyhanko')(
  'pyHanko validates a document of drawn signatures from the root alone',
  async () => {
    const pdf = await app.current(company, await app.finished(company, { signers: 2 }));
    expect(pyhanko([pdf], root.toString())[0]).toMatchObject([
      { accepted: true },
      { accepted: true },
      { accepted: true, isTimestamp: true },
    ]);
  },
);

describe('rubrica verify, with no server', () => {
  const TEN_YEARS_ON = `const Real = Date;
const now = () => Real.now() + 10 * 366 * 24 * 3600 * 1000;
globalThis.Date = class extends Real {
  constructor(...given) { super(...(given.length ? given : [now()])); }
  static now = now;
  static [Symbol.hasInstance] = (value) => value instanceof Real;
};`;

  async function verify(zip, { trust = ['root.pem', 'ac.pem'], isLater } = {}) {
    const cwd = folderWith({
      'e.zip': zip,
      'root.pem': root,
      'ac.pem': (await fielAuthority()).certificate,
    });
    const clock = path.join(cwd, 'clock.mjs');
    writeFileSync(clock, TEN_YEARS_ON);
    const env = {
      RUBRICA_DATA_DIR: cwd + '/none',
      ...(isLater && { NODE_OPTIONS: `--import ${pathToFileURL(clock)}` }),
    };
    return runProgram(['verify', 'e.zip', ...trust.flatMap((file) => ['--trust', file])], {
      cwd,
      env,
    });
  }

  test('passes the ZIP today, and in ten years, when the FIEL and its authority have expired', async () => {
    const zip = await download('evidence');
    expect(await verify(zip)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`RFC ${HOLDER.rfc}`),
    });
    expect(await verify(zip, { isLater: true })).toMatchObject({ code: 0 });
    // With no trusted timestamp the FIEL is judged as of now, which shows that the clock did move.
    const fielAlone = async (isLater) =>
      (await verify(zip, { trust: ['ac.pem'], isLater })).stdout.includes(`RFC ${HOLDER.rfc}`);
    expect([await fielAlone(false), await fielAlone(true)]).toEqual([true, false]);
  });

  test("never trusts the ZIP's own root", async () => {
    expect(await verify(await download('evidence'), { trust: [] })).toMatchObject({ code: 3 });
  });

  test('fails it, naming the member, when one is altered, added or removed', async () => {
    const zip = await download('evidence');
    const { [EVIDENCE_MEMBERS.audit]: audit, ...others } = unzipSync(zip);
    const edited = Buffer.from(Buffer.from(audit).toString().replace('127.0.0.1', '127.0.0.2'));
    for (const [members, name] of [
      [{ ...others, [EVIDENCE_MEMBERS.audit]: edited }, EVIDENCE_MEMBERS.audit],
      [others, EVIDENCE_MEMBERS.audit],
      [{ ...unzipSync(zip), 'anexo.txt': Buffer.from('x') }, 'anexo.txt'],
    ]) {
      expect(await verify(zipSync(members))).toMatchObject({
        code: 1,
        stdout: expect.stringContaining(name),
      });
    }
    expect(await verify(zip.subarray(0, 2000))).toMatchObject({ code: 2 });
  });
});

testWith('pdftotext')(
  "the sheet follows the company's letterhead, and earlier sheets stay known",
  async () => {
    const before = await download('certificate');
    const file = makePdf({ pages: [{ text: 'MEMBRETE NORTE' }] });
    expect(await app.call('GET', LETTERHEAD, company)).toMatchObject({ http: 404 });
    expect(
      await app.call('PUT', LETTERHEAD, { ...company, form: { file: Buffer.from('hola') } }),
    ).toMatchObject({ code: 'not_pdf' });

    await app.ok('PUT', LETTERHEAD, { ...company, form: { file } });
    expect(await app.ok('GET', '/api/identity/company', company)).toMatchObject({
      hasLetterhead: true,
    });
    expect(pdftotext(await app.ok('GET', LETTERHEAD, company))).toContain('MEMBRETE NORTE');
    expect(pdftotext(await download('certificate'))).toContain('MEMBRETE NORTE');
    expect(await app.verify(before)).toMatchObject({ known: true });

    await app.ok('DELETE', LETTERHEAD, company);
    expect(pdftotext(await download('certificate'))).not.toContain('MEMBRETE NORTE');
  },
);

test("the public record does not pass another authority's FIEL off as SAT's", async () => {
  const lookup = await app.ok('GET', `${SIGNING}/verify/hash/${document.currentSha256}`);
  expect(lookup.document.signatures.map(({ issuedBySat }) => issuedBySat)).toEqual([null, false]);
});

test('only a completed document has evidence', async () => {
  const { id } = await app.send(company);
  for (const what of ['certificate', 'xml/certificate', 'evidence']) {
    expect(await app.call('GET', `${SIGNING}/document/${id}/${what}`, company)).toMatchObject({
      http: 409,
      code: 'document_incomplete',
    });
  }
});

test("a signature's record is reached only through its own document", async () => {
  const [{ signature, email }] = document.signers;
  expect(await download(`signature/${signature.id}`)).toMatchObject({
    kind: 'graphic',
    provenAddress: email,
    invited: { email, name: 'Ana <b>Muñoz</b> & Cía' },
    consent: expect.stringContaining('Crédito «Ñandú»'),
    servedSha256: signature.servedSha256,
    codeVerifiedAt: expect.any(String),
    viewedAt: expect.any(String),
  });
  await expect(download(`signature/${signature.id}`, await app.send(company))).rejects.toThrow(
    /404/,
  );
});

test('a trail that was edited in the database gives a ZIP that fails', async () => {
  const { id } = await app.finished(company);
  const isFirst = and(eq(auditEvents.documentId, id), eq(auditEvents.sequence, 1));
  await app.platform.db.update(auditEvents).set({ ip: '203.0.113.9' }).where(isFirst);
  const form = { file: await download('evidence', { id }) };
  expect(await app.ok('POST', `${SIGNING}/verify/evidence`, { form })).toMatchObject({
    integrity: 'modified',
    evidence: { faults: [{ kind: 'audit' }] },
  });
});
