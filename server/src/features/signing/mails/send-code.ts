import { CODE_RULES } from '@rubrica/shared/contracts';
import type { Platform } from '../../../platform/platform';
import { readSender } from '../../accounts';
import { decryptCode } from '../codes/code-rules';
import { loadDocument, signerOf } from '../load-document';
import type { CodeMail } from '../queues';

export async function sendCode(platform: Platform, job: CodeMail): Promise<void> {
  const loaded = await loadDocument(platform.db, job);
  const { brand } = await readSender(platform, job.companyId);
  // No reply-to: an automatic reply that quotes the code must not reach the company.
  await platform.mailer.send({
    brand,
    to: signerOf(loaded, job.signerId).email,
    subject: 'Tu código para abrir el documento',
    title: 'Tu código de acceso',
    paragraphs: [`Escríbelo para abrir «${loaded.document.name}», de ${brand.name}.`],
    code: decryptCode(platform.keyring, job.encryptedCode),
    footnotes: [
      `Vence en ${CODE_RULES.lifeMinutes} minutos. No lo compartas: con él se puede firmar a tu nombre.`,
    ],
  });
}
