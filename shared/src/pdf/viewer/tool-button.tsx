import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

interface ToolButtonProps {
  label: string;
  icon: LucideIcon;
  disabled?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
  onClick: () => void;
}

/** Uses `aria-disabled`, so that reaching the last page or zoom does not drop the focus. */
export function ToolButton({
  label,
  icon: Icon,
  disabled,
  pressed,
  onClick,
}: ToolButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="pdf-tool"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={disabled ? undefined : onClick}
    >
      <Icon size={18} aria-hidden />
    </button>
  );
}
