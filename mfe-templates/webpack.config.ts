import { remoteConfig } from '@rubrica/shared/build';
import { PdfAssetsPlugin } from '@rubrica/shared/pdf/build';
import { definition } from './src/definition';

export default remoteConfig({ definition, plugins: [new PdfAssetsPlugin()] });
