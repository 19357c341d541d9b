import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { Report } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import {
  Box,
  ButtonLink,
  Card,
  DocumentsTable,
  SkeletonRows,
  StatePanel,
  Text,
} from '@rubrica/shared/ui';
import { OTHER_PATHS } from '../../../lib/paths';
import { useReportDocuments } from '../api/use-report';
import { allowedOn } from '../rules/allowed';

const PADDING = { base: '4', md: '6' };

function pathOf(id: string): string | undefined {
  const path = OTHER_PATHS.document(id);
  return hasRoute(path) ? path : undefined;
}

export function DocumentsCard({ report }: { report: Report }): ReactElement {
  const { data, error, isFetching, refetch } = useReportDocuments(report.id);
  const canSend = allowedOn(report).sign && hasRoute(OTHER_PATHS.newDocument);

  function content(): ReactElement {
    if (data?.length) {
      return <DocumentsTable label="Documentos de la persona" documents={data} pathOf={pathOf} />;
    }
    if (error) {
      const action = { onClick: () => void refetch(), loading: isFetching };
      return (
        <StatePanel
          state="error"
          headingAs="h3"
          description={errorMessage(error)}
          action={action}
        />
      );
    }
    return (
      <Box p={PADDING}>
        {data ? (
          <Text color="fg.muted" textStyle="sm">
            Ningún documento usa este reporte.
            {canSend && ' Si le envías uno desde aquí, firmará sin verificarse de nuevo.'}
          </Text>
        ) : (
          <SkeletonRows />
        )}
      </Box>
    );
  }

  return (
    <Card
      flush
      title="Documentos"
      actions={
        canSend && (
          <ButtonLink
            to={`${OTHER_PATHS.newDocument}?kyc=${report.id}`}
            variant="outline"
            size="small"
            icon={<Send />}
          >
            Enviarle un documento
          </ButtonLink>
        )
      }
    >
      {content()}
    </Card>
  );
}
