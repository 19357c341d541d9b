import { act, render } from '@testing-library/react';
import { queryClient } from '@rubrica/shared/api';
import { AppProviders } from '@rubrica/shared/federation';

afterEach(() => queryClient.clear());

export function renderView(view, url = '/') {
  window.history.replaceState(null, '', url);
  return render(<AppProviders>{view}</AppProviders>);
}

/** For a view with tabs, which finish setting themselves up just after they are drawn. */
export const renderSettled = (view, url) => act(async () => renderView(view, url));
