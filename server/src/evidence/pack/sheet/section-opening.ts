import { encode } from 'uqr';
import type { EvidenceRecord } from '../record';
import { TYPE_NAMES } from '../words';
import { facts, hash, heading } from './blocks';
import type { Area, Canvas } from './canvas';
import type { Cell, Flow } from './flow';
import { SHEET_TITLE } from './seal-sheet';
import { COLORS, STYLES } from './styles';
import { bothTimes, brieflyInMexicoCity } from './times';

const QR = { side: 104, quietModules: 4 };

function drawQr(page: Canvas, text: string, area: Area): void {
  const { data, size } = encode(text, { ecc: 'M', border: QR.quietModules });
  const side = area.w / size;
  const modules = data.flatMap((row, down) =>
    row.flatMap((isDark, across) =>
      isDark ? { x: area.x + across * side, y: area.y + down * side, w: side, h: side } : [],
    ),
  );
  page.fill([area], COLORS.white);
  page.fill(modules, '#000000');
}

function countSignatures({ signatures }: EvidenceRecord): string {
  const count = (kind: string): number => signatures.filter((item) => item.kind === kind).length;
  const kinds: [count: number, words: string][] = [
    [count('fiel'), 'con e.firma'],
    [count('graphic'), count('graphic') === 1 ? 'simple' : 'simples'],
    [count('block_chain'), 'con wallet'],
  ];
  const used = kinds.filter(([total]) => total > 0).map((parts) => parts.join(' '));
  return new Intl.ListFormat('es-MX').format(used);
}

export function writeOpening(flow: Flow, record: EvidenceRecord): void {
  const { page, area } = flow;
  const qr = { x: area.x + area.w - QR.side + 6, y: area.y - 4, w: QR.side, h: QR.side };
  drawQr(page, record.verifyUrl, qr);
  page.text(['Verifícalo en línea', STYLES.note], qr.x + qr.w / 2, qr.y + qr.h - 4, 0.5);

  const intro =
    'Registra quién firmó este documento, por qué medio y cuándo. Lleva un sello electrónico que ' +
    'permite detectar cualquier cambio a esta hoja.';
  const beside = (cell: Cell): void =>
    flow.row([cell, { width: QR.side + 12, spans: [] }], { isFlush: true });
  beside({ spans: [[SHEET_TITLE, STYLES.title]] });
  beside({ spans: [[record.document.name, STYLES.subtitle]] });
  beside({ spans: [[intro, STYLES.label]] });
  if (flow.page === page) flow.y = Math.max(flow.y, qr.y + qr.h + 6);

  const figure = (title: string, value: string): Cell => ({
    spans: [
      [title.toUpperCase(), STYLES.column],
      [value, STYLES.name],
    ],
  });
  flow.skip(8);
  flow.row(
    [
      figure('Completado (Ciudad de México)', brieflyInMexicoCity(record.document.completedAt)),
      figure('Firmas', countSignatures(record)),
      figure('Constancia NOM-151', record.constancia?.nom151 ? 'Emitida' : 'No tiene'),
    ],
    { fill: COLORS.tint, padding: 8 },
  );
}

export function writeDocument(flow: Flow, { document, company }: EvidenceRecord): void {
  const pages = document.pageCount === 1 ? '1 página' : `${document.pageCount} páginas`;
  heading(flow, 'Documento');
  facts(flow, [
    ['Folio', hash(document.id)],
    ['Enviado por', company.name],
    ['Tipo', `${TYPE_NAMES[document.type]}, ${pages}`],
    ['Referencia de la empresa', document.externalId],
    ['Número de solicitud', document.numeroSolicitud],
    ['Creado', bothTimes(document.createdAt)],
    ['Completado', bothTimes(document.completedAt)],
    ['SHA-256 del original', hash(document.originalSha256)],
    ['SHA-256 del PDF final', hash(document.finalSha256)],
  ]);
}
