import fc from 'fast-check';
import { cardZone, fieldsOf, makeHolder, passportZone } from '../test/holders';
import { combineSides } from './combine-sides';
import { judgeCard } from './judge-card';
import { parseMrz } from './parse-mrz';
import { toCells } from './to-cells';

const NAME = 'GOMEZ<VELAZQUEZ<<MARGARITA<<<<';
const VALID = ['IDMEX1836577177<<0747116375842', '8007050M3412318MEX<02<<12345<2', NAME];
const SEEDED = { seed: 7, numRuns: 200 };

function judge(lines, printed = {}, today = '2026-06-01') {
  const back = { mrz: parseMrz(lines, 2026), printed: {} };
  const combined = combineSides('Identification', { mrz: null, printed }, back);
  return { ...combined, ...judgeCard(combined, today) };
}

test("an INE's M is a woman, and its dates get their centuries", () => {
  expect(judge(VALID)).toMatchObject({
    checkDigitValid: true,
    fields: {
      name: 'MARGARITA GOMEZ VELAZQUEZ',
      sex: 'M',
      document_number: '183657717',
      birth_date: '1980-07-05',
      expiry_date: '2034-12-31',
    },
  });
});

test('wrong digits are named', () => {
  const found = judge(['IDMEX1836577170<<0747116375842', '8007057M1812315MEX<02<<12345<7', NAME]);
  expect(found.checkDigitValid).toBe(false);
  expect(found.mrz.failedChecks).toEqual(
    expect.arrayContaining(['número de documento', 'fecha de nacimiento']),
  );
});

test("ICAO's specimen passport is read", () => {
  const lines = [
    'P<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<',
    'L898902C36UTO7408122F1204159ZE184226B<<<<<10',
  ];
  expect(parseMrz(lines, 2026)).toMatchObject({
    failedChecks: [],
    documentNumber: 'L898902C3',
    birthDate: '1974-08-12',
    expiryDate: '2012-04-15',
    sex: 'F',
    surnames: 'ERIKSSON',
    givenNames: 'ANNA MARIA',
  });
});

test('any card or passport is read back, and any one digit changed is noticed', () => {
  const change = fc.property(
    fc.nat(),
    fc.nat(),
    fc.integer({ min: 1, max: 9 }),
    (seed, pick, by) => {
      const holder = makeHolder(seed);
      const { birth_date: birthDate, expiry_date: expiryDate } = fieldsOf(holder);
      for (const lines of [cardZone(holder), passportZone(holder)]) {
        expect(parseMrz(lines, 2026)).toMatchObject({ failedChecks: [], birthDate, expiryDate });
        const letters = [...lines.join('\n')];
        const digits = [...lines.join('\n').matchAll(/\d/g)];
        const { index } = digits[pick % digits.length];
        letters[index] = String((Number(letters[index]) + by) % 10);
        expect(parseMrz(letters.join('').split('\n'), 2026).failedChecks).not.toEqual([]);
      }
    },
  );
  fc.assert(change, SEEDED);
});

test('a day that does not exist is not valid, although its digits hold', () => {
  const found = judge(cardZone(makeHolder(1, { birthDate: '1981-02-29' })));
  expect(found).toMatchObject({
    checkDigitValid: false,
    mrz: { failedChecks: [], birthDate: null },
  });
});

test('a card serves through its last day', () => {
  expect(['2034-12-31', '2035-01-01'].map((day) => judge(VALID, {}, day).isExpired)).toEqual([
    false,
    true,
  ]);
});

test.each([
  [{ name: 'MARGARITA GÓMEZ VELAZOUEZ', sex: 'M', expiryYear: 2034 }, []],
  [{ name: 'MARGARITA GOMEZ RUIZ' }, ['nombre']],
  [{ name: 'ANA GOMEZ VELAZQUEZ' }, ['nombre']],
  [{ curp: 'HEGG560427MVZRRL04' }, ['fecha de la CURP']],
  [
    { birthDate: '1980-07-06', sex: 'H', expiryYear: 2030 },
    ['fecha de nacimiento', 'sexo', 'vigencia'],
  ],
])('a front with %j disagrees in %j', (printed, disagree) => {
  expect(judge(VALID, printed)).toMatchObject({
    comparison: { disagree },
    disagrees: disagree.length > 0,
  });
});

test.each([
  [{}, false],
  [{ sex: 'M', expiryYear: 2034 }, false],
  [{ name: 'MARGARITA GOMEZ VELAZQUEZ' }, true],
  [{ birthDate: '1980-07-05' }, true],
])('that a front with %j is tied to its back is %s', (printed, isOneDocument) => {
  expect(judge(VALID, printed)).toMatchObject({ isOneDocument });
});

test('fillers that the model drops are counted from the room that they take', () => {
  const dropping = fc.property(
    fc.nat(),
    fc.nat(),
    fc.integer({ min: 4, max: 6 }),
    (seed, mask, pitch) => {
      const [, line] = cardZone(makeHolder(seed));
      const glyphs = [...line]
        .map((letter, at) => ({ at: at * pitch, chances: { [letter]: 1 } }))
        .filter((glyph, at) => !glyph.chances['<'] || (mask >> at) & 1);
      const read = toCells(glyphs).map((cell) => (cell ? Object.keys(cell.chances)[0] : '<'));
      expect(read.join('')).toBe(line);
    },
  );
  fc.assert(dropping, SEEDED);
});
