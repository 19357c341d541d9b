import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWidget } from '../flow/widget-context';
import { Button } from './parts/button';
import { Screen } from './parts/screen';
import { StepList } from './parts/step-list';

interface RequestScreenProps {
  message: string | null;
  onRead: () => void;
}

/** A reviewer reopened the report. */
export function RequestScreen({ message, onRead }: RequestScreenProps): ReactElement {
  const { company, state } = useWidget();
  return (
    <Screen
      icon={RefreshCw}
      title="Necesitamos una captura nueva"
      lead={`${company.name} te pide repetir una parte de tu verificación.`}
      actions={<Button onClick={onRead}>Continuar</Button>}
    >
      {message && <blockquote>{message}</blockquote>}
      <StepList steps={state.steps.filter(({ done }) => !done)} />
    </Screen>
  );
}
