import { lineSchema } from '@rubrica/shared/contracts';
import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Guard } from '../../../platform/http/guard';
import type { Platform } from '../../../platform/platform';
import { companyGuard, keyHeader, type CompanyCaller } from '../../accounts';
import type { Actor } from '../events';
import type { Acting } from '../steps/check-turn';
import { reports } from '../tables';

export interface Caller extends CompanyCaller {
  /** Set for a widget token, which reaches this report alone. */
  widget?: { reportId: string; linkKey: string; expiresAt: Date };
}

/** A widget token needs no `report`. */
export const reportQuery = z.object({ report: z.optional(lineSchema(64)) });

export function reviewerGuard(platform: Platform): Guard<Caller> {
  return companyGuard(platform, ['admin', 'reviewer']);
}

async function identifyWidget(platform: Platform, request: FastifyRequest): Promise<Caller> {
  const claims = await platform.tokens.read('widget', keyHeader(request, 'secret')).catch(() => {
    throw new AppError('widget_invalid');
  });
  const { id: reportId, ref: linkKey, expiresAt } = claims;
  const [report] = await platform.db
    .select({ companyId: reports.companyId })
    .from(reports)
    .where(and(eq(reports.id, reportId), eq(reports.linkKey, linkKey)));
  if (!report) throw new AppError('widget_invalid');
  return { companyId: report.companyId, email: null, widget: { reportId, linkKey, expiresAt } };
}

export function widgetGuard(platform: Platform): Guard<Caller> {
  return { security: [{ widget: [] }], identify: (request) => identifyWidget(platform, request) };
}

/** The token travels where the secret key would. A key has no dots. */
export function widgetOrCompanyGuard(platform: Platform): Guard<Caller> {
  const [asWidget, asCompany] = [widgetGuard(platform), reviewerGuard(platform)];
  return {
    security: [...asWidget.security, ...asCompany.security],
    identify: (request) =>
      (keyHeader(request, 'secret').includes('.') ? asWidget : asCompany).identify(request),
  };
}

interface Call {
  caller: Caller;
  client: Client;
}

export function actorOf({ caller, client }: Call): Actor {
  return { name: caller.widget ? 'person' : (caller.email ?? 'api'), ip: client.ip };
}

/** Who is calling, and about which report. */
export function actingOf(call: Call & { query: { report?: string } }): Acting {
  const { companyId, widget } = call.caller;
  const reportId = call.query.report ?? widget?.reportId;
  if (reportId === undefined)
    throw new AppError('invalid_input', 'report: falta el folio del reporte');
  if (widget && reportId !== widget.reportId) throw new AppError('report_not_found');
  return { companyId, reportId, linkKey: widget?.linkKey, by: actorOf(call) };
}
