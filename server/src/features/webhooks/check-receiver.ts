import { lookup } from 'node:dns/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import ipaddr from 'ipaddr.js';
import { SECOND } from '../../platform/clock';
import type { Config } from '../../platform/config/load-config';
import { AppError } from '../../platform/errors';

const LOOKUP_LIMIT = 3 * SECOND;

/**
 * Tells an admin at once of an address that would never get a delivery. It guards nothing: a name
 * can resolve elsewhere later, so each delivery checks the address that it connects to.
 */
export async function checkReceiver(config: Config, webhook: string): Promise<void> {
  const url = URL.parse(webhook);
  if (!url) throw new AppError('invalid_input', 'webhook: no es una dirección válida');
  if (config.webhookAllowsPrivate) return;

  // A name that does not resolve yet may do so by the first event.
  const found = await Promise.race([
    lookup(url.hostname.replace(/^\[|\]$/g, ''), { all: true }).catch(() => []),
    sleep(LOOKUP_LIMIT, [], { ref: false }),
  ]);
  if (found.some(({ address }) => ipaddr.parse(address).range() !== 'unicast')) {
    throw new AppError('webhook_private');
  }
}
