import type { PageSize } from '@rubrica/shared/contracts';
import { readFormNodes } from '../pdf/fields';
import { displayedSize } from '../pdf/pages';
import { planFormValues } from './draw-form-values';
import { withUpload } from './open-upload';

export interface UploadFacts {
  pages: PageSize[];
  signatures: number;
}

/** Refuses everything about a file that preparing it would refuse. */
export function inspectUpload({ pdf }: { pdf: Uint8Array }): Promise<UploadFacts> {
  return withUpload(pdf, ({ file, pages, signatures }) => {
    planFormValues(file, readFormNodes(file));
    return { pages: pages.map(displayedSize), signatures };
  });
}
