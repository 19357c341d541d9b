export { countOf } from '@rubrica/shared/sending/plain';
