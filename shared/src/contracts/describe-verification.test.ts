import { describeVerification } from './describe-verification';
import type { Verification, VerifiedSignature } from './verification';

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
  rootFingerprint: 'ab'.repeat(32),
  pages: [1, 3],
};

const WHOLE: Verification = {
  integrity: 'intact',
  complete: true,
  known: false,
  trusted: true,
  sha256: '',
  signatures: [
    ANA,
    { ...ANA, name: 'Luis Muñoz', email: 'luis@example.com' },
    { ...ANA, kind: 'timestamp', email: null },
  ],
  changes: [],
  additions: [],
  documentId: '0'.repeat(32),
  emptyPlaces: 0,
  sheetOf: null,
};

const describeWith = (changes: Partial<Verification>) =>
  describeVerification({ ...WHOLE, ...changes }, 'America/Mexico_City');
const wordsOf = (changes: Partial<Verification>) => JSON.stringify(describeWith(changes));

test("says who signed and when, in the reader's zone, and what was not checked", () => {
  const { tone, answers, signatures } = describeWith({});
  expect(tone).toBe('success');
  expect(answers[0]!.answer).toBe('Ana Ruiz (ana@example.com) y Luis Muñoz (luis@example.com).');
  expect(signatures[0]!.lines.join('\n')).toMatch(
    /simple[^]*ana@example.com\n31 de diciembre de 2026.*21:30:00[^]*páginas 1 y 3[^]*revocación no consultada/,
  );
  expect(signatures[2]!.lines[0]).toContain('No es una constancia NOM-151');
});

test.each<[Partial<Verification>, string, string]>([
  [{ complete: false, emptyPlaces: 2 }, 'warning', 'versión parcial: faltan 2 firmas'],
  [{ complete: false }, 'warning', 'falta el sello de tiempo de cierre'],
  [
    { trusted: false, signatures: [{ ...ANA, trusted: false }] },
    'warning',
    'Ana Ruiz (sin comprobar)',
  ],
  [{ integrity: 'unsigned', signatures: [] }, 'warning', 'no tiene firmas'],
  [{ integrity: 'broken', signatures: [{ ...ANA, intact: false }] }, 'error', 'Firma no válida'],
  [
    { integrity: 'modified', changes: [{ kind: 'content', page: 2, afterSignature: 3 }] },
    'error',
    'Después de la firma 3 cambió el contenido en la página 2.',
  ],
  [{ signatures: [{ ...ANA, timeSource: 'claimed' }] }, 'success', 'según quien firmó'],
])('case %# has its own tone and words', (changes, tone, words) => {
  expect(describeWith(changes).tone).toBe(tone);
  expect(wordsOf(changes)).toContain(words);
});

test("does not call another product's file complete", () => {
  expect(describeWith({ documentId: null }).headline).not.toContain('completo');
  expect(wordsOf({ documentId: null })).toContain('no sabemos si faltan firmas');
});

test('shows nothing as a success in a file that changed', () => {
  const changes = [{ kind: 'font', page: null, afterSignature: 1 } as const];
  expect(wordsOf({ integrity: 'modified', changes })).not.toContain('success');
});

test('keeps namesakes apart', () => {
  const signatures = [ANA, { ...ANA, email: 'otra@example.com' }, ANA];
  expect(describeWith({ signatures }).answers[0]!.answer).toBe(
    'Ana Ruiz (ana@example.com), Ana Ruiz (otra@example.com) y Ana Ruiz (ana@example.com).',
  );
});

