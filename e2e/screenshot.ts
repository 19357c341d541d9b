import path from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { DESKTOP, launchOptions, NO_CHROMIUM } from './support/chromium';
import { ROOT, whenReady } from './support/installation';
import { auditTrail, link, logIn } from './support/screens';
import { ADMIN } from '../server/src/demo/samples';
import { startProgram } from '../server/test/support/program';
import { freePort, scratchFolder } from '../server/test/support/scratch';

const FILE = path.join(ROOT, 'docs/images/document.png');

if (!launchOptions.executablePath) throw new Error(`Cannot take it: ${NO_CHROMIUM}.`);

const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const browser = await chromium.launch(launchOptions);
const demo = startProgram([], {
  script: path.join(ROOT, 'server/dist/demo.js'),
  env: { PORT: String(port), RUBRICA_DATA_DIR: path.join(scratchFolder(), 'data') },
});
try {
  await whenReady(demo);
  const page = await browser.newPage(DESKTOP);
  await page.goto(url);
  await logIn(page, ADMIN);
  await link(page, 'Contrato de crédito simple').click();
  await auditTrail(page).waitFor();
  await page.mouse.move(0, 0);
  await sharp(await page.screenshot({ animations: 'disabled' }))
    .png({ palette: true })
    .toFile(FILE);
  console.log(`Wrote ${FILE}`);
} finally {
  await browser.close();
  await demo.stop();
}
