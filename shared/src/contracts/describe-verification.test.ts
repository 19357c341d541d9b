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
  rootFingerprint: 'ab'.repeat(32),
  pages: [1, 3],
};

const WHOLE: Verification = {
  integrity: 'intact',
  complete: true,
  known: false,
  trusted: true,
  sha256: '',
  signatures: [ANA, { ...ANA, name: 'Luis Muñoz' }, { ...ANA, kind: 'timestamp', email: null }],
  changes: [],
  documentId: '0'.repeat(32),
  emptyPlaces: 0,
};

const describeWith = (changes: Partial<Verification>) =>
  describeVerification({ ...WHOLE, ...changes }, 'America/Mexico_City');
const wordsOf = (changes: Partial<Verification>) => JSON.stringify(describeWith(changes));

test("says who signed and when, in the reader's zone, and what was not checked", () => {
  const { tone, answers, signatures } = describeWith({});
  expect(tone).toBe('success');
  expect(answers[0]!.answer).toBe('Ana Ruiz y Luis Muñoz.');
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
