import { nodeProject } from '../jest.preset.js';

export default { ...nodeProject, displayName: 'server' };
