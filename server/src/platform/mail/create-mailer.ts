import path from 'node:path';
import nodemailer from 'nodemailer';
import { SECOND, type Clock } from '../clock';
import type { Config } from '../config/load-config';
import { newId } from '../crypto/digest';
import { dataFolder } from '../data-folder';
import { writeDurably } from '../storage/write-durably';
import type { Mailer } from './mail';
import { renderMail } from './render-mail';

function smtpMailer(config: Config, url: string): Mailer {
  const transport = nodemailer.createTransport({
    url,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 60 * SECOND,
    // A relay on this machine rarely has a certificate for its name, and needs none.
    ignoreTLS: /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname),
  });
  return {
    async send(mail) {
      await transport.sendMail(renderMail(mail, config));
      return 'sent';
    },
    close: () => transport.close(),
  };
}

function folderMailer(config: Config, clock: Clock, print: (line: string) => void): Mailer {
  const transport = nodemailer.createTransport({ streamTransport: true, buffer: true });
  return {
    async send(mail) {
      const { message } = await transport.sendMail(renderMail(mail, config));
      const name = `${clock().toISOString().replaceAll(':', '-')}-${newId().slice(0, 8)}.eml`;
      await writeDurably(path.join(dataFolder(config).mail, name), message as Buffer);

      // Only here and for unsent text messages is a link or a code ever printed.
      const secret = mail.code ?? mail.link?.url;
      if (config.isLaptop && secret) print(`Mail to ${mail.to}: ${mail.subject}\n  ${secret}`);
      return 'saved';
    },
    close: () => transport.close(),
  };
}

export function createMailer(config: Config, clock: Clock, print: (line: string) => void): Mailer {
  return config.smtpUrl ? smtpMailer(config, config.smtpUrl) : folderMailer(config, clock, print);
}
