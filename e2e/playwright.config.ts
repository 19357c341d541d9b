import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium';

// The limits only end a test that has already failed, so they suit the slowest machine.
export default defineConfig({
  testDir: 'tests',
  globalSetup: './support/global-setup.ts',
  timeout: 240_000,
  expect: { timeout: 30_000 },
  retries: 0,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions, actionTimeout: 30_000, screenshot: 'only-on-failure' },
});
