import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { makePdf } from '../../src/evidence/test/make-pdf';
import { sha256 } from '../../src/platform/crypto/digest';
import { SIGNING } from '../support/client';
import { BOMBS, entrancesOf, OVER_LIMITS } from '../support/refusals';
import { serve } from '../support/served';

/** For the whole server, which takes about half of it at rest. */
const CAP_MEGABYTES = 1200;

let server, company, entrances;
beforeAll(async () => {
  server = await serve();
  company = await server.newCompany();
  entrances = await entrancesOf(server);
}, 180_000);
afterAll(() => server.close('SIGKILL'));

async function expectRefused(entrance, input, code) {
  const answer = await entrances[entrance](input);
  expect(answer).toMatchObject({ code });
  // The same code is given when a worker's minute runs out, which is no quick refusal.
  expect(answer.payload).not.toMatch(/tardó/);
  expect([400, 413, 422]).toContain(answer.http);
  expect(server.megabytes('VmHWM')).toBeLessThan(CAP_MEGABYTES);
}

test.each(OVER_LIMITS)('just over the limit on %s is refused', async (_, entrance, code, make) => {
  await expectRefused(entrance, await make(), code);
});

const REFUSAL = expect.stringMatching(
  /^(file_too_(large|complex)|pdf_damaged|pdf_too_many_pages|image_too_large|\w+_invalid|sheet_\w+|invalid_input|zip_damaged|not_evidence)$/,
);

test.each(BOMBS)(
  '%s is refused',
  async (_, ways, make) => {
    const bomb = await make();
    for (const entrance of ways) await expectRefused(entrance, bomb, REFUSAL);
  },
  120_000,
);

test('clients that stall on large downloads get them whole, or are told to come back', async () => {
  const pdf = makePdf({ padding: 45_000_000 });
  const { id } = await server.send(company, { pdf });
  const headers = { authorization: `Bearer ${company.token}` };
  const stall = async () =>
    (
      await once(
        http.get(`${server.url}${SIGNING}/document/${id}/file`, { headers, agent: false }),
        'response',
      )
    )[0];

  // 2.7 GB in all, of which nobody reads a byte until every call is answered.
  const responses = await Promise.all(Array.from({ length: 60 }, stall));
  const [served, refused] = [200, 503].map((status) =>
    responses.filter(({ statusCode }) => statusCode === status),
  );
  expect(served.length + refused.length).toBe(60);
  expect(refused[0].headers['retry-after']).toBe('10');
  expect(server.megabytes('VmHWM')).toBeLessThan(CAP_MEGABYTES);

  for (const response of [served[0], served.at(-1)])
    expect(sha256(await buffer(response))).toBe(sha256(pdf));
  for (const response of responses) response.destroy();
  expect(sha256(await server.ok('GET', `${SIGNING}/document/${id}/file`, company))).toBe(
    sha256(pdf),
  );
}, 180_000);
