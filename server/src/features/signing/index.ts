import type { FastifyInstance } from 'fastify';
import { MINUTE } from '../../platform/clock';
import type { Platform } from '../../platform/platform';
import { repeat } from '../../platform/repeat';
import { handleJobs } from './handle-jobs';
import { addBulkRoutes } from './routes/bulk-routes';
import { addCodeRoutes } from './routes/code-routes';
import { addDocumentRoutes } from './routes/document-routes';
import { addEvidenceRoutes } from './routes/evidence-routes';
import { addFielRoutes } from './routes/fiel-routes';
import { addFollowUpRoutes } from './routes/follow-up-routes';
import { addIdentityRoutes } from './routes/identity-routes';
import { addProceedingRoutes } from './routes/proceeding-routes';
import { addSearchRoutes } from './routes/search-routes';
import { addSignerRoutes } from './routes/signer-routes';
import { addSigningCodeRoutes } from './routes/signing-code-routes';
import { addSittingRoutes } from './routes/sitting-routes';
import { addTemplateRoutes } from './routes/template-routes';
import { addTextRoutes } from './routes/text-routes';
import { addTimestampRoutes } from './routes/timestamp-routes';
import { addVerifyRoutes } from './routes/verify-routes';
import { addWalletSignInRoutes } from './routes/wallet-sign-in-routes';
import { mergeTallies } from './tallies/merge-tallies';

export { needsAttention } from './company/document-filters';
export { fileApplication } from './proceedings/file-application';
export { inviteUrlOf } from './signer/signer-tokens';
export { documents, signatures, signers } from './tables';
export { readDayTallies } from './tallies/read-tallies';
export { findTemplate } from './templates/find-template';
export { createFromTemplate } from './templates/send-template';
export { timestamps } from './timestamps/tables';

export function addSigning(app: FastifyInstance, platform: Platform): void {
  addDocumentRoutes(app, platform);
  addFollowUpRoutes(app, platform);
  addTemplateRoutes(app, platform);
  addProceedingRoutes(app, platform);
  addBulkRoutes(app, platform);
  addCodeRoutes(app, platform);
  addSigningCodeRoutes(app, platform);
  addSittingRoutes(app, platform);
  addTextRoutes(app, platform);
  addSignerRoutes(app, platform);
  addFielRoutes(app, platform);
  addWalletSignInRoutes(app, platform);
  addEvidenceRoutes(app, platform);
  addVerifyRoutes(app, platform);
  addSearchRoutes(app, platform);
  addTimestampRoutes(app, platform);
  addIdentityRoutes(app, platform);
  handleJobs(platform);

  const schedule = { name: 'merging tallies', every: MINUTE };
  app.addHook(
    'onClose',
    repeat(platform.log, schedule, () => mergeTallies(platform.db)),
  );
}
