import { jest } from '@jest/globals';
import { makePdf } from '../src/evidence/test/make-pdf';
import { sealDocument } from '../src/features/signing/life/seal-document';
import { MINUTE } from '../src/platform/clock';
import { useApp } from './support/app';
import { eventsOf, newEmail, placeAt, SIGNING } from './support/client';

const app = useApp();
let company;
beforeEach(async () => (company = await app.newCompany()));
afterEach(() => {
  jest.restoreAllMocks();
  app.mailbox.refuse = () => undefined;
});

const post = (path, json, token = company.token) =>
  app.call('POST', `${SIGNING}/${path}`, { token, json });
const viewOf = (token) => app.ok('GET', `${SIGNING}/document/signer/invite`, { token });

async function expectWhole(document) {
  await app.completed(company, document);
  const verification = await app.verify(await app.current(company, document));
  expect(verification).toMatchObject({ integrity: 'intact', complete: true, trusted: true });
}

describe('who signs, and when', () => {
  test('in order, each is invited when their turn comes', async () => {
    const document = await app.send(company, { signers: 2, ordered: true });
    const [first, second] = document.signers;
    const token = await app.open(second);
    expect(await app.save(token)).toMatchObject({ http: 409, code: 'not_your_turn' });
    expect(app.mailbox.to(second.email, /firmar/)).toEqual([]);

    await app.sign(first);
    await app.mailbox.take(second.email, /te pide firmar/);
    expect(await app.save(token)).toMatchObject({ http: 200 });
    await expectWhole(document);
  });

  test('a free place is filled first, and registration then closes by itself', async () => {
    const document = await app.send(company, {
      signers: [{ index: 0, capacity: 'Aval', signPlace: placeAt(0) }],
    });
    expect(document.signers).toMatchObject([{ email: null, inviteUrl: null }]);
    expect(await post(`signer/close/${document.id}`)).toMatchObject({ code: 'places_unassigned' });

    const { payload: added } = await post(`signer/add/${document.id}`, { email: newEmail() });
    expect(added.id).toBe(document.signers[0].id);
    expect(await post(`signer/add/${document.id}`, { email: newEmail() })).toMatchObject({
      code: 'registration_closed',
    });
    expect((await app.details(company, document)).signers).toMatchObject([{ capacity: 'Aval' }]);
    await app.sign(added);
    await expectWhole(document);
  });

  test('kept open, it takes an invisible signer after others signed, and completes when closed', async () => {
    const document = await app.send(company, { keepOpen: true });
    await app.sign(document.signers[0]);
    const add = (email) => post(`signer/add/${document.id}`, { email });
    expect(await add(document.signers[0].email.toUpperCase())).toMatchObject({
      code: 'signer_duplicate',
    });
    await app.sign((await add(newEmail())).payload);

    expect((await app.details(company, document)).status).toBe('open');
    await post(`signer/close/${document.id}`);
    await expectWhole(document);
  });
});

describe('ending early', () => {
  test('a decline ends it for everyone, and tells the sender why', async () => {
    const document = await app.send(company, { signers: 2 });
    const [first, second] = await Promise.all(document.signers.map(app.open));
    await post('sign/decline', { reason: 'El monto no es el acordado' }, first);
    expect(await app.save(second)).toMatchObject({ code: 'document_closed' });
    expect((await app.mailbox.take(company.email, /rechazó/)).text).toContain(
      'El monto no es el acordado',
    );
    expect(await app.details(company, document)).toMatchObject({
      status: 'declined',
      signers: [{ status: 'declined' }, {}],
    });
  });

  test('a cancelled document is still readable only by those who signed it', async () => {
    const document = await app.send(company, { signers: 2 });
    const signed = await app.sign(document.signers[0]);
    const pending = await app.open(document.signers[1]);
    await app.detailsWhen(company, document, ({ signers }) => signers[1].invitedAt);
    await app.ok('POST', `${SIGNING}/document/${document.id}/cancel`, {
      token: company.token,
      json: { reason: 'Mal historial' },
    });
    const notice = await app.mailbox.take(document.signers[1].email, /canceló/);
    expect(notice.text).not.toContain('historial');

    expect(await app.save(pending)).toMatchObject({ code: 'document_closed' });
    await expect(app.read(pending)).rejects.toThrow('document_closed');
    expect(await app.verify(await app.read(signed))).toMatchObject({ complete: false });
  });

  test('nobody signs past the time limit, even before the job that records it', async () => {
    const expiresAt = new Date(app.platform.clock().getTime() + 5 * MINUTE).toISOString();
    const document = await app.send(company, { expiresAt });
    const token = await app.open(document.signers[0]);
    app.travel(6 * MINUTE);
    expect(await app.save(token)).toMatchObject({ code: 'document_closed' });

    await app.platform.db.execute(
      "update pgboss.job set start_after = now() where name = 'expire-document'",
    );
    await app.detailsWhen(company, document, ({ status }) => status === 'expired');
  });
});

