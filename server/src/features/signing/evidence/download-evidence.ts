import { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { companionName } from '../file-names';
import type { Scope } from '../load-document';
import { readCurrentPdf } from '../revisions/read-revisions';
import { issueEvidence } from './issue-evidence';

export async function downloadSheet(platform: Platform, scope: Scope): Promise<Download> {
  const { document, issue } = await issueEvidence(platform, scope);
  return new Download(await platform.storage.get(issue.sheetFile), 'application/pdf', {
    filename: companionName(document, 'hoja de evidencia', 'pdf'),
  });
}

export async function downloadXml(platform: Platform, scope: Scope): Promise<Download> {
  const { document, issue } = await issueEvidence(platform, scope);
  return new Download(await platform.storage.get(issue.xmlFile), 'application/xml', {
    filename: companionName(document, 'certificado', 'xml'),
  });
}

export async function downloadZip(platform: Platform, scope: Scope): Promise<Download> {
  const { storage, workers } = platform;
  const { document, issue } = await issueEvidence(platform, scope);
  const zip = await workers.run('assembleEvidence', {
    annex: await storage.get(issue.annexFile),
    original: await storage.get(document.originalFile),
    pdf: await readCurrentPdf(platform, document),
  });
  return new Download(Buffer.from(zip.buffer, zip.byteOffset, zip.length), 'application/zip', {
    filename: companionName(document, 'evidencia', 'zip'),
  });
}
