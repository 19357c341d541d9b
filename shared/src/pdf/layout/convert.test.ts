import fc from 'fast-check';
import {
  blanksOf,
  clampBox,
  FIELD_TYPES,
  isInsidePage,
  repeatBox,
  templateInputSchema,
} from '../../contracts';
import { anyPages, between, SEEDED } from '../test/arbitraries';
import { carryItems } from './carry-items';
import { documentFieldsOf, itemsFrom, seatOf, templateFieldsOf } from './convert';
import { fieldsOf, marksOf } from './items';

const maybe = (value) => fc.option(value, { nil: undefined });
const few = (value) => fc.array(value, { maxLength: 5 });

/** What the API accepts, in points. Each key is named after its type, so that it has only one. */
const anyTemplate = anyPages.chain((pages) => {
  const page = fc.integer({ min: 1, max: pages.length });
  const box = fc
    .record({ x: between(0, 900), y: between(0, 900), w: between(2, 300), h: between(2, 90), page })
    .map((loose) => clampBox(loose, pages[loose.page - 1]));
  const field = (rest) =>
    fc.constantFrom(...FIELD_TYPES).chain((type) =>
      fc.record({
        key: fc.constant(type),
        type: fc.constant(type),
        label: maybe(fc.constantFrom('Uno', 'Dos')),
        ...rest,
      }),
    );
  const marks = fc.oneof(
    fc.constant({}),
    fc.record({ signPlace: box, replications: few(fc.oneof(page, box)) }),
  );
  const role = fc
    .tuple(fc.nat(9999), marks, few(field({ place: box })))
    .map(([index, marked, requiredFields]) => ({ index, ...marked, requiredFields }));
  return fc.record({
    pages: fc.constant(pages),
    signers: fc.uniqueArray(role, { selector: ({ index }) => index, maxLength: 4 }),
    documentFields: few(
      field({
        place: maybe(box),
        value: maybe(fc.constantFrom('a', 'b')),
        optional: maybe(fc.constant(true)),
      }),
    ),
  });
});

const written = (items, { signers, pages }) => ({
  signers: signers.map(({ index }) => ({ index, ...seatOf(items, index, pages) })),
  documentFields: templateFieldsOf(items),
});

test('a template that is read and written again is valid, and has lost nothing', () => {
  fc.assert(
    fc.property(anyTemplate, (template) => {
      const items = itemsFrom(template, template.pages);
      const again = templateInputSchema.parse(written(items, template));
      expect(itemsFrom(again, template.pages)).toEqual(items);
      expect(again.documentFields).toEqual(template.documentFields);
      expect(blanksOf(again)).toEqual(blanksOf(template));
      template.signers.forEach(({ index, signPlace, requiredFields, replications = [] }, at) => {
        expect({ requiredFields: [], ...again.signers[at] }).toMatchObject({
          index,
          requiredFields: requiredFields.map((field) => ({ ...field })),
        });
        expect(again.signers[at].signPlace).toEqual(signPlace);
        const pagesOf = (marks) => new Set(marks.map((mark) => mark.page ?? mark));
        expect(pagesOf(marksOf(items, index).map(({ box }) => box))).toEqual(
          pagesOf(signPlace ? [signPlace, ...replications] : []),
        );
      });
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

test('on another PDF every box is on a page, and no field or signer loses its place', () => {
  fc.assert(
    fc.property(anyTemplate, anyPages, (template, pages) => {
      const items = itemsFrom(template, template.pages);
      const carried = carryItems(items, template.pages, pages);
      expect(carried.every(({ box }) => !box || isInsidePage(box, pages[box.page - 1]))).toBe(true);
      expect(fieldsOf(carried)).toHaveLength(fieldsOf(items).length);
      for (const { index, signPlace } of template.signers)
        expect(marksOf(carried, index).length > 0).toBe(!!signPlace);
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

const PAGES = [
  { width: 612, height: 792 },
  { width: 792, height: 612 },
];
const place = { x: 400, y: 700, w: 160, h: 60, page: 1 };

test('a page number is the mark at the same spot there, and stays a number until it is moved', () => {
  const items = itemsFrom(
    { signers: [{ index: 7, signPlace: place, replications: [1, 2, 2] }], documentFields: [] },
    PAGES,
  );
  expect(items.map(({ box }) => box)).toEqual([place, repeatBox(place, PAGES[0], PAGES[1], 2)]);
  expect(seatOf(items, 7, PAGES).replications).toEqual([2]);
  const moved = { ...items[1].box, x: 5 };
  expect(seatOf([items[0], { ...items[1], box: moved }], 7, PAGES).replications).toEqual([moved]);
});

test("a key's type and value reach each of its places, and an empty field is not sent", () => {
  const documentFields = [
    { key: 'dia', place },
    { key: 'dia', type: 'date', value: '2026-01-31', place },
    { key: 'nota', place },
  ];
  const shown = { key: 'dia', type: 'date', value: '2026-01-31', place };
  expect(documentFieldsOf(itemsFrom({ signers: [], documentFields }, PAGES))).toEqual([
    shown,
    shown,
  ]);
});
