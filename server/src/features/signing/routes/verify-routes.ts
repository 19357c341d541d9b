import { LIMITS, verificationSchema } from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import { api } from '../../../platform/http/api';
import { Download } from '../../../platform/http/download';
import { anyone } from '../../../platform/http/guard';
import type { Platform } from '../../../platform/platform';
import { verifyDocument } from '../verify-document';

/** What anyone can check, with no account. */
export function addVerifyRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');
  const root = Buffer.from(platform.authority.root.certificate);

  route({
    method: 'POST',
    url: '/advanced-signature/verify/document',
    summary: 'Verify the signatures of a PDF. The file is not stored',
    guard: anyone,
    perMinute: 120,
    form: { file: 'file', maxBytes: LIMITS.verifyBytes },
    answer: verificationSchema,
    handle: ({ form }) => verifyDocument(platform, form.file.bytes),
  });

  route({
    method: 'GET',
    url: '/trust/root.pem',
    summary: "Download this installation's root certificate",
    guard: anyone,
    handle: () =>
      Promise.resolve(new Download(root, 'application/x-pem-file', { filename: 'root.pem' })),
  });
}
