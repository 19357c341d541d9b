import fc from 'fast-check';
import { looksLikeStructure } from './markers';
import { Name, PdfError, Ref, Text, dict, type Value } from './objects';
import { displayedSize, rectOf, type Page } from './pages';
import { parseIndirectObject, parseValue } from './parse';
import { Scanner } from './scanner';
import { DecodeBudget, decodeStream } from './filters';
import { compressedStream, formatValue } from './serialize';

const SEEDED = { seed: 151, numRuns: 300 };
const parse = (source: string) => parseValue(new Scanner(Buffer.from(source, 'latin1')));

const bytes = fc.uint8Array({ maxLength: 12 }).map((array) => Buffer.from(array));
const word = bytes.map((buffer) => buffer.toString('latin1'));
const { value } = fc.letrec<{ value: Value }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false),
    fc.double({ noNaN: true, min: -1e25, max: 1e25 }).map((number) => number + 0),
    word.map((text) => new Name(text)),
    bytes.map((buffer) => new Text(buffer)),
    fc.tuple(fc.nat(99_999), fc.nat(9)).map(([number, generation]) => new Ref(number, generation)),
    fc.array(tie('value')),
    fc.array(fc.tuple(word, tie('value'))).map((entries) => new Map(entries)),
  ),
}));

test('what is written reads back the same', () => {
  fc.assert(
    fc.property(value, (given) => void expect(parse(formatValue(given))).toEqual(given)),
    SEEDED,
  );
});

test('any text survives as a string', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      (text) => String(parse(formatValue(Text.of(text)))) === text,
    ),
    SEEDED,
  );
});

test('any bytes can be read as text', () => {
  const marks = fc.constantFrom('', 'feff', 'fffe', 'efbbbf');
  const texts = fc
    .tuple(marks, bytes)
    .map(([mark, rest]) => new Text(Buffer.concat([Buffer.from(mark, 'hex'), rest])));
  fc.assert(
    fc.property(texts, (text) => typeof text.toString() === 'string'),
    SEEDED,
  );
});

test.each([
  ['(a(b)c)', 'a(b)c'],
  ['(\\(\\\\\\n\\101\\7x\\\r\ny)', '(\\\nA\x07xy'],
  ['<4 16>', 'A`'],
])('the string %j holds %j', (source, text) => {
  expect((parse(source) as Text).bytes.toString('latin1')).toBe(text);
});

test('any run of tokens is an object or a PdfError', () => {
  const tokens = [
    '<<',
    '>>',
    '[',
    ']',
    '(',
    ')',
    '<',
    '>',
    '/Length',
    '/#',
    '1',
    '0',
    '-.',
    'R',
    '%',
    '\n',
    '\\',
    'stream\n',
    'endstream',
    'endobj',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...tokens), { maxLength: 30 }), (parts) => {
      try {
        return parseIndirectObject(Buffer.from(`1 0 obj ${parts.join(' ')}`), 0).ref.number === 1;
      } catch (error) {
        return error instanceof PdfError;
      }
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('data that deflates to something like an object is written so that it does not', () => {
  const noise = Buffer.from(Array.from({ length: 256 }, (_, index) => (index * 167) % 256));
  const data = Buffer.concat([noise, Buffer.from(' 4 0 obj ')]);
  const stream = compressedStream(dict({}), data);
  expect(formatValue(stream.dict.get('Filter')!)).toContain('ASCIIHexDecode');
  expect(looksLikeStructure(stream.data)).toBe(false);
  expect(decodeStream(stream, new DecodeBudget()).equals(data)).toBe(true);
});

test('a box that fills the displayed page is the whole view, however the page is turned', () => {
  const edge = fc.integer({ min: -500, max: 500 });
  const side = fc.integer({ min: 1, max: 2000 });
  fc.assert(
    fc.property(
      edge,
      edge,
      side,
      side,
      fc.constantFrom(0, 90, 180, 270),
      fc.constantFrom(1, 2, 0.5),
      (x, y, w, h, rotation, unit) => {
        const page = { view: [x, y, x + w, y + h], rotation, unit } as Page;
        const { width, height } = displayedSize(page);
        expect(rectOf({ x: 0, y: 0, w: width, h: height, page: 1 }, page)).toEqual(page.view);
      },
    ),
    SEEDED,
  );
});
