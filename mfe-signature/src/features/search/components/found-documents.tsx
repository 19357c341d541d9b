import { useEffect, useRef, type ReactElement } from 'react';
import { errorMessage, isApiError } from '@rubrica/shared/api';
import {
  Box,
  Button,
  Card,
  Pagination,
  SkeletonRows,
  StatePanel,
  useSearchParams,
} from '@rubrica/shared/ui';
import { useFoundDocuments } from '../api/search-api';
import { FoundTable } from './found-table';

interface FoundDocumentsProps {
  email: string;
  token: string;
  onLeave: () => void;
  onExpired: () => void;
}

export function FoundDocuments(props: FoundDocumentsProps): ReactElement {
  const { email, token, onLeave, onExpired } = props;
  const [params, setParams] = useSearchParams();
  const page = Number(/^[1-9]\d{0,4}$/.exec(params.get('page') ?? '')?.[0] ?? 1);
  const { data, error, isFetching, isPlaceholderData, refetch } = useFoundDocuments(
    email,
    token,
    page,
  );
  const hasExpired = isApiError(error) && error.status === 401;
  const region = useRef<HTMLElement>(null);

  // The form that had the focus is gone.
  useEffect(() => region.current?.focus({ preventScroll: true }), []);

  useEffect(() => {
    if (hasExpired) onExpired();
  }, [hasExpired, onExpired]);

  const content = (): ReactElement => {
    if (error) {
      const action = { onClick: () => void refetch(), loading: isFetching };
      return <StatePanel state="error" description={errorMessage(error)} action={action} />;
    }
    if (!data) {
      return (
        <Box p="6">
          <SkeletonRows />
        </Box>
      );
    }
    if (data.total === 0) {
      return (
        <StatePanel
          state="empty"
          headingAs="h3"
          title="No hay documentos para este correo"
          description="Si firmaste con otra dirección, sal y búscala."
        />
      );
    }
    return (
      <Box aria-busy={isPlaceholderData}>
        <FoundTable documents={data.items} />
        <Pagination
          page={page}
          take={data.take}
          total={data.total}
          onChange={(next) => setParams({ page: String(next) })}
        />
      </Box>
    );
  };

  return (
    <Box ref={region} as="section" aria-label="Tus documentos" tabIndex={-1} outline="none">
      <Card
        flush
        title="Tus documentos"
        description={
          <Box as="span" overflowWrap="anywhere">
            De {email}. Para abrir uno, usa el enlace de su invitación.
          </Box>
        }
        actions={
          <Button variant="outline" size="small" onClick={onLeave}>
            Salir
          </Button>
        }
      >
        {content()}
      </Card>
    </Box>
  );
}
