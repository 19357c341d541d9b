import { DOCUMENT_ID_KEY, isDocumentId } from '../layout';
import { readFormNodes, widgetsOf, type FormNode } from '../pdf/fields';
import { PdfError, Ref } from '../pdf/objects';
import { areaOf, readPageTree, readRect, type PageTree } from '../pdf/pages';
import { PdfFile } from '../pdf/pdf-file';
import type { Source } from '../pdf/source';

/** Gives null where a fault of the file stops the work. */
export function unlessDamaged<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof PdfError) return null;
    throw error;
  }
}

/** The pages and the form of one revision. */
export class Snapshot {
  readonly tree: PageTree;
  /** By object number, parents first. */
  readonly nodes: Map<number, FormNode>;
  readonly documentId: string | null;
  private readonly placements = new Map<number, number[]>();

  constructor(readonly file: PdfFile) {
    this.tree = readPageTree(file);
    this.nodes = new Map(readFormNodes(file).map((node) => [node.ref.number, node]));
    const id = file.text(file.dict(file.trailer.get('Info'))?.get(DOCUMENT_ID_KEY));
    this.documentId = id !== undefined && isDocumentId(id) ? id : null;

    this.tree.pages.forEach((page, index) => {
      for (const annotation of file.array(page.dict.get('Annots'))) {
        if (!(annotation instanceof Ref)) continue;
        const pages = this.placements.get(annotation.number) ?? [];
        pages.push(index + 1);
        this.placements.set(annotation.number, pages);
      }
    });
  }

  /** The file as it was at `length` bytes, or null when that cannot be read. */
  static at(source: Source, length: number): Snapshot | null {
    return unlessDamaged(() => new Snapshot(new PdfFile(source, length)));
  }

  /** The pages that list a widget, counted from 1, once for each time they list it. */
  pagesOf(widget: FormNode): number[] {
    return this.placements.get(widget.ref.number) ?? [];
  }

  /** The pages on which a field has an area. */
  visiblePagesOf(field: FormNode): number[] {
    return widgetsOf(field).flatMap((widget) => {
      const rect = readRect(this.file, widget.dict.get('Rect'));
      return rect && areaOf(rect) > 0 ? this.pagesOf(widget) : [];
    });
  }
}
