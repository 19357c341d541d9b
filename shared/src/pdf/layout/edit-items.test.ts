import fc from 'fast-check';
import { SEEDED } from '../test/arbitraries';
import { changeField, keyFrom, newItem } from './edit-items';
import { parsePageRange } from './page-range';
import { layoutProblems } from './problems';

const box = { x: 0, y: 0, w: 100, h: 20, page: 1 };
const field = (id, rest = {}) => ({ ...newItem([], 'text', null, box), id, ...rest });
const messages = (items, mode = 'template') =>
  layoutProblems(items, mode).map(({ message }) => message);

test('any label gives a plain key that is not taken', () => {
  expect(keyFrom('Año de emisión ($)', [field(1, { key: 'ano_de_emision' })])).toBe(
    'ano_de_emision_2',
  );
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 120, size: 'max' }), (label) => {
      const key = keyFrom(label, []);
      expect(key).toMatch(/^[a-z0-9][a-z0-9_]{0,69}$/);
      expect(keyFrom(label, [field(1, { key })])).toBe(`${key}_2`);
    }),
    SEEDED,
  );
});

test('a key follows its label in all its places, until it is typed', () => {
  const items = [field(1), field(2)];
  const renamed = changeField(items, items[0], { label: 'Monto' });
  expect(renamed.map(({ key }) => key)).toEqual(['monto', 'monto']);
  const typed = changeField(renamed, renamed[0], { key: 'amount' });
  expect(changeField(typed, typed[0], { label: 'Importe' })).toMatchObject([
    { key: 'amount', label: 'Importe' },
    { key: 'monto', label: 'Monto' },
  ]);
});

test('a type changes for every owner of the key, and a label only for its own', () => {
  const items = [field(1, { value: 'x' }), field(2, { roleId: 0 })];
  expect(changeField(items, items[1], { type: 'date' })).toMatchObject([
    { type: 'date', value: '' },
    { type: 'date' },
  ]);
  expect(changeField(items, items[1], { label: 'Otro' })).toMatchObject([
    { key: 'texto', label: 'Texto' },
    { key: 'texto', label: 'Otro' },
  ]);
});

test('problems name the field and the cause', () => {
  expect(messages([field(1)])).toEqual([]);
  expect(messages([field(1)], 'document')).toEqual(['«Texto»: Escribe el valor que irá en el PDF']);
  expect(messages([field(1, { key: ' ' })])).toEqual(['«Texto»: Escribe una clave']);
  expect(messages([field(1, { key: 'k'.repeat(81) })])).toEqual([expect.stringContaining('80')]);
  expect(messages([field(1, { type: 'curp', value: 'no' })])).toEqual([
    expect.stringContaining('CURP'),
  ]);
  expect(messages([field(1), field(2, { key: 'texto ', type: 'date' })])[0]).toContain(
    'de tipo Fecha',
  );
  const many = Array.from({ length: 201 }, (_, id) => field(id));
  expect([messages(many.slice(1)), messages(many)]).toEqual([[], ['Usa 200 campos o menos']]);
});

test('a range of pages is read as a print dialog reads it', () => {
  expect(parsePageRange(' 8, 5 – 2 3,', 8)).toEqual({ ok: true, pages: [2, 3, 4, 5, 8] });
  for (const typed of ['', '0', '9', '1-99999999999', '2-', 'dos', '1.5'])
    expect(parsePageRange(typed, 8).ok).toBe(false);
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 2000 }), { minLength: 1 }), (pages) => {
      expect(parsePageRange(pages.join(', '), 2000).pages).toEqual(
        pages.toSorted((one, other) => one - other),
      );
    }),
    SEEDED,
  );
});
