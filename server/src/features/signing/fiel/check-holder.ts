import type { FielHolder } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { SignerRow } from '../tables';

/**
 * The RFC must be the holder's own: a representative who uses the company's FIEL binds the company
 * and not themselves. A company has no CURP, so there the representative's counts.
 */
export function checkHolder(signer: Pick<SignerRow, 'rfc' | 'curp'>, holder: FielHolder): void {
  const asked = [
    { label: 'el RFC', wanted: signer.rfc, proven: holder.rfc },
    { label: 'la CURP', wanted: signer.curp, proven: holder.curp },
  ];
  const unmet = asked.find(({ wanted, proven }) => wanted && wanted !== proven?.toUpperCase());
  if (!unmet) return;
  throw new AppError(
    'fiel_wrong_person',
    `Esa e.firma es de otra persona: ${holder.name} (${holder.rfc}). ` +
      `Este documento pide la de quien tiene ${unmet.label} ${unmet.wanted}`,
  );
}
