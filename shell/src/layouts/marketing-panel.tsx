import { hasRoute } from '@rubrica/shared/federation';
import { Box, ButtonLink, Center, Flex, Logo, Stack, Text } from '@rubrica/shared/ui';
import { BookOpen, PenLine, Send, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { PATHS } from '../routing/paths';

const STEPS = [
  { Icon: Send, title: 'Envía un PDF', text: 'Marca dónde firma cada persona e invítala.' },
  {
    Icon: PenLine,
    title: 'Firman desde su teléfono',
    text: 'Sin crear una cuenta ni instalar nada.',
  },
  {
    Icon: ShieldCheck,
    title: 'Cualquiera lo verifica',
    text: 'Quién firmó, cuándo y si algo cambió.',
  },
];

const GLOW =
  'radial-gradient(70% 55% at 0% 100%, rgba(var(--rubrica-primary-rgb), 0.4), transparent)';

export function MarketingPanel({ width }: { width: string }): ReactElement {
  return (
    <Flex
      as="aside"
      aria-label="Acerca de Rúbrica"
      hideBelow="lg"
      position="sticky"
      top="0"
      direction="column"
      gap="8"
      w={width}
      maxW="2xl"
      h="100vh"
      px={{ lg: '10', xl: '14' }}
      py="6"
      overflow="hidden"
      bgColor="night"
      bgImage={GLOW}
      color="white"
    >
      <Logo />
      <Stack gap="10" maxW="md" my="auto" pb="14">
        <Stack gap="4">
          <Text textStyle={{ lg: '3xl', xl: '4xl' }} fontWeight="semibold" letterSpacing="tight">
            Firmas con evidencia que se puede comprobar
          </Text>
          <Text color="night.fg">Te acompañamos en todo momento desde tu dashboard.</Text>
        </Stack>
        <Stack as="ol" gap="6">
          {STEPS.map(({ Icon, title, text }) => (
            <Flex as="li" key={title} align="center" gap="4" textStyle="sm">
              <Center
                boxSize="10"
                flexShrink={0}
                borderWidth="1px"
                borderColor="night.muted"
                rounded="lg"
                bg="night.subtle"
              >
                <Icon size={18} />
              </Center>
              <Box>
                <Text fontWeight="medium">{title}</Text>
                <Text color="night.fg">{text}</Text>
              </Box>
            </Flex>
          ))}
        </Stack>
        {hasRoute(PATHS.docs) && (
          <ButtonLink to={PATHS.docs} variant="white" icon={<BookOpen />} alignSelf="start">
            Documentación
          </ButtonLink>
        )}
      </Stack>
    </Flex>
  );
}
