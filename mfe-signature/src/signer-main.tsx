import '@fontsource-variable/inter/wght.css';
import './features/signer/styles/page.css';
import './features/signer/styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SignerPage } from './features/signer/components/signer-page';

const root = document.getElementById('root');
if (!root) throw new Error('The signer page has no #root element.');

createRoot(root).render(
  <StrictMode>
    <SignerPage token={new URLSearchParams(window.location.search).get('token')} />
  </StrictMode>,
);
