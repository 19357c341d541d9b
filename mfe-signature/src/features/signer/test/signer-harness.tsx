import { jest } from '@jest/globals';
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useEffect } from 'react';
import { provideRegistry } from '../../../test/registry';
import { client } from '../api/client';
import { COMPANY, jwt, signerView } from './views';

export const INVITE = jwt({ id: 's1' });
export const OTHER_INVITE = `${jwt({ id: 's2' })}Mg`;
export const SIGNER_TOKEN = jwt({ id: 's1', iat: 0, exp: 7200 });
export const SAVED = {
  signatureId: 'f1',
  signedAt: '2026-03-01T18:00:00Z',
  status: 'open',
  isThisMark: true,
};
export const registry = provideRegistry();

/** What the tests change: the viewer's luck, and the server's answers by path. */
export const world = { viewer: 'shown', view: null, sha256: '', pending: null, posts: {} };

const imageOf = (text) => `data:image/png;base64,${Buffer.from(text).toString('base64')}`;

// jsdom has neither pdf.js nor pixels. The browser tests cover both.
jest.unstable_mockModule('@rubrica/shared/pdf', () => ({
  preloadViewer() {},
  BoxHighlights: () => null,
  ValueText: () => null,
  fitValue: () => ({ size: 11 }),
  rectOf() {},
  PdfViewer: function PdfViewer({ onOutcome }) {
    useEffect(() => void onOutcome(world.viewer), [onOutcome]);
    return null;
  },
}));
jest.unstable_mockModule('../mark/render-mark', () => ({
  renderText: async (typed) => imageOf(typed),
  renderMark: async ({ method, typed }) => imageOf(method === 'typed' ? typed : method),
}));
const { SignerPage } = await import('../components/signer-page');
await import('../components/signer-session');
await import('../components/sitting/sitting');
await import('../components/identity/identity-step');

beforeEach(() => {
  sessionStorage.clear();
  localStorage.clear();
  history.pushState(null, '');
  Object.assign(world, { viewer: 'shown', view: signerView(), sha256: 'a'.repeat(64) });
  world.pending = async () => ({ items: [], total: 0 });
  world.posts = {
    'sign/code': jest.fn(async () => ({ retryAfter: 30 })),
    'sign/code/verify': jest.fn(async () => ({ token: SIGNER_TOKEN })),
    'sign/refresh': jest.fn(async () => ({ token: SIGNER_TOKEN })),
    'sign/generate/otp': jest.fn(async () => ({ retryAfter: 30 })),
    'sign/verify/otp': jest.fn(async () => 'Código confirmado'),
    'sign/decline': jest.fn(async () => null),
    'document-field/fill/field': jest.fn(async () => null),
    'sign/save/graphic': jest.fn(async () => SAVED),
  };

  const invite = { company: COMPANY, document: world.view.document, signer: world.view.signer };
  client.get = async (path, { token }) => {
    if (path.endsWith('sign/pending')) return world.pending();
    return token === SIGNER_TOKEN ? world.view : invite;
  };
  client.getFile = async () => ({ blob: new Blob(), header: () => world.sha256 });
  client.post = (path, body) => world.posts[path.replace('advanced-signature/', '')](body);

  URL.createObjectURL = () => '#download';
  HTMLCanvasElement.prototype.getContext = () => new Proxy({}, { get: () => () => {} });
  jest.spyOn(Element.prototype, 'clientWidth', 'get').mockReturnValue(320);
});

/** Opens the link, in place of any page that was open. */
export function openLink(token = INVITE) {
  cleanup();
  render(<SignerPage token={token} />);
}

export async function press(name) {
  await userEvent.click(await screen.findByRole('button', { name }));
}

export async function enterCode() {
  await press('Enviar código');
  await userEvent.click(await screen.findByLabelText('Código de verificación'));
  await userEvent.paste('123456');
  await press('Verificar código');
}

export async function enterSigningCode() {
  await userEvent.click(await screen.findByLabelText('Código de firma'));
  await userEvent.paste('654321');
  await press(/^Verificar y/);
}

export async function draw() {
  const target = await screen.findByRole('img', { name: 'Recuadro para dibujar tu firma' });
  await userEvent.pointer([
    { keys: '[MouseLeft>]', target, coords: { clientX: 20, clientY: 20 } },
    { coords: { clientX: 120, clientY: 60 } },
    { keys: '[/MouseLeft]' },
  ]);
}

export async function reachConfirmation() {
  openLink();
  await enterCode();
  await press('Continuar');
  await draw();
  await press('Firmar documento');
  await screen.findByRole('dialog', { name: 'Solicitud de firma' });
}

/** The text parts of each signature that was sent. */
export function sentSignatures() {
  return world.posts['sign/save/graphic'].mock.calls.map(([form]) =>
    Object.fromEntries([...form].filter(([name]) => name !== 'file')),
  );
}
