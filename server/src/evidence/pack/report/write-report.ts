import {
  CHECK_RESULT_WORDS,
  CHECK_WORDS,
  ID_FIELD_WORDS,
  ID_TYPE_WORDS,
  IMAGE_WORDS,
  KYC_LIMITS_NOTE,
  POSE_WORDS,
  printFieldValue,
  STANDING_WORDS,
  VALIDITY_WORDS,
  type IdFields,
  type ImageKind,
  type Pose,
} from '@rubrica/shared/contracts';
import { cellOf, facts, hash, heading, labelOf, paragraph, type Fact } from '../sheet/blocks';
import { composeSheet } from '../sheet/compose-sheet';
import type { Flow } from '../sheet/flow';
import { figures, toPhoto, type Figure } from '../sheet/photos';
import { sealPaper } from '../sheet/seal-sheet';
import { COLORS, STYLES, type Span } from '../sheet/styles';
import { bothTimes } from '../sheet/times';
import type { Printing, ReportRecord } from './record';
import { writeConsent } from './write-receipt';

export interface ReportInput extends Printing {
  record: ReportRecord;
  /** Those that the verdict rests on. */
  photos: { kind: ImageKind; pose: Pose | null; bytes: Uint8Array }[];
}

const TITLE = 'Reporte de verificación de identidad';

function writeOutcome(flow: Flow, { record, company, now }: ReportInput): void {
  const { standing, validity, review, completedAt, invalidatedAt } = record;
  paragraph(flow, [TITLE, STYLES.title]);
  const spans: Span[] = [
    [STANDING_WORDS[standing], STYLES.heading],
    [record.document.fields.name ?? 'No se leyó un nombre', STYLES.body],
  ];
  flow.row([{ spans }], { fill: COLORS.tint, bar: flow.accent, padding: 8 });

  const isJudged = completedAt !== null && standing !== 'unverified';
  const decided = review?.decision === 'approved' ? 'Lo aprobó' : 'Lo rechazó';
  facts(flow, [
    ['Folio', hash(record.id)],
    ['Solicitado por', company.name],
    ['Referencia de la empresa', record.externalId],
    ['Resultado automático', isJudged ? `${VALIDITY_WORDS[validity]} (${validity})` : null],
    [
      'Revisión',
      review && [
        [`${decided} ${review.by === 'api' ? 'una integración' : review.by}`, STYLES.body],
        ...bothTimes(review.time),
      ],
    ],
    ['Nota de la revisión', review?.note ?? null],
    ['Origen de las fotos', record.isByCompany ? 'La empresa envió fotos por la API' : null],
    ['Iniciado', bothTimes(record.createdAt)],
    ['Terminado', completedAt && bothTimes(completedAt)],
    ['Invalidado', invalidatedAt && bothTimes(invalidatedAt)],
    ['Este reporte se emitió', bothTimes(now.toISOString())],
  ]);
}

function writeFields(flow: Flow, { document, confirmedAddress }: ReportRecord): void {
  const read = Object.entries(ID_FIELD_WORDS).map(([key, label]): Fact => {
    const value = document.fields[key as keyof IdFields] ?? null;
    return [label, value && key.endsWith('_date') ? printFieldValue('date', value) : value];
  });
  heading(flow, 'Datos');
  facts(flow, [
    ['Documento', document.document_type ? ID_TYPE_WORDS[document.document_type] : 'No se capturó'],
    ...read,
    ['Domicilio confirmado', confirmedAddress],
  ]);
}

function writeChecks(flow: Flow, { checks }: ReportRecord): void {
  heading(flow, 'Comprobaciones');
  for (const { name, result, reason } of checks) {
    const style = result === 'passed' ? STYLES.strong : STYLES.alert;
    const outcome = { width: 84, spans: [[CHECK_RESULT_WORDS[result], style] satisfies Span] };
    flow.row([labelOf(CHECK_WORDS[name]), outcome, cellOf(reason)], {
      hasRule: true,
      padding: 2.5,
    });
  }
  paragraph(flow, [KYC_LIMITS_NOTE, STYLES.label]);
}

function writeImages(
  flow: Flow,
  record: ReportRecord,
  shown: (Figure & { kind: ImageKind })[],
): void {
  if (record.images.length === 0) return;
  const of = (...kinds: ImageKind[]): Figure[] =>
    kinds.flatMap((wanted) => shown.filter(({ kind }) => kind === wanted));
  heading(flow, 'Imágenes', 190);
  figures(flow, of('portrait', 'selfie'), 160);
  figures(flow, of('front', 'back'), 160);
  figures(flow, of('turn'), 110);
  figures(flow, of('address'), 300);
  heading(flow, 'SHA-256 de todos los archivos capturados');
  facts(
    flow,
    record.images.map(({ name, sha256 }) => [name, hash(sha256)]),
  );
}

/** The sealed PDF of an identity report. */
export async function writeReport(input: ReportInput): Promise<Buffer> {
  const { record, authority, now } = input;
  const wanted = input.photos.filter(({ kind }) => !kind.endsWith('_photo'));
  const shown = await Promise.all(
    wanted.map(async ({ kind, pose, bytes }, at) => ({
      kind,
      name: `Photo${at}`,
      photo: await toPhoto(bytes),
      caption: pose ? `Se pidió mirar ${POSE_WORDS[pose]}` : IMAGE_WORDS[kind],
    })),
  );
  const photos = new Map(shown.map(({ name, photo }) => [name, photo]));

  const pdf = await composeSheet({ ...input, title: TITLE, folio: record.id, photos }, (flow) => {
    writeOutcome(flow, input);
    writeFields(flow, record);
    writeChecks(flow, record);
    writeImages(flow, record, shown);
    writeConsent(flow, record.consent);
  });
  return sealPaper(pdf, { reason: TITLE }, authority, now);
}
