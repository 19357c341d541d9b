import type { ImageKind } from '@rubrica/shared/contracts';
import type { Loaded } from '../load-report';
import type { StoredImage } from '../tables';

const NAMES: Record<ImageKind, string> = {
  front: 'frente',
  front_photo: 'frente-completa',
  back: 'reverso',
  back_photo: 'reverso-completa',
  portrait: 'retrato',
  selfie: 'selfie',
  turn: 'giro',
  address: 'comprobante',
};

export type NamedImage = StoredImage & { name: string };

/** Every image of a report, as the audit chain, the PDF and the evidence ZIP all name it. */
export function namedImages({ captures }: Loaded): NamedImage[] {
  const submitted = captures.filter(({ findings }) => findings.step !== 'side');
  return submitted.flatMap(({ images }, index) =>
    images.map((image, at) => {
      const number = String(index + 1).padStart(2, '0');
      const stem = image.kind === 'turn' ? `${NAMES.turn}-${at}` : NAMES[image.kind];
      const extension = image.type === 'application/pdf' ? 'pdf' : 'jpg';
      return { ...image, name: `${number}-${stem}.${extension}` };
    }),
  );
}
