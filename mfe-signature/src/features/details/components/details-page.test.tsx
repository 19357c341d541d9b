import { jest } from '@jest/globals';
import { cleanup, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError, contractsApi } from '@rubrica/shared/api';
import { provideRegistry } from '../../../test/registry';
import { renderView } from '../../../test/render-view';
import { TOKEN_CHECK } from '../../../test/stamps';
import { pollInterval } from '../api/use-details';
import { DetailsPage } from './details-page';

const INVITE_URL = 'https://firma.example/advanced-signature/sign?token=a.b.c';
const ANA = {
  id: 's1',
  name: '<b>Ana</b> & Co',
  email: 'ana@example.com',
  phone: '+525512345678',
  channel: 'email',
  reminders: 0,
  values: [],
  kyc: null,
  status: 'pending',
  kinds: ['graphic', 'fiel'],
  inviteMail: 'saved',
  inviteUrl: INVITE_URL,
};

const registry = provideRegistry();

async function show(changes) {
  const document = {
    id: 'd1',
    name: 'Contrato',
    fileName: 'contrato.pdf',
    pageCount: 1,
    status: 'open',
    createdAt: '2026-03-01T18:00:00Z',
    type: 'otro',
    sendEmailToUser: true,
    remindEveryDays: 3,
    undelivered: [],
    documentFields: [],
    signers: [ANA],
    audit: { events: [], intact: true },
    ...changes,
  };
  contractsApi.get = async () => document;
  contractsApi.post = jest.fn(async () => null);
  renderView(<DetailsPage />);
  await screen.findByText('Contrato');
}

test("the WhatsApp link goes to the signer's phone, with their invite", async () => {
  await show();
  const link = new URL(screen.getByText('Compartir por WhatsApp').href);
  expect(link.origin + link.pathname).toBe('https://wa.me/525512345678');
  expect(link.searchParams.get('text')).toBe(
    `Hola, <b>Ana</b> & Co. Te invitamos a firmar «Contrato». Ábrelo aquí: ${INVITE_URL}`,
  );
});

test('without mail it says that nothing was sent, and the link can be copied', async () => {
  registry.installation.sendsMail = false;
  const user = userEvent.setup();
  await show();
  expect(screen.getByText('No se envió ningún correo')).toBeVisible();
  await user.click(screen.getByText('Copiar enlace'));
  expect(await navigator.clipboard.readText()).toBe(INVITE_URL);
});

test.each([
  [true, true, 'Se le contactará por correo'],
  [true, false, 'No se le enviará invitación'],
  [false, true, 'Esta instalación no envía nada por correo'],
])('a signer who waits, with mail %s and invites %s', async (sendsMail, sendEmailToUser, words) => {
  registry.installation.sendsMail = sendsMail;
  await show({ sendEmailToUser, signers: [{ ...ANA, status: 'waiting', inviteMail: 'none' }] });
  expect(screen.getByLabelText(ANA.name)).toHaveTextContent(words);
});

test('cancelling waits for a confirmation', async () => {
  await show();
  await userEvent.click(screen.getByText('Cancelar documento'));
  const confirm = await screen.findByText('Sí, cancelar');
  expect(contractsApi.post).not.toHaveBeenCalled();

  await userEvent.click(confirm);
  expect(contractsApi.post).toHaveBeenCalledWith('advanced-signature/document/d1/cancel', {});
});

test('a closed document offers no way to invite', async () => {
  await show({ status: 'cancelled' });
  const row = screen.getByLabelText(ANA.name);
  expect(row).toHaveTextContent('No firmó');
  expect(within(row).queryAllByRole('button')).toEqual([]);
});

test('an expired document says when, and how many reminders went unanswered', async () => {
  const expiresAt = '2026-03-15T18:00:00Z';
  await show({
    status: 'expired',
    expiresAt,
    signers: [{ ...ANA, inviteMail: 'sent', reminders: 4 }],
  });
  expect(screen.getByText(/El plazo para firmar terminó el 15 mar 2026/)).toBeVisible();
  expect(screen.getByLabelText(ANA.name)).toHaveTextContent('4 recordatorios');
});

