import { documentInputSchema } from '@rubrica/shared/contracts';
import { ApiError } from '@rubrica/shared/api';
import { rulesOf } from '@rubrica/shared/sending';
import { checkDraft, isReady } from './check-draft';
import {
  addSigner,
  editSigner,
  moveSignerUp,
  newDraft,
  removeSigner,
  withType,
  withUpload,
} from './draft';
import { toRequest } from './to-request';

const LETTER = { width: 612, height: 792 };

const upload = (name, pages) => ({ file: new File([], name), pages, signatures: 0 });
const box = (page, x = 400) => ({ x, y: 700, w: 160, h: 60, page });

function twoSigners() {
  let draft = addSigner(withUpload(newDraft(), upload('Pagaré.PDF', [LETTER, LETTER])));
  draft = editSigner(draft, 1, { name: ' Oldřich  Vaněk', email: 'Old.Vanek@example.com ' });
  draft = editSigner(draft, 2, { name: 'Ana', email: 'ana.ruiz@example.com' });
  const items = [
    { kind: 'mark', id: 1, roleId: 1, box: box(2, 100) },
    { kind: 'mark', id: 2, roleId: 2, box: box(1) },
    { kind: 'mark', id: 3, roleId: 1, box: box(1, 50) },
  ];
  return { ...draft, items };
}

test("a signer's first box is the signature, and the rest repeat it", () => {
  const draft = twoSigners();
  expect(isReady(draft)).toBe(true);
  expect(documentInputSchema.parse(toRequest(draft, false))).toMatchObject({
    name: 'Pagaré',
    signers: [
      {
        index: 0,
        name: 'Oldřich Vaněk',
        email: 'old.vanek@example.com',
        signPlace: box(2, 100),
        replications: [box(1, 50)],
      },
      { index: 1, signPlace: box(1) },
    ],
  });
});

test('moving a signer up takes their boxes along', () => {
  const [first] = toRequest(moveSignerUp(twoSigners(), 2), false).signers;
  expect(first).toMatchObject({ index: 0, name: 'Ana', signPlace: box(1) });
});

test('the same address in other capitals is the same person', () => {
  const draft = editSigner(twoSigners(), 1, { email: 'Ana.Ruiz@example.com ' });
  expect(checkDraft(draft).signers[1].email).toBe('Este correo ya es el del firmante 1');
  expect(isReady(draft)).toBe(false);
});

test('a new signer inherits no boxes from a removed one, and takes a free colour', () => {
  const draft = addSigner(removeSigner(twoSigners(), 2));
  expect(checkDraft(draft).signers[1].place).toMatch(/Falta colocar/);
  expect(draft.signers.map(({ colorIndex }) => colorIndex)).toEqual([0, 1]);
});

test('another file keeps a typed name and the boxes that still have a page', () => {
  const shorter = upload('v2.pdf', [{ width: 500, height: 500 }]);
  const replaced = withUpload({ ...twoSigners(), name: 'Crédito 42' }, shorter);
  expect(replaced.name).toBe('Crédito 42');
  expect(replaced.items.map(({ id }) => id)).toEqual([2, 3]);
  for (const { box } of replaced.items)
    expect(Math.max(box.x + box.w, box.y + box.h)).toBeLessThanOrEqual(500);
  expect(withUpload(twoSigners(), shorter).name).toBe('v2');
});

test('a pagaré starts with the e.firma alone, and other types keep their choice', () => {
  const pagare = withType(twoSigners(), 'pagare');
  expect(toRequest(pagare, true)).toMatchObject({
    type: 'pagare',
    nom151: true,
    signers: [{ kinds: ['fiel'] }, { kinds: ['fiel'] }],
  });
  expect(withType(pagare, 'otro').kinds).toEqual(['graphic', 'fiel']);
  expect(withType({ ...twoSigners(), kinds: ['graphic'] }, 'otro').kinds).toEqual(['graphic']);
  expect(isReady({ ...pagare, kinds: [] })).toBe(false);
});

test('a constancia is asked for only of a provider, and only if wanted', () => {
  expect(toRequest(twoSigners(), false).nom151).toBe(false);
  expect(toRequest({ ...twoSigners(), rules: rulesOf({ nom151: false }) }, true).nom151).toBe(
    false,
  );
});

test("a company's value is needed before sending, and a refusal of its letters points at its box", () => {
  const field = {
    kind: 'field',
    id: 4,
    roleId: null,
    box: box(1),
    key: 'monto',
    label: 'Monto',
    type: 'text',
  };
  const withValue = (value) => ({
    ...twoSigners(),
    items: [...twoSigners().items, { ...field, value }],
  });
  expect(isReady(withValue(''))).toBe(false);
  expect(toRequest(withValue(' $12,000 '), false).documentFields).toEqual([
    { key: 'monto', label: 'Monto', type: 'text', value: '$12,000', place: box(1) },
  ]);

  const refusal = new ApiError(
    'text_unsupported',
    'No podemos escribir estos caracteres en el PDF: 元',
  );
  expect(checkDraft(withValue('12 元'), refusal).layout).toEqual([
    { itemId: 4, message: '«Monto»: No podemos escribir en el PDF: 元' },
  ]);
  expect(checkDraft(withValue('12'), refusal).layout).toEqual([]);
});

test('an RFC and a CURP are taken as people write them', () => {
  const draft = editSigner(twoSigners(), 1, {
    rfc: ' n\u0303&a-010203-ab1',
    curp: 'hegg 560427 mvzrrl04',
  });
  expect(isReady(draft)).toBe(true);
  expect(toRequest(draft, false).signers[0]).toMatchObject({
    rfc: 'Ñ&A010203AB1',
    curp: 'HEGG560427MVZRRL04',
  });
});

test('a wrong RFC or CURP stops the sending only while its field is shown', () => {
  const draft = editSigner(twoSigners(), 1, { rfc: 'HEGG560427', curp: 'CANF770131HBCSBR08' });
  expect(checkDraft(draft).signers[0]).toMatchObject({
    rfc: expect.stringContaining('homoclave'),
    curp: expect.stringContaining('CURP'),
  });
  const simple = { ...draft, kinds: ['graphic'] };
  expect(isReady(simple)).toBe(true);
  expect(toRequest(simple, false).signers[0]).not.toHaveProperty('rfc');
});
