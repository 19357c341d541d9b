import { LIMITS, describeEvidence, evidenceVerificationSchema } from '@rubrica/shared/contracts';
import type { AuditEvent } from '@rubrica/shared/contracts';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { EvidenceError } from '../evidence-error';
import { anchorFor, anchorsFromPem } from '../pki/anchors';
import { readCertificate } from '../pki/certificate';
import { NOW, fielAnchors, testAuthority } from '../test/flow';
import { inFolder, run, testWith } from '../test/tools';
import { writeAuditFile } from './audit-file';
import { assembleEvidence, buildEvidence, type EvidenceInput } from './index';
import { listMembers } from './members';
import {
  PROVIDER,
  chainOf,
  check,
  makeInput,
  makePack,
  repack,
  sha256,
  withRecord,
  withToken,
} from './test/make-pack';
import { writeCertificate } from './xml/write-certificate';
import { MAX_MEMBERS } from './zip/read-zip';

const SEED = 151;
const [XML, PDF, AUDIT, SHEET] = [
  'certificado.xml',
  'documento-firmado.pdf',
  'bitacora.json',
  'hoja-de-evidencia.pdf',
];

let input: EvidenceInput;
let pack: Awaited<ReturnType<typeof makePack>>;
let files: Record<string, Uint8Array>;
let sound: Awaited<ReturnType<typeof check>>;

beforeAll(async () => {
  input = await withToken(await makeInput(), true);
  pack = await makePack(input);
  files = pack.files;
  sound = await check(pack.zip);
});

const checkWith = (changes: Record<string, Uint8Array | undefined>) =>
  check(repack({ ...files, ...changes }));
const faultsWith = async (changes: Parameters<typeof checkWith>[0]) =>
  (await checkWith(changes)).evidence.faults;
const rename = (zip: Uint8Array, from: string, to: string) =>
  Buffer.from(Buffer.from(zip).toString('latin1').replaceAll(from, to), 'latin1');

const hashesOf = (members: typeof files) => listMembers(new Map(Object.entries(members)));

/** A ZIP whose XML is made again, to list these members. */
function resign(changes: Record<string, Uint8Array>, given: Partial<EvidenceInput> = {}) {
  const members = new Map(Object.entries({ ...files, ...changes }));
  members.delete(XML);
  const xml = writeCertificate({ ...input, ...given, listings: listMembers(members) });
  return repack({ ...Object.fromEntries(members), [XML]: xml });
}

describe('a sound ZIP', () => {
  test('is intact, complete and trusted', () => {
    expect(evidenceVerificationSchema.parse(sound)).toMatchObject({
      integrity: 'intact',
      complete: true,
      trusted: true,
      documentId: input.record.document.id,
      sha256: sha256(input.pdf),
      evidence: {
        faults: [],
        trusted: true,
        members: Object.keys(files).length,
        auditEvents: 8,
        auditHead: input.record.audit.head,
        constancia: { intact: true, matches: true, trusted: false, nom151: false },
      },
    });
    expect(describeEvidence(sound).tone).toBe('success');
  });

  test.each([10, 60])('is the same %i years on', async (years) => {
    const now = new Date(NOW.getTime() + years * 365 * 86_400_000);
    expect(await check(pack.zip, { now })).toEqual(sound);
  });

  test('is trusted by a fingerprint alone, and never by its own root.pem', async () => {
    const pinned = anchorsFromPem(input.rootPem).map(({ purpose, fingerprint }) => ({
      purpose,
      fingerprint,
    }));
    expect(await check(pack.zip, { anchors: [...pinned, ...(await fielAnchors())] })).toEqual(
      sound,
    );
    const untrusted = {
      integrity: 'intact',
      trusted: false,
      evidence: { faults: [], trusted: false },
    };
    expect(await check(pack.zip, { anchors: [] })).toMatchObject(untrusted);
  });

  test("has a constancia only under a provider's root and policy", async () => {
    const { root } = await testAuthority(PROVIDER);
    const anchors = [anchorFor('nom151', readCertificate(root.certificate))];
    const { policy } = input.record.constancia!;
    expect((await check(pack.zip, { anchors })).evidence.constancia?.nom151).toBe(false);
    expect((await check(pack.zip, { anchors, policy })).evidence.constancia?.nom151).toBe(true);
  });

  test('never names as a constancia a token that is not one', async () => {
    const other = await makePack(await withToken(input, false));
    expect(Object.keys(other.files).join()).not.toMatch(/constancia|nom151/);
    expect(Buffer.from(other.xml).toString()).toContain('<ConstanciaNom151 estado="ninguna">');
    expect((await check(other.zip)).evidence).toMatchObject({
      faults: [],
      constancia: { matches: true },
    });
  });

  test('holds the sheet and the XML as given, and its annex neither large PDF', () => {
    expect([sha256(files[SHEET]!), sha256(files[XML]!)]).toEqual([
      sha256(pack.sheet),
      sha256(pack.xml),
    ]);
    expect(Buffer.from(pack.annex).includes(PDF)).toBe(false);
  });

  test('is assembled to the same bytes by every release', () => {
    const annex = zipSync({ 'b/2.txt': Buffer.from('dos'), 'A.txt': Buffer.from('uno') });
    const zip = assembleEvidence({ annex, original: Buffer.from('o'), pdf: Buffer.from('p') });
    expect(sha256(zip)).toBe('9858468c4b09643a32e5a67c0924421a3b386b036ee1ae4a32328ac0c50e4e9b');
  });

  test('is not built from files that the record does not name', async () => {
    await expect(buildEvidence({ ...input, pdf: input.original })).rejects.toThrow('not the ones');
    await expect(buildEvidence({ ...input, constanciaToken: null })).rejects.toThrow('go together');
  });
});

