import type { ReactElement } from 'react';
import { Select } from '@rubrica/shared/ui';

interface DaysSelectProps {
  value: number;
  usual: number[];
  describe: (days: number) => string;
  onChange: (days: number) => void;
}

export function DaysSelect({ value, usual, describe, onChange }: DaysSelectProps): ReactElement {
  // A template made through the API may hold any number.
  const offered = [...new Set([...usual, value])].sort((one, other) => one - other);
  return (
    <Select value={value} onChange={({ target }) => onChange(Number(target.value))}>
      {offered.map((days) => (
        <option key={days} value={days}>
          {describe(days)}
        </option>
      ))}
    </Select>
  );
}
