import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { pdftotext, testWith } from '../src/evidence/test/tools';
import { useApp } from './support/app';
import { eventsOf, newEmail, PASSWORD, placeAt, SIGNING } from './support/client';
import { codeIn, tokenIn } from './support/mailbox';
import { filesUnder, until } from './support/scratch';
import { lineAt } from './support/templates';
import { startTwilio } from './support/twilio';

const MINUTE = 60_000;
const CODE_TEMPLATE = `HX${'c'.repeat(32)}`;

let twilio, company;
const app = useApp(async () => {
  twilio = await startTwilio();
  return { env: { ...twilio.env, TWILIO_WHATSAPP_TEMPLATES: `code=${CODE_TEMPLATE}` } };
});
beforeAll(async () => void (company = await app.newCompany()));
afterAll(() => twilio.close());

let phones = 0;
const newPhone = () => `+5255123400${String((phones += 1)).padStart(2, '0')}`;
const post = (path, token, json) => app.call('POST', `${SIGNING}/${path}`, { token, json });
const viewOf = (token) => app.ok('GET', `${SIGNING}/document/signer/invite`, { token });
const sendTo = (signer, options) =>
  app.send(company, { signers: [{ index: 0, signPlace: placeAt(0), ...signer }], ...options });
const correct = (document, json, signer = document.signers[0]) =>
  post(`signer/correct/${document.id}/${signer.id}`, company.token, json);

async function follow(message) {
  const response = await fetch(/http\S+/.exec(message.Body)[0], { redirect: 'manual' });
  return tokenIn(response.headers.get('location'));
}

/** Brings forward the jobs of one document that are set for later. */
async function runLaterJobs(queue, document) {
  const { rows } = await app.platform.db.execute(sql`
    with due as (
      select id, start_after from pgboss.job
      where name = ${queue} and state = 'created' and data->>'documentId' = ${document.id})
    update pgboss.job set start_after = now() from due where job.id = due.id
    returning extract(epoch from due.start_after - now()) / 86400 as days`);
  return rows.map(({ days }) => Math.round(days));
}

