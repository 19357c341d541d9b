export { fetchRegistry, listsWallet } from '@rubrica/shared/sending/plain';
