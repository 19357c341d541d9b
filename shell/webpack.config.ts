export { shellConfig as default } from '@rubrica/shared/build';
