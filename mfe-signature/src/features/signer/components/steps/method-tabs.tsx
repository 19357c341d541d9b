import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { MarkMethod } from '@rubrica/shared/contracts';

type Method = MarkMethod | 'fiel';

const TABS: [method: Method, label: string][] = [
  ['drawn', 'Dibujar'],
  ['typed', 'Escribir'],
  ['uploaded', 'Subir imagen'],
  ['fiel', 'e.firma'],
];

interface MethodTabsProps {
  method: Method;
  offersFiel: boolean;
  onChange: (method: Method) => void;
  children: ReactNode;
}

function focusNeighbour({ key, currentTarget: tab }: KeyboardEvent<HTMLElement>): void {
  const neighbours: Partial<Record<string, Element | null>> = {
    ArrowLeft: tab.previousElementSibling ?? tab.parentElement?.lastElementChild,
    ArrowRight: tab.nextElementSibling ?? tab.parentElement?.firstElementChild,
  };
  const neighbour = neighbours[key];
  if (!(neighbour instanceof HTMLElement)) return;
  neighbour.focus();
  neighbour.click();
}

export function MethodTabs({
  method,
  offersFiel,
  onChange,
  children,
}: MethodTabsProps): ReactElement {
  const id = useId();
  const tabs = TABS.filter(([value]) => offersFiel || value !== 'fiel');
  return (
    <>
      <div className="tabs" role="tablist" aria-label="Forma de firmar">
        {tabs.map(([value, label]) => (
          <button
            key={value}
            id={`${id}-${value}`}
            type="button"
            role="tab"
            aria-selected={value === method}
            aria-controls={id}
            tabIndex={value === method ? 0 : -1}
            onClick={() => onChange(value)}
            onKeyDown={focusNeighbour}
          >
            {label}
          </button>
        ))}
      </div>
      <div id={id} className="mark-panel" role="tabpanel" aria-labelledby={`${id}-${method}`}>
        {children}
      </div>
    </>
  );
}
