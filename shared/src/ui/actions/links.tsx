import type { HTMLChakraProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Link, type To } from 'react-router-dom';
import { Anchor } from './anchor';
import { Button, type ButtonProps } from './button';

export interface ButtonLinkProps extends ButtonProps {
  to: To;
}

export function ButtonLink({ to, icon, children, ...rest }: ButtonLinkProps): ReactElement {
  return (
    <Button asChild {...rest}>
      <Link to={to}>
        {icon}
        {children}
      </Link>
    </Button>
  );
}

export interface TextLinkProps extends HTMLChakraProps<'a'> {
  to: To;
}

export function TextLink({ to, children, ...rest }: TextLinkProps): ReactElement {
  return (
    <Anchor asChild {...rest}>
      <Link to={to}>{children}</Link>
    </Anchor>
  );
}
