import fc from 'fast-check';
import { DOCUMENT_STATUS_WORDS, documentQuerySchema } from '../contracts';
import { ANY_ID, readListQuery, writeListQuery } from './list-query';

const RULES = { status: DOCUMENT_STATUS_WORDS, templateId: ANY_ID };
const NONE = new URLSearchParams();

test('the search, the filters and the page come back from the URL', () => {
  const query = { page: 3, search: 'Muñoz & hijos', status: 'completed', templateId: 'a-1' };
  const url = new URLSearchParams(String(writeListQuery(NONE, query)));
  expect(readListQuery(url, RULES)).toEqual({ ...query, take: 10 });
});

test('the first page of everything has a clean URL', () => {
  expect(String(writeListQuery(NONE, { page: 1, search: '', status: undefined }))).toBe('');
});

test("a new filter goes back to the first page, and leaves the screen's other parameters", () => {
  const url = new URLSearchParams('section=log&page=4');
  expect(String(writeListQuery(url, { status: 'open' }))).toBe('section=log&status=open');
});

test('no URL makes a query that the server refuses', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.double().map(String),
    fc.constantFrom('constructor', '__proto__'),
  );
  fc.assert(
    fc.property(fc.record({ page: text, search: text, status: text }), (params) => {
      const query = readListQuery(new URLSearchParams(params), RULES);
      expect(documentQuerySchema.safeParse(query).success).toBe(true);
    }),
    { seed: 20_260_301 },
  );
});
