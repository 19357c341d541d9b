import { contentOf, readSignedData } from '../cms/read-signed-data';
import { Source } from '../pdf/source';
import { corpusFile, describeCorpus } from '../test/corpus';
import { Flow, layout, testAuthority } from '../test/flow';
import { makePdf } from '../test/make-pdf';
import { inFolder, run, testWith } from '../test/tools';
import { Element } from '../asn1/element';
import { RangeReader, contentsOf } from '../verify/byte-range';
import { findSignatures } from '../verify/find-signatures';
import { readTimestamp } from './read-timestamp';

testWith('openssl')("OpenSSL verifies a signature's timestamp and the closing one", async () => {
  const pdf = await (await Flow.prepare(makePdf(), { signers: [layout(0)] })).finish();
  const [signature, closing] = findSignatures(new Source(pdf)).signatures.map(({ range }) => range);
  const cms = readSignedData(contentsOf(pdf, signature!)!);
  const root = (await testAuthority()).root.certificate;
  const isVerified = (token: Buffer, data: Buffer) =>
    inFolder({ token, data, root }, (folder) => {
      const args = 'ts -verify -token_in -in token -data data -CAfile root';
      return run('openssl', args.split(' '), folder).text.includes('Verification: OK');
    });

  expect(isVerified(cms.timestamp!, cms.signature)).toBe(true);
  expect(
    isVerified(contentsOf(pdf, closing!)!, new RangeReader(pdf).contentOf(closing!).bytes()),
  ).toBe(true);
  expect(isVerified(cms.timestamp!, pdf)).toBe(false);
});

describeCorpus("other authorities' tokens", () => {
  test.each([
    ['sigstage-sha256', true],
    ['sigstage-sha384', true],
    ['sigstage-sha512', true],
    ['sigstage-invalid-signature', false],
  ])('%s stamps its file: %s', (name, isSound) => {
    const token = Element.read(corpusFile(`timestamps/${name}.tsr`)).at(1).raw;
    const timestamp = readTimestamp(readSignedData(token));
    expect(timestamp.stamps(contentOf(corpusFile('timestamps/hello.txt')))).toBe(isSound);
    expect(timestamp.stamps(contentOf(Buffer.from('otro')))).toBe(false);
  });
});
