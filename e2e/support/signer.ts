import { createPrivateKey } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { pipeline } from 'node:stream';
import { expect, type Page } from '@playwright/test';
import type { Installation } from './installation';
import { boundsOf, button, expectPainted, heading, tab } from './screens';
import { newEmail, placeAt } from '../../server/test/support/client';
import { codeIn } from '../../server/test/support/mailbox';

/** Each of `signers` holds what sets that one apart, such as its `kinds`. */
export const sendTo = (app, company, ...signers) =>
  app.send(company, {
    name: 'Contrato de crédito',
    signers: signers.map((given, index) => ({
      index,
      email: newEmail(),
      name: `Firmante ${index}`,
      signPlace: placeAt(index),
      ...given,
    })),
  });

/** The same invitation, opened at another address of the server. */
export const at = (origin: string, app: Installation, signer) => ({
  ...signer,
  inviteUrl: signer.inviteUrl.replace(app.url, origin),
});

export const pad = (page: Page) => page.getByRole('img', { name: 'Recuadro para dibujar' });

export async function typeMailedCode(page: Page, app: Installation, { email }) {
  const code = codeIn(await app.mailbox.take(email, /código/));
  await page.getByLabel('Código de verificación').fill(code);
  await button(page, 'Verificar código').click();
  await expect(heading(page, 'Lee el documento')).toBeVisible();
}

export async function openDocument(page: Page, app: Installation, signer) {
  await page.goto(signer.inviteUrl);
  await button(page, 'Enviar código').click();
  await typeMailedCode(page, app, signer);
}

export async function finishReading(page: Page) {
  await expectPainted(page);
  await button(page, 'Continuar').click();
}

/** Answers each field as it is asked, by its label. `true` ticks a box, and a date is 2026-12-31. */
export async function fillFields(page: Page, answers: Record<string, string | true>) {
  const asked = page.locator('.field-form label');
  const labels = [];
  for (let left = Object.keys(answers).length; left > 0; left -= 1) {
    const label = (await asked.textContent())!;
    const answer = answers[label];
    expect(answer, `an answer to «${label}»`).toBeDefined();
    const input = page.locator('.field-form input');
    await (answer === true ? input.check() : input.fill(answer));
    await button(page, left > 1 ? 'Siguiente' : 'Continuar').click();
    await expect(asked.getByText(label, { exact: true })).toHaveCount(0);
    labels.push(label);
  }
  await expect(heading(page, 'Completa tus datos')).toBeHidden();
  return labels;
}

export async function reachSigning(page: Page, app: Installation, signer) {
  await openDocument(page, app, signer);
  await finishReading(page);
}

export async function reachMarkStep(page: Page, app: Installation, signer) {
  await reachSigning(page, app, signer);
  await expect(heading(page, 'Crea tu firma')).toBeVisible();
}

