import { useId, type ReactElement } from 'react';

interface Props {
  label: string;
  hint?: string;
  kind: 'key' | 'phrase' | 'password';
  value: string;
  onChange: (value: string) => void;
}

/** Spell checkers, keyboards and form history would each keep a copy of what is typed. */
const PRIVATE = {
  autoComplete: 'off',
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
  'data-gramm': 'false',
};

export function SecretField({ label, hint, kind, value, onChange }: Props): ReactElement {
  const id = useId();
  const control = {
    ...PRIVATE,
    id,
    value,
    'aria-describedby': hint && `${id}-hint`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {kind === 'phrase' ? (
        <textarea rows={3} {...control} />
      ) : (
        // A password field would have the browser offer to store the key.
        <input type={kind === 'key' ? 'text' : 'password'} className={kind} {...control} />
      )}
      {hint && (
        <p id={`${id}-hint`} className="muted">
          {hint}
        </p>
      )}
    </div>
  );
}
