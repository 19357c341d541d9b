import { readableOn } from '@rubrica/shared/contracts';
import { Box, Stack, Text } from '@rubrica/shared/ui';
import type { CSSProperties, ReactElement } from 'react';

interface WidgetPreviewProps {
  name: string;
  primary: string;
  secondary: string;
  isDark: boolean;
}

/** Inline, since a colour being dragged would make a class for each of its values. */
const filledWith = (color: string): CSSProperties => ({
  background: color,
  color: readableOn(color),
});

export function WidgetPreview({
  name,
  primary,
  secondary,
  isDark,
}: WidgetPreviewProps): ReactElement {
  return (
    <Box
      role="img"
      aria-label="Vista previa"
      flex="1 1 14rem"
      minW="0"
      overflow="hidden"
      borderWidth="1px"
      rounded="xl"
      textStyle="sm"
      fontWeight="semibold"
      style={filledWith(isDark ? '#17181d' : '#ffffff')}
    >
      <Text px="4" py="2.5" truncate style={filledWith(secondary)}>
        {name}
      </Text>
      <Stack gap="2" p="4">
        <Text textStyle="md">Verifica tu identidad</Text>
        <Box h="2" rounded="full" bg="currentColor" opacity={0.12} />
        <Box h="2" w="60%" rounded="full" bg="currentColor" opacity={0.12} />
        <Text mt="5" py="2" rounded="lg" textAlign="center" style={filledWith(primary)}>
          Aceptar y comenzar
        </Text>
      </Stack>
    </Box>
  );
}
