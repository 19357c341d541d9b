import { CODE_RULES } from '@rubrica/shared/contracts';
import type { Attempt } from '../../../platform/jobs';
import type { Platform } from '../../../platform/platform';
import { readSender } from '../../accounts';
import { decryptCode } from '../../../platform/crypto/code-rules';
import { loadDocument, signerOf } from '../load-document';
import type { CodeMail } from '../queues';
import { deliverNotice, recipientOf } from './deliver-notice';

const WARNING = `Vence en ${CODE_RULES.lifeMinutes} minutos. No lo compartas: con él se puede firmar a tu nombre.`;

export async function sendCode(platform: Platform, job: CodeMail, attempt: Attempt): Promise<void> {
  const { encryptedCode, purpose = 'access', ...scope } = job;
  const loaded = await loadDocument(platform.db, scope);
  const { brand } = await readSender(platform, scope.companyId);
  const code = decryptCode(platform.keyring, encryptedCode);
  const isAccess = purpose === 'access';
  const verb = isAccess ? 'abrir' : 'firmar';

  await deliverNotice(platform, {
    scope,
    attempt,
    kind: isAccess ? 'code' : 'signing_code',
    recipient: recipientOf(signerOf(loaded, scope.signerId)),
    text: {
      body: `${code} es tu código para ${verb} el documento de ${brand.name}. No lo compartas.`,
      template: { kind: 'code', variables: [code] },
    },
    // No reply-to: an automatic reply that quotes the code must not reach the company.
    mail: (to) =>
      platform.mailer.send({
        brand,
        to,
        subject: `Tu código para ${verb} el documento`,
        title: isAccess ? 'Tu código de acceso' : 'Tu código de firma',
        paragraphs: [`Escríbelo para ${verb} «${loaded.document.name}», de ${brand.name}.`],
        code,
        footnotes: [WARNING],
      }),
  });
}
