import type { ChangeKind } from '@rubrica/shared/contracts';
import { isSameRef } from '../pdf/objects';
import type { TreeNode } from '../pdf/pages';
import { gainedOnlyNewNodes, type Comparison } from './step';

function kindOf(
  comparison: Comparison,
  key: string,
  earlier: TreeNode,
  later: TreeNode,
): ChangeKind {
  if (key === 'Contents') return 'content';
  if (key !== 'Resources') return 'page_setup';
  const { before, after, comparer } = comparison;
  const fontsBefore = before.file.dict(earlier.dict.get(key))?.get('Font');
  const fontsAfter = after.file.dict(later.dict.get(key))?.get('Font');
  return comparer.isSame(fontsBefore, fontsAfter) ? 'content' : 'font';
}

function isSameList(earlier: TreeNode[], later: TreeNode[]): boolean {
  return (
    earlier.length === later.length &&
    earlier.every((node, index) => isSameRef(node.ref, later[index]?.ref))
  );
}

/** A page may gain the widgets of new fields, which have rules of their own, and nothing else. */
export function comparePages(comparison: Comparison): void {
  const { before, after, comparer } = comparison;
  const { pages, branches } = before.tree;
  if (!isSameList(pages, after.tree.pages) || !isSameList(branches, after.tree.branches)) {
    comparison.report('pages');
    return;
  }

  branches.forEach((earlier, index) => {
    const later = after.tree.branches[index] ?? earlier;
    for (const key of comparer.changedKeys(earlier.dict, later.dict)) {
      const isOrder = key === 'Kids' || key === 'Count';
      comparison.report(isOrder ? 'pages' : kindOf(comparison, key, earlier, later));
    }
  });
  pages.forEach((earlier, index) => {
    const later = after.tree.pages[index] ?? earlier;
    for (const key of comparer.changedKeys(earlier.dict, later.dict, ['Annots'])) {
      comparison.report(kindOf(comparison, key, earlier, later), index + 1);
    }
    if (!gainedOnlyNewNodes(comparison, earlier.dict.get('Annots'), later.dict.get('Annots'))) {
      comparison.report('annotation', index + 1);
    }
  });
}
