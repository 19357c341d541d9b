import { MapPin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { WidgetProblem } from '../../api/problems';
import { useAction } from '../../flow/use-action';
import { useWidget } from '../../flow/widget-context';
import { Button } from '../parts/button';
import { Field } from '../parts/field';
import { Screen } from '../parts/screen';

interface ConfirmAddressProps {
  address: string;
  onChange: (address: string) => void;
  /** What else the person can do. */
  children: ReactNode;
}

export function ConfirmAddress({ address, onChange, children }: ConfirmAddressProps): ReactElement {
  const { api, state, moveTo } = useWidget();
  const action = useAction();

  const confirm = (): void =>
    action.run(async () => {
      const line = address.trim().replace(/,?\s*\n\s*/g, ', ');
      if (line === '') throw new WidgetProblem('Escribe tu domicilio');
      moveTo(await api.confirmAddress(line));
    });

  return (
    <Screen
      icon={MapPin}
      title="Confirma tu domicilio"
      lead={
        state.address.suggestion
          ? 'Lo leímos de tus documentos. Corrígelo si no es el de tu comprobante.'
          : 'Escríbelo como aparece en tu comprobante, con colonia y código postal.'
      }
      onSubmit={confirm}
      actions={
        <>
          <Button type="submit" busy={action.isRunning}>
            Confirmar domicilio
          </Button>
          {children}
        </>
      }
    >
      <Field label="Domicilio" problem={action.problem}>
        {(control) => (
          <textarea
            {...control}
            rows={4}
            maxLength={300}
            autoComplete="street-address"
            value={address}
            onChange={({ target }) => {
              onChange(target.value);
              action.clearProblem();
            }}
          />
        )}
      </Field>
    </Screen>
  );
}
