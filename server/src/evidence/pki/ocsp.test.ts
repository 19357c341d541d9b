import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { fielAnchors, Flow, layout, NOW, testAuthority, verify } from '../test/flow';
import { fielAuthority, makeFiel } from '../test/make-fiel';
import { makePdf } from '../test/make-pdf';
import { damage, edits } from '../test/mutations';
import { inFolder, run, testWith } from '../test/tools';
import { ownAnchorsOf } from './anchors';
import { readCertificate } from './certificate';
import { readOcspResponse, writeOcspRequest } from './ocsp';

const withOpenssl = testWith('openssl');

/** OpenSSL's answer, signed by the authority itself. */
async function answerAbout({ cer }, revokedAt = '') {
  const authority = await fielAuthority();
  const question = {
    certificate: readCertificate(cer),
    issuer: readCertificate(authority.certificate),
  };
  const row = [
    revokedAt ? 'R' : 'V',
    '491231000000Z',
    revokedAt,
    question.certificate.x509.serialNumber,
    'unknown',
    '/CN=x',
  ];
  const files = {
    'ac.pem': authority.certificate + authority.privateKey,
    'index.txt': `${row.join('\t')}\n`,
    'in.der': writeOcspRequest(question, Buffer.alloc(16, 7)),
  };
  const command =
    'ocsp -index index.txt -CA ac.pem -rsigner ac.pem -reqin in.der -respout out.der -ndays 7';
  const response = inFolder(files, (folder) => {
    run('openssl', command.split(' '), folder);
    return readFileSync(path.join(folder, 'out.der'));
  });
  return { question, response, responder: question.issuer.der };
}

withOpenssl('an answer counts for its own certificate, and for as long as it says', async () => {
  const { question, response } = await answerAbout(await makeFiel());
  const answer = readOcspResponse(response, question, []);
  const inDays = (days) => new Date(Date.now() + days * 86_400_000);
  expect([-1, 0, 6, 8].map((days) => answer.isFreshAt(inDays(days)))).toEqual([
    false,
    true,
    true,
    false,
  ]);

  const other = { ...question, certificate: readCertificate((await makeFiel()).cer) };
  expect(readOcspResponse(response, other, [])).toBeNull();
});

withOpenssl('seeded damage never turns a revocation into good standing', async () => {
  const { question, response } = await answerAbout(await makeFiel(), '260310180000Z');
  const since = new Date('2026-03-10T18:00:00Z');
  expect(readOcspResponse(response, question, []).revokedAt).toEqual(since);
  const property = fc.property(edits, (changes) => {
    const answer = readOcspResponse(damage(response, changes), question, []);
    if (answer) expect(answer.revokedAt).toEqual(since);
  });
  fc.assert(property, { seed: 6960, numRuns: 300 });
});

withOpenssl(
  "a signature that carries its own revocation is not trusted, and another's answer says nothing",
  async () => {
    const fiel = await makeFiel();
    const anchors = [...ownAnchorsOf(await testAuthority()), ...(await fielAnchors())];
    const signedWith = async (ocsp) => {
      const flow = await Flow.prepare(makePdf(), { signers: [layout(0)] });
      return (await verify(await flow.signWithFiel(0, fiel, { ocsp, now: NOW }), { anchors }))
        .signatures[0];
    };
    expect(await signedWith(await answerAbout(fiel, '250310180000Z'))).toMatchObject({
      revocation: 'revoked',
      trusted: false,
    });
    expect(await signedWith(await answerAbout(await makeFiel()))).toMatchObject({
      revocation: 'unchecked',
      trusted: true,
    });
  },
);
