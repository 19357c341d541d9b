import { useId, type ComponentProps, type ReactElement } from 'react';

interface TextFieldProps extends ComponentProps<'input'> {
  label: string;
  problem?: string | null;
}

export function TextField({ label, problem, ...input }: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem ? `${id}-problem` : undefined}
        {...input}
      />
      {problem && (
        <p id={`${id}-problem`} className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
