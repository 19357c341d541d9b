export default {
  projects: ['<rootDir>/{shared,server,shell,mfe-*}/jest.config.js'],
  testTimeout: 60_000,
};
