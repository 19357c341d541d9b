import fc from 'fast-check';
import { documentQuerySchema } from '@rubrica/shared/contracts';
import { readListQuery, writeListQuery } from './list-query';

test('the search, the status and the page come back from the URL', () => {
  const query = { page: 3, take: 10, search: 'Muñoz & hijos', status: 'completed' };
  expect(readListQuery(new URLSearchParams(String(writeListQuery(query))))).toEqual(query);
});

test('the first page of everything has a clean URL', () => {
  expect(String(writeListQuery({ page: 1, take: 10, search: '' }))).toBe('');
});

test('no URL makes a query that the server refuses', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.double().map(String),
  );
  fc.assert(
    fc.property(fc.record({ page: text, search: text, status: text }), (params) => {
      const query = readListQuery(new URLSearchParams(params));
      expect(documentQuerySchema.safeParse(query).success).toBe(true);
    }),
    { seed: 20_260_301 },
  );
});
