import type { Platform } from '../../../platform/platform';
import { readSender } from '../../accounts';
import { loadDocument, signerOf, type SignerScope } from '../load-document';
import { detailsUrlOf, senderAddressOf } from './sender-of';

export async function sendDeclined(platform: Platform, scope: SignerScope): Promise<void> {
  const loaded = await loadDocument(platform.db, scope);
  const { document } = loaded;
  const { name, email, declineReason } = signerOf(loaded, scope.signerId);
  const sender = await readSender(platform, scope.companyId);

  await platform.mailer.send({
    brand: sender.brand,
    to: senderAddressOf(document, sender),
    replyTo: email,
    subject: `${name ?? email} rechazó firmar «${document.name}»`,
    title: 'El documento fue rechazado',
    paragraphs: [
      `${name ?? email} decidió no firmar «${document.name}», y ya nadie más puede firmarlo.`,
      declineReason ? `Su motivo: ${declineReason}` : 'No dio un motivo.',
    ],
    link: { label: 'Ver el documento', url: detailsUrlOf(platform, document) },
  });
}
