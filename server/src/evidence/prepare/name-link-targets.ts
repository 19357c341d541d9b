import { Ref, withEntries, type Dict, type Value } from '../pdf/objects';
import type { Page } from '../pdf/pages';
import type { Revision } from '../pdf/revision';

/**
 * Makes each link reach its page by name. pyHanko follows a direct link into the page, meets our
 * fields there by a path that it does not expect, and takes a later signature in them as tampering.
 */
export function nameLinkTargets(revision: Revision, pages: Page[]): void {
  const earlier = revision.dict(revision.dict(revision.root)?.get('Dests'));
  const targets: Dict = new Map(earlier);
  const nameOf = (target: Value | undefined): string | undefined => {
    if (!(revision.array(target)[0] instanceof Ref)) return undefined;
    let name = `rubrica-link-${targets.size}`;
    while (targets.has(name)) name += 'x';
    targets.set(name, revision.array(target));
    return name;
  };

  for (const page of pages) {
    for (const link of revision.array(revision.dict(page.ref)?.get('Annots'))) {
      const entries = revision.dict(link);
      if (!(link instanceof Ref) || !entries) continue;
      const direct = nameOf(entries.get('Dest'));
      if (direct) revision.update(link, { Dest: direct });

      const action = revision.dict(entries.get('A'));
      const named = revision.file.name(action?.get('S')) === 'GoTo' && nameOf(action?.get('D'));
      if (named) revision.update(link, { A: withEntries(action, { D: named }) });
    }
  }
  if (targets.size > (earlier?.size ?? 0)) {
    revision.update(revision.root, { Dests: revision.add(targets) });
  }
}
