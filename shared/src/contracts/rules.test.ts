import fc from 'fast-check';
import {
  checkFieldValue,
  isCurp,
  isEmail,
  isEnabled,
  normalizeLine,
  printFieldValue,
  shadesOf,
  textColorOn,
} from '.';

test.each([
  ['#6847a2', 'ffffff fffbff e0bfff c2a1fc a483de 8665c0 6847a2 5e3d98 54338e 4a2984'],
  ['#050217', 'd7d4e9 b9b6cb 7d7a8f 5f5c71 413e53 232035 050217 00000d 000003 000000'],
])('the ten shades of %s', (color, shades) => {
  expect(Object.values(shadesOf(color)).join(' ').replaceAll('#', '')).toBe(shades);
});

test('text turns black once the background is brighter than 128', () => {
  expect([textColorOn('#808080'), textColorOn('#818181')]).toEqual(['#ffffff', '#000000']);
});

test('a CURP needs its check digit', () => {
  expect([isCurp('HEGG560427MVZRRL04'), isCurp('CANF770131HBCSBR08')]).toEqual([true, false]);
});

test('a date must exist, and is printed with no day shifted', () => {
  const dates = ['2026-01-01', '2026-02-30', '01/02/2026'];
  expect(dates.map((date) => checkFieldValue('date', date).ok)).toEqual([true, false, false]);
  expect(printFieldValue('date', '2026-01-01')).toBe('01/01/2026');
});

test('an address is one mailbox', () => {
  const right = ['ana.ruiz+x@correo.com.mx', "o'neil@niño.mx"];
  const wrong = ['ana@mx', 'a@b.mx,c@d.mx', 'ana <a@b.mx>', 'a..b@c.mx', 'a@b..mx', '@b.mx'];
  expect([...right, ...wrong].filter(isEmail)).toEqual(right);
});

test('any text becomes one line that a database and a header can hold, and stays so', () => {
  const unit = fc.oneof(
    fc.constantFrom(' ', '\n', '\0', '\ud800', '\u202e', 'e', '\u0301'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const line = normalizeLine(text);
      expect(line).not.toMatch(/[\p{Cc}\p{Cs}\u202e]|^ | $/u);
      expect(normalizeLine(line)).toBe(line);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('a gate needs its flag on and its veto off', () => {
  const flags = { on: true, off: false };
  const gates = [
    {},
    { flag: 'on' },
    { unlessFlag: 'off' },
    { flag: 'off' },
    { flag: 'constructor' },
    { flag: 'on', unlessFlag: 'on' },
  ];
  expect(gates.map((gate) => isEnabled(gate, flags))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});
