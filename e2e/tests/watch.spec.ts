import { expect, test } from '../support/test';
import { startRelay } from '../support/relay';

test('the watch that every test relies on notices each kind of problem', async ({
  app,
  page,
  watch,
}) => {
  const elsewhere = await startRelay(app.url);
  await page.goto('/');
  await page.evaluate(() => {
    console.error('logged');
    setTimeout(() => {
      throw new Error('thrown');
    });
    document.body.setAttribute('style', 'color: red');
  });
  await expect.poll(() => watch.problems().join()).toMatch(/thrown/);
  await expect.poll(() => watch.problems().join()).toMatch(/CSP violation/);
  await page.goto(`${elsewhere.url}/advanced-signature/sign`);

  const kinds = [/Console error: logged/, /Page error: thrown/, /CSP violation/, /another origin/];
  await expect
    .poll(() => watch.problems())
    .toEqual(expect.arrayContaining(kinds.map((kind) => expect.stringMatching(kind))));
  watch.expectError(...kinds, /inline style/);
  await page.close();
  await elsewhere.close();
});
