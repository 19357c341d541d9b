import { parseFront } from './parse-front';

const column = (texts, left = 400) =>
  texts.map((text, row) => ({
    text,
    x: left + 100,
    y: 200 + row * 40,
    width: 200,
    height: 36,
    angle: 0,
    confidence: 90,
  }));
const read = (...columns) =>
  parseFront(
    columns.flat().sort((one, other) => one.y - other.y),
    2026,
  );

test('an older card, with the birth date in a column beside the name', () => {
  const left = [
    'N0MBRE',
    'MUÑOZ',
    'DE LA CRUZ |',
    'ANA SOFÍA',
    'DOMICILIO',
    'DOMICILIO CONOCIDO S/N',
    'LOC EL ROSARIO 61400',
    'OCAMPO, MICH.',
    'CLAVE DE ELECTOR MZCRAN80070509M100',
    'EMISIÓN 2014 VIGENCIA 2024',
  ];
  expect(read(column(left), column(['FECHA DE NACIMIENTO', '05/07/1980', 'SEXO M'], 1000))).toEqual(
    {
      name: 'ANA SOFÍA MUÑOZ DE LA CRUZ',
      address: 'DOMICILIO CONOCIDO S/N, LOC EL ROSARIO 61400, OCAMPO, MICH.',
      birthDate: '1980-07-05',
      sex: 'M',
      expiryYear: 2024,
    },
  );
});

test.each([[['SMITH', 'JOHN']], [['SMITH', 'XX', 'JOHN']]])('one surname: %j', (name) => {
  expect(read(column(['NOMBRE', ...name, 'DOMICILIO'])).name).toBe('JOHN SMITH');
});

test('a range of years ends with the expiry, and what has no label is not guessed', () => {
  expect(read(column(['GOMEZ', 'RUIZ', 'ANA', 'VIGENCIA 2021 - 2031']))).toEqual({
    expiryYear: 2031,
  });
});
