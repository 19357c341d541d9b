export { getAddress, sha256 } from 'ethers';
export { accountFromKey, accountFromPhrase, createAccount } from './accounts';
export { checkSignature, signWithKey } from './signatures';
