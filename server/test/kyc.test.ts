import { createHash } from 'node:crypto';
import { jest } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { commandsOf, runCommands } from '../src/evidence/pack/test/run-guide';
import { describeCorpus } from '../src/evidence/test/corpus';
import { makePdf } from '../src/evidence/test/make-pdf';
import { pdfsig, pdftotext, testWith } from '../src/evidence/test/tools';
import { makeFiel } from '../src/evidence/test/make-fiel';
import { memberships, users } from '../src/features/accounts/tables';
import { DAY, HOUR, MINUTE } from '../src/platform/clock';
import { dataFolder } from '../src/platform/data-folder';
import { useApp } from './support/app';
import { fielTrustDir } from './support/authorities';
import { eventsOf, newEmail, PASSWORD, placeAt, SIGNING } from './support/client';
import {
  billOf,
  cardOf,
  faceOf,
  finishedReport,
  HOLDER,
  IDENTITY,
  OWNER,
  SERVICES,
  startReport,
  STRANGER,
  widgetOf,
} from './support/kyc';
import { codeIn, tokenIn } from './support/mailbox';
import { startReceiver } from './support/receiver';
import { filesUnder, until } from './support/scratch';
import { lineAt, LOAN, newTemplate, PROCEEDING, WEBHOOK } from './support/templates';
import { startTwilio } from './support/twilio';

let twilio, receiver, company;
const app = useApp(async () => {
  [twilio, receiver] = [await startTwilio(), await startReceiver()];
  return {
    env: {
      ...twilio.env,
      RUBRICA_TRUST_DIR: await fielTrustDir(),
      RUBRICA_WEBHOOK_ALLOW_PRIVATE: 'true',
    },
  };
});
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

// The models are real. A photo that they have already read is not read again.
beforeAll(() => {
  const { vision } = app.platform;
  const [run, known] = [vision.run, new Map()];
  const asHash = (_key, value) =>
    value?.type === 'Buffer' ? sha256(Buffer.from(value.data)) : value;
  vision.run = (task, input) => {
    const key = task + JSON.stringify(input, asHash);
    if (!known.has(key)) known.set(key, run(task, input));
    return known.get(key);
  };
});
beforeEach(async () => {
  company = await app.newCompany({ steps: ['id', 'liveness'] });
  await app.ok('PUT', WEBHOOK, { token: company.token, json: { webhook: receiver.url } });
});
afterAll(() => Promise.all([twilio.close(), receiver.close()]));

const asCompany = (method, path, { id }, json) =>
  app.call(method, `${SERVICES}/${path}?report=${id}`, { token: company.token, json });
const read = async (report) => (await asCompany('GET', 'report', report)).payload;
const checkOf = (report, name) => report.checks.find((check) => check.name === name);
const listed = async (query) =>
  (await app.ok('GET', `${SERVICES}/reports?${query}`, company)).map(({ id }) => id);
const storedImages = () =>
  filesUnder(dataFolder(app.config).files).filter((file) => file.includes('/reports/'));

/** Moves the clock, which ends the admin's token. */
async function travel(milliseconds) {
  app.travel(milliseconds);
  const json = { email: company.email, password: PASSWORD };
  Object.assign(company, await app.ok('POST', `${IDENTITY}/user/login`, { json }));
}

