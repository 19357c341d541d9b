import { parseArgs } from 'node:util';
import { isEmail, normalizeEmail } from '@rubrica/shared/contracts';
import { systemClock } from '../platform/clock';
import { loadConfig } from '../platform/config/load-config';
import { readEnvironment } from '../platform/config/read-environment';
import { messageOf, SetupError } from '../platform/errors';
import { createMailer } from '../platform/mail/create-mailer';

export async function mailTest(args: string[]): Promise<number> {
  const [action, address = ''] = parseArgs({ args, allowPositionals: true }).positionals;
  const to = normalizeEmail(address);
  if (action !== 'test' || !isEmail(to)) throw new SetupError('Usage: rubrica mail test ADDRESS');
  const config = loadConfig(readEnvironment());
  if (!config.smtpUrl) throw new SetupError('SMTP_URL is unset, so no mail can be sent.');

  const { host } = new URL(config.smtpUrl);
  const mailer = createMailer(config, systemClock, console.log);
  try {
    await mailer.send({
      to,
      subject: 'Prueba de correo de Rúbrica',
      title: 'El correo funciona',
      paragraphs: [`Este mensaje de prueba viene de ${config.publicUrl}.`],
    });
    console.log(`${host} accepted a message from ${config.mailFrom} to ${to}.`);
    return 0;
  } catch (error) {
    console.error(`${host} did not take the message: ${messageOf(error)}`);
    return 1;
  } finally {
    mailer.close();
  }
}
