import type { ReactElement } from 'react';
import { SignerProblem } from '../../api/problems';
import { writeName, type Draft } from '../../flow/draft';
import { useAction } from '../../flow/use-action';
import { hasMark, MISSING_MARK } from '../../mark/mark-draft';
import { renderMark } from '../../mark/render-mark';
import { Button } from '../parts/button';
import { Notice } from '../parts/notice';
import { TextField } from '../parts/text-field';
import { Title } from '../parts/title';
import { DrawingPad } from './drawing-pad';
import { MethodTabs } from './method-tabs';
import { TypedMark } from './typed-mark';
import { UploadedMark } from './uploaded-mark';

interface MarkStepProps {
  draft: Draft;
  asksName: boolean;
  progress: string;
  onDraft: (change: Partial<Draft>) => void;
  onBack: () => void;
  /** Gets the mark as a PNG data URL. */
  onReady: (mark: string) => void;
}

export function MarkStep({
  draft,
  asksName,
  progress,
  onDraft,
  onBack,
  onReady,
}: MarkStepProps): ReactElement {
  const preparing = useAction();

  const change = (changed: Partial<Draft>): void => {
    preparing.clearProblem();
    onDraft(changed);
  };

  const prepare = async (): Promise<void> => {
    const mark = hasMark(draft) ? await renderMark(draft) : null;
    if (!mark) throw new SignerProblem(MISSING_MARK[draft.method]);
    onReady(mark);
  };

  return (
    <section className="card wide stack">
      <div>
        <p className="step">{progress}</p>
        <Title>Crea tu firma</Title>
      </div>
      {asksName && (
        <TextField
          label="Tu nombre completo (opcional)"
          autoComplete="name"
          maxLength={150}
          value={draft.name}
          onChange={(event) => change(writeName(draft, 'name', event.target.value))}
        />
      )}
      <MethodTabs method={draft.method} onChange={(method) => change({ method })}>
        {draft.method === 'drawn' && (
          <DrawingPad strokes={draft.strokes} onChange={(strokes) => change({ strokes })} />
        )}
        {draft.method === 'typed' && (
          <TypedMark
            text={draft.typed}
            onChange={(typed) => change(asksName ? writeName(draft, 'typed', typed) : { typed })}
          />
        )}
        {draft.method === 'uploaded' && (
          <UploadedMark mark={draft.uploaded} onChange={(uploaded) => change({ uploaded })} />
        )}
      </MethodTabs>
      <Notice tone="error">{preparing.problem}</Notice>
      <div className="actions">
        <Button onClick={() => preparing.run(prepare)}>Firmar documento</Button>
        <Button variant="text" onClick={onBack}>
          Atrás
        </Button>
      </div>
    </section>
  );
}
