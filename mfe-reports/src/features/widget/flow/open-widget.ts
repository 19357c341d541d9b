import type { WidgetCompany, WidgetState } from '@rubrica/shared/contracts';
import { widgetApi, type WidgetApi } from '../api/widget-api';
import { findAccess } from './access';

export interface Opened {
  api: WidgetApi;
  company: WidgetCompany;
  state: WidgetState;
}

let opening: Promise<Opened | null> | null = null;

async function open(): Promise<Opened | null> {
  const access = await findAccess();
  if (access === null) return null;
  const api = widgetApi(access);
  const [company, state] = await Promise.all([api.company(), api.state()]);
  return { api, company, state };
}

/** Once for the life of the page, since a hand-over's code works once. Null has no token. */
export function openWidget(): Promise<Opened | null> {
  return (opening ??= open());
}