test.each([
  ['invite', 'retrying', 'open', /aún no llega.*Llevamos 2 intentos/, ['Corregir datos']],
  [
    'reminder',
    'failed',
    'open',
    /reenvía la invitación/,
    ['Corregir datos', 'Reenviar invitación'],
  ],
  ['code', 'failed', 'open', /el número está mal.*solicite otro código/, ['Corregir datos']],
  ['invite', 'failed', 'cancelled', /ya no está en firma/, []],
  ['completed', 'failed', 'completed', /hazle llegar su copia/, []],
])('an undelivered %s, %s, on a document that is %s', async (kind, state, status, words, steps) => {
  const problem = 'El número no tiene WhatsApp';
  const notice = { kind, state, problem, signerId: 's1', to: ANA.phone, channel: 'whatsapp' };
  const undelivered = [{ ...notice, attempts: 2, time: '2026-03-01T18:00:00Z' }];
  await show({ status, nom151: 'none', undelivered });
  const shown = screen.getByText(new RegExp(problem)).parentElement;
  expect(shown).toHaveTextContent(words);
  expect([...shown.querySelectorAll('button')].map((one) => one.textContent)).toEqual(steps);
});

test('a signer with no name can be corrected, and a new channel alone keeps their link', async () => {
  await show({ signers: [{ ...ANA, name: null, email: null, channel: 'sms' }] });
  await userEvent.click(within(screen.getByLabelText(ANA.phone)).getByText('Corregir'));
  await userEvent.selectOptions(await screen.findByLabelText(/códigos por/), 'WhatsApp');
  expect(screen.getByText(/Conserva su enlace/)).toBeVisible();
  await userEvent.click(screen.getByText('Guardar corrección'));
  expect(contractsApi.post.mock.calls).toEqual([
    ['advanced-signature/signer/correct/d1/s1', { phone: ANA.phone, channel: 'whatsapp' }],
  ]);
});

test('a sealing problem and a broken audit chain are both shown', async () => {
  await show({
    status: 'sealing',
    sealingProblem: { message: 'La autoridad de tiempo no responde', attempts: 3 },
    audit: { events: [], intact: false },
  });
  expect(screen.getByText('La autoridad de tiempo no responde')).toBeVisible();
  expect(screen.getByText('La bitácora fue alterada')).toBeVisible();
  expect(screen.queryByText(/la cadena está íntegra/)).toBeNull();
});

test("another company's document is not found", async () => {
  contractsApi.get = () => Promise.reject(new ApiError('document_not_found', '', { status: 404 }));
  renderView(<DetailsPage />);
  expect(await screen.findByText('Documento no encontrado')).toBeVisible();
});

test('it polls only while the document can change', () => {
  const statuses = ['open', 'sealing', 'completed', 'declined', 'cancelled', 'expired'];
  const polls = (status, undelivered = []) => pollInterval({ status, signers: [], undelivered });
  expect(statuses.filter((status) => polls(status))).toEqual(['open', 'sealing']);
  expect(polls('completed', [{ state: 'retrying' }])).toBeGreaterThan(0);
  expect(polls('completed', [{ state: 'failed' }])).toBe(false);
});

test('it polls a completed document while its constancia is pending', () => {
  expect(pollInterval({ status: 'completed', nom151: 'pending' })).toBeGreaterThan(0);
  expect(pollInterval({ status: 'cancelled', nom151: 'pending', undelivered: [] })).toBe(false);
});

test('an e.firma shows the invited and the proven identity apart', async () => {
  const fiel = {
    name: 'GLORIA HERNÁNDEZ',
    rfc: 'HEGG560427AB1',
    serial: '3000',
    revocation: 'unchecked',
    issuedBySat: true,
  };
  await show({
    signers: [{ ...ANA, status: 'signed', signature: { id: 'f1', kind: 'fiel', fiel } }],
  });
  expect(screen.getByLabelText('A quién invitaste')).toHaveTextContent(`${ANA.name}RFCNo indicado`);
  expect(screen.getByLabelText(/según su e.firma/)).toHaveTextContent(
    /GLORIA HERNÁNDEZ.*HEGG560427AB1.*3000.*revocación no consultada/,
  );
  expect(screen.getByText('Ver registro público').search).toBe('?signature=f1');
});

test('an added signer can be given an RFC', async () => {
  await show({ registrationOpen: true });
  await userEvent.click(screen.getByText('Agregar firmante'));
  await userEvent.type(await screen.findByLabelText('Nombre completo'), 'Bo');
  await userEvent.type(screen.getByLabelText('Correo electrónico'), 'b@x.mx');
  await userEvent.click(screen.getByText('Exigir RFC o CURP'));
  await userEvent.type(screen.getByLabelText('RFC (opcional)'), 'hegg560427{Enter}');
  expect(screen.getByLabelText('RFC (opcional)')).toBeInvalid();
  await userEvent.keyboard('ab1{Enter}');
  expect(contractsApi.post.mock.calls).toEqual([
    [
      'advanced-signature/signer/add/d1',
      { name: 'Bo', email: 'b@x.mx', rfc: 'HEGG560427AB1' },
      { headers: { 'Idempotency-Key': expect.any(String) } },
    ],
  ]);
});