describe('a widget token', () => {
  test('consents first, follows the steps, and then can only read where it is', async () => {
    const report = await startReport(app, company, { steps: ['email', 'phone'] });
    const widget = widgetOf(app, report);
    const email = newEmail();
    expect(await widget.call('PUT', 'email', { json: { email } })).toMatchObject({
      code: 'consent_required',
    });
    await widget.consent();
    for (const [method, path, options] of [
      ['PUT', 'phone', { json: { phone: '5512345678' } }],
      ['POST', 'face', { form: { face: Buffer.of(1) } }],
    ]) {
      expect(await widget.call(method, path, options)).toMatchObject({ code: 'step_unavailable' });
    }

    // A code proves the address that it went to, and no other.
    await widget.ok('PUT', 'email', { json: { email } });
    await widget.ok('GET', 'otp/generate/email');
    const code = codeIn(await app.mailbox.take(email));
    await widget.ok('PUT', 'email', { json: { email: 'victima@example.com' } });
    expect(await widget.call('GET', `otp/validate/email/${code}`)).toMatchObject({
      code: 'code_invalid',
    });
    await widget.ok('PUT', 'email', { json: { email, validity: 'SUCCESS' } });
    expect(await widget.ok('GET', `otp/validate/email/${code}`)).toMatchObject({ next: 'phone' });

    await widget.ok('PUT', 'phone', { json: { phone: '55 1234 5601' } });
    await widget.ok('GET', 'otp/generate/phone');
    const [sms] = /\d{6}/.exec((await twilio.take('+525512345601')).Body);
    await widget.ok('GET', `otp/validate/phone/${sms}`);
    expect((await receiver.take('report.completed', report.id)).data).toEqual({ id: report.id });

    expect(await widget.call('PUT', 'email', { json: { email } })).toMatchObject({
      code: 'report_completed',
    });
    expect(await widget.ok('GET', 'report')).toEqual(await widget.ok('GET', 'steps'));
    const found = await read(report);
    expect(found).toMatchObject({
      validity: 'REJECTED',
      standing: 'unverified',
      document: { fields: { email } },
    });
    expect(checkOf(found, 'liveness').result).toBe('not_run');
    expect(found.consent.text).toContain('Financiera Norte');
    expect(
      await asCompany('POST', 'report/review', report, { decision: 'approved' }),
    ).toMatchObject({ http: 409 });
    expect(app.logged.join()).not.toMatch(
      new RegExp(`"${code}"|/${code}|${report.token}|${email}`),
    );
  });

  test('is handed to a phone once, and ends after 24 hours there too', async () => {
    const report = await startReport(app, company);
    const widget = widgetOf(app, report);
    const exchange = (url) =>
      app.call('GET', `${IDENTITY}/otp/verify/time_key/${new URL(url).searchParams.get('code')}`);
    await widget.consent();
    const stale = await widget.ok('GET', 'mobile/generate');
    await travel(11 * MINUTE);
    expect(await exchange(stale.url)).toMatchObject({ code: 'hand_over_invalid' });

    await travel(23 * HOUR);
    await widget.ok('GET', 'mobile/generate/5512345602');
    const [url] = /http\S+/.exec((await twilio.take('+525512345602')).Body);
    expect((await widget.ok('GET', 'steps')).handOver).toBe('pending');
    const answers = await Promise.all([exchange(url), exchange(url)]);
    expect(answers.map(({ http }) => http).sort()).toEqual([200, 401]);
    const phone = widgetOf(app, { ...report, ...answers.find(({ status }) => status).payload });
    expect(await phone.ok('GET', 'steps')).toMatchObject({ handOver: 'opened', hasConsent: true });

    await travel(HOUR);
    for (const one of [widget, phone]) {
      expect(await one.call('GET', 'steps')).toMatchObject({ code: 'widget_invalid' });
    }
  });

  test('has five tries a step, however they are sent, and then the company hears', async () => {
    const report = await startReport(app, company, { steps: ['liveness', 'id'] });
    const widget = widgetOf(app, report);
    await widget.consent();
    const send = () =>
      widget.call('POST', 'face', { form: { face: Buffer.from('no es una foto') } });
    const codes = (await Promise.all(Array.from({ length: 8 }, send))).map(({ code }) => code);
    expect(codes.sort()).toEqual([
      ...Array(5).fill('photo_invalid'),
      ...Array(3).fill('tries_exhausted'),
    ]);
    await receiver.take('report.completed', report.id);
    expect(await widget.ok('GET', 'steps')).toMatchObject({ ranOutOfTries: true, next: null });
  });

  test('ends the same way when its card photos run out, less those that we failed at', async () => {
    const report = await startReport(app, company);
    const widget = widgetOf(app, report);
    await widget.consent();
    const crop = () => widget.call('POST', 'crop', { form: { front: Buffer.from('no es foto') } });
    jest.spyOn(app.platform.vision, 'run').mockRejectedValueOnce(new Error('The worker died'));
    expect(await crop()).toMatchObject({ http: 500 });
    for (let at = 0; at < 40; at += 1) expect((await crop()).code).toBe('photo_invalid');
    await receiver.take('report.completed', report.id);
    expect(await widget.ok('GET', 'steps')).toMatchObject({ ranOutOfTries: true, next: null });
  });

  test('is asked to consent again when a new capture collects more', async () => {
    const report = await startReport(app, company, { steps: ['address'] });
    await widgetOf(app, report).consent();
    const { payload: renewed } = await asCompany('POST', 'report/link', report, {});
    expect(await widgetOf(app, renewed).ok('GET', 'steps')).toMatchObject({ hasConsent: true });

    for (const [step, hasConsent] of [
      ['address', true],
      ['id', false],
    ]) {
      await asCompany('POST', 'report/complete', report);
      const again = await asCompany('POST', 'report/recapture', report, { steps: [step] });
      expect(await widgetOf(app, again.payload).ok('GET', 'steps')).toMatchObject({ hasConsent });
    }
  });
});

