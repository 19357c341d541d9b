import { useState, type ReactElement } from 'react';
import { Checkbox } from '@rubrica/shared/ui';
import { AttachedReport } from './attached-report';
import type { KycChoice } from './kyc-choice';

interface KycFieldProps {
  value: Partial<KycChoice>;
  onChange: (choice: KycChoice) => void;
}

export function KycField({ value, onChange }: KycFieldProps): ReactElement {
  // Removing a report replaces the control that had the focus.
  const [takesFocus, setTakesFocus] = useState(false);

  if (value.kycId) {
    const remove = (): void => {
      setTakesFocus(true);
      onChange({ requireKyc: true, kycId: undefined });
    };
    return <AttachedReport id={value.kycId} onRemove={remove} />;
  }
  return (
    <Checkbox
      hint="Con su INE o pasaporte y una selfie."
      autoFocus={takesFocus}
      checked={value.requireKyc ?? false}
      onChange={({ target }) => onChange({ requireKyc: target.checked })}
    >
      Verificar su identidad antes de firmar
    </Checkbox>
  );
}
