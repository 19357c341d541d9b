import { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { currentFileName } from '../file-names';
import type { DocumentRow } from '../tables';
import { readCurrentPdf } from './read-revisions';

function pdfDownload(bytes: Buffer, filename: string, hash: string): Download {
  return new Download(bytes, 'application/pdf', {
    filename,
    headers: { 'x-document-sha256': hash },
  });
}

export async function downloadOriginal(
  platform: Platform,
  document: DocumentRow,
): Promise<Download> {
  const bytes = await platform.storage.get(document.originalFile);
  return pdfDownload(bytes, document.fileName, document.originalSha256);
}

export async function downloadCurrent(
  platform: Platform,
  document: DocumentRow,
): Promise<Download> {
  const bytes = await readCurrentPdf(platform, document);
  return pdfDownload(bytes, currentFileName(document), document.currentSha256);
}