test('identity can be asked of a signer who is added, or sent a template', async () => {
  const json = { email: newEmail(), requireKyc: true };
  const { token } = company;
  const document = await app.send(company, { keepOpen: true });
  const added = await app.ok('POST', `${SIGNING}/signer/add/${document.id}`, { token, json });
  const template = await newTemplate(app, company, { ...LOAN, documentFields: [] });
  const sent = await app.ok('POST', `${SIGNING}/template/by/user`, {
    token,
    json: { ...json, email: newEmail(), templateId: template.id },
  });
  for (const signer of [added, sent.signers[0]]) {
    expect(await app.save(await app.open(signer))).toMatchObject({ code: 'kyc_required' });
  }
});

test('the list cuts days in the zone asked for, and its export keeps text as text', async () => {
  const report = await startReport(app, company, { externalId: '=1+1' });
  const timeZone = 'Pacific/Kiritimati';
  const dayAt = (shift) =>
    new Date(app.platform.clock().getTime() + shift).toLocaleDateString('sv-SE', { timeZone });
  expect(await listed(`timeZone=${timeZone}&from=${dayAt(-HOUR)}&to=${dayAt(0)}`)).toEqual([
    report.id,
  ]);
  expect(await listed(`timeZone=${timeZone}&from=${dayAt(DAY)}`)).toEqual([]);
  expect(await listed(`timeZone=${timeZone}&to=${dayAt(-2 * DAY)}`)).toEqual([]);
  expect(await app.ok('GET', `${SERVICES}/reports?page=1`, company)).toMatchObject({
    total: 1,
    take: 10,
  });
  expect(String(await app.ok('GET', `${SERVICES}/reports/export`, company))).toMatch(
    /En proceso.*'=1\+1/,
  );

  expect((await asCompany('DELETE', 'invalidate', report)).payload).toBe(
    'Report invalidated successfully',
  );
  expect([await listed(''), await listed('standing=invalidated')]).toEqual([[], [report.id]]);
  expect(await widgetOf(app, report).call('GET', 'steps')).toMatchObject({
    code: 'widget_invalid',
  });
});

