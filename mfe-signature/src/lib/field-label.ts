import type { FieldType, SignerField } from '@rubrica/shared/contracts';
import { keyInWords } from './key-in-words';

const LABELS: Partial<Record<FieldType, string>> = {
  curp: 'CURP',
  address: 'Domicilio',
  elector_key: 'Clave de elector',
  document_number: 'Número de documento',
  name: 'Nombre completo',
  email: 'Correo electrónico',
};

export function fieldLabel({
  label,
  type,
  key,
}: Pick<SignerField, 'label' | 'type' | 'key'>): string {
  return label ?? LABELS[type] ?? keyInWords(key);
}
