import { nodeProject } from '../jest.preset.js';

export default {
  ...nodeProject,
  displayName: 'server',
  globalSetup: '<rootDir>/test/support/global-setup.js',
};
