import { useSession } from '@rubrica/shared/session';
import { PageContainer, SectionTabs, Stack } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { CreateCompanyPage } from './create-company-page';
import { KeysCard } from './keys-card';
import { LogoCard } from './logo-card';
import { NameCard } from './name-card';

export function SettingsPage(): ReactElement {
  const company = useSession((session) => session.company);
  if (!company) return <CreateCompanyPage />;

  const profile = (
    <Stack gap="6">
      <NameCard company={company} />
      <LogoCard company={company} />
    </Stack>
  );
  return (
    <PageContainer
      title="Configuración"
      subtitle="Los datos de tu empresa y sus llaves de acceso a la API."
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
