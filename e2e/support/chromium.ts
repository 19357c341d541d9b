import { existsSync } from 'node:fs';
import path from 'node:path';

/** The headless shell comes first: it has no browser window to build for each new context. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

export const NO_CHROMIUM = 'no Chromium on PATH or in RUBRICA_CHROMIUM';

export function findOnPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

export const launchOptions = {
  executablePath: process.env.RUBRICA_CHROMIUM || findOnPath(...NAMES),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ],
};

const READER = { locale: 'es-MX', timezoneId: 'America/Mexico_City' };

export const DESKTOP = { ...READER, viewport: { width: 1440, height: 900 } };

export const PHONE = {
  ...READER,
  viewport: { width: 360, height: 680 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
