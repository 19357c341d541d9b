import '@fontsource-variable/inter/wght.css';
import '@rubrica/shared/plain.css';
import '../features/widget/styles/page.css';
import '../features/widget/styles/controls.css';
import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

/** Starts one of the pages that a person opens on a phone, with no shell. */
export function renderPage(page: ReactElement): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  createRoot(root).render(<StrictMode>{page}</StrictMode>);
}
