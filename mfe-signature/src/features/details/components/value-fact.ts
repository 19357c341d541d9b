import { printFieldValue, type SignerDetails } from '@rubrica/shared/contracts';
import type { Fact } from '../../../lib/facts';
import { fieldLabel } from '../../../lib/field-label';

/** A value as the PDF prints it, except that a box's "X" would say little away from its page. */
export function valueFact(field: SignerDetails['values'][number]): Fact {
  const { type, value } = field;
  if (type === 'checkbox') return [fieldLabel(field), value === 'true' ? 'Sí' : 'No'];
  return [fieldLabel(field), printFieldValue(type, value)];
}
