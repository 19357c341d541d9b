import { remoteConfig } from '@rubrica/shared/build';
import { definition } from './src/definition';

export default remoteConfig({
  definition,
  pages: {
    'verification.html': { entry: './src/widget-main.tsx', title: 'Verificación de identidad' },
  },
});
