import { AppProviders } from '@rubrica/shared/federation';
import { startSession, useSession } from '@rubrica/shared/session';
import { listenForThemeUpdates } from '@rubrica/shared/theme';
import { Alerts, ErrorBoundary, showAlert } from '@rubrica/shared/ui';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { startApplications } from './remotes/applications';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root.');

startApplications();
listenForThemeUpdates();
useSession.subscribe(({ ending }, previous) => {
  if (ending === 'expiry' && previous.user) {
    showAlert('warning', 'Tu sesión expiró. Inicia sesión de nuevo');
  }
});
void startSession();

createRoot(root).render(
  <AppProviders>
    <ErrorBoundary source="shell">
      <App />
    </ErrorBoundary>
    <Alerts />
  </AppProviders>,
);
