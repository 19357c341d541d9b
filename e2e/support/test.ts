import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { DESKTOP, findOnPath, NO_CHROMIUM, PHONE } from './chromium';
import { startInstallation, type Installation } from './installation';
import { logIn } from './screens';
import { startWiretap } from './signer';
import { Watch } from './watch';

interface Fixtures {
  needsChromium: void;
  /** The server that this test's browsers visit. A file may replace it with one of its own. */
  app: Installation;
  watch: Watch;
  /** Opens a browser that shares nothing with the others. */
  open: (device?: typeof DESKTOP) => Promise<Page>;
  phone: Page;
  /** A second address for `app`, which keeps every byte that browsers send to it. */
  wiretap: Awaited<ReturnType<typeof startWiretap>>;
  company: Awaited<ReturnType<Installation['newCompany']>>;
  /** A desktop browser on the company's dashboard. */
  admin: Page;
}

function skipOrFail(reason: string) {
  if (process.env.CI) throw new Error(`CI cannot skip this test: ${reason}`);
  base.skip(true, reason);
}

export function needsTools(...tools: string[]) {
  const missing = tools.filter((tool) => !findOnPath(tool));
  if (missing.length > 0) skipOrFail(`no ${missing.join(', ')} on PATH`);
}

/** For a test that reads other people's files, which the repository does not hold. */
export function needsCorpus() {
  base.skip(!process.env.RUBRICA_CORPUS, 'RUBRICA_CORPUS is unset');
}

export const test = base.extend<Fixtures, { sharedApp: Installation }>({
  needsChromium: [
    async ({ launchOptions }, use, { title }) => {
      if (!launchOptions.executablePath) {
        console.warn(`Not run, ${NO_CHROMIUM}: ${title}`);
        skipOrFail(NO_CHROMIUM);
      }
      await use();
    },
    { auto: true },
  ],
  sharedApp: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const app = await startInstallation();
      await use(app);
      await app.close();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  app: ({ sharedApp }, use) => use(sharedApp),
  // eslint-disable-next-line no-empty-pattern -- As above.
  watch: ({}, use) => use(new Watch()),
  open: async ({ browser, app, watch }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (device = DESKTOP) => {
      const permissions = ['clipboard-read', 'clipboard-write'];
      const context = await browser.newContext({ ...device, baseURL: app.url, permissions });
      contexts.push(context);
      await watch.attach(context, app.url);
      return context.newPage();
    });
    const problems = watch.problems();
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems, 'Errors in the browser').toEqual([]);
  },
  page: async ({ open }, use) => use(await open()),
  phone: async ({ open }, use) => use(await open(PHONE)),
  wiretap: async ({ app, watch }, use) => {
    const wiretap = await startWiretap(app.url);
    watch.allowOrigin(wiretap.url);
    await use(wiretap);
    await wiretap.close();
  },
  company: async ({ app }, use) => use(await app.newCompany()),
  admin: async ({ page, company }, use) => {
    await page.goto('/');
    await logIn(page, company);
    await expect(page).toHaveURL('/dashboard');
    await use(page);
  },
});

export { expect };
