import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { anchorFor, anchorsFromPem } from '../../pki/anchors';
import { createAuthority } from '../../pki/authority';
import { fingerprintOf, readCertificate } from '../../pki/certificate';
import { issueCertificate } from '../../pki/issue-certificate';
import { ECONOMIA_ROOT } from '../../pki/pinned';
import { completeDocument, reserveCompletion } from '../../sign/complete-document';
import { fillSignature } from '../../sign/reserve-signature';
import { corpusFile, describeCorpus } from '../../test/corpus';
import { Flow, NOW, layout, testAuthority } from '../../test/flow';
import { fielAuthority, makeFiel, yearsFromNow } from '../../test/make-fiel';
import { makePdf } from '../../test/make-pdf';
import { inFolder, run, testWith } from '../../test/tools';
import { checkToken } from '../../timestamp/check-token';
import { issueTimestamp } from '../../timestamp/issue-timestamp';
import type { EvidenceInput } from '../index';
import {
  PROVIDER,
  chainOf,
  check,
  inputOf,
  makeInput,
  makePack,
  repack,
  withRecord,
  withToken,
} from '../test/make-pack';
import { commandsOf, runCommands } from '../test/run-guide';

const withTools = testWith('openssl', 'xmlsec1', 'pdfsig', 'unzip');

async function follow(input: EvidenceInput) {
  const { zip, files } = await makePack(input);
  const results = runCommands(zip, commandsOf(files['LEEME.txt']!));
  const output = results.map((result) => result.output).join('');
  return { zip, files, results, output, failed: results.filter(({ isOk }) => !isOk) };
}

const count = (text: string, words: string) => text.split(words).length - 1;

let input: EvidenceInput;
let pack: Awaited<ReturnType<typeof makePack>>;

beforeAll(async () => {
  input = await withToken(await makeInput(), true);
  pack = await makePack(input);
});

withTools('every command passes, and says what the page tells the reader to expect', async () => {
  const { failed, output, files } = await follow(input);
  expect(failed).toEqual([]);
  expect(output.replaceAll(':', '').toLowerCase()).toContain(fingerprintOf(input.rootPem));
  for (const name of Object.keys(files).filter((it) => it !== 'certificado.xml')) {
    expect(output).toContain(`${name}: OK`);
  }
  // Two signers and the sheet's seal, and then the closing timestamp too.
  expect(count(output, 'Signature is Valid')).toBe(3);
  expect(count(output, 'Verification: OK')).toBe(4);
  expect(output).toContain(input.record.document.finalSha256.toUpperCase());
  expect(output).toContain('Bitácora íntegra');
  expect(Buffer.from(files['LEEME.txt']!).toString()).toMatch(
    /root\.pem de este ZIP no prueba nada/,
  );
});

withTools('each kind of command fails on the change that it is there to find', async () => {
  const { files } = pack;
  const commands = commandsOf(files['LEEME.txt']!);
  const edited = (name: string, from: string, to: string) => ({
    [name]: Buffer.from(Buffer.from(files[name]!).toString('latin1').replace(from, to), 'latin1'),
  });
  const stranger = Buffer.from((await testAuthority(PROVIDER)).root.certificate);
  const cases: [Record<string, Uint8Array>, RegExp][] = [
    [edited('certificado.xml', 'Contrato', 'Pagare'), /xmlsec1/],
    [edited('original.pdf', 'prueba', 'PRUEBA'), /sha256sum -c/],
    [{ 'otro.txt': Buffer.from('x') }, /^test/],
    [edited('bitacora.json', '203.0.113.7', '203.0.113.8'), /^grep/],
    [edited('documento-firmado.pdf', 'prueba', 'PRUEBA'), /0\d-firma\.p7s|03-sello|grep -i/],
    [{ 'firmas/01-sellado.bin': files['firmas/02-sellado.bin']! }, /01-sello\.tsr/],
    [{ 'root.pem': stranger }, /(CAfile|trusted-pem) root\.pem/],
  ];
  for (const [changes, pattern] of cases) {
    const chosen = commands.filter((command) => pattern.test(command));
    expect(chosen).not.toEqual([]);
    expect(
      runCommands(repack({ ...files, ...changes }), chosen).filter(({ isOk }) => isOk),
    ).toEqual([]);
  }
});

