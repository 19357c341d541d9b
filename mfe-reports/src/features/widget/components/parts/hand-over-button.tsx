import { Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWidget } from '../../flow/widget-context';
import { Button, type ButtonProps } from './button';

export function HandOverButton({ variant = 'text' }: Pick<ButtonProps, 'variant'>): ReactElement {
  const { startHandOver } = useWidget();
  const isHandheld = matchMedia('(pointer: coarse)').matches;
  return (
    <Button variant={variant} icon={<Smartphone size={18} />} onClick={startHandOver}>
      {isHandheld ? 'Continuar en otro dispositivo' : 'Continuar en mi teléfono'}
    </Button>
  );
}
