import root from '../jest.config.js';
import { nodeProject } from '../jest.preset.js';
import server from './jest.config.js';
import { SLOW_FILES } from './test/slow/files.js';

export default {
  ...server,
  testMatch: ['<rootDir>/**/*.slow.ts', ...SLOW_FILES],
  testPathIgnorePatterns: nodeProject.testPathIgnorePatterns,
  testTimeout: root.testTimeout,
  maxWorkers: root.maxWorkers,
};
