import type { Call } from '../protocol';
import { serveVault } from './serve-vault';

const hear = serveVault((answer) => self.postMessage(answer));
self.onmessage = ({ data }: MessageEvent<Call>) => hear(data);
