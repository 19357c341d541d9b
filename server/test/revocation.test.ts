import { makeFiel } from '../src/evidence/test/make-fiel';
import { testWith } from '../src/evidence/test/tools';
import { responderFor } from '../src/features/signing/fiel/check-revocation';
import { DAY } from '../src/platform/clock';
import { useApp } from './support/app';
import { fielTrustDir, startResponder } from './support/authorities';
import { SIGNING } from './support/client';

const withOpenssl = testWith('openssl');
let responder, company;

const app = useApp(async () => {
  responder = await startResponder();
  return { env: { RUBRICA_TRUST_DIR: await fielTrustDir(), RUBRICA_OCSP_URL: responder.url } };
});
beforeAll(async () => void (company = await app.newCompany()));
afterEach(() => void (responder.mode = 'up'));
afterAll(() => responder.close());

/** What the document's page, and the file by itself, say of the revocation. */
async function revocationAfterSigning(fiel) {
  const document = await app.send(company);
  expect(await app.saveFiel(await app.open(document.signers[0]), fiel)).toMatchObject({
    http: 200,
  });
  const { signers } = await app.completed(company, document);
  const { signatures, trusted } = await app.verify(await app.current(company, document));
  expect(trusted).toBe(true);
  return [signers[0].signature.fiel.revocation, signatures[0].revocation];
}

withOpenssl("the responder's good answer travels inside the signature", async () => {
  const fiel = await makeFiel();
  responder.vouchFor(fiel);
  expect(await revocationAfterSigning(fiel)).toEqual(['good', 'good']);
});

withOpenssl('a revoked FIEL is refused with its date, and changes nothing', async () => {
  const fiel = await makeFiel();
  responder.revoke(fiel);
  const document = await app.send(company, { sendEmailToUser: false });
  const token = await app.open(document.signers[0]);
  const before = await app.details(company, document);

  const refusal = {
    http: 422,
    code: 'fiel_revoked',
    payload: expect.stringContaining('10 de marzo de 2026'),
  };
  expect(await app.saveFiel(token, fiel)).toMatchObject(refusal);
  const form = { cer: fiel.cer };
  expect(await app.call('POST', `${SIGNING}/sign/prepare/fiel`, { token, form })).toMatchObject(
    refusal,
  );
  expect(await app.details(company, document)).toEqual(before);
});

withOpenssl('a certificate that the responder does not know stays unchecked', async () => {
  expect(await revocationAfterSigning(await makeFiel())).toEqual(['unchecked', 'unchecked']);
});

for (const mode of ['down', 'slow', 'try_later', 'stranger', 'replay', 'bare']) {
  withOpenssl(`a responder in mode ${mode} stops nobody, and nothing is claimed`, async () => {
    const fiel = await makeFiel();
    responder.vouchFor(fiel);
    if (mode === 'replay') await revocationAfterSigning(fiel);
    responder.mode = mode;
    expect(await revocationAfterSigning(fiel)).toEqual(['unchecked', 'unchecked']);
  });
}

withOpenssl("a stranger's word revokes nobody", async () => {
  const fiel = await makeFiel();
  responder.revoke(fiel);
  responder.mode = 'stranger';
  expect(await revocationAfterSigning(fiel)).toEqual(['unchecked', 'unchecked']);
});

withOpenssl(
  "an answer without its certificate counts once the responder's is installed",
  async () => {
    await app.install([responder.certificate], 'fiel');
    const fiel = await makeFiel();
    responder.vouchFor(fiel);
    responder.mode = 'bare';
    expect(await revocationAfterSigning(fiel)).toEqual(['good', 'good']);
  },
);

withOpenssl('an answer from days ago says nothing of today', async () => {
  const fiel = await makeFiel();
  responder.vouchFor(fiel);
  app.travel(3 * DAY);
  company = await app.newCompany();
  expect(await revocationAfterSigning(fiel)).toEqual(['unchecked', 'unchecked']);
});

test('SAT is asked only about certificates under its production roots', () => {
  const ofSat = { isProduction: true, ocspUrl: null };
  expect(responderFor({}, ofSat)).toBe('https://cfdi.sat.gob.mx/edofiel');
  expect(responderFor({}, { isProduction: false, ocspUrl: null })).toBeNull();
  expect(responderFor({}, { isProduction: false, ocspUrl: responder.url })).toBe(responder.url);
  expect(responderFor({ ocspUrl: responder.url }, ofSat)).toBe(responder.url);
  expect(responderFor({ ocspUrl: 'off' }, ofSat)).toBeNull();
});
