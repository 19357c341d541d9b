import { makeMark } from '../../src/evidence/test/make-mark';
import { makePdf } from '../../src/evidence/test/make-pdf';
import { PRODUCT_DIR } from '../../src/paths';
import { BODIES } from '../support/access/bodies';
import { ANYONE, ROUTES } from '../support/access/routes';
import { newScene, renewAfter, useWorld, WORLD_SETTINGS } from '../support/access/world';
import { useApp } from '../support/app';
import { badValuesFor, sampleOf, spoil } from '../support/bad-input';
import { PASSWORD } from '../support/client';

const app = useApp({ env: WORLD_SETTINGS, frontEndDir: PRODUCT_DIR });
useWorld(app);

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
/** A lone surrogate cannot be encoded, so it goes as the bytes that a careless client would send. */
const inUrl = (value) =>
  asText(value)
    .split('\ud800')
    .map((part) => encodeURIComponent(part.toWellFormed()))
    .join('%ED%A0%80');

const badFiles = async () => [
  Buffer.alloc(0),
  Buffer.from('%PDF-1.7\n'),
  makePdf().subarray(0, 400),
  (await makeMark()).subarray(0, 200),
  Buffer.from('PK\u0003\u0004'),
  Buffer.from('3084ffffffff', 'hex'),
  Buffer.from('a,\u0000\n"'),
];

async function* badForms(schema, valid, known) {
  const parts = Object.entries(schema.properties ?? {});
  const form = { ...sampleOf(schema, known), ...valid };
  for (const [name, part] of parts) {
    if (part.format === 'binary' && typeof form[name] === 'string') form[name] = makePdf();
  }
  for (const [name, part] of parts) {
    if (part.format === 'binary') {
      for (const [at, file] of (await badFiles()).entries())
        yield [`${name} ${at}`, { form: { ...form, [name]: file } }];
      continue;
    }
    const inner = part.contentSchema ?? part;
    for (const [where, bad] of spoil(inner, form[name] ?? sampleOf(inner, known), known, name)) {
      yield [where, { form: { ...form, [name]: bad } }];
    }
  }
}

async function* badBodies({ requestBody }, valid = {}, known) {
  const { 'application/json': json, 'multipart/form-data': form } = requestBody?.content ?? {};
  if (json?.schema) {
    for (const [where, bad] of spoil(
      json.schema,
      valid.json ?? sampleOf(json.schema, known),
      known,
    ))
      yield [where, { json: bad }];
  }
  if (form?.schema) yield* badForms(form.schema, valid.form, known);
  const typed = (type, body) => ({ headers: { 'content-type': type }, body });
  yield ['no body', {}];
  yield ['half a JSON', typed('application/json', '{"a":')];
  yield ['deep JSON', typed('application/json', '['.repeat(100_000) + ']'.repeat(100_000))];
  yield ['half a form', typed('multipart/form-data; boundary=b', '--b\r\nx')];
}

/** Each has one thing wrong: a part of the path, of the query or of the body, or a header. */
async function* badCalls(route, operation, params) {
  const [method, pattern] = route.split(' ');
  const pathWith = (bad = {}) =>
    pattern.replace(/:(\w+)/g, (_, name) => bad[name] ?? params[name] ?? 'x');
  const usual = `${pathWith()}?report=${params.reportId}`;
  const valid = method === 'GET' ? {} : await BODIES[route]?.(params);

  for (const { name, in: place, schema = { type: 'string' } } of operation.parameters ?? []) {
    for (const bad of badValuesFor(schema).map(inUrl)) {
      const where = `${name} = ${bad.slice(0, 40)}`;
      if (place === 'path')
        yield [where, `${pathWith({ [name]: bad })}?report=${params.reportId}`, valid];
      if (place === 'query')
        yield [
          where,
          name === 'report' ? `${pathWith()}?report=${bad}` : `${usual}&${name}=${bad}`,
          valid,
        ];
      if (place === 'header') yield [where, usual, { ...valid, headers: { [name]: bad } }];
    }
  }
  yield ['a query twice', `${usual}&report=a&page=1&page=2`, valid];
  if (method === 'GET') return;
  const known = { ...params, password: PASSWORD };
  for await (const [where, body] of badBodies(operation, valid, known)) yield [where, usual, body];
}

async function listBadCalls(...of) {
  const calls = [];
  for await (const call of badCalls(...of)) calls.push(call);
  return calls;
}

const SPENT = [401, 404, 409, 410];

test('no bad input to any route of the OpenAPI document gives a server error', async () => {
  const { paths } = await app.call('GET', '/api/openapi.json');
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [
      `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
      operation,
    ]),
  );
  // What changes or ends something goes after what only reads it.
  const rank = ([route]) =>
    route.startsWith('GET') ? 0 : /^DELETE|rotate$|revoke|activate$/.test(route) ? 2 : 1;
  const [failures, neverAdmitted] = [[], []];
  let scene = await newScene();
  let calls = 0;

  for (const [route, operation] of operations.toSorted((one, other) => rank(one) - rank(other))) {
    const caller = ROUTES[route] === ANYONE ? 'nobody' : ROUTES[route][0];
    const statuses = new Set();
    let pending = await listBadCalls(route, operation, scene.params);
    let isChanged = false;
    const renew = async () => {
      await renewAfter(route, scene.params);
      scene = await newScene();
      pending = await listBadCalls(route, operation, scene.params);
      isChanged = false;
    };

    for (let at = 0; at < pending.length; at += 1) {
      const [where, path, options = {}] = pending[at];
      const headers = { ...scene.callers[caller], ...options.headers };
      const { http, reference } = await app.call(route.split(' ')[0], path, {
        ...options,
        headers,
      });
      calls += 1;
      // These are refused before the guard is asked.
      if (!/%00|%ED|x{1000}/.test(path)) statuses.add(http);
      const logged = reference && app.logged.find((line) => line.includes(reference));
      if (http >= 500) failures.push(`${route} ${where}: ${http} ${logged?.slice(-400)}`);
      app.logged.length = 0;

      // An earlier call may have signed, cancelled or deleted what this one needs: it goes again.
      if (isChanged && SPENT.includes(http)) {
        await renew();
        at -= 1;
      } else if (http === 200 && !route.startsWith('GET')) isChanged = true;
    }
    const isAdmitted = [...statuses].some((status) => status !== 401 && status !== 403);
    if (caller && !isAdmitted) neverAdmitted.push(route);
    if (isChanged) await renew();
  }

  expect(failures).toEqual([]);
  expect(neverAdmitted).toEqual([]);
  expect(calls).toBeGreaterThan(20 * operations.length);
}, 1_200_000);
