import { hasRoute } from '@rubrica/shared/federation';
import { useSession } from '@rubrica/shared/session';
import { ButtonLink, PageContainer } from '@rubrica/shared/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { PATHS } from '../routing/paths';
import { RecentDocuments } from './recent-documents';

export function DashboardPage(): ReactElement {
  const name = useSession((session) => session.user?.name);
  return (
    <PageContainer
      title="Dashboard"
      subtitle={`Hola, ${name}. Esto es lo más reciente de tu empresa.`}
      actions={
        hasRoute(PATHS.newDocument) && (
          <ButtonLink to={PATHS.newDocument} icon={<Plus />}>
            Nuevo documento
          </ButtonLink>
        )
      }
    >
      <RecentDocuments />
    </PageContainer>
  );
}
