import { Heading, Stack, Text, useDocumentTitle } from '@rubrica/shared/ui';
import type { ReactElement, ReactNode } from 'react';

interface AccountPageProps {
  title: string;
  subtitle?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen that comes before a session. */
export function AccountPage({ title, subtitle, footer, children }: AccountPageProps): ReactElement {
  useDocumentTitle(title);
  return (
    <Stack gap="7">
      <Stack gap="2">
        <Heading as="h1" size={{ base: '2xl', md: '3xl' }} letterSpacing="tight">
          {title}
        </Heading>
        {subtitle && <Text color="fg.muted">{subtitle}</Text>}
      </Stack>
      {children}
      {footer && (
        <Text color="fg.muted" textAlign="center" textStyle="sm">
          {footer}
        </Text>
      )}
    </Stack>
  );
}
