import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Action } from '../../flow/use-action';
import { Button } from './button';
import { Screen } from './screen';

export function isUploading({ isRunning, retry }: Action): boolean {
  return isRunning || retry !== null;
}

/** While a photo travels and the server reads it, and after it was lost on the way. */
export function UploadScreen({ title, action }: { title: string; action: Action }): ReactElement {
  const { sent, problem, retry, clearProblem } = action;

  if (retry) {
    return (
      <Screen
        icon={WifiOff}
        tone="stopped"
        title="No se completó el envío"
        lead={problem}
        actions={
          <>
            <Button onClick={retry}>Reintentar</Button>
            <Button variant="text" onClick={clearProblem}>
              Atrás
            </Button>
          </>
        }
      />
    );
  }
  return (
    <Screen title={title} lead="Toma unos segundos. No cierres esta página.">
      <div className="working">
        {sent !== null && sent < 1 ? (
          <progress aria-label="Enviado" value={sent} />
        ) : (
          <span className="spinner" />
        )}
      </div>
    </Screen>
  );
}