describe('fields and marks', () => {
  const field = (key, type, y) => ({ key, type, place: { x: 40, y, w: 250, h: 20, page: 1 } });
  const threePages = () => makePdf({ pages: [{}, {}, {}] });

  test("a signer fills their own fields first, and someone else's values mean reading again", async () => {
    const document = await app.send(company, {
      documentFields: [{ key: 'monto', value: '$12,000.00' }],
      signers: [
        {
          index: 0,
          email: newEmail(),
          signPlace: placeAt(0),
          requiredFields: [field('curp', 'curp', 100), field('monto', 'text', 130)],
        },
        { index: 1, email: newEmail(), signPlace: placeAt(1) },
      ],
    });
    const [first, second] = await Promise.all(document.signers.map(app.open));
    const fill = (key, value, token = first) =>
      post('document-field/fill/field', { key, value }, token);

    expect((await viewOf(first)).signer.fields).toMatchObject([{ key: 'curp', value: null }]);
    expect(await app.save(first)).toMatchObject({ code: 'fields_missing' });
    expect(await fill('monto', '$1.00')).toMatchObject({ code: 'field_not_found' });
    expect(await fill('curp', 'HEGG560427MVZRRL04', second)).toMatchObject({
      code: 'field_not_found',
    });
    expect(await fill('curp', 'CANF770131HBCSBR08')).toMatchObject({ code: 'invalid_input' });
    await fill('curp', ' hegg560427mvzrrl04');
    expect(await app.save(first)).toMatchObject({ http: 200 });
    expect(await fill('curp', 'HEGG560427MVZRRL04')).toMatchObject({ code: 'already_signed' });

    expect(await app.save(second)).toMatchObject({ http: 409, code: 'document_changed' });
    await app.read(second);
    expect(await app.save(second)).toMatchObject({ http: 200 });
    await expectWhole(document);
  });

  test('a required checkbox must be ticked', async () => {
    const requiredFields = [field('acepto', 'checkbox', 100)];
    const document = await app.send(company, {
      signers: [{ index: 0, email: newEmail(), requiredFields }],
    });
    const token = await app.open(document.signers[0]);
    await post('document-field/fill/field', { key: 'acepto', value: false }, token);
    expect(await app.save(token)).toMatchObject({ code: 'fields_missing' });
    await post('document-field/fill/field', { key: 'acepto', value: true }, token);
    expect(await app.save(token)).toMatchObject({ http: 200 });
  });

  test.each([
    [false, { code: 'all_pages_unavailable' }],
    [true, { http: 200 }],
  ])(
    'with allowAllPages %s, a second signer who asks for every page gets %j',
    async (allowAllPages, expected) => {
      const document = await app.send(company, {
        signers: 2,
        allowAllPages,
        pdf: await threePages(),
      });
      await app.sign(document.signers[0], { signInAllPages: 'true' });
      const token = await app.open(document.signers[1]);
      expect((await viewOf(token)).signer.canSignAllPages).toBe(allowAllPages);
      expect(await app.save(token, { signInAllPages: 'true' })).toMatchObject(expected);

      await app.save(token, { signInAllPages: 'false' });
      await expectWhole(document);
    },
  );
});

describe('when something outside fails', () => {
  test('a failing completion is visible, is retried, and happens once', async () => {
    const { workers } = app.platform;
    const run = workers.run;
    const failing = jest
      .spyOn(workers, 'run')
      .mockImplementation((task, input) =>
        task === 'completeDocument' ? Promise.reject(new Error('crashed')) : run(task, input),
      );

    const document = await app.send(company);
    await app.sign(document.signers[0]);
    const stuck = await app.detailsWhen(company, document, ({ sealingProblem }) => sealingProblem);
    expect(stuck).toMatchObject({ status: 'sealing', signers: [{ status: 'signed' }] });

    failing.mockRestore();
    await expectWhole(document);
    await sealDocument(app.platform, { companyId: company.id, documentId: document.id });
    const details = await app.details(company, document);
    expect(details.sealingProblem).toBeNull();
    expect(eventsOf(details, 'completed')).toHaveLength(1);
  });

  test('an invite that the mail server defers is shown, and retried', async () => {
    app.mailbox.refuse = () => 451;
    const document = await app.send(company);
    const retrying = await app.detailsWhen(
      company,
      document,
      ({ signers }) => signers[0].inviteMail === 'retrying',
    );
    expect(eventsOf(retrying, 'invited')).toEqual([]);

    app.mailbox.refuse = () => undefined;
    await app.detailsWhen(company, document, ({ signers }) => signers[0].inviteMail === 'sent');
  });

  test('an invite that is rejected is shown as failed, and can be sent again, but not in a burst', async () => {
    app.mailbox.refuse = () => 550;
    const document = await app.send(company);
    await app.detailsWhen(company, document, ({ signers }) => signers[0].inviteMail === 'failed');

    app.mailbox.refuse = () => undefined;
    const [{ id, email, inviteUrl }] = document.signers;
    expect((await post(`invite/renotify/${document.id}/${id}`)).payload).toEqual({ invited: 1 });
    expect((await app.mailbox.take(email)).text).toContain(inviteUrl);
    expect(await post(`invite/renotify/all-pending/${document.id}`)).toMatchObject({
      code: 'invite_cooldown',
    });
  });

  test('a final PDF that the mail server will not take is sent as a link', async () => {
    app.mailbox.refuse = ({ attachments }) => (attachments.length > 0 ? 552 : undefined);
    const [signer] = (await app.send(company)).signers;
    await app.sign(signer);
    expect((await app.mailbox.take(signer.email, /quedó firmado/)).text).toContain(
      signer.inviteUrl,
    );
  });
});
