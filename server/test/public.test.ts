import { createHash } from 'node:crypto';
import { makePdf } from '../src/evidence/test/make-pdf';
import { maskName } from '../src/features/signing/public/mask-name';
import { MINUTE, SECOND } from '../src/platform/clock';
import { useApp } from './support/app';
import { newEmail, SIGNING } from './support/client';
import { codeIn } from './support/mailbox';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const app = useApp();
let company;
beforeEach(async () => void (company = await app.newCompany()));

describe('look-ups', () => {
  const byHash = (hash) => app.call('GET', `${SIGNING}/verify/hash/${hash}`);

  test('find signed revisions only, with masked names and nothing of the document', async () => {
    const pdf = makePdf({ pages: 7 });
    const signers = [
      { index: 0, email: newEmail('ana'), name: 'Ana Muñoz Ríos' },
      { index: 1, email: newEmail('luis') },
    ];
    const document = await app.send(company, { pdf, signers, name: 'Finiquito secreto' });
    const prepared = await app.current(company, document);
    await app.sign(document.signers[0]);
    const partial = await app.current(company, document);
    await app.sign(document.signers[1]);
    const details = await app.completed(company, document);

    expect(await byHash(sha256(pdf))).toMatchObject({ http: 404 });
    expect(await byHash(sha256(prepared))).toMatchObject({ http: 404 });
    expect((await byHash(sha256(partial))).payload.document).toMatchObject({
      isFinal: false,
      signerCount: 2,
      signatures: [{ name: 'A*** M*** R***' }],
    });

    const final = await byHash(details.currentSha256.toUpperCase());
    const bySignature = await app.call(
      'GET',
      `${SIGNING}/verify/signature/${details.signers[1].signature.id}`,
    );
    expect(final.payload.document).toMatchObject({
      company: company.name,
      status: 'completed',
      isFinal: true,
    });
    expect(bySignature.payload.document).toMatchObject({
      sha256: details.currentSha256,
      signatures: [
        { name: 'A*** M*** R***', kind: 'graphic', isMatch: false },
        { name: 'L***', time: details.signers[1].signedAt, isMatch: true },
      ],
    });
    for (const { bytes } of [final, bySignature]) {
      expect(bytes.toString()).not.toMatch(new RegExp(`Muñoz|example|secreto|${document.id}`));
    }
  });

  test('refuse what is no hash, and find no unknown id', async () => {
    expect(await byHash('abc')).toMatchObject({ http: 400, payload: expect.stringMatching(/64/) });
    expect(await app.call('GET', `${SIGNING}/verify/signature/${'0'.repeat(32)}`)).toMatchObject({
      http: 404,
    });
  });

  test.each([
    ['Oldřich Vaněk', 'O*** V***'],
    ['ángel de la O y Peña', 'Á*** D*** L*** O***'],
    ['ana.ruiz@example.com', 'A***'],
    ['<b>Ana</b>', 'B***'],
    ['12345', '***'],
  ])('%s is shown as %s', (name, masked) => expect(maskName(name)).toBe(masked));
});

describe('search by e-mail', () => {
  const pathOf = (email) => `${SIGNING}/find/email/${encodeURIComponent(email)}`;
  const invite = async (sender, email, options) => {
    const document = await app.send(sender, { signers: [{ index: 0, email }], ...options });
    return app.detailsWhen(sender, document, ({ signers }) => signers[0].invitedAt);
  };

  test("lists that address's documents from every company, after its code", async () => {
    const email = newEmail('ana.ruiz');
    const other = await app.newCompany({ name: 'Arrendadora Sur' });
    const signed = await invite(company, email, { name: 'Crédito' });
    await app.sign(signed.signers[0]);
    const { signers } = await app.completed(company, signed);
    await invite(other, email, { name: 'Renta' });
    await invite(company, newEmail(), { name: 'De otra persona' });
    await app.send(company, {
      signers: [{ index: 0, email }],
      name: 'Sin enviar',
      sendEmailToUser: false,
    });

    expect(await app.call('GET', pathOf(email))).toMatchObject({ http: 401 });
    const token = await app.openSearch(email);
    expect(await app.ok('GET', pathOf(` ${email.toUpperCase()}`), { token })).toEqual({
      items: [
        {
          name: 'Renta',
          company: 'Arrendadora Sur',
          date: expect.any(String),
          status: 'open',
          signerStatus: 'pending',
          signatureId: null,
        },
        {
          name: 'Crédito',
          company: company.name,
          date: signers[0].signedAt,
          status: 'completed',
          signerStatus: 'signed',
          signatureId: signers[0].signature.id,
        },
      ],
      total: 2,
      page: 1,
      take: 10,
    });
    expect((await app.ok('GET', `${pathOf(email)}?page=2&take=1`, { token })).items).toMatchObject([
      { name: 'Crédito' },
    ]);
    expect(await app.call('GET', pathOf(newEmail()), { token })).toMatchObject({ http: 403 });

    app.travel(31 * MINUTE);
    expect(await app.call('GET', pathOf(email), { token })).toMatchObject({
      code: 'token_expired',
    });
  });

  test('answers the same for a stranger, and writes to nobody without documents', async () => {
    const [stranger, known] = [newEmail(), newEmail()];
    await invite(company, known);
    const answersFor = async (email) => {
      const calls = [
        await app.call('POST', `${pathOf(email)}/code`),
        await app.call('POST', `${pathOf(email)}/code`),
        await app.call('POST', `${pathOf(email)}/verify`, { json: { code: 'abcdef' } }),
      ];
      return calls.map(({ http, bytes }) => [http, bytes.toString()]);
    };
    const answers = await answersFor(stranger);
    expect(answers.map(([http]) => http)).toEqual([200, 429, 400]);
    expect(await answersFor(known)).toEqual(answers);
    await app.mailbox.take(known, /buscar/);
    expect(app.mailbox.to(stranger)).toEqual([]);
  });

  test('a code has five tries and one use, and reaches no log', async () => {
    const email = newEmail();
    await invite(company, email);
    const ask = async () => {
      app.travel(31 * SECOND);
      await app.ok('POST', `${pathOf(email)}/code`);
      return codeIn(await app.mailbox.take(email, /buscar/));
    };
    const tryCode = (code) => app.call('POST', `${pathOf(email)}/verify`, { json: { code } });

    const first = await ask();
    const wrong = first === '000000' ? '000001' : '000000';
    await Promise.all(Array.from({ length: 5 }, () => tryCode(wrong)));
    expect(await tryCode(first)).toMatchObject({ code: 'code_locked' });

    const second = await ask();
    expect(await tryCode(second)).toMatchObject({ http: 200 });
    expect(await tryCode(second)).toMatchObject({ code: 'code_invalid' });
    expect(app.logged.join('')).not.toMatch(new RegExp(`\\b${second}\\b|${email}`));
  });
});
