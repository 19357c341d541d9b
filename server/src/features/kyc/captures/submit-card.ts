import type { IdType, Side } from '@rubrica/shared/contracts';
import { dayIn } from '../../../platform/calendar';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { combineSides, judgeCard } from '../../../vision';
import { changeReport, type Change } from '../change-report';
import { recordEvent } from '../events';
import { currentOf, type CaptureOf } from '../load-report';
import { checkTurn, type Acting } from '../steps/check-turn';
import { settleReport } from '../steps/settle-report';
import { attemptStep } from '../steps/tries';
import { compareFaces } from './compare-faces';
import { keepSide, keptSide } from './read-side';
import { addCapture, dropCaptures, updateCaptures } from './store-capture';

type CardPhotos = { document: IdType } & Partial<Record<Side, Uint8Array>>;

const dayInMexico = dayIn('America/Mexico_City');

function sidesOf(document: IdType): Side[] {
  return document === 'Passport' ? ['front'] : ['front', 'back'];
}

function requireSide(change: Change, document: IdType, side: Side): CaptureOf<'side'> {
  const kept = keptSide(change, side);
  if (kept?.findings.document === document) return kept;
  throw new AppError('file_missing', `Falta el archivo «${side}»`);
}

async function joinSides(
  { keyring }: Platform,
  change: Change,
  acting: Acting,
  document: IdType,
): Promise<void> {
  checkTurn(change, acting, 'id');
  const front = requireSide(change, document, 'front');
  const back = document === 'Passport' ? null : requireSide(change, document, 'back');
  const sides = back ? [front, back] : [front];
  const combined = combineSides(document, front.findings.reading, back?.findings.reading ?? null);
  const judged = judgeCard(combined, dayInMexico(change.now));

  await dropCaptures(change, sides);
  await updateCaptures(change, currentOf(change, 'id'), { isSuperseded: true });
  await addCapture(change, acting, {
    findings: { step: 'id', document, ...combined, ...judged },
    images: sides.flatMap(({ images }) => images),
    encryptedEmbedding: front.encryptedEmbedding,
    isByCompany: sides.some(({ isByCompany }) => isByCompany),
  });
  await compareFaces(keyring, change);
  await recordEvent(change, 'submitted', acting.by, 'id');
  await settleReport(change);
}

/** What happens when a card is sent. A side that is not given is the one that `cropSide` kept. */
export function submitCard(platform: Platform, acting: Acting, photos: CardPhotos): Promise<void> {
  const { document } = photos;
  return attemptStep(platform, acting, {
    step: 'id',
    claim(change) {
      for (const side of sidesOf(document)) if (!photos[side]) requireSide(change, document, side);
    },
    async work() {
      for (const side of sidesOf(document)) {
        const image = photos[side];
        if (image) await keepSide(platform, acting, { document, side, image });
      }
      await changeReport(platform, acting, (change) =>
        joinSides(platform, change, acting, document),
      );
    },
  });
}
