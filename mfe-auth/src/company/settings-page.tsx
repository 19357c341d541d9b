import { hasRoute } from '@rubrica/shared/federation';
import { useSession } from '@rubrica/shared/session';
import { ButtonLink, PageContainer, SectionTabs, Stack } from '@rubrica/shared/ui';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { CreateCompanyPage } from './create-company-page';
import { KeysCard } from './keys-card';
import { LetterheadCard } from './letterhead-card';
import { LogoCard } from './logo-card';
import { NameCard } from './name-card';

const NEW_DOCUMENT = '/advanced-signature/company/new';

export function SettingsPage(): ReactElement {
  const company = useSession((session) => session.company);
  const [isNew] = useState(!company);
  if (!company) return <CreateCompanyPage />;

  const profile = (
    <Stack gap="6">
      <NameCard company={company} />
      <LogoCard company={company} />
      <LetterheadCard company={company} />
    </Stack>
  );
  return (
    <PageContainer
      title="Configuración"
      subtitle="Los datos de tu empresa y sus llaves de acceso a la API."
      actions={
        isNew &&
        hasRoute(NEW_DOCUMENT) && (
          <ButtonLink to={NEW_DOCUMENT} icon={<Upload />}>
            Enviar mi primer documento
          </ButtonLink>
        )
      }
    >
      <SectionTabs
        label="Secciones de la configuración"
        sections={[
          { id: 'profile', label: 'Perfil', content: profile },
          { id: 'keys', label: 'Llaves', content: <KeysCard /> },
        ]}
      />
    </PageContainer>
  );
}
