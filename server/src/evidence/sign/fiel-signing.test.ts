import fc from 'fast-check';
import { FielError } from '@rubrica/shared/contracts/fiel-files';
import { Element } from '../asn1/element';
import * as evidence from '../index';
import { fieldNames } from '../layout';
import { dict } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import { Revision } from '../pdf/revision';
import { fielAnchors, Flow, layout, NOW, testAuthority, verify } from '../test/flow';
import { fielAuthority, HOLDER, makeFiel } from '../test/make-fiel';
import { makePdf } from '../test/make-pdf';
import { damage, edits } from '../test/mutations';
import { extractProofs } from '../verify/extract-proofs';
import { FormEditor } from './form-editor';
import { sealRevision } from './seal-revision';

let fiel, own, anchors;

beforeAll(async () => {
  fiel = await makeFiel();
  own = evidence.ownAnchorsOf(await testAuthority());
  anchors = [...own, ...(await fielAnchors())];
});

async function signedByFiel(signers = [layout(0)]) {
  const flow = await Flow.prepare(makePdf(), { signers });
  await flow.signWithFiel(0, fiel);
  return flow;
}

/** An authority whose seal is someone's own certificate, as that person could use it. */
async function posingAsSeal({ cer, key, password }) {
  const seal = evidence.readOwnSeal({ certificate: cer, key, password });
  return { ...(await testAuthority()), ownSeal: seal };
}

test("it is a FIEL only under an anchor for FIELs, and otherwise a stranger's certificate", async () => {
  const pdf = await (await signedByFiel()).complete();
  expect((await verify(pdf, { anchors })).signatures[0]).toMatchObject({
    kind: 'fiel',
    fiel: HOLDER,
    trusted: true,
  });
  expect(await verify(pdf, { anchors: own })).toMatchObject({
    integrity: 'intact',
    complete: true,
    trusted: false,
    signatures: [{ kind: 'certificate', name: HOLDER.name, fiel: null, signatureId: null }, {}],
  });
});

test('the chain travels with it, so a pinned root is enough', async () => {
  const pinned = (await fielAnchors()).map(({ purpose, fingerprint }) => ({
    purpose,
    fingerprint,
  }));
  const { trusted } = await verify(await (await signedByFiel()).complete(), {
    anchors: [...own, ...pinned],
  });
  expect(trusted).toBe(true);
});

test("the holder of a FIEL or a CSD cannot sign in another person's name", async () => {
  const chosen = evidence.anchorsFromPem((await fielAuthority()).certificate);
  const forgedWith = async (files, trusted) => {
    const flow = await Flow.prepare(makePdf());
    const pdf = await flow.sign(0, { name: 'La Víctima', authority: await posingAsSeal(files) });
    return (await verify(pdf, { anchors: [...own, ...trusted] })).signatures[0];
  };
  const csd = await makeFiel({ isCsd: true });
  const named = { name: HOLDER.name, email: null };
  expect(await forgedWith(fiel, chosen)).toMatchObject({ ...named, kind: 'fiel' });
  expect(await forgedWith(csd, chosen)).toMatchObject({ ...named, kind: 'certificate' });
  expect(await forgedWith(csd, await fielAnchors())).toMatchObject({
    kind: 'certificate',
    trusted: false,
  });
});

test('a stranger cannot close a document of FIELs alone', async () => {
  const { pdf, documentId } = await signedByFiel();
  const authority = await testAuthority('Otro');
  const input = { pdf, documentId, authority, now: NOW };
  const closed = Buffer.concat([pdf, (await evidence.completeDocument(input)).appended]);
  expect(await verify(closed, { anchors })).toMatchObject({ integrity: 'intact', complete: false });
});

test('a signature whose timestamp lacks its certificate is intact, with no proven time', async () => {
  const flow = await Flow.prepare(makePdf(), { signers: [layout(0)] });
  const pdf = await flow.sign(0);
  // The token's signer is named by this serial, so no certificate at hand matches it any more.
  const { serial } = evidence.readCertificate(flow.authority.timestamp.certificate);
  const at = pdf.indexOf(serial.toString('hex'), 0, 'latin1') + 8;
  pdf.write(pdf.toString('latin1', at, at + 1) === '0' ? '1' : '0', at, 'latin1');

  expect(await verify(pdf)).toMatchObject({
    integrity: 'intact',
    signatures: [{ timeSource: 'claimed' }],
  });
  expect(extractProofs(pdf)).toMatchObject([{ token: null }]);
});

