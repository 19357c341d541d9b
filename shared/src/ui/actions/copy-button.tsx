import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { showAlert } from '../feedback/alert-store';
import { Button, type ButtonProps } from './button';
import { copyText } from './copy-text';

export interface CopyButtonProps extends Omit<ButtonProps, 'onClick' | 'value'> {
  value: string;
  successMessage?: string;
  failureMessage?: string;
}

export function CopyButton({
  value,
  successMessage = 'Copiado',
  failureMessage = 'No se pudo copiar',
  children = 'Copiar',
  ...rest
}: CopyButtonProps): ReactElement {
  async function copy(): Promise<void> {
    if (await copyText(value)) showAlert('success', successMessage);
    else showAlert('error', failureMessage);
  }

  return (
    <Button variant="outline" icon={<Copy />} onClick={() => void copy()} {...rest}>
      {children}
    </Button>
  );
}
