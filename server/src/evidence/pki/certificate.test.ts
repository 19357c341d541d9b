import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { testAuthority } from '../test/flow';

test('reading a certificate first leaves TLS working in a new process', async () => {
  const contents = `
    require('./certificate').readCertificate(process.env.PEM);
    console.log(typeof require('node:tls').createSecureContext);`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    platform: 'node',
    write: false,
  });

  const env = { PEM: (await testAuthority()).root.certificate };
  const printed = execFileSync(process.execPath, [], { input: outputFiles[0].text, env });
  expect(printed.toString().trim()).toBe('function');
});
