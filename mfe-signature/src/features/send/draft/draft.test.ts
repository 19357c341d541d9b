import { documentInputSchema } from '@rubrica/shared/contracts';
import { checkDraft, isReady } from './check-draft';
import {
  addSigner,
  allowKind,
  editSigner,
  EMPTY_DRAFT,
  moveSignerUp,
  removeSigner,
  withType,
  withUpload,
} from './draft';
import { pagareWarnings } from './pagare-warnings';
import { toRequest } from './to-request';

const LETTER = { width: 612, height: 792 };

const upload = (name, pages) => ({ file: new File([], name), pages, signatures: 0 });
const box = (page, x = 400) => ({ x, y: 700, w: 160, h: 60, page });

function twoSigners() {
  let draft = addSigner(withUpload(EMPTY_DRAFT, upload('Pagaré.PDF', [LETTER, LETTER])));
  draft = editSigner(draft, 1, { name: ' Oldřich  Vaněk', email: 'Old.Vanek@example.com ' });
  draft = editSigner(draft, 2, { name: 'Ana', email: 'ana.ruiz@example.com' });
  const placements = [
    { id: 1, ownerId: 1, box: box(2, 100.004) },
    { id: 2, ownerId: 2, box: box(1) },
    { id: 3, ownerId: 1, box: box(1, 50) },
  ];
  return { ...draft, placements };
}

test("a signer's first box is the signature, and the rest repeat it", () => {
  const draft = twoSigners();
  expect(isReady(checkDraft(draft))).toBe(true);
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
      { index: 1, signPlace: box(1), replications: [] },
    ],
  });
});

test('moving a signer up takes their boxes along', () => {
  const [first] = toRequest(moveSignerUp(twoSigners(), 2), false).signers;
  expect(first).toMatchObject({ index: 0, name: 'Ana', signPlace: box(1) });
});

test('the same address in other capitals is the same person', () => {
  const problems = checkDraft(editSigner(twoSigners(), 1, { email: 'Ana.Ruiz@example.com ' }));
  expect(problems.signers[1].email).toBe('Este correo ya es el del firmante 1');
  expect(isReady(problems)).toBe(false);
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
  expect(replaced.placements.map((placement) => placement.box)).toEqual([
    { ...box(1, 340), y: 440 },
    { ...box(1, 50), y: 440 },
  ]);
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
  expect(withType(allowKind(twoSigners(), 'fiel', false), 'otro').kinds).toEqual(['graphic']);
  expect(isReady(checkDraft(allowKind(pagare, 'fiel', false)))).toBe(false);
});

test('a constancia is asked for only of a provider, and only if wanted', () => {
  expect(toRequest(twoSigners(), false).nom151).toBe(false);
  expect(toRequest({ ...twoSigners(), nom151: false }, true).nom151).toBe(false);
});

test('a pagaré is warned of a simple signature and of a missing constancia', () => {
  const pagare = withType(twoSigners(), 'pagare');
  const titles = (...given) => pagareWarnings(...given).map(({ title }) => title);
  const [simple, constancia] = [/firma simple/, /no recibirá constancia/].map(
    expect.stringMatching,
  );
  expect(titles(pagare, true)).toEqual([]);
  expect(titles(pagare, false)).toEqual([constancia]);
  expect(titles({ ...pagare, nom151: false }, true)).toEqual([constancia]);
  expect(titles(allowKind(pagare, 'graphic', true), true)).toEqual([simple]);
  expect(titles(twoSigners(), false)).toEqual([]);
});

test('an RFC and a CURP are taken as people write them', () => {
  const draft = editSigner(twoSigners(), 1, {
    rfc: ' n\u0303&a-010203-ab1',
    curp: 'hegg 560427 mvzrrl04',
  });
  expect(isReady(checkDraft(draft))).toBe(true);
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
  const simple = allowKind(draft, 'fiel', false);
  expect(isReady(checkDraft(simple))).toBe(true);
  expect(toRequest(simple, false).signers[0]).not.toHaveProperty('rfc');
});
