import { jest } from '@jest/globals';
import { DAY, HOUR, MINUTE, SECOND } from '../src/platform/clock';
import { useApp } from './support/app';
import { eventsOf, newEmail, SIGNING } from './support/client';
import { codeIn, tokenIn } from './support/mailbox';

const app = useApp();
let company, document, signer, invite;

beforeEach(async () => {
  company = await app.newCompany({ name: 'Grupo 654321' });
  document = await app.send(company, { name: 'Folio 1234567890', sendEmailToUser: false });
  [signer] = document.signers;
  invite = tokenIn(signer.inviteUrl);
});

const ask = () => app.call('POST', `${SIGNING}/sign/code`, { token: invite });
const enter = (code) =>
  app.call('POST', `${SIGNING}/sign/code/verify`, { token: invite, json: { code } });
const other = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');
const address = (id, email) => `${id}/email/${encodeURIComponent(email)}`;
const askByAddress = (id, email) =>
  app.call('POST', `${SIGNING}/request/email/verification/${address(id, email)}`);
const enterByAddress = (id, email, code) =>
  app.call('POST', `${SIGNING}/verify/email/${address(id, email)}/code/${code}`);

test('a mail scanner that opens the link learns little and uses nothing up', async () => {
  expect(await app.ok('GET', `${SIGNING}/document/signer/invite`, { token: invite })).toEqual({
    access: 'invite',
    company: expect.objectContaining({ name: 'Grupo 654321' }),
    document: { id: document.id, name: 'Folio 1234567890' },
    privacyNoticeUrl: null,
    signer: { email: signer.email, address: signer.email, channel: 'email' },
  });
  expect((await app.details(company, document)).audit.events).toHaveLength(1);
  await app.sign(signer);
});

test('the code answers what its token would read first', async () => {
  const { token, view } = (await enter(await app.askForCode(signer))).payload;
  expect(view).toMatchObject({ access: 'signer', signer: { id: signer.id } });
  expect(await app.ok('GET', `${SIGNING}/document/signer/invite`, { token })).toEqual(view);
});

test('a spent code gives its token even when the view cannot be read', async () => {
  const code = await app.askForCode(signer);
  jest.spyOn(app.platform.trust, 'fielAuthorities').mockRejectedValueOnce(new Error('Gone'));
  expect((await enter(code)).payload).toEqual({ token: expect.any(String) });
});

test('a code works once, also pasted with a space', async () => {
  const code = await app.askForCode(signer);
  const answers = await Promise.all(
    [1, 2].map(() => enter(` ${code.slice(0, 3)} ${code.slice(3)}`)),
  );
  expect(answers.map(({ http }) => http).sort()).toEqual([200, 400]);
});

test('a code allows five tries, however many arrive at once', async () => {
  const code = await app.askForCode(signer);
  const answers = await Promise.all(Array.from({ length: 8 }, () => enter(other(code))));
  expect(answers.filter(({ code }) => code === 'code_invalid')).toHaveLength(5);
  expect(await enter(code)).toMatchObject({ http: 429, code: 'code_locked' });
  expect(eventsOf(await app.details(company, document), 'code_failed')).toHaveLength(5);
});

test('the fifth try may be the right one', async () => {
  const code = await app.askForCode(signer);
  for (let tries = 0; tries < 4; tries += 1) await enter(other(code));
  expect(await enter(code)).toMatchObject({ http: 200 });
});

test.each([
  [19, 200],
  [21, 400],
])('after %i minutes a code answers %i', async (minutes, http) => {
  const code = await app.askForCode(signer);
  app.travel(minutes * MINUTE);
  expect(await enter(code)).toMatchObject({ http });
});

test('one code every 30 seconds, and ten a day', async () => {
  await ask();
  const early = await ask();
  expect(early).toMatchObject({ http: 429, code: 'code_cooldown' });
  expect(Number(early.headers.get('retry-after'))).toBeGreaterThan(0);

  for (let sent = 1; sent < 10; sent += 1) {
    app.travel(30 * SECOND);
    expect(await ask()).toMatchObject({ http: 200 });
  }
  app.travel(HOUR);
  expect(await ask()).toMatchObject({ http: 429, code: 'code_daily_limit' });
  app.travel(DAY);
  expect(await ask()).toMatchObject({ http: 200 });
});

test('invited as Ana.Ruiz@ and typing ana.ruiz@ with a space is the same person', async () => {
  const domain = `${'muy-largo.'.repeat(12)}example.com`;
  const { id } = await app.send(company, { signers: [{ index: 0, email: `Ana.Ruiz@${domain}` }] });
  await askByAddress(id, `ana.ruiz@${domain} `);
  const code = codeIn(await app.mailbox.take(`ana.ruiz@${domain}`, /código/));

  const answer = await enterByAddress(id, `ANA.RUIZ@${domain}`, code);
  expect(answer.payload).toEqual({ token: expect.any(String) });
  expect(answer.headers.get('cache-control')).toBe('no-store');
  expect(answer.headers.get('referrer-policy')).toBe('no-referrer');
});

test('the calls without a token answer the same for a signer and a stranger', async () => {
  async function answersFor(id, email) {
    const answers = [await askByAddress(id, email), await askByAddress(id, email)];
    const code = email === signer.email ? codeIn(await app.mailbox.take(email)) : '000000';
    for (let tries = 0; tries < 6; tries += 1)
      answers.push(await enterByAddress(id, email, other(code)));
    return answers.map(({ http, bytes }) => `${http} ${bytes}`);
  }
  const forSigner = await answersFor(document.id, signer.email);
  expect(await answersFor(document.id, newEmail())).toEqual(forSigner);
  expect(await answersFor('0'.repeat(32), newEmail())).toEqual(forSigner);
});

test("a signer's token can be renewed until it expires, and the invite still works years on", async () => {
  const first = await app.sign(signer);
  await app.completed(company, document);
  app.travel(HOUR);
  const { token } = await app.ok('POST', `${SIGNING}/sign/refresh`, { token: first });
  app.travel(HOUR + MINUTE);
  await expect(app.read(first)).rejects.toThrow('token_expired');
  const final = await app.read(token);

  app.travel(5 * 365 * DAY);
  expect(await app.read(await app.prove(signer))).toEqual(final);
  expect(await app.verify(final)).toMatchObject({
    integrity: 'intact',
    complete: true,
    trusted: true,
  });
});
