import { useId, type ReactElement } from 'react';

interface CheckboxProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  required?: boolean;
  problem?: string | null;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, problem, onChange, ...input }: CheckboxProps): ReactElement {
  const problemId = useId();
  return (
    <div>
      <label className="checkbox">
        <input
          type="checkbox"
          aria-invalid={Boolean(problem)}
          aria-describedby={problem ? problemId : undefined}
          onChange={(event) => onChange(event.target.checked)}
          {...input}
        />
        {label}
      </label>
      {problem && (
        <p id={problemId} className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
