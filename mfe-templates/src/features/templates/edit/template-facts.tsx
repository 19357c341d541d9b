import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '@rubrica/shared/sending';
import { Badge, Button, CopyButton, Flex, Text } from '@rubrica/shared/ui';
import type { Saved } from '../api/use-template';
import type { Pdf } from '../draft/draft';

interface TemplateFactsProps {
  pdf: Pdf;
  saved?: Saved;
  isDirty: boolean;
  /** Absent while the PDF cannot be replaced. */
  onReplace?: () => void;
}

const INLINE = { variant: 'text', size: 'small', px: '0', minH: { base: '9', md: '6' } } as const;

export function TemplateFacts({
  pdf,
  saved,
  isDirty,
  onReplace,
}: TemplateFactsProps): ReactElement {
  return (
    <Flex wrap="wrap" align="center" columnGap="4">
      <Badge tone={isDirty ? 'warning' : 'success'}>
        {isDirty ? 'Sin guardar' : `Guardado · versión ${saved?.version}`}
      </Badge>
      <Text maxW="40" truncate title={`${pdf.file.name}, ${countOf(pdf.pages.length, 'página')}`}>
        {pdf.file.name}
      </Text>
      <Button {...INLINE} disabled={!onReplace} onClick={onReplace}>
        Cambiar PDF
      </Button>
      {saved && (
        <CopyButton
          {...INLINE}
          icon={<Copy />}
          value={saved.id}
          title={saved.id}
          successMessage="ID del template copiado"
        >
          Copiar ID
        </CopyButton>
      )}
    </Flex>
  );
}
