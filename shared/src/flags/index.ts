export { setFlags, useFlag, useFlags } from './flags-store';
