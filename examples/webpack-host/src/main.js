import { createElement, StrictMode, useState, version } from 'react';
import { createRoot } from 'react-dom/client';
import { Wallet } from './wallet.js';

const CONTRACT = new Blob(['Contrato de ejemplo. No obliga a nadie.\n']);

function App() {
  const [signed, setSigned] = useState(null);
  // A real site sends the signature to its server, as examples/html does.
  const save = async (result) => setSigned(result);
  return createElement(
    'div',
    null,
    createElement('h1', null, `Firma desde React ${version}`),
    createElement(Wallet, { file: CONTRACT, theme: { primary: '#175cd3' }, save }),
    createElement('p', { role: 'status' }, signed && `Firmado por ${signed.wallet}`),
  );
}

createRoot(document.querySelector('#root')).render(
  createElement(StrictMode, null, createElement(App)),
);
