import type { ReactElement } from 'react';
import type { SignerView } from '@rubrica/shared/contracts';
import type { FielKeeper } from '../../fiel/use-fiel';
import { writeName, type Draft } from '../../flow/draft';
import type { Signature } from '../../flow/signature';
import { useAction } from '../../flow/use-action';
import { waysOf } from '../../flow/ways';
import { FielPanel } from '../fiel/fiel-panel';
import { MarkPanel } from '../mark/mark-panel';
import { Button } from '../parts/button';
import { StatusCard } from '../parts/status-card';
import { TextField } from '../parts/text-field';
import { Title } from '../parts/title';
import { MethodTabs } from './method-tabs';

interface SignStepProps {
  view: SignerView;
  draft: Draft;
  fiel: FielKeeper;
  progress: string;
  onDraft: (change: Partial<Draft>) => void;
  onBack: () => void;
  onReady: (signature: Signature) => void;
  reloadView: () => Promise<void>;
}

export function SignStep({
  view,
  draft,
  fiel,
  progress,
  onDraft,
  onBack,
  onReady,
  reloadView,
}: SignStepProps): ReactElement {
  const ways = waysOf(view);
  const checking = useAction();

  if (ways.obstacle) {
    return (
      <StatusCard tone="waiting" title="Todavía no se puede firmar" text={ways.obstacle}>
        <div className="actions">
          <Button busy={checking.isRunning} onClick={() => checking.run(reloadView)}>
            Comprobar de nuevo
          </Button>
          <Button variant="text" onClick={onBack}>
            Atrás
          </Button>
        </div>
      </StatusCard>
    );
  }

  const usesFiel = ways.fiel && (draft.usesFiel || !ways.graphic);
  const asksName = view.signer.name === null && !usesFiel;
  const panel = usesFiel ? (
    <FielPanel
      fiel={fiel}
      signer={view.signer}
      onBack={onBack}
      onReady={(opened) => onReady({ kind: 'fiel', fiel: opened })}
    />
  ) : (
    <MarkPanel
      key={draft.method}
      draft={draft}
      asksName={asksName}
      onDraft={onDraft}
      onBack={onBack}
      onReady={(mark) => onReady({ kind: 'graphic', mark })}
    />
  );

  return (
    <section className="card wide stack">
      <div>
        <p className="step">{progress}</p>
        <Title>{ways.graphic ? 'Crea tu firma' : 'Firma con tu e.firma'}</Title>
      </div>
      {asksName && (
        <TextField
          label="Tu nombre completo (opcional)"
          autoComplete="name"
          maxLength={150}
          value={draft.name}
          onChange={(event) => onDraft(writeName(draft, 'name', event.target.value))}
        />
      )}
      {ways.graphic ? (
        <MethodTabs
          method={usesFiel ? 'fiel' : draft.method}
          offersFiel={ways.fiel}
          onChange={(method) =>
            onDraft(method === 'fiel' ? { usesFiel: true } : { usesFiel: false, method })
          }
        >
          {panel}
        </MethodTabs>
      ) : (
        panel
      )}
    </section>
  );
}
