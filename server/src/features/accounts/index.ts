import type { FastifyInstance } from 'fastify';
import type { Platform } from '../../platform/platform';
import { addAccessRoutes } from './routes/access-routes';
import { addCompanyRoutes } from './routes/company-routes';
import { addLetterheadRoutes } from './routes/letterhead-routes';
import { addUserRoutes } from './routes/user-routes';
import { resetMailQueue, sendResetMail } from './users/recover-password';

export { readStationery, type Stationery } from './companies/company-letterhead';
export { readLogo } from './companies/company-logo';
export { membersOf } from './companies/members';
export { allowsOriginOf, findCompany, readSender, type Sender } from './companies/read-company';
export { companyGuard, keyHeader, memberGuard, type CompanyCaller } from './guards';
export { companies } from './tables';
export { isSignupOpen } from './users/register-user';

export function addAccounts(app: FastifyInstance, platform: Platform): void {
  addUserRoutes(app, platform);
  addCompanyRoutes(app, platform);
  addAccessRoutes(app, platform);
  addLetterheadRoutes(app, platform);
  platform.jobs.handle(resetMailQueue, ({ userId }) => sendResetMail(platform, userId));
}
