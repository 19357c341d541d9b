import type { ReactElement } from 'react';
import { Button, Notice } from '@rubrica/shared/ui';
import type { LayoutProblem } from '../../pdf';

interface LayoutNoticeProps {
  problems: LayoutProblem[];
  onShow: (itemId: number) => void;
}

/** The first problem among a PDF's boxes, with the button that opens its box in the editor. */
export function LayoutNotice({ problems, onShow }: LayoutNoticeProps): ReactElement | null {
  const [first] = problems;
  if (!first) return null;
  const show = (
    <Button variant="outline" size="small" data-problem onClick={() => onShow(first.itemId)}>
      Ver campo
    </Button>
  );
  return (
    <Notice kind="error" action={show}>
      {first.message}
      {problems.length > 1 && ` (y ${problems.length - 1} más)`}
    </Notice>
  );
}
