import { describeEvidence } from './describe-evidence';
import type { TokenCheck } from './timestamps';
import type { EvidenceFault, EvidenceVerification, VerifiedSignature } from './verification';

const ANA: VerifiedSignature = {
  kind: 'graphic',
  name: 'Ana Ruiz',
  email: 'ana@example.com',
  signatureId: null,
  servedSha256: null,
  time: '2027-01-01T03:30:00.000Z',
  timeSource: 'trusted_timestamp',
  intact: true,
  trusted: true,
  certificateName: 'Sello de Ejemplo',
  fiel: null,
  revocation: 'unchecked',
  rootFingerprint: null,
  pages: [1],
};

const TOKEN: TokenCheck = {
  ...{ intact: true, matches: true, trusted: true, nom151: true, accredited: true },
  ...{ time: '2027-01-01T03:31:00.000Z', issuer: 'PSC de Ejemplo', policy: '1.2', serial: '01' },
  ...{ hashAlgorithm: 'sha256', hash: '', certificateNotAfter: null },
};

function describeWith(
  evidence: Partial<EvidenceVerification['evidence']>,
  pdf: Partial<EvidenceVerification> = {},
) {
  const { faults = [], trusted = true } = evidence;
  return describeEvidence(
    {
      ...{ complete: true, known: false, trusted, sha256: '', changes: [], additions: [] },
      ...{ signatures: [ANA], documentId: '0'.repeat(32), emptyPlaces: 0, sheetOf: null },
      integrity: faults.length > 0 ? 'modified' : 'intact',
      evidence: {
        faults,
        trusted,
        members: 20,
        auditEvents: 8,
        auditHead: '',
        constancia: null,
        ...evidence,
      },
      ...pdf,
    },
    'America/Mexico_City',
  );
}

test('a sound package is a success, and says that it has no constancia', () => {
  const { tone, answers } = describeWith({});
  expect(tone).toBe('success');
  expect(answers[0]!.answer).toMatch(/^Sí\. Sus 20 archivos y los 8 eventos/);
  expect(answers.at(-1)!.answer).toMatch(/^No\. El paquete no trae una constancia/);
});

test('names each member at fault, and does not blame the PDF', () => {
  const faults: EvidenceFault[] = [
    { kind: 'altered', member: 'original.pdf' },
    { kind: 'missing', member: 'a.pem' },
    { kind: 'missing', member: 'b.pem' },
    { kind: 'added', member: 'otro\u202e\n.txt' },
    { kind: 'audit', member: 'bitacora.json' },
  ];
  const { tone, headline, answers } = describeWith({ faults });
  expect([tone, headline]).toEqual([
    'error',
    expect.stringContaining('las firmas de su PDF siguen íntegras'),
  ]);
  expect(answers[0]!.answer).toBe(
    'No. Se alteró «original.pdf». Faltan «a.pem» y «b.pem». Se añadió «otro .txt». Los eventos de «bitacora.json» no son los que se sellaron.',
  );
  expect(answers[2]!.answer).toMatch(/^No\. Desde la primera firma/);
});

test('counts what is too much to name', () => {
  const faults = Array.from({ length: 25 }, (_, index) => ({
    kind: 'added' as const,
    member: `${index}`.repeat(500),
  }));
  expect(describeWith({ faults }).answers[0]!.answer).toMatch(
    /^No\. Se añadieron «0{80}…», .* y 5 más\.$/,
  );
});

test('says nothing good of a PDF that is not the one that was sealed', () => {
  const faults: EvidenceFault[] = [{ kind: 'altered', member: 'documento-firmado.pdf' }];
  expect(JSON.stringify(describeWith({ faults, constancia: TOKEN }))).not.toMatch(
    /success|Ana Ruiz|íntegras/,
  );
  const broken = describeWith(
    { faults },
    { integrity: 'broken', signatures: [{ ...ANA, intact: false }] },
  );
  expect(broken.signatures[0]!.title).toContain('Firma no válida');
});

test("an untrusted XML is a warning, though the PDF's signatures are trusted", () => {
  const { tone, answers } = describeWith({ trusted: false });
  expect([tone, answers[0]!.tone, answers[4]!.tone]).toEqual(['warning', 'warning', 'success']);
});

test.each<[Partial<TokenCheck>, RegExp]>([
  [{}, /^Sí\..*PSC de Ejemplo.*31 de diciembre de 2026.*21:31:00/],
  [{ nom151: false }, /^No podemos asegurarlo.*política \(1\.2\)/],
  [{ onOperatorsWord: true }, /^Sí.*lo declara el operador/],
  [{ nom151: false, accredited: false }, /^No\..*no pudimos comprobar como constancia/],
  [{ matches: false }, /^No\..*de otro PDF/],
  [{ intact: false }, /^No\. La firma del sello/],
])('a token with %j has its own words', (changes, words) => {
  expect(describeWith({ constancia: { ...TOKEN, ...changes } }).answers.at(-1)!.answer).toMatch(
    words,
  );
});
