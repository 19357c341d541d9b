import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';

const rubrica = new URL(process.env.RUBRICA_URL ?? 'http://localhost:3000').origin;

export default {
  mode: 'production',
  devtool: false,
  entry: './src/main.js',
  devServer: { host: '127.0.0.1', port: 4001 },
  performance: false,
  plugins: [
    new ModuleFederationPlugin({
      name: 'partner',
      remotes: { rubrica_wallet: `rubrica_wallet@${rubrica}/embed/wallet/mf-manifest.json` },
      manifest: false,
      dts: false,
      dev: false,
    }),
  ],
};
