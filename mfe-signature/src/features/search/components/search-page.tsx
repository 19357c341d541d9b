import { useState, type ReactElement } from 'react';
import { Notice, PageContainer, useSearchParams } from '@rubrica/shared/ui';
import { useSearch } from '../api/use-search';
import { CodeStep } from './code-step';
import { EmailStep } from './email-step';
import { FoundDocuments } from './found-documents';

export function SearchPage(): ReactElement {
  const [search, setSearch] = useSearch();
  const [, setParams] = useSearchParams();
  const [last, setLast] = useState({ email: '', hasExpired: false });

  const startOver = (email: string, hasExpired = false): void => {
    setLast({ email, hasExpired });
    setSearch(null);
    setParams({}, { replace: true });
  };

  const step = (): ReactElement => {
    if (!search) return <EmailStep initialEmail={last.email} onAsked={setSearch} />;
    const { email, token } = search;
    if (!token) {
      return <CodeStep search={search} onChange={setSearch} onBack={() => startOver(email)} />;
    }
    return (
      <FoundDocuments
        email={email}
        token={token}
        onLeave={() => startOver('')}
        onExpired={() => startOver(email, true)}
      />
    );
  };

  return (
    <PageContainer
      title="Buscar mis firmas"
      subtitle="Consulta los documentos que te han enviado a firmar. No necesitas una cuenta."
    >
      {!search && last.hasExpired && (
        <Notice maxW="lg">Tu consulta expiró. Pide otro código para continuar.</Notice>
      )}
      {step()}
    </PageContainer>
  );
}
