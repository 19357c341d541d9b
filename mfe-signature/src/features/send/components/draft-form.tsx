import { useRef, type Dispatch, type ReactElement, type SetStateAction } from 'react';
import type { LayoutEditorHandle } from '@rubrica/shared/pdf';
import {
  LayoutNotice,
  LeaveGuard,
  SendCard,
  useAttempts,
  useInstallation,
  useSendDocument,
  type Upload,
} from '@rubrica/shared/sending';
import { chakra, Notice, showAlert, useNavigate } from '@rubrica/shared/ui';
import { detailsPath } from '../../../lib/paths';
import { checkDraft, isReady } from '../draft/check-draft';
import type { Draft } from '../draft/draft';
import { toRequest } from '../draft/to-request';
import { DocumentCard } from './document-card';
import { MethodsCard } from './methods-card';
import { PlacesCard } from './places-card';
import { SignersCard } from './signers-card';

const LAYOUT = {
  display: 'grid',
  gap: '6',
  alignItems: 'start',
  minW: '0',
  gridTemplate: {
    base: '"document" "signers" "places" "methods" "send" / minmax(0, 1fr)',
    xl: '"document places" auto "signers places" auto "methods places" auto "send places" 1fr / 22rem minmax(0, 1fr)',
  },
};

interface DraftFormProps {
  draft: Draft;
  upload: Upload;
  setDraft: Dispatch<SetStateAction<Draft>>;
}

export function DraftForm({ draft, upload, setDraft }: DraftFormProps): ReactElement {
  const navigate = useNavigate();
  const editor = useRef<LayoutEditorHandle>(null);
  const { nom151Provider } = useInstallation();
  const sending = useSendDocument(({ id }) => {
    showAlert('success', 'Documento listo para firmarse');
    void navigate(detailsPath(id), { replace: true });
  });
  const { form, wasRefused, refuse } = useAttempts(sending.error);
  const problems = checkDraft(draft, sending.error);

  // What is on its way must be what is on screen.
  const edit: typeof setDraft = (action) => sending.fraction === null && setDraft(action);
  const change = (changed: Partial<Draft>): void => edit((last) => ({ ...last, ...changed }));

  const send = (): void => {
    if (!isReady(draft)) return refuse();
    sending.start({ file: upload.file, request: toRequest(draft, nom151Provider) });
  };

  return (
    <chakra.fieldset ref={form} aria-label="Documento por enviar" css={LAYOUT}>
      <DocumentCard draft={draft} upload={upload} onChange={edit} />
      <SignersCard
        draft={draft}
        problems={problems.signers}
        showsAllProblems={wasRefused}
        onChange={edit}
      />
      <PlacesCard draft={draft} upload={upload} editor={editor} onChange={change} />
      <MethodsCard draft={draft} onChange={change} />
      <SendCard
        value={draft}
        people={draft.signers}
        sending={sending}
        onChange={change}
        onSend={send}
      >
        {wasRefused && (
          <LayoutNotice problems={problems.layout} onShow={(id) => editor.current?.select(id)} />
        )}
        {wasRefused && problems.layout.length === 0 && !isReady(draft) && (
          <Notice kind="error">
            Antes de enviar, corrige lo marcado en rojo. Cada firmante necesita nombre, correo o
            teléfono, y su firma en el documento.
          </Notice>
        )}
      </SendCard>
      <LeaveGuard />
    </chakra.fieldset>
  );
}
