import type { FastifyInstance } from 'fastify';
import { jobHandler } from '../../platform/job-handler';
import type { Platform } from '../../platform/platform';
import { sendCode, sendHandOver, sendLink } from './notices/send-to-person';
import { tellReviewer } from './notices/tell-reviewer';
import * as queues from './queues';
import { endRetention } from './reports/erase-report';
import { addCaptureRoutes } from './routes/capture-routes';
import { addCompanyRoutes } from './routes/company-routes';
import { addHandOverRoutes } from './routes/hand-over-routes';
import { addImageRoutes } from './routes/image-routes';
import { addReportRoutes } from './routes/report-routes';
import { addReviewRoutes } from './routes/review-routes';
import { addStepRoutes } from './routes/step-routes';

export * from './for-applications';
export * from './for-signing';
export { FACE_COLUMNS } from './captures/compare-faces';
export { callReviewers } from './notices/tell-reviewer';
export { linkQueue as reportLinkQueue, reportNewsQueue, type ReportNews } from './queues';
export { countReports, countVerifications, hasReports } from './reports/count-reports';
export { readSettings as readPrivacySettings } from './settings';
export { demandOf, meetsDemand } from './verdict/holder-check';
export { verifiesIdentity } from './verdict/validity';
export { embeddersOf } from './widget/widget-link';

function handleJobs(platform: Platform): void {
  const handle = jobHandler(platform, ['report_not_found']);
  handle(queues.codeQueue, sendCode);
  handle(queues.handOverQueue, sendHandOver);
  handle(queues.linkQueue, sendLink);
  handle(queues.reviewerQueue, tellReviewer);
  handle(queues.retentionQueue, endRetention);
}

export function addKyc(app: FastifyInstance, platform: Platform): void {
  addReportRoutes(app, platform);
  addReviewRoutes(app, platform);
  addImageRoutes(app, platform);
  addCompanyRoutes(app, platform);
  addStepRoutes(app, platform);
  addCaptureRoutes(app, platform);
  addHandOverRoutes(app, platform);
  handleJobs(platform);
}