describe('a signer with only a phone', () => {
  testWith('pdftotext')(
    'is invited, proves it and signs by SMS, and the evidence says so',
    async () => {
      const phone = newPhone();
      const written = `${phone.slice(3, 5)} ${phone.slice(5, 9)}-${phone.slice(9)}`;
      const document = await sendTo({ phone: written }, { name: 'Pagaré de Raúl' });
      expect(document.signers[0]).toMatchObject({ email: null, phone });

      const invite = await twilio.take(phone);
      expect(invite.Body).toMatch(/^Financiera Norte te pide firmar "Pagaré de Raul": http/);
      expect(invite.Body.length).toBeLessThanOrEqual(160);
      const link = await follow(invite);
      expect((await viewOf(link)).signer).toEqual({ email: null, address: phone, channel: 'sms' });

      await post('sign/code', link);
      const code = codeIn({ text: (await twilio.take(phone, /codigo/)).Body });
      const { token } = (await post('sign/code/verify', link, { code })).payload;
      expect((await viewOf(token)).consent).toContain('mi teléfono');
      await app.read(token);
      await app.save(token, { name: 'Raúl Ortiz' });
      const details = await app.completed(company, document);
      expect(await follow(await twilio.take(phone, /quedo firmado/))).toBe(link);
      expect(eventsOf(details, 'code_verified')[0]).toMatchObject({
        actor: phone,
        data: { to: phone, channel: 'sms' },
      });

      const download = (what) =>
        app.ok('GET', `${SIGNING}/document/${document.id}/${what}`, company);
      const sheet = pdftotext(await download('certificate')).replace(/\s+/g, ' ');
      expect(sheet).toContain('Confirmó el código que se envió ahí por SMS');
      expect((await download('xml/certificate')).toString()).toMatch(
        new RegExp(`<IdentidadComprobada>\\s*<Telefono>\\${phone}</Telefono>\\s*<Canal>sms<`),
      );
      expect(app.logged.join('')).not.toMatch(
        new RegExp(`\\b${code}\\b|${invite.Body.slice(-20)}`),
      );
    },
  );

  test("gets WhatsApp's approved content where there is one", async () => {
    const phone = newPhone();
    const document = await sendTo({ phone, email: newEmail(), channel: 'whatsapp' });
    const { signers } = document;
    expect(await twilio.take(`whatsapp:${phone}`)).toMatchObject({
      From: 'whatsapp:+15005550006',
      Body: expect.stringContaining('te pide firmar'),
    });
    const link = tokenIn(signers[0].inviteUrl);
    await post('sign/code', link);
    const message = await twilio.take(`whatsapp:${phone}`, new RegExp(CODE_TEMPLATE));
    const code = JSON.parse(message.ContentVariables)[1];
    expect(await post('sign/code/verify', link, { code })).toMatchObject({ http: 200 });
    expect(app.mailbox.to(signers[0].email)).toEqual([]);

    const other = newPhone();
    expect((await correct(document, { phone: other })).payload.email).toBe(signers[0].email);
    await twilio.take(`whatsapp:${other}`);
  });

  test('is refused for a number that is none, a channel with no address, or a repeat', async () => {
    const send = (...people) =>
      app.send(company, { signers: people.map((person, index) => ({ index, ...person })) });
    await expect(send({ phone: '55 1234' })).rejects.toThrow(/signers.0.phone: Escribe los 10/);
    await expect(send({ email: newEmail(), channel: 'sms' })).rejects.toThrow(/phone: hace falta/);
    await expect(send({ phone: '5512345678' }, { phone: '+5215512345678' })).rejects.toThrow(
      /signer_duplicate/,
    );
  });

  test('has their code saved where Twilio is not set, and the evidence owns up to it', async () => {
    const document = await sendTo({ phone: newPhone() }, { sendEmailToUser: false });
    const link = tokenIn(document.signers[0].inviteUrl);
    const settings = app.config.twilio;
    app.config.twilio = undefined;
    await post('sign/code', link);
    const saved = () =>
      filesUnder(`${app.config.dataDir}/mail`).find((name) => name.endsWith('.txt'));
    const file = await until(saved).finally(() => (app.config.twilio = settings));

    const [code] = /\b\d{6}\b/.exec(readFileSync(file, 'utf8'));
    const { token } = (await post('sign/code/verify', link, { code })).payload;
    await app.read(token);
    await app.save(token);
    await app.completed(company, document);
    const xml = await app.ok('GET', `${SIGNING}/document/${document.id}/xml/certificate`, company);
    expect(xml.toString()).toContain('<CodigoSinEnviar>true<');
  });
});

