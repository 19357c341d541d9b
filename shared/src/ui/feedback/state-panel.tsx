import { Center, Heading, Stack, Text } from '@chakra-ui/react';
import {
  ArrowRight,
  CircleCheck,
  Inbox,
  Plus,
  RotateCw,
  Search,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../actions/button';

const STATES = {
  error: {
    title: '¡Ups! Algo salió mal',
    description: 'Algo salió mal al cargar la información',
    Icon: TriangleAlert,
    palette: 'error',
  },
  empty: {
    title: 'No hay información',
    description: 'No hay información para mostrar',
    Icon: Inbox,
    palette: 'brand',
  },
  'already-completed': {
    title: 'No hay nada más por hacer',
    description: 'Ya has completado esta acción',
    Icon: CircleCheck,
    palette: 'success',
  },
};

const ACTION_ICONS = { reload: RotateCw, search: Search, plus: Plus, navigate: ArrowRight };

export interface StateAction {
  onClick: () => void;
  label?: string;
  icon?: keyof typeof ACTION_ICONS;
  loading?: boolean;
}

export interface StatePanelProps {
  state: keyof typeof STATES;
  title?: string;
  description?: ReactNode;
  icon?: ReactNode;
  action?: StateAction;
  /** `h1` when the panel is the whole page. */
  headingAs?: 'h1' | 'h2' | 'h3';
  children?: ReactNode;
}

function ActionButton({
  label = 'Recargar',
  icon = 'reload',
  loading,
  onClick,
}: StateAction): ReactElement {
  const Icon = ACTION_ICONS[icon];
  return (
    <Button
      variant={icon === 'reload' ? 'outline' : 'primary'}
      icon={<Icon />}
      loading={loading}
      onClick={() => onClick()}
    >
      {label}
    </Button>
  );
}

export function StatePanel(props: StatePanelProps): ReactElement {
  const { state, icon, action, headingAs = 'h2', children } = props;
  const { title, description, Icon, palette } = STATES[state];
  return (
    <Stack
      role={state === 'error' ? 'alert' : undefined}
      align="center"
      gap="5"
      px="4"
      py="14"
      textAlign="center"
    >
      <Center boxSize="12" rounded="xl" bg={`${palette}.subtle`} color={`${palette}.fg`}>
        {icon ?? <Icon />}
      </Center>
      <Stack gap="1" maxW="md">
        <Heading as={headingAs} size="lg">
          {props.title ?? title}
        </Heading>
        <Text color="fg.muted" textStyle="sm" textWrap="balance">
          {props.description ?? description}
        </Text>
      </Stack>
      {action && <ActionButton {...action} />}
      {children}
    </Stack>
  );
}
