// Parts of the pages that load no kit: the signer's and the widget's. `plain.css` styles them.
export { Notice } from './notice';
export { useSecondsUntil } from './use-seconds-until';