describe('a message that did not arrive', () => {
  const undeliveredOf = async (document, isReady) =>
    (await app.detailsWhen(company, document, ({ undelivered }) => isReady(undelivered)))
      .undelivered;

  test('is shown while it is retried, and no longer once it is sent', async () => {
    const phone = newPhone();
    twilio.refuse = ({ To }) => To === phone && [503, 20503];
    const document = await sendTo({ phone });
    expect(await undeliveredOf(document, (list) => list.length)).toMatchObject([
      { kind: 'invite', to: phone, channel: 'sms', state: 'retrying' },
    ]);
    twilio.refuse = () => undefined;
    const link = /http\S+/.exec((await twilio.take(phone)).Body)[0];
    await undeliveredOf(document, (list) => list.length === 0);
    expect(app.logged.join('')).not.toContain(link);
  });

  test('is shown with its cause when Twilio refuses it, or reports on it later', async () => {
    const [landline, unknown] = [newPhone(), newPhone()];
    twilio.refuse = ({ To }) => To === landline && [400, 21614];
    const document = await sendTo({ phone: landline });
    expect(await undeliveredOf(document, (list) => list.length)).toMatchObject([
      { state: 'failed', problem: 'El número no es de un celular (Twilio 21614)' },
    ]);

    await correct(document, { phone: unknown });
    const message = await twilio.take(unknown);
    await app.detailsWhen(company, document, ({ signers }) => signers[0].inviteMail === 'sent');
    await twilio.report(message, { MessageStatus: 'delivered' });
    const failure = { MessageStatus: 'undelivered', ErrorCode: '30005' };
    const forged = { StatusCallback: message.StatusCallback.replace('ticket=', 'ticket=A') };
    expect((await twilio.report(forged, failure)).status).toBe(404);
    expect(await app.details(company, document)).toMatchObject({
      undelivered: [],
      hasUndelivered: false,
    });

    expect((await twilio.report(message, failure)).status).toBe(204);
    expect(await app.details(company, document)).toMatchObject({
      hasUndelivered: true,
      undelivered: [
        { to: unknown, state: 'failed', problem: expect.stringContaining('no existe') },
      ],
      signers: [{ inviteMail: 'failed' }],
    });
  });

  test('is made up for by an invite that is sent again', async () => {
    const email = newEmail();
    app.mailbox.refuse = ({ rcpt, subject }) =>
      rcpt === email && /^Recordatorio/.test(subject) && 550;
    const document = await sendTo({ email });
    await app.detailsWhen(company, document, ({ signers }) => signers[0].inviteMail === 'sent');
    await runLaterJobs('reminder', document);
    expect(await undeliveredOf(document, (list) => list.length)).toMatchObject([
      { kind: 'reminder' },
    ]);
    await post(`invite/renotify/all-pending/${document.id}`, company.token);
    await undeliveredOf(document, (list) => list.length === 0);
  });

  test('is shown for the final copy too', async () => {
    const email = newEmail();
    app.mailbox.refuse = ({ rcpt, subject }) =>
      rcpt === email && /quedó firmado/.test(subject) && 550;
    const document = await sendTo({ email });
    await app.sign(document.signers[0]);
    expect(await undeliveredOf(document, (list) => list.length)).toMatchObject([
      { kind: 'completed', to: email, state: 'failed' },
    ]);
  });
});

describe('correcting an address', () => {
  test('ends the old link, token and code, and drops what its holder typed', async () => {
    const [wrong, right] = [newEmail(), newEmail()];
    const requiredFields = [{ key: 'puesto', place: lineAt(0) }];
    const document = await sendTo({ email: wrong, name: 'Ana', requiredFields });
    const [before] = document.signers;
    const stranger = await app.open(before);
    await post('document-field/fill/field', stranger, { key: 'puesto', value: 'Intruso' });
    app.travel(MINUTE);
    const oldCode = await app.askForCode(before);

    const after = (await correct(document, { email: right })).payload;
    expect(tokenIn((await app.mailbox.take(right)).text)).toBe(tokenIn(after.inviteUrl));
    expect((await post('sign/code', tokenIn(before.inviteUrl))).code).toBe('invite_invalid');
    expect((await app.save(stranger)).code).toBe('invite_invalid');
    const tried = await post('sign/code/verify', tokenIn(after.inviteUrl), { code: oldCode });
    expect(tried.code).toBe('code_invalid');

    const token = await app.prove(after);
    expect((await viewOf(token)).signer).toMatchObject({ name: 'Ana', fields: [{ value: null }] });
    expect((await app.save(token)).code).toBe('document_unread');
    await app.read(token);
    await post('document-field/fill/field', token, { key: 'puesto', value: 'Gerente' });
    const { signatureId } = (await app.save(token)).payload;

    const details = await app.completed(company, document);
    const path = `${SIGNING}/document/${document.id}/signature/${signatureId}`;
    expect(await app.ok('GET', path, company)).toMatchObject({
      provenAddress: right,
      viewedAt: eventsOf(details, 'viewed')[1].time,
    });
    expect(eventsOf(details, 'signer_corrected')).toMatchObject([
      { data: { from: wrong, to: right } },
    ]);
    expect((await correct(document, { email: newEmail() })).code).toBe('document_closed');
  });

  test('stops a signature that was already on its way through the old link', async () => {
    const document = await sendTo({ email: newEmail() }, { sendEmailToUser: false });
    const token = await app.open(document.signers[0]);
    const { workers } = app.platform;
    const { run } = workers;
    workers.run = async (task, ...rest) => {
      if (task === 'addGraphicSignature') await correct(document, { email: newEmail() });
      return run(task, ...rest);
    };
    const answer = await app.save(token).finally(() => (workers.run = run));
    expect(answer.code).toBe('invite_invalid');
    expect((await app.details(company, document)).signers[0].status).toBe('pending');
  });

  test("keeps the link for a name alone, and refuses another signer's address or a signed one", async () => {
    const document = await app.send(company, { signers: 2, sendEmailToUser: false });
    const [first, second] = document.signers;
    expect((await correct(document, { name: 'Ana Muñoz' })).payload).toEqual(first);
    expect((await correct(document, { email: second.email })).code).toBe('signer_duplicate');
    expect((await correct(document, {})).code).toBe('invalid_input');
    await app.sign(second);
    expect((await correct(document, { email: newEmail() }, second)).code).toBe('already_signed');
  });
});

