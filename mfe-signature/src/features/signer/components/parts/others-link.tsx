import { ChevronRight, Files } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../../../../lib/count-of';
import type { Others } from '../../flow/use-other-documents';

interface OthersLinkProps {
  others: Others;
  /** Also offered with nothing counted, as the way back to the list. */
  isAlwaysShown: boolean;
  onClick: () => void;
}

export function OthersLink({
  others,
  isAlwaysShown,
  onClick,
}: OthersLinkProps): ReactElement | null {
  const hasSome = typeof others === 'number' && others > 0;
  if (!hasSome && !isAlwaysShown) return null;
  return (
    <button type="button" className="button others" onClick={onClick}>
      <Files size={18} aria-hidden />
      <span>
        {hasSome
          ? `Tienes ${countOf(others, 'documento')} más por firmar`
          : 'Ver mis documentos pendientes'}
      </span>
      <ChevronRight size={18} aria-hidden />
    </button>
  );
}
