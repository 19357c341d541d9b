import type { DocumentInput, PageSize } from '@rubrica/shared/contracts';
import type { SignerLayout } from '../../../evidence';
import { DAY, later } from '../../../platform/clock';
import { AppError } from '../../../platform/errors';
import type { Scope } from '../load-document';
import { layoutOf } from '../revisions/layout-of';
import type { SignerRow } from '../tables';
import type { PlacedValue } from './check-fit';
import { newSigner } from './new-signer';
import { placesOf } from './place-boxes';
import { companyValuesOf, fieldsOf } from './place-values';
import { signersOf } from './signers-of';

/** Each box is a field in the PDF, which every reader must then load. */
const MAX_BOXES = 10_000;
const MAX_LIFE = 36_525 * DAY;

export interface Plan {
  signers: SignerRow[];
  layouts: SignerLayout[];
  values: PlacedValue[];
  expiresAt: Date | null;
}

function expiryOf(input: DocumentInput, now: Date): Date | null {
  const { expiresInDays: days } = input;
  if (input.expiresAt === undefined) return days ? later(now, days * DAY) : null;
  const expiresAt = new Date(input.expiresAt);
  if (expiresAt <= now) throw new AppError('invalid_input', 'expiresAt: esa fecha ya pasó');
  if (expiresAt > later(now, MAX_LIFE)) {
    throw new AppError(
      'invalid_input',
      'expiresAt: usa 100 años o menos, u omítelo para que no venza',
    );
  }
  return expiresAt;
}

/** Checks a request against its PDF's pages, and works out who signs and what goes where. */
export function planDocument(
  input: DocumentInput,
  pages: PageSize[],
  scope: Scope,
  now: Date,
): Plan {
  const expiresAt = expiryOf(input, now);

  const canvas = { pages, pagesInfo: input.pagesInfo };
  const signers = signersOf(input).map((signer, at) =>
    newSigner(signer, {
      ...scope,
      type: input.type,
      places: placesOf(signer, canvas, `signers.${at}`),
      fields: fieldsOf(signer, input.documentFields, canvas, `signers.${at}`),
      now,
    }),
  );

  const layouts = signers.map((signer) => layoutOf(signer, pages, input.allowAllPages));
  const values = companyValuesOf(
    input.documentFields,
    signers.flatMap(({ fields }) => fields),
    canvas,
  );
  const boxes = layouts.flatMap((layout) => [
    ...layout.places,
    ...layout.allPages,
    ...layout.fields,
  ]);
  if (boxes.length + values.length > MAX_BOXES) {
    throw new AppError('place_invalid', 'Un documento admite hasta 10,000 recuadros');
  }
  return { signers, layouts, values, expiresAt };
}
