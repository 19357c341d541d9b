import { documentInputSchema, templateSendingSchema } from '@rubrica/shared/contracts';
import { NOBODY } from '@rubrica/shared/sending';
import { blueprintOf } from './blueprint';
import { carryToVersion } from './carry-filling';
import { isReady } from './check-filling';
import { anotherLike, cast, castingOf, newFilling, withType, withValue } from './filling';
import { toDocument, toSending } from './to-request';

const box = (y) => ({ x: 50, y, w: 100, h: 20, page: 1 });
const CURP = { key: 'curp', type: 'curp', place: box(300) };

function blueprint(roles = ['Deudor', 'Aval'], rest = {}) {
  const template = {
    name: 'Crédito',
    pages: [{ width: 612, height: 792 }],
    signers: roles.map((capacity, index) => ({
      index,
      capacity,
      signPlace: box(500 + 30 * index),
      requiredFields: index === 0 ? [CURP] : [],
    })),
    documentFields: [
      { key: 'constructor', place: box(100) },
      { key: 'constructor', place: box(130) },
      { key: 'plazo', value: '12', place: box(160) },
      { key: 'nota', optional: true, place: box(190) },
    ],
    ...rest,
  };
  return blueprintOf(template, new Blob());
}

function filled() {
  let filling = withValue(newFilling(blueprint(), 'p1'), 'constructor', 'Obras SA');
  for (const role of filling.blueprint.roles) {
    const person = { ...NOBODY, name: `El ${role.label}`, email: `${role.label}@example.com` };
    filling = cast(filling, role, { person });
  }
  return filling;
}

const namesIn = (filling) =>
  filling.blueprint.roles.map((role) => castingOf(filling, role).person.name);

test('a free role is sent with nobody, whatever was typed for it', () => {
  const filling = filled();
  const free = cast(filling, filling.blueprint.roles[1], { isFree: true });
  const sending = templateSendingSchema.parse({ ...toSending(free, false), templateId: 't' });
  expect(sending).toMatchObject({ proceedingId: 'p1', nom151: false });
  expect(sending.signers.map(({ email }) => email)).toEqual(['deudor@example.com', undefined]);
});

test("a required value and a wrong one stop the sending; a default, an optional and a signer's do not", () => {
  expect(isReady(withValue(filled(), 'plazo', ' '))).toBe(true);
  expect(isReady(withValue(filled(), 'constructor', ' '))).toBe(false);
  expect(isReady(withValue(filled(), 'curp', 'CANF770131HBCSBR08'))).toBe(false);
});

test('a one-off document carries a value to each of its places', () => {
  const filling = withValue(filled(), 'curp', 'hegg560427mvzrrl04');
  const { documentFields, signers } = documentInputSchema.parse(toDocument(filling, false));
  expect(documentFields).toEqual([
    { key: 'constructor', value: 'Obras SA', place: box(100) },
    { key: 'constructor', value: 'Obras SA', place: box(130) },
    { key: 'plazo', value: '12', place: box(160) },
    { key: 'curp', value: 'HEGG560427MVZRRL04' },
  ]);
  expect(signers[0]).toMatchObject({
    name: 'El Deudor',
    capacity: 'Deudor',
    requiredFields: [CURP],
  });
});

test('as a pagaré, every role starts with the e.firma alone', () => {
  const { signers } = toSending(withType(filled(), 'pagare'), false);
  expect(signers.map(({ kinds }) => kinds)).toEqual([['fiel'], ['fiel']]);
});

test.each([
  [
    ['Aval', 'Deudor'],
    ['El Aval', 'El Deudor'],
  ],
  [
    ['Deudor', 'Fiador'],
    ['El Deudor', 'El Aval'],
  ],
  [
    ['Testigo', 'Deudor', 'Aval'],
    ['', 'El Deudor', 'El Aval'],
  ],
  [['Aval'], ['El Aval']],
])('when the roles become %j, people follow as %j', (roles, names) => {
  expect(namesIn(carryToVersion(filled(), blueprint(roles)))).toEqual(names);
});

test("a new version's rules apply, except those chosen for this sending", () => {
  const filling = filled();
  const chosen = { ...filling, rules: { ...filling.rules, expiresInDays: 7 } };
  const changed = blueprint(undefined, { name: 'Crédito 2', ordered: true, expiresInDays: 30 });
  expect(carryToVersion(chosen, changed)).toMatchObject({
    name: 'Crédito 2',
    rules: { ordered: true, expiresInDays: 7 },
  });
});

describe('identity', () => {
  const asked = (filling) =>
    toSending(filling, false).signers.map(({ requireKyc, kycId }) => [requireKyc, kycId]);
  const attached = () => newFilling(blueprint(), null, 'r1');

  test("a role's demand applies until this sending lifts it", () => {
    const filling = newFilling(blueprint([], { signers: [{ index: 0, requireKyc: true }] }), null);
    expect(asked(filling)).toEqual([[true, undefined]]);
    const lifted = cast(filling, filling.blueprint.roles[0], { kyc: { requireKyc: false } });
    expect(asked(lifted)).toEqual([[false, undefined]]);
  });

  test('a report goes to the first role, and follows its person to a new version', () => {
    expect(asked(attached())).toEqual([
      [true, 'r1'],
      [false, undefined],
    ]);
    expect(asked(carryToVersion(attached(), blueprint(['Aval', 'Deudor'])))[1]).toEqual([
      true,
      'r1',
    ]);
  });

  test('neither a free place nor the next sending takes the report', () => {
    const filling = attached();
    const free = cast(filling, filling.blueprint.roles[0], { isFree: true });
    expect(asked(free)[0]).toEqual([true, undefined]);
    expect(asked(anotherLike(filling, null))[0]).toEqual([true, undefined]);
  });
});

test("a one-off document sends a value's label and type, and its exact expiry", () => {
  const field = { key: 'f', label: 'Pago', type: 'date', value: '2027-01-31', place: box(100) };
  const filling = newFilling(blueprint(undefined, { documentFields: [field] }), null);
  const references = { ...filling.references, expiresOn: '2099-03-01' };
  expect(toDocument({ ...filling, references }, false)).toMatchObject({
    documentFields: [field],
    expiresAt: expect.stringMatching(/^2099-03/),
  });
  expect(isReady({ ...filled(), references: { ...references, expiresOn: '' } })).toBe(false);
});
