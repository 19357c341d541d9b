import {
  DEFAULT_PRIMARY,
  DEFAULT_SECONDARY,
  type Company,
  type CompanySettings,
  type CreateCompanyInput,
  type Step,
} from '@rubrica/shared/contracts';
import { newId } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { companies, memberships, type CompanyRow, type UserRow } from '../tables';
import { parseIpList, parseOriginList } from './allow-lists';
import { newKeys } from './company-keys';
import { presentCompany } from './read-company';

const DEFAULT_STEPS: Step[] = ['email', 'id', 'liveness'];

function withDefaults(settings: CreateCompanyInput['settings']): CompanySettings {
  return {
    primary_color: settings?.primary_color ?? DEFAULT_PRIMARY,
    secondary_color: settings?.secondary_color ?? DEFAULT_SECONDARY,
    widget: {
      primary_color: settings?.widget?.primary_color ?? DEFAULT_PRIMARY,
      secondary_color: settings?.widget?.secondary_color ?? DEFAULT_SECONDARY,
      dark_mode: settings?.widget?.dark_mode ?? false,
    },
  };
}

export async function createCompany(
  platform: Platform,
  owner: UserRow,
  input: CreateCompanyInput,
): Promise<Company> {
  const createdAt = platform.clock();
  const company: CompanyRow = {
    id: newId(),
    name: input.name,
    emailOwner: owner.email,
    ip: parseIpList(input.ip),
    origin: parseOriginList(input.origin),
    steps: [...new Set(input.steps ?? DEFAULT_STEPS)],
    settings: withDefaults(input.settings),
    ...newKeys(platform),
    oldPublicKey: null,
    oldEncryptedSecretKey: null,
    oldKeysWorkUntil: null,
    logoFile: null,
    letterheadFile: null,
    createdAt,
  };

  await platform.db.transaction(async (tx) => {
    await tx.insert(companies).values(company);
    const joined = await tx
      .insert(memberships)
      .values({ userId: owner.id, companyId: company.id, role: 'admin', createdAt })
      .onConflictDoNothing()
      .returning();
    if (joined.length === 0) throw new AppError('company_exists');
  });
  return presentCompany(platform, company, 'admin');
}
