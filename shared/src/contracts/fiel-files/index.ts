// Not in the contracts' index, so that only what opens a FIEL carries node-forge.
export { checkFielInDate } from './check-fiel-in-date';
export { FielError } from './fiel-error';
export { identifyFielFile, type FileKind } from './identify-file';
export { checkFielKeyFile, openFielKey } from './open-fiel-key';
export { readFielCertificate, type FielCertificate } from './read-fiel-certificate';
export { fielSignedAttributes } from './signed-attributes';
