import {
  evidenceVerificationSchema,
  LIMITS,
  lookupSchema,
  normalizeHex,
  sha256Schema,
  verificationSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import { api } from '../../../platform/http/api';
import { anyone } from '../../../platform/http/guard';
import { parseInput } from '../../../platform/http/parse-input';
import type { Platform } from '../../../platform/platform';
import { lookUpHash, lookUpSignature } from '../public/look-up';
import { verifyDocument, verifyZip } from '../public/verify-file';

const PUBLIC = { guard: anyone, perMinute: 120 };

/** What anyone can check, with no account. */
export function addVerifyRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');

  route({
    ...PUBLIC,
    method: 'POST',
    url: '/advanced-signature/verify/document',
    summary: 'Verify the signatures of a PDF. The file is not stored',
    form: { file: 'file', maxBytes: LIMITS.verifyBytes },
    answer: verificationSchema,
    handle: ({ form }) => verifyDocument(platform, form.file.bytes),
  });

  route({
    ...PUBLIC,
    method: 'POST',
    url: '/advanced-signature/verify/evidence',
    summary: 'Verify an evidence ZIP. The file is not stored',
    form: { file: 'file', maxBytes: LIMITS.evidenceBytes },
    answer: evidenceVerificationSchema,
    handle: ({ form }) => verifyZip(platform, form.file.bytes),
  });

  route({
    ...PUBLIC,
    method: 'GET',
    url: '/advanced-signature/verify/hash/:sha256',
    summary: 'Look up a signed revision or a timestamp by SHA-256. Names are masked',
    answer: lookupSchema,
    handle: ({ params }) => lookUpHash(platform, parseInput(sha256Schema, params.sha256)),
  });

  route({
    ...PUBLIC,
    method: 'GET',
    url: '/advanced-signature/verify/signature/:signatureId',
    summary: 'Look up a signature by its id. Names are masked',
    answer: lookupSchema,
    handle: ({ params }) => lookUpSignature(platform, normalizeHex(params.signatureId)),
  });
}