describe('additions', () => {
  const additions: Verification['additions'] = [
    { kind: 'text', pages: [7], afterSignature: 1 },
    { kind: 'signature', pages: [1, 2, 3, 7], afterSignature: 1 },
  ];

  test.each<[Partial<Verification>, string]>([
    [{}, 'Documento firmado, con'],
    [{ documentId: null }, 'Documento firmado, con'],
    [{ complete: false }, 'Es una versión parcial, con'],
    [{ trusted: false }, 'No podemos asegurar quién firmó, y hay'],
  ])('are a warning in the headline and in the answer (%j)', (state, opening) => {
    const { headline, tone, answers } = describeWith({ ...state, additions });
    expect([tone, answers[1]!.tone]).toEqual(['warning', 'warning']);
    expect(headline).toBe(
      `${opening} añadidos en las páginas 1 a 3 y 7 que los firmantes anteriores no firmaron`,
    );
    expect(answers[1]!.answer).toMatch(
      /^Sí\. Después de la firma 1 se añadió texto en la página 7\..*firma visible en las páginas 1 a 3 y 7\. Quienes firmaron antes no firmaron/,
    );
  });

  test('mark the signatures that came before them', () => {
    const tones = describeWith({ additions }).signatures.map(({ tone }) => tone);
    expect(tones).toEqual(['warning', 'success', 'success']);
  });

  test('on many scattered pages name the first and count the rest', () => {
    const pages = Array.from({ length: 13 }, (_, index) => 2 * index + 1);
    const { headline } = describeWith({ additions: [{ kind: 'text', pages, afterSignature: 1 }] });
    expect(headline).toContain('17, 19 y 3 más');
  });
});

test('an untrusted seal alone is not called a change, but does not excuse one', () => {
  const doubt = { kind: 'untrusted_seal', page: null, afterSignature: 1 } as const;
  const { headline, answers } = describeWith({ integrity: 'modified', changes: [doubt] });
  expect(headline).toMatch(/^Un sello que no es de confianza añadió campos: sin su certificado/);
  expect(answers[1]!.answer).toMatch(/^No se puede saber/);
  expect(wordsOf({ integrity: 'modified', changes: [doubt] })).not.toContain('success');

  const changes = [doubt, { ...doubt, kind: 'content' } as const];
  expect(describeWith({ integrity: 'modified', changes })).toMatchObject({
    headline: 'El documento cambió después de firmarse',
    tone: 'error',
  });
});

test('a FIEL shows its RFC, and revocation is claimed only where it was checked', () => {
  const fiel = {
    name: 'PEÑA & HIJOS',
    rfc: 'P&H010101AB1',
    curp: 'HEGG560427MVZRRL04',
    representativeRfc: 'HEGG560427AB1',
    serial: '3'.repeat(20),
    issuer: 'AC',
    notBefore: '',
    notAfter: '',
  };
  const signature = {
    ...ANA,
    kind: 'fiel',
    name: fiel.name,
    email: null,
    fiel,
    revocation: 'good',
  };
  const { answers, signatures } = describeWith({ signatures: [signature, ANA] });
  expect(answers[0].answer).toContain('PEÑA & HIJOS (RFC P&H010101AB1)');
  expect(answers[3].answer).toContain(
    'revocación consultada al firmar en 1 firma, y no en el resto',
  );
  expect(signatures[0].lines.join('\n')).toMatch(
    /Representante legal: RFC HEGG560427AB1[^]*no lleva a las raíces de producción del SAT[^]*no revocado al firmar/,
  );
  expect(signatures[1].lines.join('\n')).toContain('revocación no consultada');
});

test('doubt about an outside timestamp is not doubt about who signed', () => {
  const signatures = [ANA, { ...ANA, kind: 'timestamp', trusted: false }];
  const { headline, tone } = describeWith({ trusted: false, signatures });
  expect([headline, tone]).toEqual([
    'Sin cambios, pero un sello de tiempo no es de confianza',
    'warning',
  ]);
});

test('an evidence sheet is called one only while it is intact and alone', () => {
  const sheet = {
    documentId: null,
    sheetOf: '7'.repeat(32),
    signatures: [{ ...ANA, kind: 'seal' }],
  };
  expect(describeWith(sheet).headline).toMatch(/Hoja de evidencia auténtica/);
  expect(wordsOf({ ...sheet, integrity: 'modified' })).not.toMatch(/auténtica|¿Qué es/);
  expect(wordsOf({ ...sheet, signatures: [...sheet.signatures, ANA] })).not.toMatch(/auténtica/);
});
