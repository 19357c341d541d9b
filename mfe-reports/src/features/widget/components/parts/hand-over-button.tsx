import { Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWidget } from '../../flow/widget-context';
import { Button, type ButtonProps } from './button';

const isHandheld = (): boolean => matchMedia('(pointer: coarse)').matches;

const ON_HANDHELD = 'Continuar en otro dispositivo';

export function HandOverButton({ variant = 'text' }: Pick<ButtonProps, 'variant'>): ReactElement {
  const { startHandOver } = useWidget();
  return (
    <Button variant={variant} icon={<Smartphone size={18} />} onClick={startHandOver}>
      {isHandheld() ? ON_HANDHELD : 'Continuar en mi teléfono'}
    </Button>
  );
}

/** An app's own browser often has no camera, and its address has lost the token by now. */
export function OtherBrowserHint(): ReactElement | null {
  if (!isHandheld()) return null;
  return (
    <p className="muted">
      Si abriste esta página dentro de otra app, toca «{ON_HANDHELD}», copia el enlace y ábrelo en
      Chrome o Safari.
    </p>
  );
}
