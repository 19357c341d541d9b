import {
  blanksOf,
  type FieldType,
  type PageSize,
  type TemplateInput,
} from '@rubrica/shared/contracts';
import { newId } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { prepare } from '../create/prepare';
import { withoutExtension } from '../file-names';
import { fillTemplate } from './fill-template';
import type { Layout } from './tables';

const STAND_INS: Record<FieldType, string> = {
  curp: 'HEGG560427MVZRRL04',
  elector_key: 'GMVLMR80070501M100',
  document_number: '123456789',
  email: 'ana@example.com',
  date: '2030-01-31',
  checkbox: 'true',
  name: 'A',
  address: 'A',
  text: 'A',
};

export function layoutOf(input: TemplateInput, fileName: string): Layout {
  const signers = input.signers.toSorted((one, other) => one.index - other.index);
  return { ...input, signers, name: input.name ?? withoutExtension(fileName) };
}

/** One key is one value, so it cannot be of two types. */
function checkTypes(layout: Layout): void {
  const ofSigners = layout.signers.flatMap(({ requiredFields = [] }) => requiredFields);
  const blanks = blanksOf(layout);
  for (const { key, type } of [...layout.documentFields, ...ofSigners]) {
    const first = blanks.find((blank) => blank.key === key)?.type;
    if (type === undefined || type === first) continue;
    throw new AppError(
      'invalid_input',
      `El campo «${key}» aparece con dos tipos: ${first} y ${type}`,
    );
  }
}

/** Rehearses a sending, so that a template which could never be sent is refused when it is saved. */
export async function checkTemplate(
  platform: Platform,
  { companyId, layout, pdf }: { companyId: string; layout: Layout; pdf: Buffer },
): Promise<PageSize[]> {
  checkTypes(layout);
  const documentFields = blanksOf(layout)
    .filter(({ key, value }) => !value && layout.documentFields.some((field) => field.key === key))
    .map(({ key, type }) => ({ key, value: STAND_INS[type] }));
  const input = fillTemplate(layout, { signers: [], documentFields });
  const scope = { companyId, documentId: newId() };
  return (await prepare(platform, scope, { pdf, input }, platform.clock())).pages;
}
