import { CircleAlert, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { problemOf } from '../../api/problems';
import { Button } from './button';
import { Screen } from './screen';

export function LoadingScreen(): ReactElement {
  return (
    <div className="screen" role="status" aria-label="Cargando...">
      <span className="skeleton emblem" />
      <span className="skeleton" />
      <span className="skeleton tall" />
    </div>
  );
}

/** While a photo travels and the server reads it. */
export function WorkingScreen({ title }: { title: string }): ReactElement {
  return (
    <Screen title={title} lead="Toma unos segundos. No cierres esta página.">
      <div className="working">
        <span className="spinner" />
      </div>
    </Screen>
  );
}

export function FailureScreen({ error }: { error: unknown }): ReactElement {
  return (
    <Screen
      icon={CircleAlert}
      tone="stopped"
      title="¡Ups! Algo salió mal"
      lead={problemOf(error)}
      actions={<Button onClick={() => location.reload()}>Recargar</Button>}
    />
  );
}

const EXPIRED = 'Este enlace ya no es válido. Pide uno nuevo a quien te lo envió.';

export function DeadLinkScreen({ why = EXPIRED }: { why?: string }): ReactElement {
  return <Screen icon={Unlink} tone="stopped" title="Enlace no válido" lead={why} />;
}
