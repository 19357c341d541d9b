import type { Attempt } from '../../../platform/jobs';
import { isRejected, type Delivery } from '../../../platform/mail/mail';
import type { Platform } from '../../../platform/platform';
import { readSender } from '../../accounts';
import { recordEvent } from '../audit/record-event';
import { changeDocument, updateSigner } from '../change-document';
import { loadDocument, signerOf, type AssignedSigner, type SignerScope } from '../load-document';
import { inviteUrlOf } from '../signer/signer-tokens';
import type { DocumentRow, SignerRow } from '../tables';

async function mailInvite(
  platform: Platform,
  document: DocumentRow,
  signer: AssignedSigner,
): Promise<Delivery> {
  const sender = await readSender(platform, document.companyId);
  return platform.mailer.send({
    ...sender,
    to: signer.email,
    subject: `${sender.brand.name} te pide firmar «${document.name}»`,
    title: signer.name ? `Hola, ${signer.name}` : 'Hola',
    paragraphs: [
      `${sender.brand.name} te envió «${document.name}» para que lo leas y lo firmes.`,
      'Puedes hacerlo desde tu teléfono, sin crear una cuenta.',
    ],
    link: { label: 'Revisar y firmar', url: await inviteUrlOf(platform, signer) },
    footnotes: ['El enlace es solo para ti. Antes de abrir el documento te enviaremos un código.'],
  });
}

/** Mails an invite, and shows the company what became of it. */
export async function sendInvite(
  platform: Platform,
  scope: SignerScope,
  attempt: Attempt,
): Promise<void> {
  const loaded = await loadDocument(platform.db, scope);
  const signer = signerOf(loaded, scope.signerId);
  const show = (inviteMail: SignerRow['inviteMail']): Promise<void> =>
    changeDocument(platform, scope, (change) => updateSigner(change, signer.id, { inviteMail }));

  if (loaded.document.status !== 'open' || signer.signedAt) return show('none');

  let delivery: Delivery;
  try {
    delivery = await mailInvite(platform, loaded.document, signer);
  } catch (error) {
    if (isRejected(error)) return show('failed');
    await show(attempt.isLast ? 'failed' : 'retrying');
    throw error;
  }

  await changeDocument(platform, scope, async (change) => {
    await updateSigner(change, signer.id, { inviteMail: delivery, invitedAt: change.now });
    await recordEvent(change, {
      type: 'invited',
      signerId: signer.id,
      data: { to: signer.email, delivery },
    });
  });
}
