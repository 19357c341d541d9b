import { checkImport } from '../../scripts/import-rules.js';

test.each([
  ['mfe-auth/src/a.ts', '@rubrica/mfe-signature'],
  ['mfe-auth/src/a.ts', '../../shell/src/main'],
  ['mfe-auth/src/a.ts', '../../shared/src/ui'],
  ['mfe-auth/src/a.ts', 'react-router-dom'],
  ['shell/src/a.ts', '@tanstack/react-query'],
  ['shared/src/contracts/a.ts', '../ui'],
  ['server/src/a.ts', '@rubrica/shared/ui'],
  ['server/src/features/accounts/a.ts', '../signing'],
  ['server/src/features/signing/life/a.ts', '../../accounts/tables'],
  ['server/src/cli/a.ts', '../features/signing/tables'],
  ['server/src/platform/http/a.ts', '../../features/accounts'],
  ['server/src/evidence/pdf/a.ts', '../../platform/errors'],
  ['server/src/evidence/a.ts', 'drizzle-orm/pg-core'],
  ['server/src/vision/a.ts', 'fastify'],
])('%s may not import %s', (file, source) => {
  expect(checkImport(file, source)).toEqual(expect.any(String));
});

test.each([
  ['mfe-auth/src/a.ts', '@rubrica/shared/ui'],
  ['shared/src/ui/a.ts', 'react-router-dom'],
  ['server/src/features/signing/life/a.ts', '../../accounts'],
  ['server/src/features/signing/life/a.ts', '../tables'],
  ['server/src/platform/a.ts', '../evidence'],
  ['server/src/evidence/a.ts', '@rubrica/shared/contracts'],
])('%s may import %s', (file, source) => {
  expect(checkImport(file, source)).toBeNull();
});
