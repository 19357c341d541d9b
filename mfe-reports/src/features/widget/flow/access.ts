import type { WidgetAccess } from '@rubrica/shared/contracts';
import { isDeadLink } from '../api/problems';
import { redeemCode } from '../api/widget-api';
import { readStored, store } from './stored';

/**
 * The token leaves the address bar, unless nothing else would carry it through a reload. The
 * report stays, because the server reads from it which sites may frame the page.
 */
function keep({ report, token }: WidgetAccess): WidgetAccess {
  const query = new URLSearchParams({ report });
  if (!store(report, 'token', token)) query.set('token', token);
  history.replaceState(null, '', `?${query.toString()}`);
  return { report, token };
}

/** From the link, from a hand-over's code, or from before a reload. Null when there is none. */
export async function findAccess(): Promise<WidgetAccess | null> {
  const query = new URLSearchParams(location.search);
  const [report, token, code] = [query.get('report') ?? '', query.get('token'), query.get('code')];
  if (token) return keep({ report, token });

  const kept = readStored(report, 'token');
  if (!code) return kept === null ? null : { report, token: kept };
  try {
    const access = await redeemCode(code);
    store(access.report, 'was-handed', 'true');
    store(access.report, 'handed-over', null);
    // The address's report, which a code of another one must not replace.
    return keep({ report: report || access.report, token: access.token });
  } catch (error) {
    // This tab has opened the same link before.
    if (kept && isDeadLink(error)) return keep({ report, token: kept });
    throw error;
  }
}