describe('a changed member', () => {
  test('is named, and no other, when it is altered', async () => {
    for (const [member, data] of Object.entries(files)) {
      const changed = Buffer.from(data);
      changed[changed.length >> 2]! ^= 1;
      const { integrity, evidence } = await checkWith({ [member]: changed });
      expect(integrity).toBe(member === PDF ? 'broken' : 'modified');
      expect(evidence.faults).toContainEqual({
        kind: member === XML ? 'certificate' : 'altered',
        member,
      });
      expect(new Set(evidence.faults.map((fault) => fault.member))).toEqual(new Set([member]));
    }
  });

  test('is named when it is removed', async () => {
    for (const member of Object.keys(files)) {
      const result = await checkWith({ [member]: undefined });
      expect(result).toMatchObject({
        integrity: 'modified',
        evidence: { faults: [{ kind: 'missing', member }] },
      });
      expect(describeEvidence(result).answers[0]!.answer).toBe(`No. Falta «${member}».`);
    }
  });

  test.each([
    'anexo.pdf',
    'firmas/04-sello.tsr',
    'Original.pdf',
    '__MACOSX/._anexo.pdf',
    '.DS_Store',
    'constructor',
    'otra/bitacora.json',
  ])('is named when it is added as %s', async (member) => {
    const result = await checkWith({ [member]: Buffer.from('anexo') });
    expect(result).toMatchObject({
      integrity: 'modified',
      evidence: { faults: [{ kind: 'added', member }] },
    });
  });

  test.each([XML, PDF, 'root.pem'])('is named when %s is given twice', async (member) => {
    const decoy = member.toUpperCase();
    const { integrity, evidence } = await check(
      rename(repack({ ...files, [decoy]: files[member] }), decoy, member),
    );
    expect([integrity, evidence.faults]).toEqual(['modified', [{ kind: 'added', member }]]);
  });

  test('is found when the PDF is a sound earlier version, or no PDF at all', async () => {
    const pdf = Buffer.from(input.pdf);
    const earlier = pdf.subarray(0, pdf.lastIndexOf('%%EOF', -10) + 6);
    for (const other of [earlier, input.original, Buffer.from('hola'), Buffer.alloc(0)]) {
      expect(await checkWith({ [PDF]: other })).toMatchObject({
        integrity: 'modified',
        evidence: { faults: [{ kind: 'altered', member: PDF }] },
      });
    }
  });
});

describe('the audit chain', () => {
  const fileOf = (audit: { events: AuditEvent[]; head: string }) =>
    writeAuditFile({ ...input.record, audit });
  const AUDIT_FAULT = { kind: 'audit', member: AUDIT };

  test('fails with any event altered, added or removed, even if it is linked again', async () => {
    const { events, head } = input.record.audit;
    for (const [at, event] of events.entries()) {
      const lists = [
        events.with(at, { ...event, ip: '198.51.100.1' }),
        events.toSpliced(at, 0, event),
        events.toSpliced(at, 1),
      ];
      for (const list of lists) {
        for (const audit of [{ events: list, head }, chainOf(input.record.document.id, list)]) {
          expect(await faultsWith({ [AUDIT]: fileOf(audit) })).toEqual([
            { kind: 'altered', member: AUDIT },
            AUDIT_FAULT,
          ]);
        }
      }
    }
  });

  test.each(['null', '{"events":7}', '{"events":[null,1,2,3,4,5,6,7]}', '['])(
    'fails as %s, even if the XML lists it',
    async (text) => {
      expect((await check(resign({ [AUDIT]: Buffer.from(text) }))).evidence.faults).toEqual([
        AUDIT_FAULT,
      ]);
    },
  );

  test('fails when it was already broken, or completes another PDF', async () => {
    const { events, head } = input.record.audit;
    const other = events.with(-1, { ...events.at(-1)!, data: { sha256: sha256('otro') } });
    for (const audit of [{ events: other, head }, chainOf(input.record.document.id, other)]) {
      const { zip } = await makePack(withRecord(input, { audit }));
      expect((await check(zip)).evidence.faults).toEqual([AUDIT_FAULT]);
    }
  });
});

