import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { describeVerification, LIMITS, type Verification } from '@rubrica/shared/contracts';
import { anchorsFromPem, type Anchor } from '../evidence';
import { PRODUCT_DIR } from '../paths';
import { dataFolder } from '../platform/data-folder';
import { decodeText } from '../platform/decode-text';
import { AppError, messageOf, SetupError } from '../platform/errors';
import { createWorkerPool } from '../platform/workers/worker-pool';

const EXIT = { trusted: 0, changed: 1, unreadable: 2, untrusted: 3 } as const;
const DER_SEQUENCE = 0x30;
const MARKS = { success: '✓', warning: '!', error: '✗' };

function exitCodeOf({ integrity, complete, trusted }: Verification): number {
  if (integrity !== 'intact' || !complete) return EXIT.changed;
  return trusted ? EXIT.trusted : EXIT.untrusted;
}

/**
 * With no `--trust`, this installation's own root. Never one found in the working folder or
 * through its `.env`: whoever sent the PDF may have sent those too.
 */
function defaultTrust(): string[] {
  const dataDir = path.resolve(PRODUCT_DIR, process.env.RUBRICA_DATA_DIR?.trim() || 'data');
  return [dataFolder({ dataDir }).rootCertificate].filter(existsSync);
}

async function readAnchors(file: string): Promise<Anchor[]> {
  try {
    const bytes = await readFile(file);
    return anchorsFromPem(bytes[0] === DER_SEQUENCE ? bytes : decodeText(bytes));
  } catch (cause) {
    throw new SetupError(`Cannot trust ${file}: ${messageOf(cause)}`, { cause });
  }
}

async function check(file: string, anchors: Anchor[]): Promise<Verification> {
  if ((await stat(file)).size > LIMITS.verifyBytes) throw new AppError('file_too_large');
  const workers = createWorkerPool();
  try {
    return await workers.run('verifyPdf', { pdf: await readFile(file), anchors, now: new Date() });
  } finally {
    await workers.close();
  }
}

function report(verification: Verification, trustFiles: string[]): string {
  const { headline, answers, signatures } = describeVerification(verification);
  const lines = [
    headline,
    '',
    ...answers.map(({ tone, question, answer }) => `${MARKS[tone]} ${question} ${answer}`),
    ...signatures.flatMap(({ tone, title, lines }) => [
      '',
      `${MARKS[tone]} ${title}`,
      ...lines.map((line) => `  ${line}`),
    ]),
    '',
    `SHA-256: ${verification.sha256}`,
    `Raíces de confianza: ${trustFiles.join(', ') || 'ninguna. Indica una con --trust root.pem'}`,
  ];
  // Names come from the file, and must not be able to add a line or drive the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}

export async function verify(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { trust: { type: 'string', multiple: true }, json: { type: 'boolean' } },
  });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) {
    throw new SetupError('Usage: rubrica verify FILE [--trust PEM] [--json]');
  }
  const trustFiles = values.trust ?? defaultTrust();
  const anchors = (await Promise.all(trustFiles.map(readAnchors))).flat();

  try {
    const verification = await check(file, anchors);
    console.log(
      values.json ? JSON.stringify(verification, null, 2) : report(verification, trustFiles),
    );
    return exitCodeOf(verification);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    if (values.json) console.log(JSON.stringify({ error: error.code, message: error.message }));
    else console.error(`${file}: ${error.message}`);
    return EXIT.unreadable;
  }
}
