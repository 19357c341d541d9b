import { FielError } from './fiel-error';
import type { FileKind } from './identify-file';

const MISTAKES: Partial<Record<FileKind, string>> = {
  convertedKey: 'Esa llave se convirtió a otro formato, o se guardó sin contraseña',
  request: 'Ese archivo es el requerimiento (.req) con el que se tramita la e.firma',
  pfx: 'Ese archivo es un paquete .pfx o .p12',
  envelope: 'Ese archivo es una solicitud (.ren o .sdg) o un paquete de certificados (.p7b)',
  pdf: 'Ese archivo es un PDF',
  zip: 'Ese archivo es un ZIP: descomprímelo primero',
  empty: 'Ese archivo está vacío',
  damaged: 'Ese archivo está dañado o incompleto',
};

export function notACertificate(kind: FileKind): FielError {
  if (kind === 'key' || kind === 'convertedKey') return new FielError('fiel_files_swapped');
  const mistake = MISTAKES[kind];
  const advice = 'Elige el certificado (.cer) de tu e.firma';
  return new FielError('fiel_cer_invalid', mistake && `${mistake}. ${advice}`);
}

export function notAKey(kind: FileKind): FielError {
  if (kind === 'certificate') return new FielError('fiel_files_swapped');
  const mistake = MISTAKES[kind];
  const advice = 'Elige la llave privada (.key) original de tu e.firma';
  return new FielError('fiel_key_invalid', mistake && `${mistake}. ${advice}`);
}
