import { useEffect, type ReactElement } from 'react';
import { preloadViewer } from '@rubrica/shared/pdf';
import { FilePicker, useKeptState } from '@rubrica/shared/sending';
import { Card, Grid, PageContainer, Stack, Text } from '@rubrica/shared/ui';
import { newDraft, type Draft } from '../draft/draft';
import { LIST } from '../paths';
import { loadWorkbench, Workbench } from './lazy-workbench';

const STEPS = [
  ['Sube el PDF', 'El documento tal como lo envías, con sus espacios en blanco.'],
  ['Nombra los roles', 'Acreditado, aval, testigo. A las personas las eliges en cada envío.'],
  ['Coloca firmas y campos', 'Los que llena cada firmante y los que llena tu empresa.'],
];

export function CreatePage(): ReactElement {
  const [draft, setDraft] = useKeptState<Draft | null>('new template', () => null);

  useEffect(() => {
    preloadViewer();
    void Promise.allSettled([loadWorkbench()]);
  }, []);

  if (draft) return <Workbench draft={draft} onChange={setDraft} />;

  return (
    <PageContainer
      title="Nuevo template"
      breadcrumb={[{ label: 'Templates', to: LIST }, { label: 'Nuevo template' }]}
    >
      <Card>
        <FilePicker onUpload={(upload) => setDraft(newDraft(upload))} />
        <Grid as="ol" mt="6" gap="6" templateColumns={{ md: 'repeat(3, 1fr)' }} textStyle="sm">
          {STEPS.map(([title, text], at) => (
            <Stack as="li" key={title} gap="0.5">
              <Text fontWeight="semibold">
                {at + 1}. {title}
              </Text>
              <Text color="fg.muted">{text}</Text>
            </Stack>
          ))}
        </Grid>
      </Card>
    </PageContainer>
  );
}
