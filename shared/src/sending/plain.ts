// The parts with no kit behind them, for the signer's page.
export { countOf } from './count-of';
export { fetchRegistry, listsWallet } from './installation/registry';
