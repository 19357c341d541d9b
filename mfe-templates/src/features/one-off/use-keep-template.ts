import { contractsApi, toFormData } from '@rubrica/shared/api';
import type { TemplateRequest } from '@rubrica/shared/contracts';
import { rulesToKeep, useIdempotencyKey, useUpload, type Uploader } from '@rubrica/shared/sending';
import { castingOf, type Filling } from '../filler/filling';

/** The layout and the rules, without this sending's people, values or references. */
function toTemplate(filling: Filling, name: string): TemplateRequest {
  const { roles, documentFields } = filling.blueprint;
  return {
    ...rulesToKeep(filling.rules),
    name,
    documentFields,
    signers: roles.map((role) => {
      const { kinds, kyc } = castingOf(filling, role);
      return { ...role.seat, kinds, requireKyc: kyc.requireKyc || undefined };
    }),
  };
}

/** It starts with the template's name. */
export function useKeepTemplate(
  filling: Filling,
  onKept: () => void,
): Uploader<string, { id: string }> {
  const headersFor = useIdempotencyKey();
  const document = filling.blueprint.file;

  return useUpload((name, onUploadProgress) => {
    const template = JSON.stringify(toTemplate(filling, name));
    return contractsApi.post<{ id: string }>(
      'advanced-signature-templates',
      toFormData({ template, document }),
      { headers: headersFor(document, template), onUploadProgress },
    );
  }, onKept);
}
