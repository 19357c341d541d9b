import type { Locator, Page } from '@playwright/test';
import type { Installation } from '../support/installation';
import type { startRelay } from '../support/relay';
import { button, link, logIn, sidebar } from '../support/screens';
import { until } from '../../server/test/support/scratch';

export interface Measurement {
  screen: string;
  bytes: number;
  files: number;
  budget: number;
}

/** Of each other remote, with the last text that it shows. */
const FIRST_SCREENS = [
  ['mfe-templates', '/templates', 'Todavía no tienes templates'],
  ['mfe-reports', '/reports', 'En proceso'],
  ['mfe-billing', '/billing', 'Meses anteriores'],
  ['mfe-docs', '/documentation', 'Consigue tu primera firma'],
  // It misses 50 kB by design: the page loads the partners' container, which shares not even React.
  ["mfe-wallet, with the partners' embed", '/components', 'Crear wallet', 110_000],
] as const;

type Relay = Awaited<ReturnType<typeof startRelay>>;

/** The JavaScript that crosses the relay on the way to each screen. `open` gives a cold browser. */
export async function measure(
  app: Installation,
  relay: Relay,
  open: () => Promise<Page>,
): Promise<Measurement[]> {
  async function count(screen: string, budget: number, ready: Locator): Promise<Measurement> {
    await ready.waitFor();
    await ready.page().waitForLoadState('networkidle');
    await until(() => relay.exchanges.every(({ isDone }) => isDone), 'the downloads to end');
    const scripts = relay.exchanges.splice(0).filter(({ type }) => type?.includes('javascript'));
    if (!scripts.some(({ encoding }) => encoding === 'br')) {
      throw new Error(`${screen}: no script arrived as brotli, so there is nothing to measure.`);
    }
    const bytes = scripts.reduce((sum, script) => sum + script.bytes, 0);
    return { screen, bytes, files: scripts.length, budget };
  }

  const company = await app.newCompany();
  const { signers } = await app.send(company, { name: 'Contrato' });

  const signer = await open();
  await signer.goto(signers[0].inviteUrl.replace(app.url, relay.url));
  const invite = await count(
    'Signer, until they can ask for a code',
    170_000,
    button(signer, 'Enviar código'),
  );

  const person = await open();
  const { widgetUrl } = await app.ok('POST', '/api/identity/services/report', {
    token: company.token,
  });
  await person.goto(widgetUrl.replace(app.url, relay.url));
  const widget = await count(
    'Identity widget, until they can consent',
    120_000,
    button(person, 'Aceptar y comenzar'),
  );

  const admin = await open();
  await admin.goto(relay.url);
  const login = await count('Login', 270_000, button(admin, 'Iniciar sesión'));

  await logIn(admin, company);
  await link(sidebar(admin), 'Firma Avanzada').click();
  await admin.getByRole('searchbox').waitFor();
  const further = [await count('The dashboard and mfe-signature', 50_000, link(admin, 'Contrato'))];

  for (const [remote, path, ready, budget = 50_000] of FIRST_SCREENS) {
    await admin.evaluate((address) => history.pushState(null, '', address), path);
    further.push(
      await count(
        remote,
        budget,
        admin.locator('main').getByText(ready).filter({ visible: true }).first(),
      ),
    );
  }
  return [invite, widget, login, ...further];
}
