import { LIMITS } from '@rubrica/shared/contracts';
import sharp from 'sharp';
import { toPicture, within, type Picture } from '../photos/picture';
import { VisionError } from '../vision-error';

const PAGES = 2;
const LEAST_TEXT = 40;

export interface PdfContent {
  text: string;
  /** The first page's largest image, when the file is a scan and has no text of its own. */
  scan: Picture | null;
}

export function isPdf(file: Uint8Array): boolean {
  return Buffer.from(file.subarray(0, 1024)).includes('%PDF-');
}

async function readPages(file: Uint8Array, longestSide: number): Promise<PdfContent> {
  const { extractImages, getDocumentProxy } = await import('unpdf');
  // A copy, because the library takes over the bytes that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(file), {
    isEvalSupported: false,
    maxImageSize: LIMITS.photoPixels,
    verbosity: 0,
  });
  try {
    let text = '';
    for (let number = 1; number <= Math.min(pdf.numPages, PAGES); number += 1) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      for (const item of items) if ('str' in item) text += item.str + (item.hasEOL ? '\n' : '');
      text += '\n';
    }
    if (text.trim().length >= LEAST_TEXT) return { text, scan: null };

    // The file is still a proof that a person can read, if its image is of a kind that we cannot.
    const images = await extractImages(pdf, 1).catch(() => []);
    const [largest] = images.sort((one, other) => other.data.length - one.data.length);
    if (!largest || Math.min(largest.width, largest.height) < 200) return { text, scan: null };
    const { data, width, height, channels } = largest;
    const image = sharp(data, { raw: { width, height, channels } });
    return { text, scan: await toPicture(within(image, longestSide)) };
  } finally {
    await pdf.destroy();
  }
}

export async function readPdf(file: Uint8Array, longestSide: number): Promise<PdfContent> {
  try {
    return await readPages(file, longestSide);
  } catch (cause) {
    const needsPassword = (cause as Error).name === 'PasswordException';
    throw new VisionError(needsPassword ? 'pdf_password' : 'pdf_damaged', undefined, { cause });
  }
}
