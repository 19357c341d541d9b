import type { ReportEvent } from '@rubrica/shared/contracts';

const SAME_VISIT_MS = 10 * 60_000;

export type EventGroup = [ReportEvent, ...ReportEvent[]];

function isSameVisit(first: ReportEvent, second: ReportEvent): boolean {
  return (
    first.type === 'viewed' &&
    second.type === 'viewed' &&
    first.actor === second.actor &&
    first.ip === second.ip &&
    Math.abs(Date.parse(first.time) - Date.parse(second.time)) < SAME_VISIT_MS
  );
}

/** Opening a report views several images, which would bury everything else. */
export function groupEvents(events: ReportEvent[]): EventGroup[] {
  const groups: EventGroup[] = [];
  for (const event of events) {
    const last = groups[groups.length - 1];
    if (last && isSameVisit(last[0], event)) last.push(event);
    else groups.push([event]);
  }
  return groups;
}
