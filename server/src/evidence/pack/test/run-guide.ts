import path from 'node:path';
import { inFolder, run } from '../../test/tools';

/** The commands on the page, which are its indented blocks. */
export function commandsOf(guide: Uint8Array) {
  const blocks =
    Buffer.from(guide)
      .toString()
      .match(/(^ {4}.*\n)+/gm) ?? [];
  return blocks.map((block) => block.replace(/^ {4}/gm, ''));
}

/** Unpacks the ZIP and runs each command there, as an expert would. */
export function runCommands(zip: Uint8Array, commands: string[]) {
  return inFolder({ 'evidencia.zip': zip }, (folder) => {
    const { status, errors } = run('unzip', ['-q', 'evidencia.zip', '-d', 'evidencia'], folder);
    if (status !== 0) throw new Error(errors);
    return commands.map((command) => {
      const { status, text, errors } = run('sh', ['-c', command], path.join(folder, 'evidencia'));
      return { command, isOk: status === 0, output: text + errors };
    });
  });
}
