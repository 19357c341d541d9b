import { remoteConfig } from '@rubrica/shared/build';
import { definition } from './src/definition';

export default remoteConfig({
  definition,
  embed: {
    name: 'rubrica_wallet',
    exposes: { './mount': './src/embed/mount.tsx' },
    script: { file: 'wallet.js', entry: './src/embed/element.ts' },
    worker: './src/keys/keystore-worker.ts',
    // The connection modal imports these for features that are turned off.
    omit: ['@coinbase/wallet-sdk', '@walletconnect/modal'],
    types: 'src/public',
  },
});
