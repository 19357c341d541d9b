import type { NoticeKind } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { twilioProblem } from '../../../platform/texts/twilio-problems';
import { changeDocument } from '../change-document';
import type { Scope } from '../load-document';
import type { Recipient } from './deliver-notice';
import { showUndelivered } from './undelivered';

export const TEXT_STATUS_PATH = '/twilio/status';
const LABEL = 'A text message';

interface Sent {
  scope: Scope;
  kind: NoticeKind;
  recipient: Recipient;
  tries: number;
}

/**
 * Where Twilio reports on one message. The ticket in it is encrypted and authenticated, so it needs
 * no stored row, and it holds behind any proxy, which Twilio's signature of the URL does not.
 */
export function statusUrlOf({ config, keyring }: Platform, sent: Sent): string | undefined {
  // Twilio refuses a message whose callback has a bare host name, such as localhost.
  if (!new URL(config.publicUrl).hostname.includes('.')) return undefined;
  const ticket = keyring.encrypt(LABEL, Buffer.from(JSON.stringify(sent))).toString('base64url');
  return `${config.publicUrl}${TEXT_STATUS_PATH}?ticket=${ticket}`;
}

function readTicket({ keyring }: Platform, ticket: string): Sent {
  try {
    return JSON.parse(keyring.decrypt(LABEL, Buffer.from(ticket, 'base64url')).toString()) as Sent;
  } catch {
    throw new AppError('not_found');
  }
}

/** Twilio takes a message before it knows whether the phone exists. This is how we learn. */
export async function noteTextStatus(
  platform: Platform,
  ticket: string,
  report: URLSearchParams,
): Promise<void> {
  const { scope, kind, recipient, tries } = readTicket(platform, ticket);
  if (!['failed', 'undelivered'].includes(report.get('MessageStatus') ?? '')) return;

  const problem = twilioProblem(Number(report.get('ErrorCode')));
  await changeDocument(platform, { ...scope, linkKey: undefined }, async (change) => {
    const signer = change.signers.find(({ id }) => id === recipient.signerId);
    if (signer?.address !== recipient.to || signer.channel !== recipient.channel) return;
    await showUndelivered(change, {
      ...recipient,
      kind,
      state: 'failed',
      problem,
      attempts: tries,
    });
  });
}
