import type { ReactElement } from 'react';
import { defaultKinds, FilePicker, RulesForm, rulesOf, rulesToKeep } from '@rubrica/shared/sending';
import { Button, Dialog } from '@rubrica/shared/ui';
import { withPdf, withRules, type Draft } from '../draft/draft';

/** Each changes the draft at once, and nothing is stored until the template is saved. */
export interface SettingsProps {
  open: boolean;
  draft: Draft;
  onChange: (draft: Draft) => void;
  onClose: () => void;
}

export function RulesDialog({ open, draft, onChange, onClose }: SettingsProps): ReactElement {
  const rules = rulesOf(draft.rules);
  return (
    <Dialog
      open={open}
      title="Reglas"
      description="Con ellas empieza cada envío, que puede cambiarlas."
      footer={<Button onClick={onClose}>Listo</Button>}
      onClose={onClose}
    >
      <RulesForm
        value={rules}
        kinds={draft.roles.flatMap(({ kinds }) => kinds ?? defaultKinds(rules.type))}
        onChange={(changed) => onChange(withRules(draft, rulesToKeep(changed)))}
      />
    </Dialog>
  );
}

export function PdfDialog({ open, draft, onChange, onClose }: SettingsProps): ReactElement {
  return (
    <Dialog
      open={open}
      title="Cambiar el PDF"
      description="Conservamos los roles y los campos; los de una página que ya no exista pasan a la última. Revisa que sigan en su lugar."
      onClose={onClose}
    >
      <FilePicker
        onUpload={(upload) => {
          onChange(withPdf(draft, upload));
          onClose();
        }}
      />
    </Dialog>
  );
}
