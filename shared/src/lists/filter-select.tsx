import type { ReactElement } from 'react';
import { Select } from '@rubrica/shared/ui';

interface FilterSelectProps<Value extends string> {
  label: string;
  /** The choice that filters nothing. */
  anyLabel: string;
  words: Record<Value, string>;
  value: NoInfer<Value> | undefined;
  onChange: (value: Value | undefined) => void;
}

export function FilterSelect<Value extends string>(props: FilterSelectProps<Value>): ReactElement {
  const { label, anyLabel, words, value, onChange } = props;
  const values = Object.keys(words) as Value[];
  return (
    <Select
      aria-label={label}
      flex={{ base: '1 1 12rem', sm: '0 0 13rem' }}
      value={value ?? ''}
      onChange={({ target }) => onChange(values.find((one) => one === target.value))}
    >
      <option value="">{anyLabel}</option>
      {values.map((one) => (
        <option key={one} value={one}>
          {words[one]}
        </option>
      ))}
    </Select>
  );
}
