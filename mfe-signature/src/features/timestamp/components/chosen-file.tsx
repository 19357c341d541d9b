import { FileCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Box, Flex, formatBytes, Text } from '@rubrica/shared/ui';

/** Always in the page, so that a screen reader hears of the choice. */
export function ChosenFile({ file }: { file: File | undefined }): ReactElement {
  return (
    <Box role="status">
      {file && (
        <Flex align="center" gap="2" mt="2" textStyle="sm">
          <Box flexShrink={0} color="brand.fg">
            <FileCheck size={18} />
          </Box>
          <Text fontWeight="medium" truncate>
            {file.name}
          </Text>
          <Text flexShrink={0} color="fg.muted">
            {formatBytes(file.size)}
          </Text>
        </Flex>
      )}
    </Box>
  );
}
