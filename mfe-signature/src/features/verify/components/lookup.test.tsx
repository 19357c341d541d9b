import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { loadRegistry } from '@rubrica/shared/api';
import { ok, serveStubApi } from '@rubrica/shared/test';
import { hashOf } from '../../../test/files';
import { renderSettled } from '../../../test/render-view';
import { STAMP } from '../../../test/stamps';
import { VerifyPage } from './verify-page';

const VERIFY = 'GET /contracts/advanced-signature/verify';
const HASH = hashOf('contrato');
const DOCUMENT = {
  company: 'Financiera <b>Norte</b>',
  status: 'completed',
  sha256: HASH,
  isFinal: true,
  completedAt: '2026-03-01T18:00:00Z',
  nom151: 'issued',
  signerCount: 1,
  signatures: [{ name: 'A*** M***', kind: 'fiel', time: '2026-03-01T17:00:00Z', isMatch: false }],
};

const api = serveStubApi();
beforeEach(loadRegistry);

const found = (changes) => ok({ document: { ...DOCUMENT, ...changes }, stamps: [] });

async function visit(query) {
  await renderSettled(<VerifyPage />, `/?${query}`);
  return screen.findByLabelText('Resultado');
}

test("the QR code's link looks the hash up at once, and says what a record is worth", async () => {
  api.on(`${VERIFY}/hash/${HASH}`, found());
  const result = await visit(`hash=${HASH}`);
  expect(screen.getByRole('tab', { selected: true })).toHaveTextContent('Hash');
  for (const words of ['A*** M***', 'e.firma', DOCUMENT.company, 'La prueba más fuerte']) {
    expect(result).toHaveTextContent(words);
  }
});

test("a partial version is called one, and does not borrow the final file's constancia", async () => {
  api.on(`${VERIFY}/signature/${STAMP.id}`, found({ isFinal: false, signerCount: 2 }));
  const result = await visit(`signature=${STAMP.id}`);
  expect(result).toHaveTextContent(/versión parcial.*1 de 2 firmas.*se completó después/);
  expect(result).not.toHaveTextContent('NOM-151');
});

test("what rests on the operator's word is said to", async () => {
  const signatures = [{ ...DOCUMENT.signatures[0], issuedBySat: false }];
  api.on(`${VERIFY}/hash/${HASH}`, found({ nom151OnOperatorsWord: true, signatures }));
  expect(await visit(`hash=${HASH}`)).toHaveTextContent(
    /lo declara el operador.*no lleva a las raíces de producción del SAT/,
  );
});

test('a stamp is found by its id', async () => {
  api.on(`GET /contracts/timestamp/${STAMP.id}`, ok(STAMP));
  expect(await visit(`timestamp=${STAMP.id}`)).toHaveTextContent(STAMP.hash);
});

test('nothing found is no error', async () => {
  expect(await visit(`hash=${HASH}`)).toHaveTextContent('no quiere decir que sea falso');
  expect(screen.queryByRole('alert')).toBeNull();
});

test("a proxy's 404 is an error with a retry, not an absence", async () => {
  api.on(`${VERIFY}/hash/${HASH}`, { status: 404, body: '<h1>Not found</h1>' });
  await renderSettled(<VerifyPage />, `/?hash=${HASH}`);
  const retry = await screen.findByText('Recargar');
  api.on(`${VERIFY}/hash/${HASH}`, found());
  await userEvent.click(retry);
  expect(await screen.findByLabelText('Resultado')).toHaveTextContent('Tenemos registro');
});

test('a link that was cut short says so, and asks nothing', async () => {
  await renderSettled(<VerifyPage />, `/?hash=${HASH.slice(0, 40)}`);
  expect(await screen.findByRole('alert')).toHaveTextContent('este tiene 40');
  expect(api.calls).toEqual([]);
});

test('a file is looked up by its hash alone, and a refused one clears the result', async () => {
  api.on(`${VERIFY}/hash/${HASH}`, found());
  await renderSettled(<VerifyPage />, '/?section=hash');
  const drop = (content) =>
    userEvent.upload(screen.getByLabelText(/sin subirlo/), new File([content], 'mío.pdf'));

  await drop('contrato');
  expect(await screen.findByLabelText('Resultado')).toHaveTextContent('mío.pdf');
  expect(screen.getByLabelText('Hash SHA-256')).toHaveValue(HASH);
  expect(api.routesCalled()).toEqual([`${VERIFY}/hash/${HASH}`]);

  await drop('');
  await screen.findByText('El archivo está vacío');
  expect(screen.queryByLabelText('Resultado')).toBeNull();
});
