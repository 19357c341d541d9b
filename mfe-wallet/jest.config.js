import { nodeProject } from '../jest.preset.js';

// ethers refuses jsdom's Uint8Array, so the views are tested in a real browser, in e2e.
export default { ...nodeProject, displayName: 'mfe-wallet' };
