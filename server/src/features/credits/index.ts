import type { FastifyInstance } from 'fastify';
import { jobHandler } from '../../platform/job-handler';
import type { Platform } from '../../platform/platform';
import { applicationNewsQueue } from '../kyc';
import { eraseIfUnproven } from './chatbot/erase-unproven';
import { followReport } from './chatbot/follow-report';
import { sendChatLink, tellOfHeldContract } from './chatbot/notices';
import { makeContract } from './chatbot/send-contract';
import { sendCollaboratorLink } from './collaborators/link';
import * as queues from './queues';
import { addChatRoutes } from './routes/chat-routes';
import { addChatbotRoutes } from './routes/chatbot-routes';
import { addCollaboratorRoutes } from './routes/collaborator-routes';
import { addOnboardingRoutes } from './routes/onboarding-routes';
import { addProductRoutes } from './routes/product-routes';

export { conversations } from './chatbot/tables';
export { hasCredit } from './collaborators/credit-product';
export { collaborators } from './collaborators/tables';

function handleJobs(platform: Platform): void {
  const handle = jobHandler(platform, [
    'collaborator_not_found',
    'conversation_not_found',
    'report_not_found',
  ]);
  handle(queues.collaboratorLinkQueue, sendCollaboratorLink);
  handle(queues.chatLinkQueue, sendChatLink);
  handle(queues.contractQueue, makeContract);
  handle(queues.heldContractQueue, tellOfHeldContract);
  handle(queues.unprovenQueue, eraseIfUnproven);
  handle(applicationNewsQueue, followReport);
}

export function addCredits(app: FastifyInstance, platform: Platform): void {
  addProductRoutes(app, platform);
  addCollaboratorRoutes(app, platform);
  addOnboardingRoutes(app, platform);
  addChatbotRoutes(app, platform);
  addChatRoutes(app, platform);
  handleJobs(platform);
}
