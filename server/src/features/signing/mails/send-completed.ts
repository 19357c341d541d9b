import { fingerprintOf } from '../../../evidence';
import { isRejected, type Mail } from '../../../platform/mail/mail';
import type { Platform } from '../../../platform/platform';
import { readSender } from '../../accounts';
import { currentFileName } from '../file-names';
import { loadDocument, signerOf } from '../load-document';
import type { CompletedMail } from '../queues';
import { readCurrentPdf } from '../revisions/read-revisions';
import { inviteUrlOf } from '../signer/signer-tokens';
import { detailsUrlOf, senderAddressOf } from './sender-of';

/** In base64 this is just under the 25 MB that most mailboxes take. */
const MAX_ATTACHMENT_BYTES = 17 * 1024 * 1024;

export async function sendCompleted(platform: Platform, job: CompletedMail): Promise<void> {
  const loaded = await loadDocument(platform.db, job);
  const { document } = loaded;
  const sender = await readSender(platform, job.companyId);
  const signer = job.signerId === null ? undefined : signerOf(loaded, job.signerId);
  const to = signer?.email ?? senderAddressOf(document, sender);
  // A sender who also signed gets one copy.
  if (!signer && loaded.signers.some(({ email }) => email === to)) return;

  const url = signer ? await inviteUrlOf(platform, signer) : detailsUrlOf(platform, document);
  const mail = (whereToFind: string): Mail => ({
    ...sender,
    to,
    subject: `«${document.name}» quedó firmado`,
    title: 'El documento quedó firmado',
    paragraphs: [`Todas las personas firmaron «${document.name}». ${whereToFind}`],
    link: { label: 'Ver el documento y su evidencia', url },
    footnotes: [
      `Cualquiera puede comprobarlo en ${platform.config.publicUrl}/advanced-signature/verify`,
      `Huella SHA-256 del PDF: ${document.currentSha256}`,
      `Huella SHA-256 del certificado raíz que lo respalda: ${fingerprintOf(platform.authority.root.certificate)}`,
      ...(platform.authority.ownSealCertificates ?? []).map(
        (seal) => `Huella SHA-256 de un sello del operador: ${fingerprintOf(seal)}`,
      ),
    ],
  });

  const content = await readCurrentPdf(platform, document);
  if (content.length <= MAX_ATTACHMENT_BYTES) {
    const attachment = { filename: currentFileName(document), content };
    try {
      await platform.mailer.send({
        ...mail('Va adjunto el PDF final. Guárdalo tal cual.'),
        attachment,
      });
      return;
    } catch (error) {
      // Some servers take less, and the link alone may still get through.
      if (!isRejected(error)) throw error;
    }
  }
  await platform.mailer.send(
    mail('El PDF es muy grande para adjuntarlo: descárgalo con el enlace.'),
  );
}
