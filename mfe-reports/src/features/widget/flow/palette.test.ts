import fc from 'fast-check';
import { contrastOf } from '@rubrica/shared/contracts';
import { paletteOf, SURFACES } from './palette';

const color = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

test('contrast is as WCAG gives it', () => {
  expect(contrastOf('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrastOf('#ffffff', '#767676')).toBeCloseTo(4.54, 2);
});

test('any colours leave every text readable, by day and in dark mode', () => {
  const isReadable = fc.property(color, color, fc.boolean(), (primary, secondary, isDark) => {
    const palette = paletteOf({
      primary_color: primary,
      secondary_color: secondary,
      dark_mode: isDark,
    });
    const pairs = [
      [palette['--brand-text'], primary],
      [palette['--header-text'], secondary],
      [palette['--accent'], isDark ? SURFACES.dark : SURFACES.light],
    ];
    for (const [text = '', ground = ''] of pairs) {
      expect(contrastOf(text, ground)).toBeGreaterThanOrEqual(4.5);
    }
  });
  fc.assert(isReadable, { seed: 1, numRuns: 500, examples: [['#ff0000', '#00b000', false]] });
});

test('a button of the colour of the page gets an edge', () => {
  const theme = { primary_color: '#050217', secondary_color: '#050217' };
  expect(paletteOf({ ...theme, dark_mode: false })['--brand-edge']).toBe('#050217');
  expect(paletteOf({ ...theme, dark_mode: true })['--brand-edge']).not.toBe('#050217');
});
