import { createHash } from 'node:crypto';
import { Signature, Wallet } from 'ethers';
import { walletTypedData } from '@rubrica/shared/contracts';
import { Text } from '../pdf/objects';
import { Flow, NOW, verify } from '../test/flow';
import { makePdf } from '../test/make-pdf';
import { recoverWallet, walletDigest } from '../wallet/recover-wallet';
import { addSealedSignature } from './add-sealed-signature';

const wallet = Wallet.fromPhrase(`${'test '.repeat(11)}junk`);
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

function signHash(hash) {
  const { domain, types, message } = walletTypedData(hash);
  return wallet.signTypedData(domain, types, message);
}

test('the digest and the address are those of the published vector, in every form of signature', async () => {
  const hash = sha256('abc');
  expect(walletDigest(hash)).toBe(
    '0x9dba0bdfbaa155333b792f2174efc9a9e692653d5cc54fc4a32167be583d2614',
  );
  const signature = await signHash(hash);
  const { yParity, compactSerialized } = Signature.from(signature);
  for (const form of [
    signature,
    signature.slice(2).toUpperCase(),
    `${signature.slice(0, -2)}0${yParity}`,
    compactSerialized,
  ]) {
    expect(recoverWallet(hash, form)).toEqual({
      wallet: '0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266',
      signature,
    });
  }
  for (const other of [
    '',
    '0x',
    `0x${'00'.repeat(65)}`,
    `0x${'ff'.repeat(65)}`,
    `${signature.slice(0, -2)}05`,
  ]) {
    expect(recoverWallet(hash, other)).toBeNull();
  }
});

describe("a trusted seal's claim of a wallet", () => {
  /** Seals whatever it is told to, over a file that one person has signed. */
  async function sealedWith(claim) {
    const flow = await Flow.prepare(makePdf());
    const prepared = flow.pdf;
    const pdf = await flow.sign(0);
    const {
      served = pdf,
      signed = served,
      address = wallet.address,
      entries,
    } = claim({ pdf, prepared });
    const { documentId, authority } = flow;
    const signer = {
      signer: flow.signers[1],
      name: 'Luis',
      email: null,
      values: [],
      allPages: false,
    };
    const input = {
      ...signer,
      pdf,
      documentId,
      authority,
      now: NOW,
      signatureId: 'a',
      servedSha256: sha256(served),
    };
    const { appended } = await addSealedSignature(input, {
      label: 'wallet',
      mark: { lines: [] },
      entries: {
        Kind: 'block_chain',
        ServedLength: served.length,
        Wallet: Text.of(address),
        WalletSignature: Text.of(await signHash(sha256(signed))),
        ...entries,
      },
    });
    return Buffer.concat([pdf, appended]);
  }

  test('holds when the address is recovered from the file, trusted or not', async () => {
    const pdf = await sealedWith(() => ({}));
    expect(await verify(pdf)).toMatchObject({
      integrity: 'intact',
      signatures: [{ wallet: null }, { kind: 'block_chain', wallet: wallet.address }],
    });
    expect((await verify(pdf, { anchors: [] })).signatures[1]).toMatchObject({
      kind: 'certificate',
      trusted: false,
      wallet: wallet.address,
    });
  });

  test.each([
    ['another address', () => ({ address: Wallet.createRandom().address })],
    ['a signature over another file', () => ({ signed: Buffer.from('otro') })],
    ['another file and its signature', ({ pdf }) => ({ served: Buffer.alloc(pdf.length) })],
    ['an older revision', ({ prepared }) => ({ served: prepared })],
    ['no signature', () => ({ entries: { WalletSignature: undefined } })],
    ['a length past the file', () => ({ entries: { ServedLength: 1e12 } })],
  ])('is broken with %s', async (_, claim) => {
    expect(await verify(await sealedWith(claim))).toMatchObject({
      integrity: 'broken',
      signatures: [{ intact: true }, { intact: false, wallet: null }],
    });
  });
});
