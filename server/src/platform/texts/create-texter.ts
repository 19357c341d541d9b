import path from 'node:path';
import type { Clock } from '../clock';
import type { Config } from '../config/load-config';
import { newId } from '../crypto/digest';
import { dataFolder } from '../data-folder';
import { writeDurably } from '../storage/write-durably';
import { sendByTwilio } from './send-by-twilio';
import type { Text, Texter } from './text';

/** A channel that is not set up writes its messages beside the unsent mail. */
export function createTexter(config: Config, clock: Clock, print: (line: string) => void): Texter {
  async function save({ channel, to, body }: Text): Promise<void> {
    const name = `${clock().toISOString().replaceAll(':', '-')}-${newId().slice(0, 8)}.txt`;
    const content = Buffer.from(`To: ${to} (${channel})\n\n${body}\n`);
    await writeDurably(path.join(dataFolder(config).mail, name), content);
    if (config.isLaptop) print(`Text to ${to} (${channel}):\n  ${body}`);
  }

  return {
    async send(text) {
      const { twilio } = config;
      const from = twilio?.from[text.channel];
      await (twilio && from ? sendByTwilio(twilio, from, text) : save(text));
      return from ? 'sent' : 'saved';
    },
  };
}
