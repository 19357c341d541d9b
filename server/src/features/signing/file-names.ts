import { normalizeLine } from '@rubrica/shared/contracts';
import type { DocumentRow } from './tables';

const MAX_LETTERS = 120;

export function withoutExtension(fileName: string): string {
  return fileName.replace(/\.pdf$/i, '');
}

/** A name that every file system takes, ending in `.pdf`. */
export function cleanFileName(name: string): string {
  const safe = withoutExtension(normalizeLine(name))
    .replace(/[\\/:*?"<>|]/g, '_')
    .replace(/^\.+/, '');
  return `${[...safe].slice(0, MAX_LETTERS).join('').trim() || 'documento'}.pdf`;
}

/** For a file that comes from a document, such as `Contrato (evidencia).zip`. */
export function companionName(
  { name }: { name: string },
  label: string,
  extension: string,
): string {
  return `${withoutExtension(cleanFileName(name))} (${label}).${extension}`;
}

export function currentFileName(document: DocumentRow): string {
  const label = document.status === 'completed' ? 'firmado' : 'versión parcial';
  return companionName(document, label, 'pdf');
}
