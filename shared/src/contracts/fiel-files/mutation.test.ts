import fc from 'fast-check';
import { fielHolderSchema } from '../fiel';
import { checkFielInDate, FielError, identifyFielFile, openFielKey, readFielCertificate } from '.';
import { makeCertificate, makeKey, PASSWORD, pemOf } from './test/make-files';

/** Half of the edits fall in the first bytes, where the structure is. */
const edit = fc.record({
  kind: fc.constantFrom('set', 'set', 'set', 'set', 'insert', 'remove', 'cut'),
  at: fc.oneof(fc.nat(100), fc.nat(2000)),
  byte: fc.oneof(fc.nat(255), fc.constantFrom(0, 0x30, 0x7f, 0x80, 0x84, 0xff)),
});

function mutate(file, edits) {
  const bytes = [...file];
  for (const { kind, at, byte } of edits) {
    const index = at % (bytes.length || 1);
    if (kind === 'cut') bytes.length = index;
    else bytes.splice(index, kind === 'insert' ? 0 : 1, ...(kind === 'remove' ? [] : [byte]));
  }
  return Uint8Array.from(bytes);
}

/** The codes that came of the mutants, with 'read' for those that gave a result. */
function outcomesOf(file, read) {
  const outcomes = new Set();
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const mutant = mutate(file, edits);
    identifyFielFile(mutant);
    try {
      read(mutant);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof FielError)) throw error;
      outcomes.add(error.code);
    }
  });
  fc.assert(property, { seed: 151, numRuns: 1500 });
  return [...outcomes];
}

const bothForms = (label, der) => [
  ['DER', der],
  ['PEM', Buffer.from(pemOf(label, der))],
];

test.each(bothForms('CERTIFICATE', makeCertificate()))(
  'a mutated %s certificate gives a holder or a FielError',
  (_, file) => {
    const outcomes = outcomesOf(file, (mutant) => {
      const holder = fielHolderSchema.parse(readFielCertificate(mutant).holder);
      checkFielInDate(holder, new Date('2026-01-01'));
    });
    expect(outcomes).toEqual(expect.arrayContaining(['read', 'fiel_cer_invalid']));
  },
);

test.each(bothForms('ENCRYPTED PRIVATE KEY', makeKey()))(
  'a mutated %s key gives a key or a FielError',
  (_, file) => {
    const outcomes = outcomesOf(file, (mutant) => openFielKey(mutant, PASSWORD));
    expect(outcomes).toEqual(expect.arrayContaining(['read', 'fiel_key_invalid', 'fiel_password']));
  },
);