test('reminders go at the set pace to whoever is up, and end when they sign', async () => {
  const document = await app.send(company, { signers: 2, ordered: true, remindEveryDays: 2 });
  const silent = await app.send(company, { sendEmailToUser: false });
  const [first, second] = document.signers;
  expect(await runLaterJobs('reminder', silent)).toEqual([]);

  expect(await runLaterJobs('reminder', document)).toEqual([2]);
  expect((await app.mailbox.take(first.email, /^Recordatorio/)).text).toContain(first.inviteUrl);
  await app.detailsWhen(company, document, ({ signers }) => signers[0].reminders === 1);
  await app.sign(first);

  // The second's fifth is their last.
  await app.platform.db.execute(sql`update pgboss.job set data = data || '{"number": 5}'
    where name = 'reminder' and data->>'signerId' = ${second.id}`);
  expect(await runLaterJobs('reminder', document)).toEqual([2, 2]);
  const details = await app.detailsWhen(
    company,
    document,
    ({ signers }) => signers[1].reminders === 5,
  );
  expect(await runLaterJobs('reminder', document)).toEqual([]);
  expect(eventsOf(details, 'reminded').map(({ data }) => data.to)).toEqual([
    first.email,
    second.email,
  ]);
});

test('the sender hears of a document that expires', async () => {
  const document = await app.send(company, { name: 'Por vencer', expiresInDays: 1 });
  expect((await app.mailbox.take(document.signers[0].email)).text).toContain('Tienes hasta el');
  const { clock } = app.platform;
  app.platform.clock = () => new Date(+clock() + 25 * 60 * MINUTE);
  expect(await runLaterJobs('expire-document', document)).toEqual([1]);
  await app.mailbox
    .take(company.email, /«Por vencer» venció/)
    .finally(() => (app.platform.clock = clock));
});

test('the signing code comes after the reading and the fields, and before the signature', async () => {
  const email = newEmail();
  const requiredFields = [{ key: 'puesto', place: lineAt(0) }];
  const document = await sendTo({ email, requiredFields }, { requireSigningCode: true });
  const token = await app.prove(document.signers[0]);
  const fill = (value) => post('document-field/fill/field', token, { key: 'puesto', value });
  async function askForCode() {
    await app.ok('POST', `${SIGNING}/sign/generate/otp`, { token });
    return codeIn(await app.mailbox.take(email, /código para firmar/));
  }

  expect((await post('sign/generate/otp', token)).code).toBe('document_unread');
  await app.read(token);
  expect((await post('sign/generate/otp', token)).code).toBe('fields_missing');
  await fill('Gerente');
  expect((await app.save(token)).code).toBe('signing_code_required');

  const code = await askForCode();
  const invite = tokenIn(document.signers[0].inviteUrl);
  expect((await post('sign/code/verify', invite, { code })).code).toBe('code_invalid');
  const wrong = code === '000000' ? '000001' : '000000';
  expect((await post(`sign/verify/otp/${wrong}`, token)).code).toBe('code_invalid');
  expect(await post(`sign/verify/otp/${code}`, token)).toMatchObject({ http: 200 });
  await fill('Gerente');
  expect((await viewOf(token)).signer.signingCode).toBe('confirmed');
  await fill('Director');
  expect((await app.save(token)).code).toBe('signing_code_required');

  app.travel(MINUTE);
  await post('sign/verify/otp', token, { code: await askForCode() });
  app.travel(21 * MINUTE);
  expect((await viewOf(token)).signer.signingCode).toBe('needed');
  const json = { email: company.email, password: PASSWORD };
  company = { ...company, ...(await app.ok('POST', '/api/identity/user/login', { json })) };
  await post('sign/verify/otp', token, { code: await askForCode() });
  const { signatureId } = (await app.save(token)).payload;
  const record = await app.ok(
    'GET',
    `${SIGNING}/document/${document.id}/signature/${signatureId}`,
    company,
  );
  const details = await app.details(company, document);
  expect(record.signingCodeVerifiedAt).toBe(eventsOf(details, 'signing_code_verified')[2].time);
});

