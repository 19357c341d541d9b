import { chakra, Stack, Text, type StackProps } from '@chakra-ui/react';
import { createContext, useContext, useId, type ReactElement, type ReactNode } from 'react';

interface ControlProps {
  id?: string;
  'aria-invalid'?: boolean;
  'aria-describedby'?: string;
}

const FieldContext = createContext<ControlProps>({});

/** The attributes that tie a control to the label, hint and error of the `Field` around it. */
export function useFieldControl(): ControlProps {
  return useContext(FieldContext);
}

export interface FieldProps extends StackProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

export function Field({
  label,
  hint,
  error,
  hideLabel,
  children,
  ...rest
}: FieldProps): ReactElement {
  const id = useId();
  const noteId = `${id}-note`;
  const control = {
    id,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': error || hint ? noteId : undefined,
  };

  return (
    <Stack gap="1.5" minW="0" {...rest}>
      <chakra.label htmlFor={id} srOnly={hideLabel || undefined} textStyle="sm" fontWeight="medium">
        {label}
      </chakra.label>
      <FieldContext value={control}>{children}</FieldContext>
      {error && (
        <Text id={noteId} role="alert" color="fg.error" textStyle="sm">
          {error}
        </Text>
      )}
      {!error && hint && (
        <Text id={noteId} color="fg.muted" textStyle="sm">
          {hint}
        </Text>
      )}
    </Stack>
  );
}
