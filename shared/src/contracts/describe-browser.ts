type Table = [pattern: RegExp, name: string][];

// Most browsers also claim to be Chrome or Safari, so the order matters.
const BROWSERS: Table = [
  [/FBAN|FBAV/, 'Facebook'],
  [/Instagram/, 'Instagram'],
  [/Edg(A|iOS)?\//, 'Edge'],
  [/OPR\//, 'Opera'],
  [/SamsungBrowser/, 'Samsung Internet'],
  [/Firefox|FxiOS/, 'Firefox'],
  [/Chrome|CriOS/, 'Chrome'],
  [/Safari/, 'Safari'],
];

const SYSTEMS: Table = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/Windows/, 'Windows'],
  [/Macintosh/, 'Mac'],
  [/CrOS/, 'ChromeOS'],
  [/Linux/, 'Linux'],
];

/** A short label, such as "Chrome en Android". The evidence is the full text, shown beside it. */
export function describeBrowser(userAgent: string): string {
  const found = [BROWSERS, SYSTEMS].map(
    (table) => table.find(([test]) => test.test(userAgent))?.[1],
  );
  return found.filter(Boolean).join(' en ') || 'Otro programa';
}
