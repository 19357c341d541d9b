import type { BulkSummary } from '@rubrica/shared/contracts';
import { countOf } from '@rubrica/shared/sending';

export function formatCount(count: number): string {
  return count.toLocaleString('es-MX');
}

/** Invalid rows were left out at the start, so they are no part of the progress. */
export function progressOf({ counts }: BulkSummary): { fraction: number; words: string } {
  const total = counts.sent + counts.failed + counts.ready;
  return {
    fraction: (counts.sent + counts.failed) / total,
    words: `${formatCount(counts.sent)} de ${countOf(total, 'documento enviado', 'documentos enviados')}`,
  };
}
