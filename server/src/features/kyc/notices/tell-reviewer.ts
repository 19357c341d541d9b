import type { Db } from '../../../platform/database/database';
import type { Jobs } from '../../../platform/jobs';
import { isRejected } from '../../../platform/mail/mail';
import type { Platform } from '../../../platform/platform';
import { membersOf, readSender } from '../../accounts';
import { loadReport, type ReportScope } from '../load-report';
import { reviewerQueue, type ReviewerJob } from '../queues';

const WORDS = {
  review: {
    subject: 'Una verificación de identidad espera tu revisión',
    paragraph: 'Las comprobaciones automáticas no bastaron para decidir.',
  },
  failed: {
    subject: 'Un firmante no pudo verificar su identidad',
    paragraph: 'No superó las comprobaciones automáticas, y por ahora no puede firmar.',
  },
};

export async function callReviewers(tx: Db, jobs: Jobs, scope: ReportScope): Promise<void> {
  const { companyId, reportId } = scope;
  for (const to of await membersOf(tx, companyId, ['admin', 'reviewer'])) {
    await jobs.enqueue(tx, reviewerQueue, { companyId, reportId, to });
  }
}

/** The mail names nobody, since a report may later be erased and a mailbox cannot. */
export async function tellReviewer(
  platform: Platform,
  { to, ...scope }: ReviewerJob,
): Promise<void> {
  const { standing, id } = (await loadReport(platform.db, scope)).report;
  if (standing !== 'review' && standing !== 'failed') return;
  const { brand } = await readSender(platform, scope.companyId);
  const { subject, paragraph } = WORDS[standing];
  try {
    await platform.mailer.send({
      brand,
      to,
      subject,
      title: subject,
      paragraphs: [paragraph, 'Puedes aprobarla, rechazarla o pedir una captura nueva.'],
      link: { label: 'Revisar el reporte', url: `${platform.config.publicUrl}/reports/${id}` },
    });
  } catch (error) {
    if (!isRejected(error)) throw error;
  }
}
