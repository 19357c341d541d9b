import { Check, LayoutTemplate } from 'lucide-react';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { normalizeLine } from '@rubrica/shared/contracts';
import { UploadProgress } from '@rubrica/shared/sending';
import {
  Button,
  ButtonLink,
  Dialog,
  Field,
  Input,
  Notice,
  showAlert,
  Stack,
} from '@rubrica/shared/ui';
import type { Filling } from '../filler/filling';
import { useKeepTemplate } from './use-keep-template';

/** Saves the layout for later sendings, and then links to it. */
export function KeepTemplate({ filling }: { filling: Filling }): ReactElement {
  const [name, setName] = useState<string | null>(null);
  const { start, fraction, problem, answer } = useKeepTemplate(filling, () =>
    showAlert('success', 'Template guardado'),
  );
  const wanted = normalizeLine(name ?? '');

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (wanted) start(wanted);
  };

  if (answer) {
    return (
      <ButtonLink to={`/templates/${answer.id}`} variant="outline" icon={<Check />}>
        Ver el template guardado
      </ButtonLink>
    );
  }

  return (
    <>
      <Button variant="outline" icon={<LayoutTemplate />} onClick={() => setName(filling.name)}>
        Guardar como template
      </Button>
      {name !== null && (
        <Dialog
          open
          size="md"
          title="Guardar como template"
          description="Conserva el PDF, sus campos y las reglas, sin las personas ni los datos que llenaste para este envío."
          onClose={fraction === null ? () => setName(null) : undefined}
        >
          <form noValidate onSubmit={submit}>
            <Stack gap="4">
              <Field label="Nombre del template" error={wanted ? undefined : 'Escribe un nombre'}>
                <Input
                  maxLength={200}
                  value={name}
                  onChange={({ target }) => setName(target.value)}
                />
              </Field>
              {problem && <Notice kind="error">{problem}</Notice>}
              {fraction !== null && (
                <UploadProgress fraction={fraction} afterwards="Guardando..." />
              )}
              <Button type="submit" loading={fraction !== null}>
                Guardar template
              </Button>
            </Stack>
          </form>
        </Dialog>
      )}
    </>
  );
}