describeCorpus('a report', () => {
  testWith('pdftotext', 'pdfsig')(
    'of an honest person is SUCCESS, and erasing it leaves nothing',
    async () => {
      const before = storedImages();
      const report = await startReport(app, company, { steps: ['id', 'liveness', 'address'] });
      const widget = widgetOf(app, report);
      const card = await cardOf(OWNER);
      await widget.consent();
      const answers = [
        await widget.ok('POST', 'crop', { form: { front: card.front } }),
        await widget.ok('POST', 'crop', { form: { front: card.front } }),
        await widget.ok('POST', 'id/cropped/experimental', { form: { back: card.back } }),
        await widget.selfie(OWNER),
        await widget.ok('POST', 'address', { form: { file: await billOf() } }),
      ];
      expect(await read(report)).toMatchObject({ standing: 'in_progress' });
      const address = answers.at(-1).address.suggestion;
      answers.push(
        await widget.ok('PUT', 'address', { json: { address } }),
        await widget.ok('GET', 'report'),
      );
      const told = JSON.stringify(answers.map((answer) => ({ ...answer, image: null })));
      expect(told + pdftotext(await widget.ok('GET', 'report/pdf'))).not.toMatch(
        /validity|SUCCESS|validado|standing|distance|check_digit|"status"/,
      );

      const found = await read(report);
      expect(found).toMatchObject({
        validity: 'SUCCESS',
        progress: 'completed',
        document: {
          document_type: 'Identification',
          check_digit: { valid: true },
          fields: HOLDER.fields,
        },
        face: { match: { status: true }, liveness: { status: true } },
      });
      expect(found.checks.map(({ result }) => result)).toEqual(Array(7).fill('passed'));
      expect(await listed(`search=${HOLDER.fields.curp.toLowerCase()}&validity=SUCCESS`)).toEqual([
        report.id,
      ]);

      const hashes = found.captures.flatMap(({ images }) => images.map((image) => image.sha256));
      for (const path of ['docs/FRONT', 'docs/BACK', 'face', 'address']) {
        expect(hashes).toContain(sha256((await asCompany('GET', path, report)).bytes));
      }
      expect((await asCompany('GET', 'faces', report)).payload).toHaveLength(4);
      const { bytes: pdf } = await asCompany('GET', 'pdf', report);
      expect(pdftotext(pdf)).toContain(HOLDER.fields.curp);
      expect(pdfsig(pdf)).toMatchObject([{ valid: true }]);
      expect(await app.verify(pdf)).toMatchObject({ integrity: 'intact', trusted: true });
      const looks = (await read(report)).events.filter(({ type }) =>
        /viewed|downloaded/.test(type),
      );
      expect(looks.map(({ actor }) => actor)).toEqual(Array(9).fill(company.email));

      expect((await asCompany('DELETE', 'report', report)).payload).toEqual({
        erased: true,
        hiddenUntil: null,
      });
      expect(await asCompany('GET', 'report', report)).toMatchObject({
        http: 404,
        payload: 'Report not found',
      });
      await until(() => storedImages().length === before.length, 'its files to go');
      const { rows } = await app.platform.db.execute(`
      select query_to_xml(format('select * from %I.%I', table_schema, table_name), true, false, '')::text as dump
      from information_schema.tables where table_schema in ('public', 'pgboss')`);
      const dump = rows.map((row) => row.dump).join();
      expect(dump).toContain(report.id);
      const activity = await app.ok(
        'GET',
        `${SERVICES}/report/events?report=${report.id}&take=100`,
        company,
      );
      expect(activity.items[0]).toMatchObject({ type: 'erased', ip: '127.0.0.1' });
      const ofPerson = activity.items.filter(({ actor }) => actor === 'person');
      expect(new Set(ofPerson.map(({ ip }) => ip))).toEqual(new Set([null]));
      expect(dump + app.logged.join()).not.toMatch(
        new RegExp(`${HOLDER.fields.curp}|${HOLDER.fields.name}`, 'i'),
      );
    },
  );

  test('of another face is REJECTED after three captures, and a still photo is never live', async () => {
    const report = await startReport(app, company);
    const widget = widgetOf(app, report);
    await widget.consent();
    await widget.card(OWNER);
    expect(await widget.selfie(STRANGER)).toMatchObject({ next: 'liveness', selfies: { left: 2 } });

    const { nonce } = await widget.ok('POST', 'face/challenge');
    const face = faceOf(OWNER);
    const form = { face, nonce, turn1: face, turn2: face, turn3: face };
    await widget.ok('POST', 'face', { form });
    expect(await widget.call('POST', 'face', { form })).toMatchObject({
      code: 'challenge_invalid',
    });
    expect(await widget.ok('POST', 'face', { form: { face } })).toMatchObject({
      progress: 'completed',
    });

    const found = await read(report);
    expect(found).toMatchObject({ validity: 'REJECTED', face: { liveness: { status: false } } });
    expect(found.captures.map(({ step }) => step)).toEqual([
      'id',
      'liveness',
      'liveness',
      'liveness',
    ]);
  });

  test("with another card's back is DANGER, also when the card is taken again", async () => {
    const report = await startReport(app, company);
    const widget = widgetOf(app, report);
    await widget.consent();
    await widget.card(STRANGER);
    expect(await widget.selfie(OWNER)).toMatchObject({ next: 'liveness' });
    expect(await widget.card(OWNER, 'otherBack')).toMatchObject({ progress: 'completed' });
    const found = await read(report);
    expect(found).toMatchObject({ validity: 'DANGER', face: { match: { status: true } } });
    expect(checkOf(found, 'sides')).toMatchObject({
      result: 'failed',
      reason: expect.stringContaining('nombre'),
    });
  });

  test('takes a lone photo from the key pair, with no consent, and says why a bad one is refused', async () => {
    const report = await startReport(app, company, { steps: ['email', 'id', 'liveness'] });
    const headers = { api_key: company.keys.public_key, api_secret: company.keys.secret_key };
    const post = (path, form) =>
      app.call('POST', `${SERVICES}/${path}?report=${report.id}`, { headers, form });
    expect(await asCompany('GET', 'face', report)).toMatchObject({ payload: 'Face not available' });

    const blank = (width, height) =>
      sharp({ create: { width, height, channels: 3, background: 'grey' } });
    const pair = [OWNER, STRANGER].map((who, at) => ({
      input: faceOf(who),
      left: at * 640,
      top: 0,
    }));
    const bomb = await blank(8, 8).jpeg().toBuffer();
    bomb.writeUInt32BE(0x4e204e20, bomb.indexOf(Buffer.of(0xff, 0xc0)) + 5);
    for (const [code, face] of [
      ['face_missing', await blank(640, 640).jpeg().toBuffer()],
      ['face_multiple', await blank(1280, 640).composite(pair).jpeg().toBuffer()],
      ['photo_invalid', makePdf()],
      ['image_too_large', bomb],
    ]) {
      expect(await post('face', { face })).toMatchObject({ http: 422, code });
    }

    await post('face', { face: faceOf(OWNER) });
    await post('id/cropped/experimental', { ...(await cardOf(OWNER)), document: 'Identification' });
    const found = await read(report);
    expect(found).toMatchObject({
      validity: 'REJECTED',
      face: { match: { status: true }, liveness: { status: false } },
    });
    expect(['consent', 'email', 'liveness'].map((name) => checkOf(found, name).result)).toEqual(
      Array(3).fill('not_run'),
    );
  });
});

