import { expect } from '@playwright/test';
import makeScratchFolder from '../../server/test/support/global-setup.js';

// The server's test support takes both of these from Jest, so this file is imported before it.
makeScratchFolder();
Object.assign(globalThis, { expect });
