// Parts of the pages that load no kit: the signer's and the widget's. `plain.css` styles them.
export { CrashBoundary } from './crash-boundary';
export { digitsOf } from './digits-of';
export { Notice } from './notice';
export { useFileDrop } from './use-file-drop';
export { useSecondsUntil } from './use-seconds-until';
