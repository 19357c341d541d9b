import { hasRoute } from '@rubrica/shared/federation';
import { useSession } from '@rubrica/shared/session';
import { ButtonLink, PageContainer, SectionTabs } from '@rubrica/shared/ui';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { CreateCompanyPage } from './create-company-page';
import { sectionsOf } from './sections';

const NEW_DOCUMENT = '/advanced-signature/company/new';

export function SettingsPage(): ReactElement {
  const company = useSession((session) => session.company);
  const [isNew] = useState(!company);
  if (!company) return <CreateCompanyPage />;

  return (
    <PageContainer
      title="Configuración"
      subtitle="Los datos de tu empresa y su conexión con tus sistemas."
      actions={
        isNew &&
        hasRoute(NEW_DOCUMENT) && (
          <ButtonLink to={NEW_DOCUMENT} icon={<Upload />}>
            Enviar mi primer documento
          </ButtonLink>
        )
      }
    >
      <SectionTabs label="Secciones de la configuración" sections={sectionsOf(company)} />
    </PageContainer>
  );
}
