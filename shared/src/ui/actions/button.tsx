import { chakra, Spinner, VisuallyHidden } from '@chakra-ui/react';
import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { buttonRecipe } from './button-recipe';

const StyledButton = chakra('button', buttonRecipe);

export interface ButtonProps extends ComponentProps<typeof StyledButton> {
  icon?: ReactNode;
  /** Shows a spinner and ignores clicks, but keeps the keyboard focus. */
  loading?: boolean;
  loadingText?: string;
  /** Looks as usual and ignores clicks. */
  noClick?: boolean;
  /** Shows the notification dot. */
  dot?: boolean;
}

function ignore(event: MouseEvent): void {
  event.preventDefault();
}

function NotificationDot(): ReactElement {
  return (
    <chakra.span
      position="absolute"
      top="-1"
      right="-1"
      boxSize="2.5"
      rounded="full"
      bg="error.solid"
    >
      <VisuallyHidden>Hay novedades</VisuallyHidden>
    </chakra.span>
  );
}

/** With `asChild` it lends its look to its only child, such as a link. */
export function Button(props: ButtonProps): ReactElement {
  const { icon, loading, loadingText, noClick, dot, children, onClick, ...rest } = props;
  const isInert = loading || noClick;
  const state = {
    'aria-busy': loading || undefined,
    'aria-disabled': isInert || undefined,
    'data-no-click': noClick || undefined,
    onClick: isInert ? ignore : onClick,
  };

  if (rest.asChild) {
    return (
      <StyledButton {...state} {...rest}>
        {children}
      </StyledButton>
    );
  }
  return (
    <StyledButton type="button" {...state} {...rest}>
      {loading ? <Spinner size="sm" aria-hidden /> : icon}
      {(loading && loadingText) || children}
      {dot && <NotificationDot />}
    </StyledButton>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  /** Its accessible name and tooltip. */
  label: string;
  icon: ReactNode;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactElement {
  return <Button variant="ghost" px="0" aria-label={label} title={label} {...rest} />;
}
