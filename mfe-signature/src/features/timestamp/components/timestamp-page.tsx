import type { ReactElement } from 'react';
import { PageContainer, SectionTabs } from '@rubrica/shared/ui';
import { CompanyOnly } from './company-only';
import { ConstanciaSection } from './constancia-section';
import { FindSection } from './find-section';
import { StampSection } from './stamp-section';

export function TimestampPage(): ReactElement {
  const stamping = (
    <CompanyOnly>
      <StampSection />
    </CompanyOnly>
  );

  return (
    <PageContainer
      title="Sellos de tiempo"
      subtitle="Prueba que un archivo ya existía en una fecha, o comprueba un sello o una constancia NOM-151."
    >
      <SectionTabs
        label="Qué quieres hacer"
        sections={[
          { id: 'stamp', label: 'Sellar', content: stamping },
          { id: 'check', label: 'Buscar sellos', content: <FindSection /> },
          { id: 'nom151', label: 'Constancia', content: <ConstanciaSection /> },
        ]}
      />
    </PageContainer>
  );
}
