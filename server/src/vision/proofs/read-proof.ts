import type { ProofFindings } from '../findings';
import { leftOf } from '../photos/frame';
import { openPhoto } from '../photos/open-photo';
import { toJpeg, type Picture } from '../photos/picture';
import { readWords, type TextLine } from '../text/read-words';
import { straighten } from '../text/straighten';
import { findAddress } from './find-address';
import { isPdf, readPdf } from './read-pdf';

const LONGEST_SIDE = 2400;
const MOST_TEXT = 50_000;

/** Block after block, so that a column beside an address does not fall between its lines. */
function inBlocks(lines: TextLine[]): string {
  const blocks: TextLine[][] = [];
  for (const line of lines.filter(({ text }) => text !== '')) {
    const continues = (above: TextLine | undefined): boolean =>
      above !== undefined &&
      line.y - above.y < 2.5 * line.height &&
      Math.abs(leftOf(line) - leftOf(above)) < 2 * line.height;
    const block = blocks.find((one) => continues(one.at(-1)));
    if (block) block.push(line);
    else blocks.push([line]);
  }
  return blocks.flatMap((block) => block.map(({ text }) => text)).join('\n');
}

async function readSheet(photo: Picture): Promise<{ picture: Picture; text: string }> {
  const page = await straighten(photo, { side: 1280, squared: true });
  return { picture: page.picture, text: inBlocks(await readWords(page)) };
}

function withAddress(kept: Pick<ProofFindings, 'file' | 'type'>, read: string): ProofFindings {
  const text = read.slice(0, MOST_TEXT);
  return { ...kept, text, address: findAddress(text) };
}

/** A proof of address, as a photo, a PDF with text or a scanned one. */
export async function readProof({ file }: { file: Uint8Array }): Promise<ProofFindings> {
  if (isPdf(file)) {
    const { text, scan } = await readPdf(file, LONGEST_SIDE);
    return withAddress(
      { file, type: 'application/pdf' },
      scan ? (await readSheet(scan)).text : text,
    );
  }
  const { picture, text } = await readSheet(await openPhoto(file, LONGEST_SIDE));
  return withAddress({ file: await toJpeg(picture), type: 'image/jpeg' }, text);
}
