import { errorMessage, isApiError } from '@rubrica/shared/api';
import type { Bulk } from '@rubrica/shared/contracts';
import { Button, Notice, SkeletonRows, Stack } from '@rubrica/shared/ui';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { usePlan } from '../../api/use-plan';
import { useBulkTemplate } from '../../api/use-templates';
import { ProceedingNotice } from '../proceeding-notice';
import { RowsCard } from '../rows/rows-card';
import { CorrectedSheet } from '../upload/corrected-sheet';
import { MappingCard } from './mapping-card';
import { RulesCard } from './rules-card';
import { SendBar } from './send-bar';
import { StartDialog } from './start-dialog';

/** Keeps a focused control from under the sticky bar. */
const CLEAR_OF_BAR = { '& :is(a, button, input, select)': { scrollMarginBottom: '8rem' } };

function TemplateChanged(): ReactElement {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // After the dialog has given the focus back to its button.
    const timer = setTimeout(() => notice.current?.focus());
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={notice} tabIndex={-1}>
      <Notice kind="warning" title="El template cambió, y no enviamos nada">
        Revisamos las filas con su versión nueva. Mira otra vez las columnas, las filas y las reglas
        antes de enviar.
      </Notice>
    </div>
  );
}

/** No change to the draft could be saved, so only its rows are left. */
function TemplateGone({ bulk }: { bulk: Bulk }): ReactElement {
  return (
    <Stack gap="6">
      <Notice kind="error">
        El template se eliminó, así que este borrador ya no se puede enviar.
      </Notice>
      <RowsCard
        bulk={bulk}
        title="Filas"
        description="Puedes exportarlas y subirlas con otro template."
      />
    </Stack>
  );
}

export function Draft({ bulk }: { bulk: Bulk }): ReactElement {
  const editor = usePlan(bulk);
  const { plan, change } = editor;
  const { data: template, error, isPending, refetch } = useBulkTemplate(bulk.templateId);
  const [stage, setStage] = useState<'editing' | 'asking' | 'template-changed'>('editing');

  if (isApiError(error, 'template_not_found')) return <TemplateGone bulk={bulk} />;

  const retry = (
    <Button variant="outline" size="small" onClick={() => void refetch()}>
      Recargar
    </Button>
  );
  return (
    <Stack gap="6" css={CLEAR_OF_BAR}>
      {stage === 'template-changed' && <TemplateChanged />}
      {error && !template && (
        <Notice kind="error" action={retry}>
          {errorMessage(error)}
        </Notice>
      )}
      {plan.options.proceedingId && (
        <ProceedingNotice
          id={plan.options.proceedingId}
          count={bulk.counts.ready}
          onRemove={() => change({ options: { ...plan.options, proceedingId: undefined } })}
        />
      )}
      <MappingCard bulk={bulk} mapping={plan.mapping} onChange={(mapping) => change({ mapping })} />
      <RowsCard
        bulk={bulk}
        title="2. Revisa las filas"
        description="Llevan el mismo número que en tu hoja. Corrígelas ahí, o expórtalas con sus problemas."
        actions={<CorrectedSheet bulk={{ ...bulk, ...plan }} />}
      />
      {isPending && <SkeletonRows rows={2} />}
      {template && (
        <RulesCard template={template} plan={plan} onChange={(options) => change({ options })} />
      )}
      <SendBar
        bulk={bulk}
        editor={editor}
        hasTemplate={Boolean(template)}
        onSend={() => setStage('asking')}
      />
      {stage === 'asking' && template && (
        <StartDialog
          bulk={bulk}
          template={template}
          onClose={() => setStage('editing')}
          onTemplateChanged={() => setStage('template-changed')}
        />
      )}
    </Stack>
  );
}
