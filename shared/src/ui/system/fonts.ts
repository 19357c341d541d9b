const SUBSETS = [
  {
    url: new URL(
      '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2',
      import.meta.url,
    ),
    unicodeRange: 'U+0100-02FF,U+1D00-1DBF,U+1E00-1EFF,U+2020,U+20A0-20C4,U+2113,U+2C60-2C7F',
  },
  {
    url: new URL('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2', import.meta.url),
    unicodeRange: 'U+0000-00FF,U+0131,U+0152-0153,U+2000-206F,U+20AC,U+2122,U+2191,U+2193,U+2212',
  },
];

/** The browser downloads a subset only when the page shows one of its letters. */
export function declareFonts(): void {
  if (typeof FontFace === 'undefined') return;
  for (const { url, unicodeRange } of SUBSETS) {
    const descriptors = { weight: '100 900', display: 'swap', unicodeRange } as const;
    document.fonts.add(new FontFace('Inter Variable', `url(${url.href})`, descriptors));
  }
}
