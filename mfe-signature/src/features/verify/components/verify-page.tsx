import type { ReactElement } from 'react';
import { Navigate, PageContainer, SectionTabs, useSearchParams } from '@rubrica/shared/ui';
import { LOOKUP_KINDS } from '../../../lib/public-links';
import { FileSection } from './file-section';
import { LookupSection } from './lookup-section';

export function VerifyPage(): ReactElement {
  const [params] = useSearchParams();

  // A public link, such as the evidence sheet's QR code, names only what to look up.
  const linked = params.has('section') ? undefined : LOOKUP_KINDS.find((kind) => params.has(kind));
  if (linked) return <Navigate replace to={`?section=${linked}&${params.toString()}`} />;

  return (
    <PageContainer
      title="Verificar un documento"
      subtitle="Conoce quién firmó un PDF, cuándo, y si algo cambió después. No necesitas una cuenta."
    >
      <SectionTabs
        label="Formas de verificar"
        sections={[
          { id: 'file', label: 'Archivo', content: <FileSection /> },
          { id: 'hash', label: 'Hash', content: <LookupSection kind="hash" /> },
          { id: 'signature', label: 'Firma', content: <LookupSection kind="signature" /> },
          {
            id: 'timestamp',
            label: 'Sello',
            content: <LookupSection kind="timestamp" />,
          },
        ]}
      />
    </PageContainer>
  );
}
