import { createHash } from 'node:crypto';
import { walletTypedData } from '@rubrica/shared/contracts';
import { Signature, verifyTypedData, Wallet } from 'ethers';
import { unzipSync } from 'fflate';
import { commandsOf, runCommands } from '../src/evidence/pack/test/run-guide';
import { pdfsig, pdftotext, pyhanko, testWith } from '../src/evidence/test/tools';
import { useApp } from './support/app';
import { folderWith } from './support/authorities';
import { eventsOf, newEmail, placeAt, SIGNING } from './support/client';
import { runProgram } from './support/program';

const wallet = Wallet.createRandom();
const app = useApp();
let company;
beforeAll(async () => void (company = await app.newCompany()));

function signFile(pdf, signer = wallet) {
  const { domain, types, message } = walletTypedData(
    createHash('sha256').update(pdf).digest('hex'),
  );
  return signer.signTypedData(domain, types, message);
}

const save = (token, json) =>
  app.call('POST', `${SIGNING}/sign/save/blockchain`, {
    token,
    json: { wallet: wallet.address, ...json },
  });

async function reader(options) {
  const document = await app.send(company, { sendEmailToUser: false, ...options });
  const token = await app.prove(document.signers[0]);
  return { document, token, pdf: await app.read(token) };
}

testWith(
  'pdfsig',
  'pyhanko',
  'pdftotext',
  'unzip',
)('a wallet signs, and its address comes back from the PDF alone', async () => {
  const signers = [
    { index: 0, email: newEmail(), signPlace: placeAt(0), kinds: ['block_chain'] },
    { index: 1, email: newEmail(), signPlace: placeAt(1) },
  ];
  const { document, token, pdf } = await reader({ signers });
  const sign = await signFile(pdf);
  const given = {
    sign,
    wallet: wallet.address.toLowerCase(),
    name: 'Oldřich Vaněk',
    geolocation: { lat: 19.43, lng: -99.13 },
  };
  const answers = await Promise.all([save(token, given), save(token, given)]);
  await app.sign(document.signers[1]);

  const details = await app.completed(company, document);
  const { signature } = details.signers[0];
  expect(answers.map(({ payload }) => [payload.signatureId, payload.isThisMark])).toEqual(
    Array(2).fill([signature.id, true]),
  );
  expect(signature).toMatchObject({ kind: 'block_chain', wallet: wallet.address });
  expect(eventsOf(details, 'signed')[0]).toMatchObject({
    location: { latitude: 19.43 },
    data: {
      walletSignature: sign,
      consent: expect.stringMatching(/ubicación\. Si firmo con una wallet/),
    },
  });

  const final = await app.current(company, document);
  expect(await app.verify(final)).toMatchObject({
    integrity: 'intact',
    complete: true,
    trusted: true,
    signatures: [{ kind: 'block_chain', name: 'Oldřich Vaněk', wallet: wallet.address }, {}, {}],
  });
  const root = app.platform.authority.root.certificate;
  expect(pdfsig(final).map(({ valid }) => valid)).toEqual([true, true]);
  expect(pyhanko([final], root)[0].map(({ accepted }) => accepted)).toEqual([true, true, true]);
  expect(pdftotext(final)).toContain(wallet.address);

  const download = (what) => app.ok('GET', `${SIGNING}/document/${document.id}/${what}`, company);
  expect(pdftotext(await download('certificate')).replace(/\s/g, '')).toContain(wallet.address);
  expect((await download('xml/certificate')).toString()).toContain(sign);
  const zip = await download('evidence');
  const guide = Buffer.from(unzipSync(zip)['LEEME.txt']);
  const steps = commandsOf(guide).filter((step) => /sha256sum \| grep|grep -a -o 0x/.test(step));
  const [hash, found] = runCommands(zip, steps).map(({ output }) => output.match(/\w+/)[0]);
  const domain = JSON.parse(/^Dominio: (.*)/m.exec(guide.toString())[1]);
  const types = { DocumentToSign: [{ name: 'hash', type: 'bytes32' }] };
  expect(verifyTypedData(domain, types, { hash: `0x${hash}` }, found)).toBe(wallet.address);
  expect(guide.toString()).toContain(`Debe dar la dirección ${wallet.address}`);

  const cwd = folderWith({ 'e.zip': zip, 'root.pem': root });
  expect(await runProgram(['verify', 'e.zip', '--trust', 'root.pem'], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Wallet: ${wallet.address}`),
  });
});

test('a signature for another document, or by another address, is refused and changes nothing', async () => {
  const [{ document, token, pdf }, other] = [await reader(), await reader()];
  const before = await app.details(company, document);
  const sign = await signFile(pdf);
  const refusals = [
    [{ sign: await signFile(other.pdf) }, 'wallet_mismatch'],
    [{ sign: await signFile(pdf, Wallet.createRandom()) }, 'wallet_mismatch'],
    [{ sign, wallet: Wallet.createRandom().address }, 'wallet_mismatch'],
    [{ sign: `0x${'00'.repeat(65)}` }, 'wallet_mismatch'],
    [{ sign: `${sign}00` }, 'invalid_input'],
    [{ sign, wallet: 'ana.eth' }, 'invalid_input'],
    [{ sign, geolocation: { latitude: 200, longitude: 0 } }, 'invalid_input'],
  ];
  for (const [json, code] of refusals) expect((await save(token, json)).code).toBe(code);
  expect(await app.details(company, document)).toEqual(before);

  const ofHardware = `${sign.slice(0, -2)}0${Signature.from(sign).yParity}`;
  expect(await save(token, { sign: ofHardware })).toMatchObject({ http: 200 });
});

test('a signature for an older revision is refused, before and after reading the new one', async () => {
  const { document, token, pdf } = await reader({ signers: 2 });
  const sign = await signFile(pdf);
  await app.sign(document.signers[1]);
  expect(await save(token, { sign })).toMatchObject({ http: 409, code: 'document_changed' });

  const newer = await app.read(token);
  expect(await save(token, { sign })).toMatchObject({ code: 'wallet_mismatch' });
  expect(await save(token, { sign: await signFile(newer) })).toMatchObject({ http: 200 });
});

test('a pagaré takes no wallet', async () => {
  const { token, pdf } = await reader({ type: 'pagare' });
  expect(await save(token, { sign: await signFile(pdf) })).toMatchObject({
    code: 'kind_not_allowed',
  });
});

describe('sign-in with Ethereum', () => {
  const SIGN_IN = '/api/contracts/wallet/sign-in';
  const PARTNER = 'https://socio.example';
  const MINUTE = 60_000;
  const inMinutes = (minutes) => new Date(+app.platform.clock() + minutes * MINUTE).toISOString();
  const nonceFor = async (origin) =>
    (await app.ok('POST', `${SIGN_IN}/nonce`, { headers: { origin } })).nonce;

  async function signed({ by = wallet, ...given } = {}) {
    const { domain, uri, nonce, times } = {
      domain: 'socio.example',
      uri: `${PARTNER}/firma`,
      nonce: await nonceFor(PARTNER),
      times: [`Expiration Time: ${inMinutes(60)}`],
      ...given,
    };
    const message = [
      `${domain} wants you to sign in with your Ethereum account:\n${wallet.address}\n`,
      'Demuestra que esta wallet es tuya.\n',
      `URI: ${uri}\nVersion: 1\nChain ID: 1\nNonce: ${nonce}\nIssued At: ${inMinutes(0)}`,
      ...times,
    ].join('\n');
    return { message, signature: await by.signMessage(message) };
  }
  const signIn = (json, origin = PARTNER) =>
    app.call('POST', SIGN_IN, { json, headers: { origin } });

  test('works once, from any origin, which gets no other call', async () => {
    const json = await signed();
    const answers = await Promise.all([signIn(json), signIn(json)]);
    const [accepted, repeated] = answers.sort((one, other) => one.http - other.http);
    expect(accepted.payload).toMatchObject({ address: wallet.address, chainId: 1 });
    expect(repeated.payload).toMatch(/ya se usó/);

    const preflight = async (path) => {
      const headers = { origin: PARTNER, 'access-control-request-method': 'POST' };
      return (await app.call('OPTIONS', path, { headers })).headers;
    };
    expect(accepted.headers.get('access-control-allow-origin')).toBe('*');
    expect((await preflight(SIGN_IN)).get('access-control-allow-origin')).toBe('*');
    expect((await preflight(SIGN_IN)).has('access-control-allow-credentials')).toBe(false);
    expect((await preflight(SIGNING)).has('access-control-allow-origin')).toBe(false);
  });

  test('names what is wrong with the domain, nonce, expiry or signature', async () => {
    const expiry = `Expiration Time: ${inMinutes(60)}`;
    const refusals = [
      [{ domain: 'otro.example' }, /otro sitio/],
      [{ domain: 'http://socio.example' }, /otro sitio/],
      [{ uri: 'https://otro.example' }, /otro sitio/],
      [{ nonce: 'abcdef1234567890' }, /ya se usó o expiró/],
      [{ nonce: await nonceFor('https://otro.example') }, /ya se usó o expiró/],
      [{ times: [] }, /24 horas/],
      [{ times: [`Expiration Time: ${inMinutes(25 * 60)}`] }, /24 horas/],
      [{ times: [`Expiration Time: ${inMinutes(-1)}`] }, /ya venció/],
      [{ times: [expiry, `Not Before: ${inMinutes(30)}`] }, /todavía no/],
      [{ times: ['Hola'] }, /EIP-4361/],
      [{ by: Wallet.createRandom() }, /no es de la dirección/],
    ];
    for (const [given, cause] of refusals) {
      expect(await signIn(await signed(given))).toMatchObject({
        code: 'wallet_sign_in_refused',
        payload: expect.stringMatching(cause),
      });
    }

    const json = await signed();
    expect((await signIn(json, 'https://otro.example')).payload).toMatch(/otro sitio/);
    expect((await signIn(json, 'null')).code).toBe('invalid_input');
    expect((await signIn({ ...json, signature: '0x' })).code).toBe('wallet_sign_in_refused');
    app.travel(11 * MINUTE);
    expect((await signIn(json)).payload).toMatch(/expiró/);
  });
});
