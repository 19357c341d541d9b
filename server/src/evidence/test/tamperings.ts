import type { ChangeKind } from '@rubrica/shared/contracts';
import { Name, Ref, Text, dict } from '../pdf/objects';
import { FONT, PAGE_TREE, contentObject } from './make-pdf';
import { page, stream, type Edit } from './tamper';

const TREE = new Ref(PAGE_TREE);
export const WHOLE_PAGE = [0, 0, 612, 792];
const NO_AREA = [0, 0, 0, 0];
export const script = () => dict({ S: 'JavaScript', JS: Text.of('app.alert(1)') });
export const courier = () => dict({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Courier' });

type Tampering = [
  name: string,
  kind: ChangeKind,
  page: number | null,
  change: (e: Edit) => unknown,
];

/** Changes to a signed form that verification must report, with their kind and page. */
export const TAMPERINGS: Tampering[] = [
  ['rewrites content', 'content', 2, (e) => e.set(new Ref(contentObject(2)), stream('BT ET'))],
  [
    'adds content',
    'content',
    1,
    (e) =>
      e.update(page(1), {
        Contents: [new Ref(contentObject(1)), e.add(stream('1 g 0 0 612 792 re f'))],
      }),
  ],
  ['erases content', 'content', 1, (e) => e.set(new Ref(contentObject(1)), null)],
  ['replaces a font', 'font', 1, (e) => e.set(new Ref(FONT), courier())],
  [
    'remaps the letters of a font',
    'font',
    2,
    (e) => e.update(new Ref(FONT), { Encoding: dict({ Differences: [49, new Name('nine')] }) }),
  ],
  ["replaces the form's font", 'font', null, (e) => e.set(new Ref(5006), courier())],
  [
    "changes the company's value",
    'field_value',
    1,
    (e) => e.update(e.field('value-0'), { V: Text.of('$99,000') }),
  ],
  [
    "changes a signer's value",
    'field_value',
    1,
    (e) => e.update(e.field('signer-0-text-0'), { V: Text.of('Otro') }),
  ],
  [
    "changes the upload's value",
    'field_value',
    1,
    (e) => e.update(e.field('monto'), { V: Text.of('Cien') }),
  ],
  [
    "fills the upload's empty field",
    'field_value',
    1,
    (e) => e.update(e.field('nota'), { V: Text.of('Sin efecto'), AP: e.cover() }),
  ],
  [
    'fills a mark that the signer declined',
    'field_value',
    2,
    (e) => e.update(e.field('signer-0-page-0'), { V: Text.of('x'), AP: e.cover() }),
  ],
  ['unticks a checkbox', 'field', 1, (e) => e.update(new Ref(5002), { AS: 'Off' })],
  ['redraws a value', 'field', 1, (e) => e.update(e.field('value-0'), { AP: e.cover() })],
  ["redraws a signer's mark", 'field', 1, (e) => e.update(e.field('signer-0'), { AP: e.cover() })],
  ['moves a mark', 'field', 1, (e) => e.update(e.field('signer-0'), { Rect: WHOLE_PAGE })],
  ['hides a value', 'field', 1, (e) => e.update(e.field('value-0'), { F: 2 })],
  ['makes a field writable', 'field', 1, (e) => e.update(e.field('nota'), { Ff: 0 })],
  [
    'takes a signature out of its field',
    'field_value',
    1,
    (e) => e.update(e.field('signer-0'), { V: undefined }),
  ],
  [
    "renames a signature's signer",
    'field_value',
    1,
    (e) => e.update(e.dict(e.field('signer-0'))!.get('V') as Ref, { Name: Text.of('Otra') }),
  ],
  ['drops the form', 'field', 1, (e) => e.update(e.acroForm, { Fields: [] })],
  ['removes a page', 'pages', null, (e) => e.update(TREE, { Kids: [page(1)], Count: 1 })],
  ['swaps pages', 'pages', null, (e) => e.update(TREE, { Kids: [page(2), page(1)] })],
  ['adds a page', 'pages', null, (e) => e.append(TREE, 'Kids', [e.add(e.dict(page(2))!)])],
  ['hides a page by miscounting', 'pages', null, (e) => e.update(TREE, { Count: 1 })],
  ['crops a page', 'page_setup', 2, (e) => e.update(page(2), { CropBox: [0, 0, 300, 300] })],
  ['turns every page', 'page_setup', null, (e) => e.update(TREE, { Rotate: 180 })],
  [
    'covers a page with a note',
    'annotation',
    2,
    (e) =>
      e.append(page(2), 'Annots', [dict({ Subtype: 'Stamp', Rect: WHOLE_PAGE, AP: e.cover() })]),
  ],
  [
    'covers a page with a widget outside the form',
    'annotation',
    2,
    (e) =>
      e.append(page(2), 'Annots', [
        e.add(dict({ Subtype: 'Widget', FT: 'Sig', Rect: WHOLE_PAGE, AP: e.cover() })),
      ]),
  ],
  [
    'repeats a mark on another page',
    'annotation',
    2,
    (e) => e.append(page(2), 'Annots', [e.field('signer-0')]),
  ],
  ['takes the marks off a page', 'annotation', 1, (e) => e.update(page(1), { Annots: undefined })],
  [
    'reorders what lies on a page',
    'annotation',
    1,
    (e) => e.update(page(1), { Annots: e.array(e.dict(page(1))!.get('Annots')).toReversed() }),
  ],
  [
    'covers a page with a text field',
    'field_added',
    2,
    (e) => e.addWidget({ FT: 'Tx', Rect: WHOLE_PAGE, AP: e.cover() }, 2),
  ],
  [
    'covers a word with a signature field',
    'field_added',
    1,
    (e) => e.addWidget({ FT: 'Sig', Rect: [72, 715, 120, 735], AP: e.cover() }),
  ],
  [
    'adds a flat field with a thick border',
    'field_added',
    1,
    (e) => e.addWidget({ FT: 'Sig', Rect: [0, 720, 612, 720], BS: dict({ W: 90 }) }),
  ],
  [
    'adds a line that poses as a field',
    'field_added',
    1,
    (e) => e.addWidget({ FT: 'Sig', Subtype: 'Line', Rect: NO_AREA }),
  ],
  [
    'adds an invisible field with a script',
    'field_added',
    1,
    (e) => e.addWidget({ FT: 'Sig', Rect: NO_AREA, AA: dict({ PO: script() }) }),
  ],
  [
    'adds a namesake of a field',
    'field_added',
    1,
    (e) => e.addWidget({ FT: 'Sig', Rect: NO_AREA, T: Text.of('monto') }),
  ],
  [
    'has readers redraw the form',
    'form',
    null,
    (e) => e.update(e.acroForm, { NeedAppearances: true }),
  ],
  ['adds an XFA form', 'form', null, (e) => e.update(e.acroForm, { XFA: e.add(stream('<xdp/>')) })],
  ['runs a script on opening', 'document', null, (e) => e.update(e.root, { OpenAction: script() })],
  [
    'attaches a file',
    'document',
    null,
    (e) => e.update(e.root, { Names: dict({ EmbeddedFiles: dict({ Names: [] }) }) }),
  ],
];
