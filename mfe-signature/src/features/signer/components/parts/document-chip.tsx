import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';

interface DocumentChipProps {
  name: string;
  detail?: string;
}

export function DocumentChip({ name, detail }: DocumentChipProps): ReactElement {
  return (
    <div className="chip">
      <FileText size={22} aria-hidden />
      <div>
        <strong>{name}</strong>
        {detail && <p className="muted small">{detail}</p>}
      </div>
    </div>
  );
}
