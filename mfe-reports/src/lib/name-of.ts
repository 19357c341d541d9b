import type { ReportSummary } from '@rubrica/shared/contracts';

/** The best name that a report has so far. */
export function nameOf({ document, email, phone, externalId }: ReportSummary): string {
  return document.fields.name ?? email ?? phone ?? externalId ?? 'Persona sin identificar';
}