describeCorpus('a signer', () => {
  const FIELDS = ['curp', 'name'].map((type, row) => ({ key: type, type, place: lineAt(row) }));
  const seat = (person, index = 0) => ({
    index,
    email: newEmail(),
    signPlace: placeAt(index),
    ...person,
  });
  const call = (token, path, json) =>
    app.call(json ? 'PUT' : 'POST', `${SIGNING}/${path}`, { token, json });
  const view = async (token) =>
    (await app.ok('GET', `${SIGNING}/document/signer/invite`, { token })).signer;
  const refusalOf = async (token) => (await app.save(token)).code;

  async function newSender() {
    const { db } = app.platform;
    const sender = await app.register();
    const [user] = await db.select().from(users).where(eq(users.email, sender.email));
    const member = { userId: user.id, companyId: company.id, createdAt: new Date() };
    await db.insert(memberships).values({ ...member, role: 'sender' });
    return sender;
  }

  async function verify(token, card) {
    const { report } = (await call(token, 'sign/start-kyc')).payload;
    const widget = widgetOf(app, report);
    await widget.consent();
    await widget.card(OWNER, card);
    await widget.selfie(OWNER);
    return report;
  }

  testWith(
    'pdftotext',
    'xmlsec1',
    'unzip',
  )('verifies once for a proceeding, and only the company gets the images', async () => {
    await app.ok('PUT', `${IDENTITY}/company/steps`, {
      token: company.token,
      json: { steps: ['email'] },
    });
    const person = seat({ requireKyc: true, curp: HOLDER.fields.curp, requiredFields: FIELDS });
    const first = await app.send(company, {
      numeroSolicitud: 'S-1',
      signers: [person, seat({}, 1)],
    });
    const second = await app.send(company, { numeroSolicitud: 'S-1', signers: [person] });
    const apart = await app.send(company, { signers: [person] });

    const token = await app.prove(first.signers[0]);
    expect(await call(token, 'sign/start-kyc')).toMatchObject({ code: 'document_unread' });
    await app.read(token);
    expect(await refusalOf(token)).toBe('kyc_required');
    const report = await verify(token);
    expect((await call(token, 'sign/finish-kyc')).payload).toEqual({ state: 'verified' });
    expect((await view(token)).fields).toMatchObject([
      { value: HOLDER.fields.curp, isPrefilled: true },
      { value: HOLDER.fields.name, isPrefilled: true },
    ]);
    const { items } = await app.ok('GET', `${SIGNING}/sign/pending`, { token });
    expect(items.map(({ kyc }) => kyc)).toEqual(['verified', 'verified', 'needed']);
    expect(await app.save(token)).toMatchObject({ http: 200 });

    const secondToken = await app.open(second.signers[0]);
    expect((await view(secondToken)).kyc).toBe('verified');
    const apartToken = await app.open(apart.signers[0]);
    expect((await call(apartToken, 'signer/use-kyc', { kyc: report.id })).payload.state).toBe(
      'verified',
    );
    const otherToken = await app.sign(first.signers[1]);
    const details = await app.completed(company, first);
    const found = async (path) =>
      (await app.ok('GET', `${SIGNING}/${path}/by/kyc/${report.id}`, company)).map(({ id }) => id);
    expect(await found('find')).toEqual([apart.id, second.id, first.id]);
    expect(await found('find-open')).toEqual([apart.id, second.id]);
    const proceeding = await app.ok(
      'GET',
      `${PROCEEDING}/company/details/${details.proceedingId}`,
      company,
    );
    expect(proceeding.reports).toMatchObject([{ id: report.id, standing: 'valid' }]);

    const ownZip = () => app.ok('GET', `${SIGNING}/document/${first.id}/evidence`, company);
    const reportsIn = (zip) =>
      Object.entries(unzipSync(zip)).filter(([name]) => name.startsWith('identidad/'));
    const check = (file) => app.ok('POST', `${SIGNING}/verify/evidence`, { form: { file } });
    const ours = await ownZip();
    const theirs = await app.ok('GET', `${SIGNING}/document/signer/invite/evidence`, {
      token: otherToken,
    });
    expect(reportsIn(theirs)).toEqual([]);
    const sender = await newSender();
    expect(
      reportsIn(await app.ok('GET', `${SIGNING}/document/${first.id}/evidence`, sender)),
    ).toEqual([]);
    const images = reportsIn(ours).filter(([name]) => name.endsWith('.jpg'));
    expect([images.length, reportsIn(ours).length]).toEqual([9, 10]);
    expect(eventsOf(details, 'identity_verified').map(({ data }) => data)).toEqual([
      {
        reportId: report.id,
        validity: 'SUCCESS',
        linkedBy: 'address',
        ...Object.fromEntries(
          images.map(([name, bytes]) => [`image:${name.split('/')[2]}`, sha256(bytes)]),
        ),
      },
    ]);
    for (const zip of [ours, theirs]) {
      expect(await check(zip)).toMatchObject({
        integrity: 'intact',
        trusted: true,
        evidence: { faults: [] },
      });
    }
    const members = unzipSync(ours);
    const ofFiles = commandsOf(members['LEEME.txt']).filter((line) =>
      /xmlsec1|sha256sum -c|find \./.test(line),
    );
    expect(runCommands(ours, ofFiles).map(({ isOk }) => isOk)).toEqual([true, true, true]);
    expect(pdftotext(members['hoja-de-evidencia.pdf'])).toContain(
      'Según se leyó en su identificación',
    );
    expect(pdftotext(members['documento-firmado.pdf'])).toContain(HOLDER.fields.curp);

    // It stands behind a signature, so erasing only hides it, until the period ends.
    expect(await asCompany('POST', 'report/recapture', report, { steps: ['id'] })).toMatchObject({
      code: 'report_retained',
    });
    const { hiddenUntil } = (await asCompany('DELETE', 'report', report)).payload;
    expect(new Date(hiddenUntil).getUTCFullYear()).toBe(app.platform.clock().getUTCFullYear() + 10);
    expect([await listed(''), await refusalOf(secondToken)]).toEqual([[], 'kyc_required']);
    await until(
      async () => (await view(secondToken)).fields[0].value === null,
      'the prefill to go',
    );
    expect(reportsIn(await ownZip())).toHaveLength(10);

    await travel(367 * DAY);
    const json = { privacyNoticeUrl: null, retentionYears: 1 };
    await app.ok('PUT', `${IDENTITY}/company/kyc`, { token: company.token, json });
    const later = await until(async () => {
      const zip = await ownZip();
      return reportsIn(zip).length === 0 && zip;
    }, 'the report to be erased');
    expect(await check(later)).toMatchObject({ integrity: 'intact' });
  });

  test('in doubt waits for a reviewer, who may ask again or approve', async () => {
    const document = await app.send(company, { signers: [seat({ requireKyc: true })] });
    const [{ email }] = document.signers;
    const token = await app.open(document.signers[0]);
    const report = await verify(token, 'wrongDigit');
    expect(await read(report)).toMatchObject({
      validity: 'DANGER',
      document: { check_digit: { valid: false } },
    });
    expect((await app.mailbox.take(company.email, /revisión/)).text).toContain(
      `/reports/${report.id}`,
    );
    expect(await listed('standing=review')).toEqual([report.id]);
    expect((await call(token, 'sign/start-kyc')).payload).toEqual({ state: 'in_review' });
    expect(await refusalOf(token)).toBe('kyc_in_review');

    await asCompany('POST', 'report/recapture', report, { steps: ['id'], message: 'Con más luz' });
    await app.mailbox.take(email, /captura nueva/);
    expect(await widgetOf(app, report).call('GET', 'steps')).toMatchObject({
      code: 'widget_invalid',
    });
    expect((await verify(token, 'wrongDigit')).id).toBe(report.id);
    expect((await read(report)).captures.map(({ isCurrent }) => isCurrent)).toEqual([
      false,
      false,
      true,
      true,
    ]);

    await asCompany('POST', 'report/review', report, { decision: 'rejected' });
    await app.mailbox.take(email, /No pudimos/);
    expect((await call(token, 'sign/start-kyc')).payload).toEqual({ state: 'rejected' });
    expect(await refusalOf(token)).toBe('kyc_rejected');
    const elsewhere = await app.send(company, { signers: [seat({ email, requireKyc: true })] });
    const another = await verify(await app.open(elsewhere.signers[0]));
    expect(await call(token, 'signer/use-kyc', { kyc: another.id })).toMatchObject({
      code: 'kyc_rejected',
    });

    const approved = await asCompany('POST', 'report/review', report, {
      decision: 'approved',
      note: 'La vi',
    });
    expect(approved.payload).toMatchObject({
      validity: 'DANGER',
      standing: 'approved',
      review: { note: 'La vi' },
    });
    await receiver.take('report.reviewed', report.id);
    expect(tokenIn((await app.mailbox.take(email, /Ya puedes firmar/)).text)).toBe(
      tokenIn(document.signers[0].inviteUrl),
    );
    expect(await app.save(token)).toMatchObject({ http: 200 });
    expect(eventsOf(await app.details(company, document), 'identity_verified')).toMatchObject([
      { data: { validity: 'DANGER', decision: 'approved' } },
    ]);
    expect(
      await asCompany('POST', 'report/review', report, { decision: 'rejected' }),
    ).toMatchObject({ code: 'report_retained' });
  });

  test.each([
    ['was not read', 'wornCurp', HOLDER.fields.curp, 'not_run', 'verified'],
    ["is another's", undefined, 'HEGG560427MVZRRL04', 'failed', 'wrong_person'],
  ])('whose CURP %s goes to a reviewer', async (_case, card, curp, result, onceApproved) => {
    const document = await app.send(company, { signers: [seat({ requireKyc: true, curp })] });
    const token = await app.open(document.signers[0]);
    const report = await verify(token, card);
    const found = await read(report);
    expect(found).toMatchObject({ validity: 'SUCCESS', standing: 'review' });
    expect(checkOf(found, 'holder')).toMatchObject({
      result,
      reason: expect.stringContaining(curp),
    });
    await app.mailbox.take(company.email, /revisión/);
    expect((await call(token, 'sign/start-kyc')).payload).toEqual({ state: 'in_review' });
    await asCompany('POST', 'report/review', report, { decision: 'approved' });
    expect((await view(token)).kyc).toBe(onceApproved);
  });

  test('signs with a FIEL on an attached report, which a corrected address does not inherit', async () => {
    const report = await finishedReport(app, company);
    const { token } = company;
    const document = await app.send(company, { signers: [seat({ kycId: report.id })] });
    const path = `${document.id}/${document.signers[0].id}`;
    const corrected = await app.ok('POST', `${SIGNING}/signer/correct/${path}`, {
      token,
      json: { email: newEmail() },
    });
    const [signer, fiel] = [await app.open(corrected), await makeFiel()];
    expect(await app.saveFiel(signer, fiel)).toMatchObject({ code: 'kyc_required' });

    await app.ok('PUT', `${SIGNING}/signer/kyc/${path}`, { token, json: { kyc: report.id } });
    expect((await read(report)).events[0]).toMatchObject({
      type: 'attached',
      actor: company.email,
    });
    expect(await app.saveFiel(signer, fiel)).toMatchObject({ http: 200 });
    expect(eventsOf(await app.details(company, document), 'identity_verified')).toMatchObject([
      { data: { reportId: report.id, linkedBy: 'company' } },
    ]);
  });

  test('loses the prefilled values of a report that is rejected', async () => {
    const report = await finishedReport(app, company);
    const person = seat({ kycId: report.id, requiredFields: FIELDS });
    const token = await app.open((await app.send(company, { signers: [person] })).signers[0]);
    expect((await view(token)).fields[0].value).toBe(HOLDER.fields.curp);
    await asCompany('POST', 'report/review', report, { decision: 'rejected' });
    await until(async () => (await view(token)).fields[0].value === null, 'the prefill to go');
  });

  test('is not left unseen when an attached report fails, nor untold after a cancel', async () => {
    const report = await startReport(app, company);
    await app.send(company, { signers: [seat({ kycId: report.id })] });
    await asCompany('POST', 'report/complete', report);
    expect((await app.mailbox.take(company.email, /no pudo verificar/)).text).toContain(report.id);

    const document = await app.send(company, { signers: [seat({ requireKyc: true })] });
    const own = await verify(await app.open(document.signers[0]));
    await app.ok('POST', `${SIGNING}/document/${document.id}/cancel`, {
      token: company.token,
      json: {},
    });
    await asCompany('POST', 'report/recapture', own, { steps: ['liveness'] });
    const mail = await app.mailbox.take(document.signers[0].email, /captura|identidad/);
    expect(mail.text).toContain(`report=${own.id}`);
  });

  test("cannot use another's report, nor one that is withdrawn while they sign", async () => {
    const report = await finishedReport(app, company);
    const foreign = await finishedReport(app, await app.newCompany({ steps: ['id', 'liveness'] }));
    const { signers } = await app.send(company, {
      signers: [
        seat({ requireKyc: true }),
        seat({ kycId: report.id, curp: 'HEGG560427MVZRRL04' }, 1),
        seat({ kycId: report.id }, 2),
      ],
    });
    const [stranger, namesake, attached] = await Promise.all(signers.map(app.open));
    expect(await call(stranger, 'signer/use-kyc', { kyc: report.id })).toMatchObject({
      code: 'kyc_wrong_person',
    });
    expect(await call(stranger, 'signer/use-kyc', { kyc: foreign.id })).toMatchObject({
      http: 404,
    });
    expect(await refusalOf(namesake)).toBe('kyc_wrong_person');
    expect((await view(attached)).kyc).toBe('verified');

    const { workers } = app.platform;
    const { run } = workers;
    jest.spyOn(workers, 'run').mockImplementation(async (task, input) => {
      if (task === 'addGraphicSignature') await asCompany('DELETE', 'invalidate', report);
      return run(task, input);
    });
    expect(await refusalOf(attached)).toBe('kyc_required');
    expect((await read(report)).retainedUntil).toBeNull();
  });
});
