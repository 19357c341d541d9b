import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium';

/** `npm run test:slow` runs these, since `npm test` must fit CI's 30 minutes on two cores. */
const SLOW = [
  'accessibility',
  'tour',
  'keyboard',
  'evidence',
  'public-pages',
  'releases',
  'eighth-remote',
  'integrations',
  'proceedings',
  'bulk',
  'sitting',
  'midnight',
  'wallet-modal',
  'kyc-verdicts',
  'kyc-widget',
  'kyc-reports',
].map((name) => `**/${name}.spec.ts`);

// The limits only end a test that has already failed, so they suit the slowest machine.
export default defineConfig({
  testDir: 'tests',
  globalSetup: './support/global-setup.ts',
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: 'usual', testIgnore: SLOW },
    { name: 'slow', testMatch: SLOW },
  ],
  retries: 0,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions,
    actionTimeout: 30_000,
    // These pictures cannot be masked, and the corpus's faces may be in none.
    screenshot: process.env.RUBRICA_CORPUS ? 'off' : 'only-on-failure',
  },
});
