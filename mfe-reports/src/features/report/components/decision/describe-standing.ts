import { CHECK_WORDS, type Report } from '@rubrica/shared/contracts';
import { formatDateTime } from '@rubrica/shared/ui';
import { doubtsOf, isOfAnother } from '../../rules/doubts';

const OF_ANOTHER =
  'Su CURP no es la que pide el documento. Si el error está en el documento, aprueba el reporte y envía otro con el dato correcto. Si es otra persona, pide otra captura o recházalo.';

function whatToLookAt(report: Report): string {
  const names = doubtsOf(report).map(({ name }) => CHECK_WORDS[name].toLowerCase());
  return names.length > 0 ? ` Fíjate en: ${names.join('; ')}.` : '';
}

function decidedBy({ review }: Report, verb: string): string {
  if (!review) return '';
  const who = review.by === 'api' ? 'Una integración' : review.by;
  return `${who} lo ${verb} el ${formatDateTime(review.time)}`;
}

/** What a report's standing means for whoever reads it. */
export function describeStanding(report: Report): string {
  switch (report.standing) {
    case 'in_progress':
      return report.consent
        ? 'La persona ya empezó y todavía no termina. Esta página se actualiza sola.'
        : 'La persona todavía no empieza. Esta página se actualiza sola.';
    case 'valid':
      return 'La identificación se leyó bien, el rostro coincide y superó la prueba de vida. Sirve para firmar.';
    case 'review':
      if (isOfAnother(report)) return OF_ANOTHER + whatToLookAt(report);
      return `Las comprobaciones dejan una duda, y no sirve para firmar sin tu aprobación.${whatToLookAt(report)}`;
    case 'failed':
      return `No cumple los requisitos de identidad, y se recomienda rechazarlo.${whatToLookAt(report)}`;
    case 'unverified':
      return 'Sus pasos no incluyen identificación y prueba de vida, así que no sirve para firmar.';
    case 'approved':
      return decidedBy(report, 'aprobó');
    case 'rejected':
      return decidedBy(report, 'rechazó');
    case 'invalidated':
      return 'Se puede consultar, pero ya no sirve para firmar.';
  }
}
