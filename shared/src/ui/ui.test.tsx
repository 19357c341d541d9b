import { jest } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Suspense } from 'react';
import { AppProviders } from '../federation';
import {
  Alerts,
  Button,
  CompanyLogo,
  copyText,
  ErrorBoundary,
  Field,
  FileDrop,
  formatDate,
  Input,
  lazyView,
  Pagination,
  SectionTabs,
  showAlert,
} from '.';

const show = (ui: React.ReactNode) => render(ui, { wrapper: AppProviders });

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('copying works with no clipboard API, and says when it does not', async () => {
  let selected = '';
  document.execCommand = () => Boolean((selected = document.querySelector('textarea')!.value));
  expect(navigator.clipboard).toBeUndefined();
  expect([await copyText('llave'), selected]).toEqual([true, 'llave']);

  document.execCommand = () => false;
  expect(await copyText('llave')).toBe(false);
  expect(document.querySelector('textarea')).toBeNull();
});

test.each([{ loading: true }, { noClick: true }, { disabled: true }])(
  'a button with %j neither acts nor submits',
  async (state) => {
    const act = jest.fn();
    show(
      <form onSubmit={act}>
        <Button type="submit" onClick={act} {...state}>
          Firmar
        </Button>
      </form>,
    );
    await userEvent.click(screen.getByRole('button', { name: 'Firmar' }));
    expect(act).not.toHaveBeenCalled();
  },
);

test('an alert is text, and lasts five seconds', () => {
  jest.useFakeTimers();
  show(<Alerts />);
  act(() => showAlert('error', '<b>Ana</b>'));
  act(() => jest.advanceTimersByTime(4999));
  expect(screen.getByRole('alert')).toHaveTextContent('<b>Ana</b>');
  act(() => jest.advanceTimersByTime(1));
  expect(screen.queryByRole('alert')).toBeNull();
});

test("a field's error describes its control", () => {
  show(
    <Field label="Correo" error="Escribe un correo">
      <Input />
    </Field>,
  );
  expect(screen.getByLabelText('Correo')).toBeInvalid();
  expect(screen.getByLabelText('Correo')).toHaveAccessibleDescription('Escribe un correo');
});

test('tabs fall back to the first, and a change rewrites the URL in place', async () => {
  history.replaceState(null, '', '/company2?section=nope&keep=1');
  const entries = history.length;
  const sections = ['a', 'b'].map((id) => ({ id, label: id, content: `panel ${id}` }));
  show(<SectionTabs label="Secciones" sections={sections} />);
  expect(await screen.findByText('panel a')).toBeVisible();

  await userEvent.click(screen.getByRole('tab', { name: 'b' }));
  expect(await screen.findByText('panel b')).toBeVisible();
  expect([location.search, history.length]).toEqual(['?section=b&keep=1', entries]);
});

test('a view whose download failed is downloaded again on retry, and not before', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const load = jest
    .fn(async () => () => <p>Listo</p>)
    .mockRejectedValueOnce(new Error('secret detail'));
  const View = lazyView(load);
  show(
    <ErrorBoundary source="mfe-x">
      <Suspense>
        <View />
      </Suspense>
    </ErrorBoundary>,
  );

  expect(await screen.findByRole('alert')).toHaveTextContent(/Referencia: mfe-x-\w+/);
  expect(screen.queryByText(/secret detail/)).toBeNull();
  expect(load).toHaveBeenCalledTimes(1);
  await userEvent.click(screen.getByRole('button', { name: 'Recargar' }));
  expect(await screen.findByText('Listo')).toBeVisible();
});

test('a drop zone takes one file, and refuses two rather than choose', () => {
  const onFile = jest.fn();
  const file = new File(['%PDF'], 'a.pdf');
  show(<FileDrop label="Elige un PDF" onFile={onFile} />);

  fireEvent.drop(screen.getByText('Elige un PDF'), { dataTransfer: { files: [file, file] } });
  expect(screen.getByRole('alert')).toHaveTextContent('Elige un solo archivo');
  fireEvent.drop(screen.getByText('Elige un PDF'), { dataTransfer: { files: [file] } });
  expect(onFile.mock.calls).toEqual([[file]]);
});

test('from a page past the end, going back lands on the last one', async () => {
  const onChange = jest.fn();
  show(<Pagination page={9} take={10} total={21} onChange={onChange} />);
  expect(screen.getByRole('button', { name: 'Página siguiente' })).toBeDisabled();
  await userEvent.click(screen.getByRole('button', { name: 'Página anterior' }));
  expect(onChange).toHaveBeenCalledWith(3);
});

test('a count that stopped early says so, and leads on', () => {
  show(<Pagination page={100} take={10} total={1000} hasMore onChange={jest.fn()} />);
  expect(screen.getByText('991–1,000 de más de 1,000')).toBeVisible();
  expect(screen.getByRole('button', { name: 'Página siguiente' })).toBeEnabled();
});

test("a logo that does not load gives way to the product's", () => {
  show(<CompanyLogo company={{ name: 'Acme', logoUrl: '/logo.png' }} />);
  fireEvent.error(screen.getByRole('img', { name: 'Logo de Acme' }));
  expect(screen.getByRole('img', { name: 'Rúbrica' })).toBeVisible();
});

test('a bare date stays on its day', () => {
  expect(formatDate('2026-03-01')).toMatch(/^1 (de )?mar\.? (de )?2026$/);
});
