import { Center, Skeleton, Spinner, Stack, VisuallyHidden } from '@chakra-ui/react';
import type { ReactElement } from 'react';

export function Loader({ label = 'Cargando...' }: { label?: string }): ReactElement {
  return (
    <Center role="status" gap="3" py="16" color="fg.muted" textStyle="sm">
      <Spinner color="brand.fg" aria-hidden />
      {label}
    </Center>
  );
}

/** Stands in for a list, a table or a form. */
export function SkeletonRows({ rows = 4 }: { rows?: number }): ReactElement {
  return (
    <Stack role="status" gap="3">
      <VisuallyHidden>Cargando...</VisuallyHidden>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} h="11" bg="bg.muted" />
      ))}
    </Stack>
  );
}

export function PageSkeleton(): ReactElement {
  return (
    <Stack gap="8">
      <Skeleton h="8" w="56" bg="bg.muted" />
      <SkeletonRows />
    </Stack>
  );
}
