import { isDeepStrictEqual } from 'node:util';
import { checkFieldValue, normalizeLine, type FillFieldInput } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { asActor, recordEvent } from '../audit/record-event';
import { changeDocument, updateSigner } from '../change-document';
import { checkFit } from '../create/check-fit';
import { checkIdentity } from '../identity/find-identity';
import { checkAction } from '../life/life-of';
import { loadDocument, signerOf, type SignerScope } from '../load-document';
import type { StoredField } from '../tables';

function withValue(field: StoredField, typed: string): StoredField {
  const checked = checkFieldValue(field.type, typed);
  if (!checked.ok)
    throw new AppError('invalid_input', `${field.label ?? field.key}: ${checked.problem}`);
  return checked.value === field.value
    ? field
    : { ...field, value: checked.value, isPrefilled: undefined };
}

/** Keeps a value, which the signer may change until it enters the PDF with their signature. */
export async function fillField(
  platform: Platform,
  scope: SignerScope,
  { key, value }: FillFieldInput,
  client: Client,
): Promise<void> {
  const typed = String(value);
  const isTarget = (field: StoredField): boolean => field.key === key && !field.isPreset;
  await platform.workers.run('checkText', { text: normalizeLine(typed) });
  const targets = signerOf(await loadDocument(platform.db, scope), scope.signerId).fields.filter(
    isTarget,
  );
  await checkFit(
    platform,
    targets.map(({ label, type, place }) => ({
      name: label ?? key,
      type,
      box: place,
      text: normalizeLine(typed),
    })),
  );

  await changeDocument(platform, scope, async (change) => {
    const signer = signerOf(change, scope.signerId);
    checkAction(change, { type: 'sign', seatId: signer.id }, change.now);
    if (signer.served.length === 0) throw new AppError('document_unread');
    await checkIdentity(change.tx, change.document, signer);
    if (!signer.fields.some(isTarget)) throw new AppError('field_not_found');

    const fields = signer.fields.map((field) =>
      isTarget(field) ? withValue(field, typed) : field,
    );
    if (isDeepStrictEqual(fields, signer.fields)) return;
    // A signing code confirms the values as they were.
    await updateSigner(change, signer.id, { fields, signingCodeAt: null });
    const wasEmpty = signer.fields.find((field) => isTarget(field) && field.value === null);
    if (wasEmpty) {
      const data = { key, label: wasEmpty.label ?? undefined };
      const by = asActor(signer, client);
      await recordEvent(change, { type: 'field_filled', by, signerId: signer.id, data });
    }
  });
}
