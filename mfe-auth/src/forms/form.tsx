import { Button, chakra, Notice } from '@rubrica/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { ApiForm } from './use-api-form';

interface FormProps<Values extends FieldValues> {
  form: ApiForm<Values>;
  submitLabel: string;
  /** Keeps the button to its own width, as inside a settings card. */
  inline?: boolean;
  children: ReactNode;
}

export function Form<Values extends FieldValues>({
  form,
  submitLabel,
  inline,
  children,
}: FormProps<Values>): ReactElement {
  const { errors, isSubmitting } = form.formState;
  return (
    <chakra.form noValidate display="grid" gap="5" onSubmit={form.submit}>
      {errors.root && <Notice kind="error">{errors.root.message}</Notice>}
      {children}
      <Button type="submit" loading={isSubmitting} justifySelf={inline ? 'start' : 'stretch'}>
        {submitLabel}
      </Button>
    </chakra.form>
  );
}
