import type { Attempt } from '../../../platform/jobs';
import type { Delivery } from '../../../platform/mail/mail';
import type { Platform } from '../../../platform/platform';
import { readSender } from '../../accounts';
import { recordEvent, sentTo } from '../audit/record-event';
import { changeDocument, updateSigner, type Change } from '../change-document';
import { isOpen } from '../life/advance';
import { lifeOf } from '../life/life-of';
import { loadDocument, signerOf, type AssignedSigner, type SignerScope } from '../load-document';
import type { Reminder } from '../queues';
import { shortLinkOf } from '../signer/short-link';
import { inviteUrlOf } from '../signer/signer-tokens';
import type { DocumentRow } from '../tables';
import { deliverNotice, recipientOf } from './deliver-notice';
import { queueNextReminder } from './queue-invite';
import { clearUndelivered } from './undelivered';

interface Request {
  kind: 'invite' | 'reminder';
  scope: SignerScope;
  attempt: Attempt;
}

const DEADLINE = new Intl.DateTimeFormat('es-MX', {
  dateStyle: 'long',
  timeStyle: 'short',
  timeZone: 'America/Mexico_City',
});

async function askToSign(
  platform: Platform,
  { kind, scope, attempt }: Request,
  { name, companyId, expiresAt }: DocumentRow,
  signer: AssignedSigner,
): Promise<Delivery | null> {
  const sender = await readSender(platform, companyId);
  const company = sender.brand.name;
  const isReminder = kind === 'reminder';
  const subject = `${isReminder ? 'Recordatorio: ' : ''}${company} te pide firmar «${name}»`;
  const link = shortLinkOf(platform, signer);
  const url = await inviteUrlOf(platform, signer);
  const deadline =
    expiresAt && `Tienes hasta el ${DEADLINE.format(expiresAt)}, hora del centro de México.`;

  return deliverNotice(platform, {
    scope,
    kind,
    attempt,
    recipient: recipientOf(signer),
    text: { body: `${subject}: ${link}`, template: { kind, variables: [company, name, link] } },
    mail: (to) =>
      platform.mailer.send({
        ...sender,
        to,
        subject,
        title: signer.name ? `Hola, ${signer.name}` : 'Hola',
        paragraphs: [
          isReminder
            ? `«${name}», de ${company}, sigue esperando tu firma.`
            : `${company} te envió «${name}» para que lo leas y lo firmes.`,
          'Puedes hacerlo desde tu teléfono, sin crear una cuenta.',
          ...(deadline ? [deadline] : []),
        ],
        link: { label: 'Revisar y firmar', url },
        footnotes: [
          'El enlace es solo para ti. Antes de abrir el documento te enviaremos un código.',
        ],
      }),
  });
}

/** Asks a signer to sign, unless there is no longer any point, and then stores what `record` does. */
async function sendRequest(
  platform: Platform,
  request: Request & { number?: number },
  record: (change: Change, delivery: Delivery) => Promise<void>,
): Promise<void> {
  const { kind, scope, number } = request;
  const loaded = await loadDocument(platform.db, scope);
  const signer = signerOf(loaded, scope.signerId);
  if (number !== undefined && signer.reminders >= number) return;

  if (!isOpen(lifeOf(loaded), platform.clock()) || signer.signedAt) {
    return changeDocument(platform, scope, async (change) => {
      if (kind === 'invite') await updateSigner(change, signer.id, { inviteMail: 'none' });
      await clearUndelivered(
        change,
        (other) => other.kind === kind && other.signerId === signer.id,
      );
    });
  }

  const delivery = await askToSign(platform, request, loaded.document, signer);
  if (delivery === null) return;
  await changeDocument(platform, scope, async (change) => {
    await record(change, delivery);
    const type = kind === 'invite' ? 'invited' : 'reminded';
    await recordEvent(change, { type, signerId: signer.id, data: { ...sentTo(signer), delivery } });
  });
}

export function sendInvite(
  platform: Platform,
  scope: SignerScope,
  attempt: Attempt,
): Promise<void> {
  const { signerId } = scope;
  return sendRequest(platform, { kind: 'invite', scope, attempt }, (change, delivery) => {
    const hasBounced = change.document.undelivered.some(
      (notice) => notice.kind === 'invite' && notice.signerId === signerId,
    );
    const inviteMail = hasBounced ? 'failed' : delivery;
    return updateSigner(change, signerId, { inviteMail, invitedAt: change.now });
  });
}

export function sendReminder(platform: Platform, job: Reminder, attempt: Attempt): Promise<void> {
  const { number, ...scope } = job;
  return sendRequest(platform, { kind: 'reminder', scope, attempt, number }, async (change) => {
    await updateSigner(change, scope.signerId, { reminders: number });
    await queueNextReminder(change, scope.signerId);
  });
}
