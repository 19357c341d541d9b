import { Send } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type Dispatch,
  type ReactElement,
  type SetStateAction,
} from 'react';
import { Button, chakra, Notice, showAlert, useNavigate } from '@rubrica/shared/ui';
import { detailsPath } from '../../../lib/paths';
import { UploadProgress } from '../../../lib/upload-progress';
import { useInstallation } from '../../../lib/use-installation';
import { useSend } from '../api/use-send';
import { checkDraft, isReady } from '../draft/check-draft';
import { withType, withUpload, type Draft, type Upload } from '../draft/draft';
import { toRequest } from '../draft/to-request';
import { DocumentCard } from './document-card';
import { LeaveGuard } from './leave-guard';
import { MethodsCard } from './methods-card';
import { OptionsCard } from './options-card';
import { PlacesCard } from './places-card';
import { SignersCard } from './signers-card';

const LAYOUT = {
  display: 'grid',
  gap: '6',
  alignItems: 'start',
  minW: '0',
  gridTemplate: {
    base: '"document" "signers" "places" "methods" "options" / minmax(0, 1fr)',
    xl: '"document places" auto "signers places" auto "methods places" auto "options places" 1fr / 23rem minmax(0, 1fr)',
  },
};

interface DraftFormProps {
  draft: Draft;
  upload: Upload;
  setDraft: Dispatch<SetStateAction<Draft>>;
}

export function DraftForm({ draft, upload, setDraft }: DraftFormProps): ReactElement {
  const navigate = useNavigate();
  const form = useRef<HTMLFieldSetElement>(null);
  const [refusedTries, setRefusedTries] = useState(0);
  const { nom151Provider } = useInstallation();
  const problems = checkDraft(draft);
  const sending = useSend(({ id }) => {
    showAlert('success', 'Documento listo para firmarse');
    void navigate(detailsPath(id), { replace: true });
  });
  const isSending = sending.fraction !== null;

  // What is on its way must be what is on screen.
  const edit: typeof setDraft = (action) => isSending || setDraft(action);
  const change = (changed: Partial<Draft>): void => edit((last) => ({ ...last, ...changed }));

  useEffect(() => {
    if (refusedTries > 0)
      form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [refusedTries]);

  const send = (): void => {
    if (isReady(problems)) {
      return sending.start({ file: upload.file, request: toRequest(draft, nom151Provider) });
    }
    const unplaced = draft.signers.find((_, position) => problems.signers[position]?.place);
    if (unplaced) change({ activeSignerId: unplaced.id });
    setRefusedTries(refusedTries + 1);
  };

  return (
    <chakra.fieldset ref={form} aria-label="Documento por enviar" css={LAYOUT}>
      <DocumentCard
        upload={upload}
        name={draft.name}
        nameProblem={problems.name}
        type={draft.type}
        onType={(type) => edit((last) => withType(last, type))}
        onName={(name) => change({ name })}
        onUpload={(replacement) => edit((last) => withUpload(last, replacement))}
      />
      <SignersCard
        draft={draft}
        problems={problems.signers}
        showsAllProblems={refusedTries > 0}
        onChange={edit}
      />
      <PlacesCard draft={draft} upload={upload} onChange={change} />
      <MethodsCard
        draft={draft}
        problem={problems.kinds}
        hasProvider={nom151Provider}
        onChange={edit}
      />
      <OptionsCard draft={draft} onChange={change}>
        {refusedTries > 0 && !isReady(problems) && (
          <Notice kind="error">
            Antes de enviar, corrige lo marcado en rojo. Cada firmante necesita nombre, correo y un
            recuadro en el documento.
          </Notice>
        )}
        {sending.problem && (
          <Notice kind="error" title="No pudimos enviar el documento">
            {sending.problem}
          </Notice>
        )}
        {sending.fraction !== null && (
          <UploadProgress fraction={sending.fraction} afterwards="Preparando el documento..." />
        )}
        <Button icon={<Send />} loading={isSending} loadingText="Enviando..." onClick={send}>
          Enviar a firma
        </Button>
      </OptionsCard>
      <LeaveGuard />
    </chakra.fieldset>
  );
}
