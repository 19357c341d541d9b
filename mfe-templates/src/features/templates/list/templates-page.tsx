import { LayoutTemplate, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TemplateSummary } from '@rubrica/shared/contracts';
import {
  ExportButton,
  ListResults,
  ListToolbar,
  useListQuery,
  usePage,
} from '@rubrica/shared/lists';
import {
  ButtonLink,
  Card,
  Notice,
  PageContainer,
  StatePanel,
  useSearchParams,
} from '@rubrica/shared/ui';
import { API, CREATE } from '../paths';
import { TemplatesTable } from './templates-table';

export function TemplatesPage(): ReactElement {
  const list = useListQuery({});
  const result = usePage<TemplateSummary>(API, list.query);
  const proceeding = useSearchParams()[0].get('proceeding');
  const into = proceeding ? `?${new URLSearchParams({ proceeding })}` : '';

  const empty = (
    <StatePanel
      state="empty"
      icon={<LayoutTemplate />}
      title="Todavía no tienes templates"
      description="Coloca una vez las firmas y los campos de un PDF, y envíalo cuantas veces quieras: aquí, desde una hoja de cálculo o por API."
    >
      <ButtonLink to={CREATE} icon={<Plus />}>
        Crear mi primer template
      </ButtonLink>
    </StatePanel>
  );

  return (
    <PageContainer
      title="Templates"
      subtitle="Los documentos que envías una y otra vez, listos para llenar."
      actions={
        <>
          <ButtonLink to={`/pdf-signer/new${into}`} variant="outline">
            Llenar un PDF
          </ButtonLink>
          <ButtonLink to="/templates/bulk" variant="outline">
            Envíos masivos
          </ButtonLink>
          <ButtonLink to={CREATE} icon={<Plus />}>
            Nuevo template
          </ButtonLink>
        </>
      }
    >
      {proceeding && (
        <Notice>Elige «Usar» en un template para enviarlo dentro del expediente.</Notice>
      )}
      <ListToolbar list={list} searchLabel="Buscar templates" placeholder="Nombre, archivo o rol">
        <ExportButton path={`${API}/export`} params={list.query} fileName="templates.csv" />
      </ListToolbar>
      <Card flush>
        <ListResults list={list} result={result} noMatches="No encontramos templates" empty={empty}>
          {(templates) => <TemplatesTable templates={templates} into={into} />}
        </ListResults>
      </Card>
    </PageContainer>
  );
}
