import type { FastifyInstance } from 'fastify';
import type { Platform } from '../../platform/platform';
import { expireDocument } from './life/expire-document';
import { sealDocument } from './life/seal-document';
import { sendCode } from './mails/send-code';
import { sendCompleted } from './mails/send-completed';
import { sendDeclined } from './mails/send-declined';
import { sendInvite } from './mails/send-invite';
import { sendSearchCode } from './mails/send-search-code';
import { obtainConstancia } from './nom151/obtain-constancia';
import * as queues from './queues';
import { addCodeRoutes } from './routes/code-routes';
import { addDocumentRoutes } from './routes/document-routes';
import { addEvidenceRoutes } from './routes/evidence-routes';
import { addFielRoutes } from './routes/fiel-routes';
import { addFollowUpRoutes } from './routes/follow-up-routes';
import { addSearchRoutes } from './routes/search-routes';
import { addSignerRoutes } from './routes/signer-routes';
import { addTimestampRoutes } from './routes/timestamp-routes';
import { addVerifyRoutes } from './routes/verify-routes';
import { addWalletRoutes } from './routes/wallet-routes';

export function addSigning(app: FastifyInstance, platform: Platform): void {
  addDocumentRoutes(app, platform);
  addFollowUpRoutes(app, platform);
  addCodeRoutes(app, platform);
  addSignerRoutes(app, platform);
  addFielRoutes(app, platform);
  addWalletRoutes(app, platform);
  addEvidenceRoutes(app, platform);
  addVerifyRoutes(app, platform);
  addSearchRoutes(app, platform);
  addTimestampRoutes(app, platform);

  const { jobs } = platform;
  jobs.handle(queues.sealQueue, (scope) => sealDocument(platform, scope));
  jobs.handle(queues.constanciaQueue, (scope) => obtainConstancia(platform, scope));
  jobs.handle(queues.expiryQueue, (scope) => expireDocument(platform, scope));
  jobs.handle(queues.inviteQueue, (scope, attempt) => sendInvite(platform, scope, attempt));
  jobs.handle(queues.codeMailQueue, (job) => sendCode(platform, job));
  jobs.handle(queues.searchMailQueue, (job) => sendSearchCode(platform, job));
  jobs.handle(queues.completedMailQueue, (job) => sendCompleted(platform, job));
  jobs.handle(queues.declinedMailQueue, (scope) => sendDeclined(platform, scope));
}