withTools("the system's own authorities vouch for nothing, and a second root shows", async () => {
  const stranger = (await testAuthority(PROVIDER)).root.certificate;
  const commands = commandsOf(pack.files['LEEME.txt']!);
  const ours = commands.filter((command) => /(CAfile|trusted-pem) root\.pem/.test(command));
  const asSystem = `mkdir -p ../system; cp certificados/raiz-* ../system; openssl rehash ../system
    export SSL_CERT_DIR=../system SSL_CERT_FILE=$(ls certificados/raiz-*);`;
  const zip = repack({ ...pack.files, 'root.pem': Buffer.from(stranger) });
  expect(
    runCommands(
      zip,
      ours.map((it) => asSystem + it),
    ).filter(({ isOk }) => isOk),
  ).toEqual([]);

  const both = repack({ ...pack.files, 'root.pem': Buffer.from(input.rootPem + stranger) });
  expect(count(runCommands(both, [commands[0]!])[0]!.output, 'Fingerprint=')).toBe(2);
});

withTools('they still pass once every certificate has expired', async () => {
  const now = new Date('1990-06-01T12:00:00Z');
  const authority = await createAuthority({ operator: 'Antigua', now });
  const original = makePdf();
  const flow = await Flow.prepare(original, { signers: [layout(0)], authority, now });
  const signed = await flow.sign(0, { now });
  const { appended } = await completeDocument({
    pdf: signed,
    documentId: flow.documentId,
    authority,
    now,
  });
  flow.pdf = Buffer.concat([signed, appended]);

  const { failed, zip } = await follow({ ...inputOf(flow, original), now });
  expect(failed).toEqual([]);
  const anchors = anchorsFromPem(authority.root.certificate);
  expect(await check(zip, { anchors })).toMatchObject({ integrity: 'intact', trusted: true });
});

withTools("they pass with an operator's seal and an outside timestamp authority", async () => {
  const outside = await testAuthority(PROVIDER);
  const seal = issueCertificate({
    role: 'seal',
    commonName: 'Sello de $(reboot) `x` "ACME" 株式会社',
    organization: 'ACME',
    keys: generateKeyPairSync('rsa', { modulusLength: 2048 }),
    issuer: outside.root,
    ...yearsFromNow(-1, 1),
  });
  const authority = {
    ...(await testAuthority()),
    ownSeal: { ...seal, chain: [outside.root.certificate] },
    ownSealCertificates: [seal.certificate],
  };
  const original = makePdf();
  const flow = await Flow.prepare(original, { signers: [layout(0)], authority });
  const pdf = await flow.sign(0);
  const reserved = reserveCompletion({ pdf, documentId: flow.documentId, authority, now: NOW });
  const { sha256 } = reserved;
  const token = issueTimestamp({
    sha256,
    policy: 'general',
    identity: outside.timestamp,
    now: NOW,
  });
  flow.pdf = Buffer.concat([pdf, fillSignature(reserved, token)]);

  const made = inputOf(flow, original);
  const { failed, files, zip } = await follow(made);
  expect(failed).toEqual([]);
  expect(Object.keys(files).filter((name) => !/^(\w+\/)?[\w.-]+$/.test(name))).toEqual([]);
  expect(Buffer.from(files['LEEME.txt']!).toString()).toContain(
    'Su sello de tiempo no depende de root.pem',
  );
  const anchors = anchorsFromPem(made.rootPem + outside.timestamp.certificate);
  expect(await check(zip, { anchors })).toMatchObject({ integrity: 'intact', trusted: true });
});

