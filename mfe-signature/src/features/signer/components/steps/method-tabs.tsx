import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { MarkMethod, SignerKind } from '@rubrica/shared/contracts';

export interface Method {
  kind: SignerKind;
  /** Of a graphic signature. */
  method?: MarkMethod;
}

const TABS: [label: string, method: Method][] = [
  ['Dibujar', { kind: 'graphic', method: 'drawn' }],
  ['Escribir', { kind: 'graphic', method: 'typed' }],
  ['Subir imagen', { kind: 'graphic', method: 'uploaded' }],
  ['e.firma', { kind: 'fiel' }],
  ['Wallet', { kind: 'block_chain' }],
];

const keyOf = ({ kind, method }: Method): string => (kind === 'graphic' && method) || kind;

interface MethodTabsProps {
  chosen: Method;
  kinds: SignerKind[];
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

export function MethodTabs({ chosen, kinds, onChange, children }: MethodTabsProps): ReactElement {
  const id = useId();
  const tabs = TABS.filter(([, { kind }]) => kinds.includes(kind));
  return (
    <>
      <div className="tabs" role="tablist" aria-label="Forma de firmar">
        {tabs.map(([label, method]) => (
          <button
            key={label}
            id={`${id}-${keyOf(method)}`}
            type="button"
            role="tab"
            aria-selected={keyOf(method) === keyOf(chosen)}
            aria-controls={id}
            tabIndex={keyOf(method) === keyOf(chosen) ? 0 : -1}
            onClick={() => onChange(method)}
            onKeyDown={focusNeighbour}
          >
            {label}
          </button>
        ))}
      </div>
      <div
        id={id}
        className="mark-panel"
        role="tabpanel"
        aria-labelledby={`${id}-${keyOf(chosen)}`}
      >
        {children}
      </div>
    </>
  );
}
