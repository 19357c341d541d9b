import { createContext, useContext } from 'react';
import type { WidgetState } from '@rubrica/shared/contracts';
import type { Opened } from './open-widget';

export interface Widget extends Opened {
  /** Takes the answer of a call that moved a step. */
  moveTo: (state: WidgetState) => void;
  /** Asks where the person is. It never rejects. */
  refresh: () => Promise<void>;
  startHandOver: () => void;
}

export const WidgetContext = createContext<Widget | null>(null);

export function useWidget(): Widget {
  const widget = useContext(WidgetContext);
  if (!widget) throw new Error('A step was rendered outside the widget.');
  return widget;
}
