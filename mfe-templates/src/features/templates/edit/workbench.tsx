import { Send, SlidersHorizontal, Users } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import {
  LayoutEditor,
  layoutProblems,
  marksOf,
  type LayoutEditorHandle,
} from '@rubrica/shared/pdf';
import { LayoutNotice, LeaveGuard, UploadProgress } from '@rubrica/shared/sending';
import {
  Button,
  ButtonLink,
  Card,
  Notice,
  PageContainer,
  showAlert,
  useNavigate,
} from '@rubrica/shared/ui';
import { useSave, type Saving } from '../api/use-save';
import type { Saved } from '../api/use-template';
import { asCopy, isSameDraft, layoutRolesOf, type Draft } from '../draft/draft';
import { hasValidBasics } from '../draft/to-request';
import { editPath, fillerPath, LIST } from '../paths';
import { BasicsDialog } from './basics-dialog';
import { ConflictNotice } from './conflict-notice';
import { PdfDialog, RulesDialog } from './settings-dialogs';
import { TemplateFacts } from './template-facts';

interface WorkbenchProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** These three are absent for a new template. */
  saved?: Saved;
  onSaved?: (saved: Saved) => void;
  onReload?: () => void;
}

function announceSaved(draft: Draft): void {
  showAlert('success', 'Template guardado');
  const unmarked = layoutRolesOf(draft).filter(({ id }) => marksOf(draft.items, id).length === 0);
  if (unmarked.length === 0) return;
  const names = unmarked.map(({ label }) => label).join(', ');
  showAlert('warning', `Sin recuadro de firma: ${names}. Su firma no se verá en las páginas.`);
}

/** The editor at full size, with a template's other settings a click away. */
export function Workbench({
  draft,
  onChange,
  saved,
  onSaved,
  onReload,
}: WorkbenchProps): ReactElement {
  const navigate = useNavigate();
  const editor = useRef<LayoutEditorHandle>(null);
  const [dialog, setDialog] = useState<'basics' | 'rules' | 'pdf' | null>(saved ? null : 'basics');
  const [wasRefused, setRefused] = useState(false);
  const saving = useSave((latest) => {
    announceSaved(latest.draft);
    if (latest.id === saved?.id) onSaved?.(latest);
    else void navigate(editPath(latest.id), { replace: true });
  });
  const isSaving = saving.fraction !== null;
  const isDirty = !saved || !isSameDraft(draft, saved.draft);
  const isGone = isApiError(saving.error, 'template_not_found');
  const hasConflict = isGone || isApiError(saving.error, 'template_changed');

  const save = (how: Partial<Saving>): void => {
    const [problem] = layoutProblems(draft.items, 'template');
    setRefused(problem !== undefined);
    if (!hasValidBasics(draft)) setDialog('basics');
    else if (problem) editor.current?.select(problem.itemId);
    else saving.start({ draft, ...how });
  };

  const settings = { draft, onChange, onClose: () => setDialog(null) };

  return (
    <PageContainer
      title={draft.name.trim() || 'Template sin nombre'}
      backTo={LIST}
      subtitle={
        <TemplateFacts
          pdf={draft.pdf}
          saved={saved}
          isDirty={isDirty}
          onReplace={isSaving ? undefined : () => setDialog('pdf')}
        />
      }
      actions={
        <>
          <Button
            variant="outline"
            icon={<Users />}
            disabled={isSaving}
            onClick={() => setDialog('basics')}
          >
            Nombre y roles
          </Button>
          <Button
            variant="outline"
            icon={<SlidersHorizontal />}
            disabled={isSaving}
            onClick={() => setDialog('rules')}
          >
            Reglas
          </Button>
          {saved && (
            <ButtonLink to={fillerPath(saved.id)} variant="outline" icon={<Send />}>
              Usar
            </ButtonLink>
          )}
          <Button
            loading={isSaving}
            onClick={() =>
              isDirty ? save({ over: saved }) : showAlert('info', 'No hay cambios por guardar')
            }
          >
            Guardar
          </Button>
        </>
      }
    >
      {saving.fraction !== null && draft.pdf.file !== saved?.draft.pdf.file && (
        <UploadProgress fraction={saving.fraction} afterwards="Guardando el template..." />
      )}
      {hasConflict && (
        <ConflictNotice
          isGone={isGone}
          onSaveAsNew={() =>
            save({ draft: !isGone && draft.name === saved?.draft.name ? asCopy(draft) : draft })
          }
          onOverwrite={() => save({ over: saved, force: true })}
          onReload={onReload}
        />
      )}
      {saving.problem && !hasConflict && (
        <Notice kind="error" title="No se guardó el template">
          {saving.problem}
        </Notice>
      )}
      {wasRefused && (
        <LayoutNotice
          problems={layoutProblems(draft.items, 'template')}
          onShow={(id) => editor.current?.select(id)}
        />
      )}
      <Card
        flush
        h={{ base: 'calc(100dvh - 5rem)', lg: 'calc(100dvh - 12.875rem)' }}
        minH="30rem"
        mb={{ base: '-14', lg: '-12' }}
        css={{ '& > div': { h: 'full' } }}
        inert={isSaving}
      >
        <LayoutEditor
          ref={editor}
          mode="template"
          file={draft.pdf.file}
          pages={draft.pdf.pages}
          roles={layoutRolesOf(draft)}
          items={draft.items}
          onChange={(items) => onChange({ ...draft, items })}
        />
      </Card>
      <BasicsDialog id={saved?.id} open={dialog === 'basics'} {...settings} />
      <RulesDialog open={dialog === 'rules'} {...settings} />
      <PdfDialog open={dialog === 'pdf'} {...settings} />
      {isDirty && (
        <LeaveGuard
          title="¿Salir sin guardar?"
          description="Perderás los cambios que hiciste a este template."
          confirmLabel="Salir sin guardar"
        />
      )}
    </PageContainer>
  );
}
