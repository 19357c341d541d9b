import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { clientOf, SIGNING } from './support/client';
import { startProgram } from './support/program';
import { freePort, scratchFolder } from './support/scratch';

test('the demo opens, in its own folder, on documents in several states under the login it prints', async () => {
  const [cwd, port] = [scratchFolder(), await freePort()];
  const script = fileURLToPath(new URL('../dist/demo.js', import.meta.url));
  const demo = startProgram([], { script, cwd, env: { PORT: String(port) } });
  try {
    await demo.ready();
    const api = clientOf(`http://127.0.0.1:${port}`);
    const [, email, password] = /Log in as (\S+) with the password (\S+)/.exec(demo.stdout);
    const admin = await api.ok('POST', '/api/identity/user/login', { json: { email, password } });
    const { items } = await api.ok('GET', `${SIGNING}/all`, admin);

    expect(new Set(items.map(({ status }) => status))).toEqual(
      new Set(['open', 'completed', 'declined', 'cancelled', 'expired']),
    );
    const final = await api.current(
      admin,
      items.find(({ status }) => status === 'completed'),
    );
    expect(await api.verify(final)).toMatchObject({
      integrity: 'intact',
      complete: true,
      trusted: true,
    });
    expect(['data', 'data-demo'].map((name) => existsSync(path.join(cwd, name)))).toEqual([
      false,
      true,
    ]);
  } finally {
    await demo.stop();
  }
}, 180_000);
