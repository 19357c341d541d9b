import { ChevronDown, ChevronUp, ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ToolButton } from './tool-button';

const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3] as const;
export type Zoom = (typeof ZOOMS)[number];

interface ViewerToolbarProps {
  page: number;
  pageCount: number;
  zoom: number;
  tools?: ReactNode;
  onPage: (page: number) => void;
  onZoom: (zoom: number) => void;
}

export function ViewerToolbar({
  page,
  pageCount,
  zoom,
  tools,
  onPage,
  onZoom,
}: ViewerToolbarProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const smaller = ZOOMS.filter((step) => step < zoom).pop();
  const larger = ZOOMS.find((step) => step > zoom);

  const goToTyped = (): void => {
    if (typed) onPage(Math.min(Math.max(Number(typed), 1), pageCount));
    setTyped(null);
  };

  return (
    <div className="pdf-toolbar">
      {tools}
      <div className="pdf-tools">
        <ToolButton
          label="Página anterior"
          icon={ChevronUp}
          disabled={page === 1}
          onClick={() => onPage(page - 1)}
        />
        <input
          className="pdf-page-number"
          aria-label={`Número de página, de ${pageCount}`}
          inputMode="numeric"
          enterKeyHint="go"
          value={typed ?? page}
          onChange={(event) => setTyped(event.target.value.replace(/\D/g, ''))}
          onFocus={(event) => event.target.select()}
          onBlur={goToTyped}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // The viewer may sit inside a form, which Enter would submit.
            event.preventDefault();
            goToTyped();
          }}
        />
        <span aria-hidden>de {pageCount}</span>
        <ToolButton
          label="Página siguiente"
          icon={ChevronDown}
          disabled={page === pageCount}
          onClick={() => onPage(page + 1)}
        />
      </div>
      <div className="pdf-tools">
        <ToolButton
          label="Alejar"
          icon={ZoomOut}
          disabled={!smaller}
          onClick={() => onZoom(smaller ?? zoom)}
        />
        <span className="pdf-zoom">{zoom * 100} %</span>
        <ToolButton
          label="Acercar"
          icon={ZoomIn}
          disabled={!larger}
          onClick={() => onZoom(larger ?? zoom)}
        />
      </div>
    </div>
  );
}
