import { carryMapping } from './mapping';

const targets = ['name', 'email', 'phone', 'amount'].map((id) => ({ id }));
const sheet = (titles, mapping) => ({
  targets,
  mapping,
  columns: titles.map((title) => ({ title, sample: '' })),
});

test('a corrected file keeps the choices, wherever its columns now are', () => {
  const before = sheet(['Cliente', 'Correo'], {
    name: { column: 0 },
    email: { column: 1 },
    amount: { value: '$1' },
    removed: { value: 'x' },
  });
  const after = sheet(['E-mail', 'Celular', 'Cliente'], {
    email: { column: 0 },
    phone: { column: 1 },
  });
  expect(carryMapping(before, after)).toEqual({
    name: { column: 2 },
    email: { column: 0 },
    phone: { column: 1 },
    amount: { value: '$1' },
  });
});

test('a column that was set aside is not guessed again', () => {
  expect(carryMapping(sheet(['Tel'], {}), sheet(['Tel'], { phone: { column: 0 } }))).toEqual({});
});

test('of two columns with one title, the choice holds only while none has moved', () => {
  const before = sheet(['Correo', 'Correo'], { email: { column: 1 } });
  expect(carryMapping(before, sheet(['Correo', 'Correo', 'Nota'], {}))).toEqual(before.mapping);
  expect(carryMapping(before, sheet(['Nota', 'Correo', 'Correo'], {}))).toEqual({});
});
