import { fieldsToAsk } from './field-order';

const field = (key, page, x, y, h = 20) => ({ key, place: { page, x, y, w: 100, h } });

test('fields come in reading order, once for each key', () => {
  const fields = [
    field('second page', 2, 0, 0),
    field('left', 2, 0, 50),
    field('next line', 1, 0, 118),
    field('right, a little higher', 1, 300, 97),
    field('left', 1, 40, 100),
    field('tall', 1, 400, 10, 300),
  ];
  expect(fieldsToAsk(fields).map(({ key, place }) => [key, place.page])).toEqual([
    ['tall', 1],
    ['left', 1],
    ['right, a little higher', 1],
    ['next line', 1],
    ['second page', 2],
  ]);
});
