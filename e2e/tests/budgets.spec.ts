import { expect, test } from '../support/test';
import { measure } from '../bench/measure';
import { startRelay } from '../support/relay';

test('the first screens keep to their JavaScript budgets', async ({ app, open, watch }) => {
  const relay = await startRelay(app.url);
  watch.allowOrigin(relay.url);
  for (const { screen, bytes, budget } of await measure(app, relay, open)) {
    expect.soft(bytes, screen).toBeLessThanOrEqual(budget);
  }
  await relay.close();
});
