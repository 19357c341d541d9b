import { useEffect, useState, type ReactElement } from 'react';
import { errorMessage, isApiError } from '@rubrica/shared/api';
import type { CreatedDocument } from '@rubrica/shared/contracts';
import { LeaveGuard, useInstallation, useKeptState } from '@rubrica/shared/sending';
import { Notice, useSearchParams } from '@rubrica/shared/ui';
import { useSendTemplate, type OpenTemplate } from './api';
import { carryToVersion } from './carry-filling';
import { FillForm } from './fill-form';
import { newFilling } from './filling';
import { SentPanel } from './sent-panel';
import { toSending } from './to-request';

interface TemplateFormProps {
  template: OpenTemplate;
  /** Of the first signer's identity. */
  reportId: string | null;
  /** Why the template could not be read again. */
  reloadError: Error | null;
  reload: () => unknown;
  onAnother: () => void;
}

/** One sending of a template. */
export function TemplateForm(props: TemplateFormProps): ReactElement {
  const { template, reportId, reloadError, reload, onAnother } = props;
  const { id, version, blueprint } = template;
  const [query] = useSearchParams();
  const { nom151Provider } = useInstallation();
  const [created, setCreated] = useState<CreatedDocument>();
  const sending = useSendTemplate(setCreated);
  const [state, setState] = useKeptState(`filler ${id}`, () => ({
    filling: newFilling(blueprint, query.get('proceeding'), reportId),
    version,
    isTouched: false,
    isCarried: false,
  }));
  const { filling } = state;

  if (state.version !== version) {
    setState({ ...state, version, filling: carryToVersion(filling, blueprint), isCarried: true });
  }

  useEffect(() => {
    if (isApiError(sending.error, 'template_changed')) reload();
  }, [sending.error, reload]);

  if (created) return <SentPanel created={created} filling={filling} onAnother={onAnother} />;

  const send = (): void => {
    setState({ ...state, isCarried: false });
    sending.start({
      ...toSending(filling, nom151Provider),
      templateId: id,
      templateVersion: version,
    });
  };

  return (
    <>
      <FillForm
        filling={filling}
        sending={sending}
        onChange={(changed) => setState({ ...state, filling: changed, isTouched: true })}
        onSend={send}
      >
        {state.isCarried && (
          <Notice kind="warning" title="El template cambió mientras lo llenabas">
            No se envió nada. Cargamos la versión nueva y conservamos lo que escribiste. Revisa los
            firmantes y la vista previa antes de enviar.
          </Notice>
        )}
        {reloadError && (
          <Notice kind="error" title="El template cambió y no pudimos cargarlo de nuevo">
            {errorMessage(reloadError)}
          </Notice>
        )}
      </FillForm>
      {state.isTouched && (
        <LeaveGuard description="Perderás los firmantes y los datos que escribiste." />
      )}
    </>
  );
}
