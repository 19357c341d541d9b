import type { ReactElement } from 'react';
import { Field, Input } from '@rubrica/shared/ui';
import { DaysSelect } from './days-select';
import { describeExpiry } from './describe-rules';
import { dayOf, expiryProblem } from './expiry-day';

const EXPIRIES = [0, 1, 3, 7, 15, 30, 60, 90, 180, 365];
const ON_A_DAY = Infinity;
const DAY_MS = 86_400_000;

export interface ExactExpiry {
  day: string | null;
  onChange: (day: string) => void;
  /** A number of days was chosen instead. */
  onDays: (days: number) => void;
}

interface ExpiryFieldsProps {
  days: number;
  onChange: (days: number) => void;
  /** Offered for one document. A template outlives any date. */
  exact?: ExactExpiry;
}

export function ExpiryFields({ days, onChange, exact }: ExpiryFieldsProps): ReactElement {
  const day = exact?.day ?? null;

  const choose = (chosen: number): void => {
    if (chosen === ON_A_DAY) exact?.onChange(dayOf(new Date(Date.now() + (days || 7) * DAY_MS)));
    else (exact?.onDays ?? onChange)(chosen);
  };

  return (
    <>
      <Field
        label="Vencimiento"
        hint={`${day === null ? 'Cuenta desde el envío. ' : ''}Después nadie puede firmar.`}
      >
        <DaysSelect
          value={day === null ? days : ON_A_DAY}
          usual={exact ? [...EXPIRIES, ON_A_DAY] : EXPIRIES}
          describe={(each) => (each === ON_A_DAY ? 'En una fecha exacta' : describeExpiry(each))}
          onChange={choose}
        />
      </Field>
      {exact && day !== null && (
        <Field
          label="Último día para firmar"
          hint="Hasta las 23:59 de tu zona horaria."
          error={expiryProblem(day)}
        >
          <Input
            type="date"
            min={dayOf(new Date())}
            max="9999-12-31"
            value={day}
            onChange={({ target }) => exact.onChange(target.value)}
          />
        </Field>
      )}
    </>
  );
}
