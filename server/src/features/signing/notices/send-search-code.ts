import { CODE_RULES } from '@rubrica/shared/contracts';
import type { Platform } from '../../../platform/platform';
import { decryptCode } from '../../../platform/crypto/code-rules';
import { countDocumentsOf } from '../public/search-by-address';
import type { SearchMail } from '../queues';

export async function sendSearchCode(platform: Platform, job: SearchMail): Promise<void> {
  // Otherwise anyone could have us write to any stranger.
  if ((await countDocumentsOf(platform, job.email)) === 0) return;
  await platform.mailer.send({
    to: job.email,
    subject: 'Tu código para buscar tus documentos',
    title: 'Tu código de búsqueda',
    paragraphs: ['Escríbelo para ver los documentos que te han pedido firmar con este correo.'],
    code: decryptCode(platform.keyring, job.encryptedCode),
    footnotes: [
      `Vence en ${CODE_RULES.lifeMinutes} minutos. Si no lo pediste, ignora este mensaje.`,
    ],
  });
}
