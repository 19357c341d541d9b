import { fileURLToPath } from 'node:url';
import { chakraMapper } from './shared/test/jest/bundle-chakra.js';

const support = (file) => fileURLToPath(new URL(`shared/test/${file}`, import.meta.url));

const swc = [
  '@swc/jest',
  {
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript' },
      transform: { react: { runtime: 'automatic' } },
    },
  },
];

const swcWithJsx = [
  swc[0],
  { jsc: { ...swc[1].jsc, parser: { syntax: 'typescript', tsx: true } } },
];

/** Tests run as native ES modules, so `jest` itself is imported from `@jest/globals`. */
const common = {
  testMatch: ['<rootDir>/**/*.test.ts?(x)'],
  testPathIgnorePatterns: ['/node_modules/', '/dist/'],
  modulePathIgnorePatterns: ['/dist/'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.ts$': swc, '\\.tsx$': swcWithJsx },
};

export const nodeProject = {
  ...common,
  runtime: support('jest/runtime.js'),
  testEnvironment: support('jest/node-environment.js'),
};

export const browserProject = {
  ...common,
  testEnvironment: 'jsdom',
  moduleNameMapper: { '\\.css$': support('empty-style.ts'), ...chakraMapper() },
  setupFilesAfterEnv: [support('setup-browser.ts')],
};
