import type { Report, ReportSummary } from '@rubrica/shared/contracts';
import type { Authority } from '../../pki/authority';
import type { EvidenceRecord } from '../record';

/** All that the PDF of an identity report says. */
export interface ReportRecord
  extends ReportSummary, Pick<Report, 'checks' | 'consent' | 'confirmedAddress'> {
  /** The company sent some of the deciding photos itself. */
  isByCompany: boolean;
  images: { name: string; sha256: string }[];
}

export interface Printing {
  company: EvidenceRecord['company'];
  letterhead: Uint8Array | null;
  logo: Uint8Array | null;
  authority: Authority;
  now: Date;
}
