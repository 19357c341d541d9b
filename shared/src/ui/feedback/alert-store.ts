import { create } from 'zustand';

const ALERT_LIFE_MS = 5000;

export type AlertKind = 'success' | 'error' | 'warning' | 'info';

export interface Alert {
  id: number;
  kind: AlertKind;
  message: string;
  title?: string;
}

export const useAlerts = create<Alert[]>(() => []);

let lastId = 0;

export function dismissAlert(id: number): void {
  useAlerts.setState((alerts) => alerts.filter((alert) => alert.id !== id), true);
}

/** Shows a message at the top for five seconds. It replaces an earlier one of its kind. */
export function showAlert(kind: AlertKind, message: string, title?: string): void {
  const id = ++lastId;
  const others = useAlerts.getState().filter((alert) => alert.kind !== kind);
  useAlerts.setState([...others, { id, kind, message, title }], true);
  setTimeout(() => dismissAlert(id), ALERT_LIFE_MS);
}
