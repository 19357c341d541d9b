import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { MarkMethod } from '@rubrica/shared/contracts';

const TABS: [method: MarkMethod, label: string][] = [
  ['drawn', 'Dibujar'],
  ['typed', 'Escribir'],
  ['uploaded', 'Subir imagen'],
];

interface MethodTabsProps {
  method: MarkMethod;
  onChange: (method: MarkMethod) => void;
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

export function MethodTabs({ method, onChange, children }: MethodTabsProps): ReactElement {
  const id = useId();
  return (
    <>
      <div className="tabs" role="tablist" aria-label="Forma de firmar">
        {TABS.map(([value, label]) => (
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
