import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { loadRegistry } from '@rubrica/shared/api';
import { ok, refusal, serveStubApi } from '@rubrica/shared/test';
import { renderSettled } from '../../../test/render-view';
import { VerifyPage } from './verify-page';

const ROUTE = 'POST /contracts/advanced-signature/verify/document';
const UNSIGNED = { integrity: 'unsigned', known: false, sha256: 'c'.repeat(64), signatures: [] };

const api = serveStubApi();

beforeEach(async () => {
  await loadRegistry();
  await renderSettled(<VerifyPage />);
});

function drop(name) {
  return userEvent.upload(screen.getByLabelText(/Arrastra el PDF/), new File(['%PDF'], name));
}

test('a visitor with no session gets the verdict, with the hash of their file', async () => {
  api.on(ROUTE, ok(UNSIGNED));
  await drop('contrato.pdf');

  const result = await screen.findByLabelText('Resultado');
  expect(screen.getByText('El documento no tiene firmas')).toHaveFocus();
  expect(result).toHaveTextContent(UNSIGNED.sha256);
  expect(result).toHaveTextContent('no tiene registro de este archivo');
  expect(api.calls.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test("a refused file never leaves the previous file's verdict on screen", async () => {
  api.on(ROUTE, ok(UNSIGNED));
  await drop('contrato.pdf');
  await screen.findByLabelText('Resultado');

  api.on(ROUTE, refusal('not_pdf'));
  await drop('foto.pdf');
  expect(await screen.findByText('El archivo no es un PDF')).toBeVisible();
  expect(screen.queryByLabelText('Resultado')).toBeNull();
});

test.each([
  ['PK\x03\x04', 'evidencia.pdf', 'evidence'],
  ['', 'vacío.zip', 'evidence'],
  ['%PDF', 'contrato.zip', 'document'],
])('%j named %s goes to verify/%s', async (content, name, route) => {
  await userEvent.upload(screen.getByLabelText(/Arrastra el PDF/), new File([content], name));
  await screen.findByRole('alert');
  expect(api.routesCalled()).toEqual([`POST /contracts/advanced-signature/verify/${route}`]);
});

test.each([
  ['Contrato (certificado).xml', 'Elige el ZIP'],
  ['constancia.TSR', 'pestaña «Constancia»'],
])('a dropped %s is told where it is checked, and is not uploaded', async (name, advice) => {
  const dataTransfer = { files: [new File(['otro formato'], name)] };
  fireEvent.drop(screen.getByText(/Arrastra el PDF/), { dataTransfer });
  expect(await screen.findByRole('alert')).toHaveTextContent(advice);
  expect(api.routesCalled()).toEqual([]);
});
