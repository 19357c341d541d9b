import '@fontsource-variable/inter/wght.css';
import '@rubrica/shared/plain.css';
import './features/signer/styles/page.css';
import './features/signer/styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { decodeToken } from '@rubrica/shared/api';
import { askEarly } from './features/signer/api/invite-api';
import { SignerPage } from './features/signer/components/signer-page';
import { inviteIn } from './features/signer/flow/tokens';

const root = document.getElementById('root');
if (!root) throw new Error('The signer page has no #root element.');

const token = new URLSearchParams(window.location.search).get('token');
const invite = inviteIn(token ?? '');
const render = (): void =>
  createRoot(root).render(
    <StrictMode>
      <SignerPage token={token} />
    </StrictMode>,
  );

if (decodeToken(invite)) void askEarly(invite).then(render);
else render();