describe('an XML signed again', () => {
  test('by a stranger is intact, but not trusted', async () => {
    const authority = await testAuthority('Impostor');
    const result = await check(
      resign({ 'root.pem': Buffer.from(authority.root.certificate) }, { authority }),
    );
    expect(result).toMatchObject({
      integrity: 'intact',
      trusted: false,
      evidence: { faults: [], trusted: false },
    });
    expect(describeEvidence(result)).toMatchObject({
      tone: 'warning',
      headline: expect.stringContaining('quién selló'),
    });
  });

  test('by our timestamp authority is not trusted', async () => {
    const authority = { ...input.authority, seal: input.authority.timestamp };
    expect((await check(resign({}, { authority }))).evidence.trusted).toBe(false);
  });

  test("does not make another document's files this one's", async () => {
    const other = await makePack(await withToken(await makeInput(), true));
    for (const member of [PDF, SHEET, 'constancia-nom151.tsr']) {
      const { evidence } = await check(resign({ [member]: other.files[member]! }));
      expect(evidence.faults).toEqual([{ kind: 'altered', member }]);
    }
    const { evidence } = await check(resign({ 'original.pdf': input.pdf }));
    expect(evidence.faults).toEqual([{ kind: 'altered', member: 'original.pdf' }]);
  });
});

describe('a ZIP packed again', () => {
  const under = (folder: string, separator = '/') =>
    Object.fromEntries(
      Object.entries(files)
        .toReversed()
        .map(([name, data]) => [(folder + name).replaceAll('/', separator), data]),
    );

  test('gives the same result in another order, in a folder, or with backslashes', async () => {
    const folders = { 'Año 2026/': new Uint8Array(), 'Año 2026/firmas/': new Uint8Array() };
    const zips = [under(''), under('./'), under('e/', '\\'), { ...folders, ...under('Año 2026/') }];
    for (const members of zips) expect(await check(repack(members))).toEqual(sound);
  });

  test('counts what a Mac adds too, since it could hide anything, and says where it comes from', async () => {
    const result = await check(
      repack({ ...under('e/'), '__MACOSX/e/._root.pem': Buffer.from('0005160700020000', 'hex') }),
    );
    expect(result.evidence.faults).toEqual([{ kind: 'added', member: '../__MACOSX/e/._root.pem' }]);
    expect(describeEvidence(result).answers[0]!.answer).toMatch(/Mac.*tal como se descargó/);
  });

  test('counts a file beside its folder as added', async () => {
    const { evidence } = await check(repack({ ...under('e/'), [PDF]: input.original }));
    expect(evidence.faults).toEqual([{ kind: 'added', member: `../${PDF}` }]);
  });

  const zipWith = (command: string) =>
    inFolder(
      { 'in.zip': pack.zip },
      (folder) => run('sh', ['-c', `unzip -q in.zip -d evidencia && ${command}`], folder).stdout,
    );

  testWith('zip', 'unzip')(
    'gives the same result from zip: plain, streamed, or as ZIP64',
    async () => {
      for (const options of ['-9', '-0', '-fz', '-fd']) {
        expect(await check(zipWith(`zip -qr ${options} out.zip evidencia && cat out.zip`))).toEqual(
          sound,
        );
      }
      expect(await check(zipWith('zip -qr - evidencia | cat'))).toEqual(sound);
    },
  );

  testWith('zip', 'unzip')('with a password is refused, and says so', async () => {
    const zip = zipWith('zip -qr -P clave out.zip evidencia && cat out.zip');
    await expect(check(zip)).rejects.toMatchObject({
      code: 'zip_damaged',
      message: expect.stringContaining('contraseña'),
    });
  });
});

