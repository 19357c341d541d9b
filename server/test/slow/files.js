/**
 * Test files that `npm run test:slow` runs instead of `npm test`, which must fit CI's 30 minutes on
 * two cores. Each starts many servers, models or outside programs. Run them after changing what
 * they cover.
 */
export const SLOW_FILES = [
  'test/serve.test.ts',
  'test/trust-command.test.ts',
  'test/verify-command.test.ts',
  'test/vision.test.ts',
  'test/demo.test.ts',
  'test/fiel-corpus.test.ts',
  'test/own-seal.test.ts',
  'test/revocation.test.ts',
  'test/outside-tsa.test.ts',
  'src/evidence/pack/verify-evidence.test.ts',
  'src/evidence/pack/check-letterhead.test.ts',
  'src/evidence/pack/guide/guide.test.ts',
].map((file) => `<rootDir>/${file}`);