test("a signer returns only to the company's origins", async () => {
  const shop = await app.newCompany({ origin: 'https://tienda.example' });
  const send = (redirectUrl) =>
    app.send(shop, { signers: [{ index: 0, email: newEmail(), redirectUrl }] });
  for (const url of [
    'https://tienda.example.otro.example/',
    'http://tienda.example/',
    'javascript:1',
  ]) {
    await expect(send(url)).rejects.toThrow(/redirectUrl/);
  }
  const token = await app.prove((await send('https://tienda.example/listo?a=1')).signers[0]);
  expect((await viewOf(token)).signer.redirectUrl).toBe('https://tienda.example/listo?a=1');
  const json = { origin: ['https://nueva.example'] };
  await app.ok('PUT', '/api/identity/company/origin', { token: shop.token, json });
  expect((await viewOf(token)).signer.redirectUrl).toBeNull();
});

test("one code opens that address's pending documents of one company, for a few hours", async () => {
  const email = newEmail();
  const mine = { index: 1, email };
  const other = { index: 0, email: newEmail() };
  const send = (options, sender = company) =>
    app.send(sender, { signers: [mine], sendEmailToUser: false, ...options });
  const [first, second, third] = [
    await send(),
    await send({ signers: [other, mine] }),
    await send(),
  ];
  const notYet = await send({ signers: [other, mine], ordered: true });
  const cancelled = await send();
  await post(`document/${cancelled.id}/cancel`, company.token);
  const strangers = [await send({}, await app.newCompany()), await send({ signers: [other] })];

  let token = await app.prove(first.signers[0]);
  const pending = async () => (await app.ok('GET', `${SIGNING}/sign/pending`, { token })).items;
  const exchange = ({ id }) => post('sign/exchange', token, { documentId: id });
  expect((await pending()).map(({ id }) => id)).toEqual([first.id, second.id, third.id]);
  for (const document of strangers)
    expect((await exchange(document)).code).toBe('document_not_found');
  expect((await exchange(notYet)).code).toBe('not_your_turn');
  expect((await exchange(cancelled)).code).toBe('document_closed');

  await exchange(first);
  await exchange(second);
  token = (await exchange(second)).payload.token;
  await app.read(token);
  const { signatureId } = (await app.save(token, { viewer: 'skipped' })).payload;
  expect((await pending()).map(({ id }) => id)).toEqual([first.id, third.id]);
  const [ofFirst, ofSecond] = [
    await app.details(company, first),
    await app.details(company, second),
  ];
  expect([ofFirst, ofSecond].map((it) => eventsOf(it, 'code_reused').length)).toEqual([0, 1]);
  expect(eventsOf(ofSecond, 'code_reused')[0].data.verifiedEvent).toBe(
    eventsOf(ofFirst, 'code_verified')[0].hash,
  );
  expect(
    await app.ok('GET', `${SIGNING}/document/${second.id}/signature/${signatureId}`, company),
  ).toMatchObject({
    isCodeReused: true,
    viewerSkipped: true,
    consent: expect.stringMatching(/^Tengo a mi disposición .* sin abrirlo aquí/),
    codeVerifiedAt: eventsOf(ofFirst, 'code_verified')[0].time,
  });

  for (let turn = 0; turn < 3; turn += 1) {
    app.travel(90 * MINUTE);
    token = (await post('sign/refresh', token)).payload.token;
  }
  expect((await exchange(third)).code).toBe('sitting_expired');
  await expect(pending()).rejects.toThrow(/sitting_expired/);
});
