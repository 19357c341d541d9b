import type { Report, ReportCheck } from '@rubrica/shared/contracts';

type Checked = Pick<Report, 'checks' | 'standing'>;

/** Each sends a report to review by not having run. */
const NEEDED: ReportCheck['name'][] = ['holder', 'check_digit', 'expiry', 'sides'];

/** The checks that a reviewer should look at. */
export function doubtsOf({ checks, standing }: Checked): ReportCheck[] {
  return checks.filter(({ name, result }) =>
    result === 'not_run'
      ? standing === 'review' && NEEDED.includes(name)
      : result === 'failed' || result === 'doubtful',
  );
}

/** Its CURP is not the one that its document asks for, which no approval mends. */
export function isOfAnother({ checks }: Checked): boolean {
  return checks.some(({ name, result }) => name === 'holder' && result === 'failed');
}
