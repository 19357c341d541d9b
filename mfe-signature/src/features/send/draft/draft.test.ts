import { documentInputSchema } from '@rubrica/shared/contracts';
import { checkDraft, isReady } from './check-draft';
import {
  addSigner,
  editSigner,
  EMPTY_DRAFT,
  moveSignerUp,
  removeSigner,
  withUpload,
} from './draft';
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
  expect(documentInputSchema.parse(toRequest(draft))).toMatchObject({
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
  const [first] = toRequest(moveSignerUp(twoSigners(), 2)).signers;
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
