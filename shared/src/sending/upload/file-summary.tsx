import { FileText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Box, Button, Dialog, Flex, formatBytes, Notice, Stack, Text } from '@rubrica/shared/ui';
import { countOf } from '../count-of';
import { FilePicker } from './file-picker';
import type { Upload } from './use-inspect';

interface FileSummaryProps {
  upload: Upload;
  onReplace: (upload: Upload) => void;
}

/** The chosen PDF, with the button that changes it for another. */
export function FileSummary({ upload, onReplace }: FileSummaryProps): ReactElement {
  const [isReplacing, setReplacing] = useState(false);

  const replace = (replacement: Upload): void => {
    onReplace(replacement);
    setReplacing(false);
  };

  return (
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
          Este PDF ya trae {countOf(upload.signatures, 'firma')}. Las nuevas se agregan sin alterar
          lo que ya está firmado.
        </Notice>
      )}
      <Dialog
        open={isReplacing}
        title="Cambiar el PDF"
        description="Conservamos a los firmantes. Revisa después que sus recuadros sigan en su lugar."
        onClose={() => setReplacing(false)}
      >
        <FilePicker onUpload={replace} />
      </Dialog>
    </Stack>
  );
}
