import { checkFieldValue, type FieldType } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { hasCode } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { KnownReport } from '../../kyc';
import { recordEvent } from '../audit/record-event';
import { updateSigner, type Change } from '../change-document';
import { illegibleAmong } from '../create/check-fit';
import { fielDrafts } from '../fiel/tables';
import { signerOf } from '../load-document';
import type { SignerRow, StoredField } from '../tables';

/** By field key. */
type Values = Map<string, string>;

export function emptied(field: StoredField): StoredField {
  return { ...field, value: null, isPrefilled: undefined };
}

function valueOf({ document, confirmedAddress }: KnownReport, type: FieldType): string | undefined {
  if (type === 'text' || type === 'date' || type === 'checkbox') return undefined;
  const read = (type === 'address' ? confirmedAddress : null) ?? document.fields[type];
  const checked = checkFieldValue(type, read ?? '');
  return checked.ok ? checked.value : undefined;
}

/** What a report can give to a signer's empty fields. A value that could not be printed is left out. */
export async function valuesFrom(
  platform: Platform,
  report: KnownReport,
  { fields }: SignerRow,
): Promise<Values> {
  const offered = fields.flatMap(({ key, type, place, value }) => {
    const text = value === null ? valueOf(report, type) : undefined;
    return text === undefined ? [] : { name: key, type, box: place, text };
  });
  const values: Values = new Map(offered.map(({ name, text }) => [name, text]));
  for (const [key, text] of values) {
    await platform.workers.run('checkText', { text }).catch((error: unknown) => {
      if (!hasCode(error, 'text_unsupported')) throw error;
      values.delete(key);
    });
  }
  const drawable = offered.filter(({ name }) => values.has(name));
  for (const { name } of await illegibleAmong(platform, drawable)) values.delete(name);
  return values;
}

export async function prefill(
  change: Change,
  signerId: string,
  reportId: string,
  values: Values,
): Promise<void> {
  const { fields } = signerOf(change, signerId);
  const targets = fields.filter(({ key, value }) => value === null && values.has(key));
  if (targets.length === 0) return;
  await updateSigner(change, signerId, {
    fields: fields.map((field) =>
      targets.includes(field)
        ? { ...field, value: values.get(field.key) ?? null, isPrefilled: true }
        : field,
    ),
  });
  for (const [key, label] of new Map(targets.map((field) => [field.key, field.label]))) {
    const data = { key, label: label ?? undefined, reportId };
    await recordEvent(change, { type: 'field_filled', signerId, data });
  }
}

/** What came from a report goes with it, unless it was signed. */
export async function clearPrefilled(
  change: Change,
  { id, fields, signedAt }: SignerRow,
): Promise<void> {
  if (signedAt || !fields.some(({ isPrefilled }) => isPrefilled)) return;
  await change.tx.delete(fielDrafts).where(eq(fielDrafts.signerId, id));
  await updateSigner(change, id, {
    fields: fields.map((field) => (field.isPrefilled ? emptied(field) : field)),
    signingCodeAt: null,
  });
}
