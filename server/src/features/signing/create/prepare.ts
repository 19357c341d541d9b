import type { DocumentInput, PageSize } from '@rubrica/shared/contracts';
import type { PreparedDocument } from '../../../evidence';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { Scope } from '../load-document';
import { NO_PROVIDER } from '../nom151/request-constancia';
import { checkFit } from './check-fit';
import { checkPeople } from './person-of';
import { planDocument, type Plan } from './plan-document';

interface Request {
  pdf: Buffer;
  /** Known already for a template's PDF. */
  pages?: PageSize[];
  input: DocumentInput;
}

export function checkConstanciaOption(
  { config }: Platform,
  { nom151 }: { nom151?: boolean },
): void {
  if (nom151 && !config.nom151Url) throw new AppError('not_available', `nom151: ${NO_PROVIDER}`);
}

/** Checks a request in full and writes its prepared revision. It stores nothing. */
export async function prepare(
  platform: Platform,
  scope: Scope,
  { pdf, input, ...known }: Request,
  now: Date,
): Promise<PreparedDocument & { plan: Plan; pages: PageSize[] }> {
  const { workers, authority } = platform;
  checkConstanciaOption(platform, input);
  const pages = known.pages ?? (await workers.run('inspectUpload', { pdf })).pages;
  const plan = planDocument(input, pages, scope, now);
  await checkPeople(platform, scope.companyId, plan.signers);
  await checkFit(platform, plan.values);

  const prepared = await workers.run('prepareDocument', {
    pdf,
    documentId: scope.documentId,
    signers: plan.layouts,
    values: plan.values,
    authority,
    now,
  });
  return { ...prepared, plan, pages };
}
