import type { PageSize } from '@rubrica/shared/contracts';
import { readFormNodes } from '../pdf/fields';
import { displayedSize } from '../pdf/pages';
import { planFormValues } from './draw-form-values';
import { withUpload, type UploadInput } from './open-upload';

export interface UploadFacts {
  pages: PageSize[];
  signatures: number;
}

/** Refuses what preparing the file would refuse, short of what only the rehearsal finds. */
export function inspectUpload(input: UploadInput): Promise<UploadFacts> {
  return withUpload(input, ({ file, pages, signatures }) => {
    planFormValues(file, readFormNodes(file));
    return { pages: pages.map(displayedSize), signatures };
  });
}
