import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, type ButtonProps } from '@rubrica/shared/ui';

/** Stands in for optional fields until they are wanted. */
export function RevealButton(props: Pick<ButtonProps, 'onClick' | 'children'>): ReactElement {
  return (
    <Button variant="text" size="small" alignSelf="flex-start" px="0" icon={<Plus />} {...props} />
  );
}
