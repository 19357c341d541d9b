import { ArrowUp, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Box, Flex, IconButton, Text } from '@rubrica/shared/ui';

interface SignerHeadingProps {
  title: string;
  /** That of their boxes. */
  color: string;
  note?: string;
  onMoveUp?: () => void;
  onRemove?: () => void;
}

export function SignerHeading(props: SignerHeadingProps): ReactElement {
  const { title, color, note, onMoveUp, onRemove } = props;
  const whom = title.toLowerCase();

  return (
    <Flex align="center" gap="2" minH="9" textStyle="sm">
      <Box boxSize="3" flexShrink={0} rounded="full" style={{ background: color }} />
      <Text flex="1" minW="0" overflowWrap="anywhere">
        <Text as="span" fontWeight="semibold">
          {title}
        </Text>
        <Text as="span" color="fg.muted">
          {note && ` · ${note}`}
        </Text>
      </Text>
      {onMoveUp && (
        <IconButton
          label={`Adelantar al ${whom}`}
          icon={<ArrowUp />}
          size="small"
          onClick={onMoveUp}
        />
      )}
      {onRemove && (
        <IconButton label={`Quitar al ${whom}`} icon={<Trash2 />} size="small" onClick={onRemove} />
      )}
    </Flex>
  );
}
