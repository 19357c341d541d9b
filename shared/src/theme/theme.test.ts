import { createTheme, cssVariablesOf } from './theme';

const SHADES = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900];

test.each([
  ['primary', 'ffffff fffbff e0bfff c2a1fc a483de 8665c0 6847a2 5e3d98 54338e 4a2984'],
  ['secondary', 'd7d4e9 b9b6cb 7d7a8f 5f5c71 413e53 232035 050217 00000d 000003 000000'],
])('the default %s shades', (name, expected) => {
  const variables = cssVariablesOf(createTheme());
  const shades = SHADES.map((shade) => variables[`--rubrica-${name}-${shade}`].slice(1));
  expect(shades.join(' ')).toBe(expected);
});

test.each([
  ['#808080', '#ffffff'],
  ['#818181', '#000000'],
])('text on %s is %s', (primary, text) => {
  expect(cssVariablesOf(createTheme({ primary }))['--rubrica-primary-contrast']).toBe(text);
});

test('a colour that is not #rrggbb gives way to the default', () => {
  expect(createTheme({ primary: 'red; x: y', secondary: '#123' })).toEqual(createTheme());
});

test('brand text keeps a dark colour and darkens a light one', () => {
  const inkOf = (primary: string) =>
    cssVariablesOf(createTheme({ primary }))['--rubrica-primary-ink'];
  expect(inkOf('#6847a2')).toBe('rgb(104, 71, 162)');
  // #767676 is the lightest grey that reads on white.
  expect(Number(/\d+/.exec(inkOf('#ffffff'))![0])).toBeLessThan(0x76);
});
