import { test as base } from './test';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { corpusFile } from '../../server/src/evidence/test/corpus';
import { fielTrustDir, startResponder } from '../../server/test/support/authorities';
import { findOnPath } from './chromium';
import { ROOT, startInstallation, type Installation } from './installation';

export const HAS_CORPUS = Boolean(process.env.RUBRICA_CORPUS);

/** `test`, on a server that trusts the authority of `makeFiel` and asks `responder` about it. */
export const test = base.extend<
  object,
  { responder: Awaited<ReturnType<typeof startResponder>>; trustingApp: Installation }
>({
  responder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const responder = await startResponder();
      await use(responder);
      await responder.close();
    },
    { scope: 'worker' },
  ],
  trustingApp: [
    async ({ responder }, use) => {
      const folder = await fielTrustDir();
      for (const name of HAS_CORPUS ? ['ARC_UAT_2022.pem', 'AC_UAT_2022.pem'] : []) {
        writeFileSync(path.join(folder, name), corpusFile(`fiel/ca-test/${name}`));
      }
      const ocsp = findOnPath('openssl') ? responder.url : 'off';
      const app = await startInstallation(ROOT, {
        RUBRICA_TRUST_DIR: folder,
        RUBRICA_OCSP_URL: ocsp,
      });
      await use(app);
      await app.close();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  app: ({ trustingApp }, use) => use(trustingApp),
});