test('an added signer can be asked to verify their identity', async () => {
  await show({ registrationOpen: true });
  await userEvent.click(screen.getByText('Agregar firmante'));
  await userEvent.type(await screen.findByLabelText('Nombre completo'), 'Bo');
  await userEvent.click(screen.getByText('Verificar su identidad antes de firmar'));
  await userEvent.type(screen.getByLabelText('Correo electrónico'), 'b@x.mx{Enter}');
  expect(contractsApi.post.mock.lastCall[1]).toEqual({
    name: 'Bo',
    email: 'b@x.mx',
    requireKyc: true,
  });
});

describe('the constancia of a completed document', () => {
  const [ASK, UPLOAD] = ['Solicitar constancia', 'Subir constancia'];
  const nom151Problem = { message: 'El proveedor no responde', attempts: 2 };
  const unverified = { ...TOKEN_CHECK, nom151: false };

  test.each([
    ['none, with no provider', false, { nom151: 'none' }, /Sin constancia/, [UPLOAD]],
    ['none', true, { nom151: 'none' }, /Sin constancia/, [ASK, UPLOAD]],
    ['pending', true, { nom151: 'pending', nom151Problem }, /no responde. Llevamos 2/, [UPLOAD]],
    [
      'issued',
      true,
      { nom151: 'issued', constancia: TOKEN_CHECK },
      /Emitida.*PSC de pruebas/,
      ['Descargar constancia'],
    ],
    [
      "issued on the operator's word",
      true,
      { nom151: 'issued', constancia: { ...TOKEN_CHECK, onOperatorsWord: true } },
      /acreditado según quien administra/,
      ['Descargar constancia'],
    ],
    [
      'not verified',
      true,
      { nom151: 'issued', constancia: unverified },
      /^(?!.*Emitida).*No verificada/,
      [ASK, UPLOAD, 'Descargar sello recibido'],
    ],
  ])('%s', async (_, hasProvider, changes, words, buttons) => {
    registry.installation.nom151Provider = hasProvider;
    await show({ status: 'completed', ...changes });
    const card = screen.getByLabelText('Constancia NOM-151');
    expect(card).toHaveTextContent(words);
    expect(
      within(card)
        .getAllByRole('button')
        .map(({ textContent }) => textContent),
    ).toEqual(buttons);
  });
});

test("a wallet's address is shown, and not as an identity", async () => {
  const wallet = `0x${'aB'.repeat(20)}`;
  const signature = { id: 'f1', kind: 'block_chain', fiel: null, wallet };
  const waiting = { ...ANA, id: 's2', name: 'Luis', kinds: ['fiel', 'block_chain'] };
  await show({ signers: [{ ...ANA, status: 'signed', signature }, waiting] });
  expect(screen.getByLabelText(ANA.name)).toHaveTextContent(wallet);
  expect(screen.getByLabelText(ANA.name)).toHaveTextContent('no su identidad');
  expect(screen.getByLabelText('Luis')).toHaveTextContent('Solo con e.firma o wallet');
});

test("the company's values and a signer's read with their label, as they are printed", async () => {
  const date = { key: 'f_1', label: 'Primer pago', type: 'date', value: '2027-01-31', inPdf: true };
  const values = [
    { key: 'curp', label: null, type: 'curp', value: 'HEGG560427MVZRRL04' },
    { key: 'acepto_el_aviso', label: null, type: 'checkbox', value: 'true' },
  ];
  const signature = { id: 'f1', kind: 'graphic' };
  await show({
    documentFields: [date],
    signers: [{ ...ANA, status: 'signed', signature, values }],
  });
  expect(screen.getByText('Primer pago').nextSibling).toHaveTextContent('31/01/2027');
  expect(screen.getByLabelText('Datos que llenó')).toHaveTextContent(
    'CURPHEGG560427MVZRRL04Acepto el avisoSí',
  );
});

test("a signer's identity leads to its report, where reports are offered", async () => {
  const signers = [{ ...ANA, kyc: { state: 'in_review', reportId: 'r1' } }];
  await show({ signers });
  expect(screen.getByLabelText(ANA.name)).toHaveTextContent('Identidad en revisión');
  expect(screen.queryByText('Revisar verificación')).toBeNull();

  cleanup();
  registry.remotes.push({ name: 'mfe-reports', routes: [{ path: '/reports/:id' }] });
  await show({ signers });
  expect(screen.getByText('Revisar verificación')).toHaveAttribute('href', '/reports/r1');
  registry.remotes.pop();
});
