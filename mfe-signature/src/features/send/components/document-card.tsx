import { FileText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { DocumentType } from '@rubrica/shared/contracts';
import {
  Box,
  Button,
  Card,
  Dialog,
  Field,
  Flex,
  formatBytes,
  Input,
  Notice,
  Select,
  Stack,
  Text,
} from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { TYPE_LABELS } from '../../../lib/labels';
import { LONGEST_NAME, type Upload } from '../draft/draft';
import { FilePicker } from './file-picker';

interface DocumentCardProps {
  upload: Upload;
  name: string;
  nameProblem?: string;
  type: DocumentType;
  onType: (type: DocumentType) => void;
  onName: (name: string) => void;
  onUpload: (upload: Upload) => void;
}

export function DocumentCard(props: DocumentCardProps): ReactElement {
  const { upload, name, nameProblem, type, onType, onName, onUpload } = props;
  const [isReplacing, setReplacing] = useState(false);

  const replace = (replacement: Upload): void => {
    onUpload(replacement);
    setReplacing(false);
  };

  return (
    <Card title="Documento" gridArea="document">
      <Stack gap="4">
        <Flex align="center" gap="3" textStyle="sm">
          <Box color="brand.fg">
            <FileText />
          </Box>
          <Box flex="1" minW="0">
            <Text fontWeight="medium" truncate>
              {upload.file.name}
            </Text>
            <Text color="fg.muted">
              {countOf(upload.pages.length, 'página')} · {formatBytes(upload.file.size)}
            </Text>
          </Box>
          <Button variant="outline" size="small" onClick={() => setReplacing(true)}>
            Cambiar
          </Button>
        </Flex>
        {upload.signatures > 0 && (
          <Notice>
            Este PDF ya trae {countOf(upload.signatures, 'firma')}. Las nuevas se agregan sin
            alterar lo que ya está firmado.
          </Notice>
        )}
        <Field label="Nombre del documento" error={nameProblem}>
          <Input
            maxLength={LONGEST_NAME}
            value={name}
            onChange={(event) => onName(event.target.value)}
          />
        </Field>
        <Field
          label="Tipo de documento"
          hint={type === 'pagare' && 'De inicio, un pagaré solo admite e.firma.'}
        >
          <Select value={type} onChange={({ target }) => onType(target.value as DocumentType)}>
            {Object.entries(TYPE_LABELS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
      </Stack>
      <Dialog
        open={isReplacing}
        title="Cambiar el PDF"
        description="Conservamos a los firmantes. Revisa después que sus recuadros sigan en su lugar."
        onClose={() => setReplacing(false)}
      >
        <FilePicker onUpload={replace} />
      </Dialog>
    </Card>
  );
}
