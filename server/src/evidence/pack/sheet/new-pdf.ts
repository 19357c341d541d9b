import type { PageSize } from '@rubrica/shared/contracts';
import { join, latin1 } from '../../bytes';
import { Ref, dict, type Dict } from '../../pdf/objects';
import { PdfFile } from '../../pdf/pdf-file';
import { Revision } from '../../pdf/revision';
import { rewrite } from '../../pdf/rewrite';
import { compressedStream, serializeObject } from '../../pdf/serialize';
import { writeXrefTable } from '../../pdf/write-xref';

/** A revision over a file that has only a catalog. */
export function startPdf(): Revision {
  const header = latin1('%PDF-1.7\n');
  const ref = new Ref(1);
  const body = Buffer.concat([header, ...serializeObject(ref, dict({ Type: 'Catalog' }))]);
  const objects = [{ ref, offset: header.length }];
  const xref = writeXrefTable({
    objects,
    trailer: dict({ Root: ref }),
    size: 2,
    offset: body.length,
  });
  return new Revision(PdfFile.open(join([body, ...xref])));
}

/** Adds a page for each content stream, and writes the whole as one revision. */
export function finishPdf(
  revision: Revision,
  size: PageSize,
  resources: Dict,
  contents: string[],
): Buffer {
  const tree = revision.add(null);
  const shared = revision.add(resources);
  const pages = contents.map((content) =>
    revision.add(
      dict({
        Type: 'Page',
        Parent: tree,
        MediaBox: [0, 0, size.width, size.height],
        Resources: shared,
        Contents: revision.add(compressedStream(dict({}), latin1(content))),
      }),
    ),
  );
  revision.set(tree, dict({ Type: 'Pages', Kids: pages, Count: pages.length }));
  revision.update(revision.root, { Pages: tree });
  return rewrite(PdfFile.open(join([revision.file.bytes, revision.write().appended])));
}
