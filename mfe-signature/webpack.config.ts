import { remoteConfig } from '@rubrica/shared/build';
import { PdfAssetsPlugin } from '@rubrica/shared/pdf/build';
import { definition } from './src/definition';

export default remoteConfig({
  definition,
  pages: { 'sign.html': { entry: './src/signer-main.tsx', title: 'Firmar documento · Rúbrica' } },
  plugins: [new PdfAssetsPlugin()],
});
