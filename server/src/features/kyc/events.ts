import {
  IMAGE_WORDS,
  STEP_WORDS,
  type ImageKind,
  type Page,
  type ReportEvent,
  type Step,
} from '@rubrica/shared/contracts';
import { and, desc, eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/database';
import { AppError } from '../../platform/errors';
import type { ReportScope } from './load-report';
import { reportEvents } from './tables';

/** `name` is a member's address, `api`, or `person` for whoever is being verified. */
export interface Actor {
  name: string;
  ip: string | null;
}

const ACTORS: Partial<Record<string, string>> = { api: 'Una integración', person: 'La persona' };
const DETAILS: Partial<Record<string, string>> = { ...STEP_WORDS, ...IMAGE_WORDS };

const SENTENCES = {
  created: (who) => `${who} inició la verificación`,
  link_issued: (who) => `${who} generó un enlace nuevo`,
  link_sent: () => 'Se envió el enlace a la persona',
  link_saved: () => 'El enlace se guardó en el servidor, sin enviarse',
  undelivered: () => 'No se pudo entregar un mensaje a la persona',
  consented: (who) => `${who} aceptó el aviso de privacidad`,
  submitted: (who, what) => `${who} envió el paso «${what}»`,
  handed_over: (who) => `${who} continuó en otro dispositivo`,
  ran_out: (_who, what) => `Se agotaron los intentos del paso «${what}»`,
  ended: (who) => `${who} dio por terminada la verificación`,
  completed: () => 'La verificación terminó',
  approved: (who) => `${who} aprobó el reporte`,
  rejected: (who) => `${who} rechazó el reporte`,
  reopened: (who) => `${who} pidió una captura nueva`,
  attached: (who) => `${who} lo adjuntó a un firmante`,
  signed: () => 'El reporte respaldó una firma',
  viewed: (who, what) => `${who} vio la imagen «${what}»`,
  pdf_downloaded: (who) => `${who} descargó el reporte en PDF, con sus imágenes`,
  evidence_downloaded: (who) => `${who} descargó evidencia que contiene sus imágenes`,
  invalidated: (who) => `${who} invalidó el reporte`,
  hidden: (who) => `${who} pidió borrar el reporte, que quedó oculto`,
  erased: (who) => `${who} borró el reporte`,
} satisfies Record<string, (who: string, what?: string) => string>;

export type EventType = keyof typeof SENTENCES;

export async function recordEvent(
  { tx, scope, now }: { tx: Db; scope: ReportScope; now: Date },
  type: EventType,
  by?: Actor,
  detail?: Step | ImageKind,
): Promise<void> {
  const { companyId, reportId } = scope;
  const row = { companyId, reportId, type, detail, actor: by?.name, ip: by?.ip, time: now };
  await tx.insert(reportEvents).values(row);
}

/** Newest first. It needs no report, so that an erased one's activity can be read. */
export async function readEvents(
  db: Db,
  { companyId, reportId }: ReportScope,
  { page, take }: { page: number; take: number },
): Promise<Page<ReportEvent>> {
  const filter = and(eq(reportEvents.reportId, reportId), eq(reportEvents.companyId, companyId));
  const total = await db.$count(reportEvents, filter);
  if (total === 0) throw new AppError('report_not_found');
  const rows = await db
    .select()
    .from(reportEvents)
    .where(filter)
    .orderBy(desc(reportEvents.sequence))
    .limit(take)
    .offset((page - 1) * take);
  const items = rows.map(({ type, detail, actor, ip, time }) => {
    const who = actor === null ? 'La plataforma' : (ACTORS[actor] ?? actor);
    const sentence = SENTENCES[type as EventType](who, DETAILS[detail ?? '']);
    return { type, actor, ip, time: time.toISOString(), sentence };
  });
  return { items, total, page, take };
}