withTools("a FIEL's OCSP answer is in the ZIP, and OpenSSL reads it", async () => {
  const [fiel, issuer] = [await makeFiel(), await fielAuthority()];
  const { x509 } = readCertificate(fiel.cer);
  const given = {
    'ca.pem': issuer.certificate,
    'ca.key': issuer.privateKey,
    'fiel.pem': x509.toString(),
    index: `V\t491231000000Z\t\t${x509.serialNumber}\tunknown\t/CN=x\n`,
  };
  const response = inFolder(given, (folder) => {
    const args =
      'ocsp -index index -CA ca.pem -rsigner ca.pem -rkey ca.key -issuer ca.pem -cert fiel.pem -respout out';
    run('openssl', args.split(' '), folder);
    return readFileSync(path.join(folder, 'out'));
  });
  const original = makePdf();
  const flow = await Flow.prepare(original, { signers: [layout(0)] });
  await flow.signWithFiel(0, fiel, {
    ocsp: { response, responder: readCertificate(issuer.certificate).der },
  });
  await flow.complete();

  const { failed, files, output } = await follow(inputOf(flow, original));
  expect(failed).toEqual([]);
  expect(response.equals(files['firmas/01-ocsp.der']!)).toBe(true);
  expect(output).toContain('Response verify OK');
  expect(output).toMatch(/gloria-hernandez-garcia-\w+.pem: good/);
});

withTools('the chain recomputes whatever its events say', async () => {
  const { id, finalSha256 } = input.record.document;
  const reason = 'a\\b "c" $(d) `e` %s,\n\t\u0001\u007f\u2028 😀 中 {"hash":"f",';
  const location = { latitude: 1e-7, longitude: -0.5 };
  const audit = chainOf(id, [
    { data: { reason }, location },
    { type: 'completed', data: { sha256: finalSha256 } },
  ]);
  const { failed, files } = await follow(withRecord(input, { audit }));
  expect(failed).toEqual([]);
  expect(JSON.parse(Buffer.from(files['bitacora.json']!).toString())).toEqual({
    documentId: id,
    ...audit,
  });
});

describeCorpus('with real files', () => {
  for (const name of ['dss-pades-bes', 'dss-pades-lt', 'pyhanko-lta', 'signpdf-twice']) {
    withTools(`the signatures that came in ${name} are checked too`, async () => {
      const original = corpusFile(`signed-pdf/${name}.pdf`);
      const flow = await Flow.prepare(original, { signers: [layout(0, { places: [] })] });
      await flow.finish();
      const { failed, zip } = await follow(inputOf(flow, original));
      expect(failed).toEqual([]);
      expect(await check(zip)).toMatchObject({
        integrity: 'intact',
        trusted: false,
        evidence: { trusted: true },
      });
    });
  }

  withTools("SAT's test FIEL verifies under its own authority", async () => {
    const now = new Date('2026-01-15T12:00:00Z');
    const files = 'fiel/identities/fiel-EKU9003173C9-2023';
    const anchors = ['AC_UAT_2022', 'ARC_UAT_2022'].map((name) =>
      anchorFor('fiel', readCertificate(corpusFile(`fiel/ca-test/${name}.pem`))),
    );
    const fiel = {
      cer: corpusFile(`${files}.cer`),
      key: corpusFile(`${files}.key`),
      password: '12345678a',
      anchors,
    };
    const authority = await createAuthority({ operator: 'Firmas', now });
    const original = makePdf();
    const flow = await Flow.prepare(original, { signers: [layout(0)], authority });
    await flow.signWithFiel(0, fiel, { now });
    await flow.complete();
    expect((await follow(inputOf(flow, original))).failed).toEqual([]);
  });

  withTools("a real constancia verifies under Economía's root, but not for our PDF", async () => {
    const token = corpusFile('nom151/advantage-2021.tsr');
    const anchors = [{ purpose: 'nom151' as const, fingerprint: ECONOMIA_ROOT }];
    const checked = checkToken({ token, original: { file: input.pdf }, anchors });
    const made = withRecord(input, { constancia: { ...checked, source: 'upload' } });
    const { results, files, zip } = await follow({ ...made, constanciaToken: token });

    const theirs = results.filter(({ command }) => command.includes('constancia-nom151.tsr'));
    expect(theirs.map(({ isOk }) => isOk)).toEqual([true, false]);
    expect(Buffer.from(files['LEEME.txt']!).toString()).toContain(
      'Secretaría de Economía esta huella',
    );
    expect((await check(zip, { anchors })).evidence).toMatchObject({
      faults: [{ kind: 'altered', member: 'constancia-nom151.tsr' }],
      constancia: { nom151: true, matches: false },
    });
  });
});
