import { nodeProject } from '../jest.preset.js';
import { SLOW_FILES } from './test/slow/files.js';

export default {
  ...nodeProject,
  displayName: 'server',
  globalSetup: '<rootDir>/test/support/global-setup.js',
  testPathIgnorePatterns: [...nodeProject.testPathIgnorePatterns, ...SLOW_FILES],
};
