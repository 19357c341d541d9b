import { useEffect, type ReactElement } from 'react';
import type { CreatedDocument } from '@rubrica/shared/contracts';
import { preloadViewer } from '@rubrica/shared/pdf';
import { FilePicker, LeaveGuard, useKeptState } from '@rubrica/shared/sending';
import { Card, PageContainer, useSearchParams } from '@rubrica/shared/ui';
import { carryFilling } from '../filler/carry-filling';
import { anotherLike, newFilling, type Filling } from '../filler/filling';
import { SentPanel } from '../filler/sent-panel';
import { FillStep } from './fill-step';
import { KeepTemplate } from './keep-template';
import { LayoutStep } from './layout-step';
import { newSketch, toBlueprint, type Sketch } from './sketch';

type Work =
  | { step: 'file' }
  | { step: 'layout'; sketch: Sketch; filling?: Filling }
  | { step: 'fill'; sketch: Sketch; filling: Filling }
  | { step: 'sent'; sketch: Sketch; filling: Filling; created: CreatedDocument };

const SUBTITLES: Record<Work['step'], string | undefined> = {
  file: 'Paso 1 de 3. Sube el PDF que vas a llenar y enviar.',
  layout: 'Paso 2 de 3. Coloca las firmas, los datos de cada firmante y los de tu empresa.',
  fill: 'Paso 3 de 3. Indica quién firma, llena los datos, revisa el documento y envíalo.',
  sent: undefined,
};

export function OneOffPage(): ReactElement {
  const [query] = useSearchParams();
  const [work, setWork] = useKeptState<Work>('one-off', () => ({ step: 'file' }));

  useEffect(() => preloadViewer(), []);
  useEffect(() => void window.scrollTo(0, 0), [work.step]);

  const editSketch = (edit: (sketch: Sketch) => Sketch): void =>
    setWork((last) => (last.step === 'layout' ? { ...last, sketch: edit(last.sketch) } : last));

  const fill = (sketch: Sketch, typed?: Filling): void => {
    const blueprint = toBlueprint(sketch);
    const filling = typed
      ? carryFilling(typed, blueprint)
      : newFilling(blueprint, query.get('proceeding'), query.get('kyc'));
    setWork({ step: 'fill', sketch, filling });
  };

  return (
    <PageContainer
      title="Llenar y enviar un PDF"
      subtitle={<span role="status">{SUBTITLES[work.step]}</span>}
      breadcrumb={[{ label: 'Templates', to: '/templates' }, { label: 'Llenar y enviar un PDF' }]}
      actions={
        (work.step === 'fill' || work.step === 'sent') && <KeepTemplate filling={work.filling} />
      }
    >
      {work.step === 'file' && (
        <Card>
          <FilePicker
            onUpload={(upload) => setWork({ step: 'layout', sketch: newSketch(upload) })}
          />
        </Card>
      )}
      {work.step === 'layout' && (
        <LayoutStep
          sketch={work.sketch}
          onChange={editSketch}
          onDone={() => fill(work.sketch, work.filling)}
        />
      )}
      {work.step === 'fill' && (
        <FillStep
          file={work.sketch.upload.file}
          filling={work.filling}
          onChange={(filling) => setWork({ ...work, filling })}
          onBack={() => setWork({ ...work, step: 'layout' })}
          onSent={(created) => setWork({ ...work, step: 'sent', created })}
        />
      )}
      {work.step === 'sent' && (
        <SentPanel
          created={work.created}
          filling={work.filling}
          onAnother={() => fill(work.sketch, anotherLike(work.filling, query.get('proceeding')))}
        />
      )}
      {(work.step === 'layout' || work.step === 'fill') && <LeaveGuard />}
    </PageContainer>
  );
}
