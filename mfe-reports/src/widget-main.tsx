import '@fontsource-variable/inter/wght.css';
import './features/widget/styles/page.css';
import './features/widget/styles/controls.css';
import './features/widget/styles/capture.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { WidgetPage } from './features/widget/components/widget-page';

const root = document.getElementById('root');
if (!root) throw new Error('The widget has no #root element.');

createRoot(root).render(
  <StrictMode>
    <WidgetPage />
  </StrictMode>,
);