describe('closed by an outside authority', () => {
  async function stamped(pdf, { appended, sha256, ...room }) {
    const { timestamp: identity } = await testAuthority('Autoridad externa');
    const token = evidence.issueTimestamp({ sha256, policy: 'general', identity, now: NOW });
    return Buffer.concat([pdf, evidence.fillSignature({ ...room, appended }, token)]);
  }
  const close = ({ pdf, documentId }, authority) =>
    stamped(pdf, evidence.reserveCompletion({ pdf, documentId, authority, now: NOW }));
  const verifyAll = async (pdf) => {
    const outside = evidence.readCertificate(
      (await testAuthority('Autoridad externa')).root.certificate,
    );
    return verify(pdf, { anchors: [...anchors, evidence.anchorFor('timestamp', outside)] });
  };

  const withSealOf = async (files) => {
    const { ownSeal, ...authority } = await posingAsSeal(files);
    return { ...authority, seal: ownSeal };
  };

  test('it is complete after our closing seal', async () => {
    const pdf = await close(await signedByFiel(), await testAuthority());
    expect(await verifyAll(pdf)).toMatchObject({
      integrity: 'intact',
      complete: true,
      trusted: true,
    });
  });

  test("it is not complete after a signer's own, nor after a stranger's", async () => {
    const byHolder = await close(await signedByFiel(), await withSealOf(fiel));
    expect(await verifyAll(byHolder)).toMatchObject({ trusted: true, complete: false });

    const drawn = await Flow.prepare(makePdf(), { signers: [layout(0)] });
    await drawn.sign(0);
    expect(await verifyAll(await close(drawn, await testAuthority('Otro')))).toMatchObject({
      complete: false,
    });
  });

  test('it is not complete without the timestamp', async () => {
    const { pdf, documentId, authority } = await signedByFiel();
    const revision = new Revision(PdfFile.open(pdf));
    const form = new FormEditor(revision);
    const field = form.addSignature(fieldNames(documentId).closingSeal);
    form.finish();
    const statement = dict({ Rubrica: dict({ Kind: 'seal' }) });
    const sealed = sealRevision({ revision, field, statement, authority, now: NOW });
    expect(await verifyAll(Buffer.concat([pdf, sealed]))).toMatchObject({
      integrity: 'intact',
      complete: false,
    });
  });
});

describe('seeded damage', () => {
  const options = { seed: 97, numRuns: 250 };

  test('to a certificate or a key is refused, or changes nothing that counts', () => {
    const secret = { key: fiel.key, password: fiel.password };
    const clean = evidence.checkFiel({ cer: fiel.cer, anchors, now: NOW });
    const attempt = (input) => {
      try {
        const { holder, chain } = evidence.checkFiel({ ...input, anchors, now: NOW });
        expect(holder).toEqual(clean.holder);
        expect(Element.read(chain[0]).at(0).raw).toEqual(Element.read(fiel.cer).at(0).raw);
      } catch (error) {
        if (!(error instanceof evidence.EvidenceError || error instanceof FielError)) throw error;
      }
    };
    fc.assert(
      fc.property(edits, (changes) => attempt({ cer: damage(fiel.cer, changes) })),
      options,
    );
    const withKey = (changes) =>
      attempt({ cer: fiel.cer, secret: { ...secret, key: damage(fiel.key, changes) } });
    fc.assert(fc.property(edits, withKey), { ...options, numRuns: 40 });
  }, 120_000);

  test("to a FIEL's own CMS never puts another name on a trusted signature", async () => {
    const { pdf } = await signedByFiel();
    const start = pdf.lastIndexOf('/Contents <') + '/Contents <'.length;
    const room = pdf.indexOf('>', start) - start;
    const cms = Element.read(Buffer.from(pdf.toString('latin1', start, start + room), 'hex')).raw;
    const verdicts = new Set();

    const property = fc.asyncProperty(edits, async (changes) => {
      const damaged = Buffer.from(pdf);
      damaged.write(damage(cms, changes).toString('hex').padEnd(room, '0'), start, 'latin1');
      const { integrity, signatures } = await verify(damaged, { anchors });
      verdicts.add(integrity);
      if (signatures[0]?.trusted) expect(signatures[0].fiel).toMatchObject(HOLDER);
    });
    await fc.assert(property, options);
    expect(verdicts).toContain('broken');
  }, 120_000);

  test('to a byte that a FIEL signed is never intact', async () => {
    const { pdf } = await signedByFiel();
    const gap = pdf.lastIndexOf('/Contents <');
    const property = fc.asyncProperty(
      fc.noBias(fc.nat(gap)),
      fc.integer({ min: 1, max: 255 }),
      async (at, byte) => {
        const damaged = Buffer.from(pdf);
        damaged[at] ^= byte;
        expect((await verify(damaged, { anchors })).integrity).toBe('broken');
      },
    );
    await fc.assert(property, { ...options, numRuns: 100 });
  }, 120_000);
});