/** One finger's stroke, as real touch input: the page would scroll if it did not claim it. */
export async function drawWithFinger(page: Page) {
  await pad(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await boundsOf(pad(page));
  const device = await page.context().newCDPSession(page);
  for (let step = 0; step < 24; step += 1) {
    const point = {
      x: x + width * (0.15 + step * 0.03),
      y: y + height * (0.5 + Math.sin(step) * 0.2),
    };
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await device.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(button(page, 'Deshacer')).toBeEnabled();
}

export const chooseTyped = (page: Page) => tab(page, 'Escribir').click();

export const expectSigned = (page: Page) =>
  expect(page.getByText('Firma generada exitosamente')).toBeVisible();

export async function confirmSignature(page: Page) {
  await button(page, 'Firmar documento').click();
  await button(page, 'Firmar').click();
  await expectSigned(page);
}

export const certificateSlot = (page: Page) => page.getByLabel('Certificado (.cer)');
export const keySlot = (page: Page) => page.getByLabel('Llave privada (.key)');
export const keyPassword = (page: Page) => page.getByLabel('Contraseña de la llave privada');

export const picked = (name: string, buffer: Buffer) => ({
  name,
  buffer,
  mimeType: 'application/octet-stream',
});

/** Picks both files at once, in the order that a picker would not tell apart. */
export async function offerFiel(page: Page, { cer, key, password }) {
  await certificateSlot(page).setInputFiles([picked('llave.key', key), picked('mi.cer', cer)]);
  await expect(page.getByText('Vigencia')).toBeVisible();
  await keyPassword(page).fill(password);
  await button(page, 'Abrir e.firma').click();
}

export async function openFiel(page: Page, fiel) {
  await offerFiel(page, fiel);
  await expect(page.getByText('Tu e.firma está abierta')).toBeVisible();
}

/** A second address for a server, which keeps every byte sent to it: URLs, headers and bodies. */
export async function startWiretap(target: string) {
  const connections = new Map<net.Socket, Buffer[]>();
  const server = net.createServer((browser) => {
    const chunks: Buffer[] = [];
    connections.set(browser, chunks);
    browser.on('data', (chunk) => chunks.push(chunk));
    const { hostname, port } = new URL(target);
    pipeline(browser, net.connect(Number(port), hostname), browser, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as net.AddressInfo).port}`,
    sent: () => Buffer.concat([...connections.values()].flat()),
    forget: () => connections.forEach((chunks) => chunks.splice(0)),
    async close() {
      connections.forEach((_, browser) => browser.destroy());
      await once(server.close(), 'close');
    },
  };
}

/** Base64 writes the same bytes in three ways, by where they start. Its ends depend on the rest. */
const inBase64 = (bytes: Buffer, encoding: 'base64' | 'base64url') =>
  [0, 1, 2].map((skip) => {
    const whole = Math.floor((bytes.length - skip) / 3) * 3;
    return bytes.subarray(skip, skip + whole).toString(encoding);
  });

const spellingsOf = (bytes: Buffer) => [
  bytes.toString('latin1'),
  bytes.toString('hex'),
  bytes.toString('hex').toUpperCase(),
  bytes.join(','),
  ...inBase64(bytes, 'base64'),
  ...inBase64(bytes, 'base64url'),
];

/** Short enough that some survive the line breaks of PEM. */
const piecesOf = (bytes: Buffer) =>
  Array.from({ length: Math.floor(bytes.length / 16) }, (_, index) =>
    bytes.subarray(index * 16, index * 16 + 16),
  );

/** Which of a FIEL's secrets these bytes hold, whole or in part, in any common encoding. */
export function secretsIn(bytes: Buffer, { key, password }) {
  const open = createPrivateKey({ key, format: 'der', type: 'pkcs8', passphrase: password });
  const { d, p, q, dp, dq } = open.export({ format: 'jwk' });
  const secrets = {
    // Its first bytes name algorithms, as a certificate's do.
    'encrypted key': piecesOf(key.subarray(100)),
    'open key': [d, p, q, dp, dq].flatMap((part) => piecesOf(Buffer.from(part!, 'base64url'))),
    password: (['utf8', 'latin1', 'utf16le'] as const).map((as) => Buffer.from(password, as)),
  };
  return whichAreIn(bytes, secrets);
}

function whichAreIn(bytes: Buffer, secrets: Record<string, Buffer[]>) {
  const text = bytes.toString('latin1');
  const texts = [text, unescape(text), unescape(text.replaceAll('+', ' '))];
  const isThere = (spelling: string) => texts.some((each) => each.includes(spelling));
  return Object.keys(secrets).filter((name) => secrets[name].flatMap(spellingsOf).some(isThere));
}

/** The same for a wallet's private key and recovery phrase. */
export function walletSecretsIn(bytes: Buffer, { privateKey, phrase = '' }) {
  return whichAreIn(bytes, {
    key: piecesOf(Buffer.from(privateKey.slice(2), 'hex')),
    phrase: piecesOf(Buffer.from(phrase)),
  });
}

/** What outlasts the page, or shows in it. */
export const storedBy = async (page: Page) =>
  Buffer.from(
    await page.evaluate(async () =>
      JSON.stringify([
        { ...localStorage },
        { ...sessionStorage },
        document.cookie,
        history.state,
        document.documentElement.outerHTML,
        [...document.querySelectorAll('input')].map(({ value }) => value),
      ]),
    ),
  );