describe('a ZIP that is refused', () => {
  const codeOf = (zip: Uint8Array) => check(zip).catch((error) => error.code);
  /** Where a member's entry in the directory starts. */
  const entryOf = (zip: Buffer, name: string) => zip.lastIndexOf(name) - 46;

  test('is foreign, empty or cut short', async () => {
    expect(await codeOf(repack({ 'foto.jpg': Buffer.from('x') }))).toBe('not_evidence');
    expect(await codeOf(repack({ [XML]: Buffer.from('<cfdi/>') }))).toBe('not_evidence');
    expect(await codeOf(repack({ [PDF]: input.pdf }))).toBe('not_evidence');
    expect(await codeOf(repack({}))).toBe('not_evidence');
    expect(await codeOf(input.pdf)).toBe('not_evidence');
    expect(await codeOf(new Uint8Array())).toBe('file_empty');
    expect(await codeOf(pack.zip.subarray(0, -30))).toBe('zip_damaged');
    expect(await codeOf(pack.zip.subarray(0, 4))).toBe('zip_damaged');
  });

  test('would inflate to too much, or has too many members', async () => {
    const zip = Buffer.from(repack(files));
    zip.writeUInt32LE(LIMITS.evidenceBytes, entryOf(zip, 'root.pem') + 24);
    await expect(check(zip)).rejects.toThrow('demasiado grande');
    const many = Array.from({ length: MAX_MEMBERS }, (_, index) => [
      `${index}.txt`,
      new Uint8Array(),
    ]);
    await expect(
      check(zipSync({ ...files, ...Object.fromEntries(many) }, { level: 0 })),
    ).rejects.toThrow('demasiados');
  });

  test('hides a member from its directory, or gives one two names', async () => {
    const zip = Buffer.from(repack({ ...files, 'oculto.txt': Buffer.from('x') }));
    const [entry, end] = [entryOf(zip, 'oculto.txt'), Buffer.from(zip.subarray(-22))];
    for (const at of [8, 10]) end.writeUInt16LE(Object.keys(files).length, at);
    expect(await codeOf(Buffer.concat([zip.subarray(0, entry), end]))).toBe('zip_damaged');

    const renamed = Buffer.from(pack.zip);
    renamed.write('LEEME.bat', renamed.indexOf('LEEME.txt'));
    expect(await codeOf(renamed)).toBe('zip_damaged');
  });

  test('has anything between its directory and its end, where a second one could be', async () => {
    const zip = Buffer.from(pack.zip);
    const directory = zip.subarray(zip.readUInt32LE(zip.length - 6), -22);
    expect(await codeOf(Buffer.concat([zip.subarray(0, -22), directory, zip.subarray(-22)]))).toBe(
      'zip_damaged',
    );
  });

  test('is not one whose member goes past its declared size, which is altered', async () => {
    const longer = Buffer.concat([files['root.pem']!, Buffer.alloc(1_000_000)]);
    const zip = Buffer.from(repack({ ...files, 'root.pem': longer }));
    zip.writeUInt32LE(files['root.pem']!.length, entryOf(zip, 'root.pem') + 24);
    expect((await check(zip)).evidence.faults).toEqual([{ kind: 'altered', member: 'root.pem' }]);
  });
});

test('a mutated ZIP never crashes, and passes only if every member is as it was', async () => {
  for (const zip of [Buffer.from(pack.zip), Buffer.from(repack(files))]) {
    // Half of the mutations go for headers, which are a small part of the file.
    const headers = [...zip.toString('latin1').matchAll(/PK[^][^]/g)].map(({ index }) => index);
    const inHeader = fc
      .tuple(fc.noBias(fc.constantFrom(...headers)), fc.noBias(fc.nat(60)))
      .map(([at, by]) => Math.min(at + by, zip.length - 1));
    const mutation = fc.record({
      kind: fc.constantFrom('flip', 'flip', 'insert', 'delete'),
      at: fc.oneof(fc.noBias(fc.nat(zip.length - 1)), inHeader),
      byte: fc.integer({ min: 1, max: 255 }),
    });
    await fc.assert(
      fc.asyncProperty(mutation, async ({ kind, at, byte }) => {
        const middle = { flip: [zip[at]! ^ byte], insert: [byte, zip[at]!], delete: [] }[kind]!;
        const mutated = Buffer.concat([
          zip.subarray(0, at),
          Buffer.from(middle),
          zip.subarray(at + 1),
        ]);
        const result = await check(mutated).catch((error) =>
          error instanceof EvidenceError ? null : Promise.reject(error),
        );
        if (result?.integrity !== 'intact') return;
        expect(result).toEqual(sound);
        expect(hashesOf(unzipSync(mutated))).toEqual(hashesOf(files));
      }),
      { seed: SEED, numRuns: 60 },
    );
  }
});
