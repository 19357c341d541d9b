import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { makeMark } from '../src/evidence/test/make-mark';
import { checkBackup, restoreBackup, writeBackup } from '../src/features/operations';
import { ownTablesOf } from '../src/features/operations/backup/tables-of';
import { loadConfig } from '../src/platform/config/load-config';
import { findSecret } from '../src/platform/crypto/load-secret';
import { openDatabase } from '../src/platform/database/open-database';
import { createLog } from '../src/platform/log';
import { writeDurably } from '../src/platform/storage/write-durably';
import { startApp, useApp } from './support/app';
import { rowsOfEveryTable } from './support/at-rest';
import { backUpUnderLoad, expectRestores, rubricaOn } from './support/backups';
import { blankEmbeddedFolder, blankFolder, newDataFolder } from './support/data-folder';
import { startReport } from './support/kyc';
import { newSecret, ON_POSTGRES, settingsOf } from './support/place';
import { scratchFolder, until } from './support/scratch';

const app = useApp();
let backup;
beforeAll(async () => void (backup = await backUpUnderLoad(app)), 180_000);

test('a backup taken under signing load restores into an empty installation', async () => {
  await expectRestores(backup, await blankFolder());
}, 180_000);

if (ON_POSTGRES) {
  test('one of PostgreSQL restores into an embedded installation', async () => {
    await expectRestores(backup, await blankEmbeddedFolder());
  }, 180_000);

  test('one of an embedded installation moves it to PostgreSQL and S3', async () => {
    const embedded = await startApp({
      env: { RUBRICA_DATA_DIR: await blankEmbeddedFolder(), RUBRICA_SECRET: newSecret() },
    });
    try {
      await expectRestores(await backUpUnderLoad(embedded), await blankFolder());
    } finally {
      await embedded.close();
    }
  }, 240_000);
}

test('it holds nothing in the clear, and every table of the database', async () => {
  const bytes = readFileSync(backup.file);
  for (const text of [backup.secret, backup.company.email, 'users', '%PDF-'])
    expect(bytes.includes(text)).toBe(false);
  const { rows } = await app.platform.db.execute(
    "select tablename from pg_tables where schemaname = 'public'",
  );
  expect((await ownTablesOf(app.platform.db)).sort()).toEqual(
    rows.map(({ tablename }) => tablename).sort(),
  );
});

test('a damaged backup or a wrong secret is refused before anything is written', async () => {
  const whole = readFileSync(backup.file);
  const [dataDir, file] = [scratchFolder(), path.join(scratchFolder(), 'respaldo')];
  const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
  const firstFrame = whole.indexOf('\n') + 1;
  const secondFrame = firstFrame + 4 + whole.readUInt32BE(firstFrame);
  const thirdFrame = secondFrame + 4 + whole.readUInt32BE(secondFrame);
  const config = loadConfig({ RUBRICA_DATA_DIR: dataDir, RUBRICA_SECRET: backup.secret });
  for (const [bytes, words] of [
    [whole.subarray(0, -1), 'cut short'],
    [whole.subarray(0, thirdFrame), 'cut short'],
    [
      Buffer.concat([whole.subarray(0, secondFrame), whole.subarray(thirdFrame)]),
      'a part has changed',
    ],
    [flipped(whole.length >> 1), 'is damaged'],
    [Buffer.concat([whole, Buffer.of(0)]), 'something follows its end'],
    [Buffer.alloc(0), 'is not a Rúbrica backup'],
    [Buffer.from(whole).fill('2', 15, 16), 'only a newer Rúbrica reads'],
  ]) {
    writeFileSync(file, bytes);
    await expect(checkBackup(config, file)).rejects.toThrow(words);
  }

  writeFileSync(file, flipped(whole.length - 1));
  for (const [given, secret, words] of [
    [file, backup.secret, 'is damaged'],
    [backup.file, newSecret(), 'was made under another secret'],
    [backup.file, '', 'Set RUBRICA_SECRET'],
  ]) {
    const result = await rubricaOn(dataDir, ['restore', given], { RUBRICA_SECRET: secret });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  }
  expect(readdirSync(dataDir)).toEqual([]);
});

test('a file that is replaced during a backup is in it, and goes afterwards', async () => {
  const { token } = await app.newCompany();
  const replaceLogo = async () =>
    app.ok('PUT', '/api/identity/company/logo', { token, form: { logo: await makeMark() } });
  const before = await app.storedKeys();
  await replaceLogo();
  const [logo] = (await app.storedKeys()).filter((key) => !before.includes(key));

  const stream = writeBackup(app.platform);
  await stream.next();
  await stream.next();
  await replaceLogo();
  expect(await app.platform.storage.sizeOf(logo)).toBeGreaterThan(0);
  await stream.return();
  await until(async () => (await app.platform.storage.sizeOf(logo)) === undefined, 'the removal');
});

test('rows, counters and waiting jobs come back as they were, and only where nobody has an account', async () => {
  const company = await app.newCompany({ name: 'Ñandú "y" \\ (Cía), \'{}\' 😀' });
  await startReport(app, company);
  await app.send(company, {
    sendEmailToUser: false,
    expiresAt: new Date(Date.now() + 86_400_000).toISOString(),
  });
  const file = path.join(scratchFolder(), 'respaldo');
  // A file that was being saved may be kept afterwards, so a restore must not have it swept.
  await app.platform.db.execute("insert into loose_files (key) values ('documents/saving')");
  await writeDurably(file, writeBackup(app.platform));
  await app.platform.db.execute("delete from loose_files where key = 'documents/saving'");
  const laterJobs = async ({ db }) =>
    (
      await db.execute(
        "select name, data, retry_limit, floor(extract(epoch from start_after))::int as at from pgboss.job where start_after > now() + interval '1 hour' order by at, name, data",
      )
    ).rows;

  const env = {
    RUBRICA_DATA_DIR: await newDataFolder(),
    RUBRICA_SECRET: await findSecret(app.config),
  };
  const config = loadConfig({ ...settingsOf(env.RUBRICA_DATA_DIR), ...env });
  const restore = async (reusesFiles = true) =>
    restoreBackup(config, await checkBackup(config, file), {
      log: createLog('silent'),
      reusesFiles,
    });
  // As a copy of the same template, it has the files that the backup's own installation has.
  await (await startApp({ env })).close();
  await expect(restore(false)).rejects.toThrow('add --reuse-files');
  await restore();
  const { db, close } = await openDatabase(config, createLog('silent'));
  expect((await db.execute('select from loose_files').finally(close)).rows).toEqual([]);
  const restored = await startApp({ env });
  try {
    expect(await rowsOfEveryTable(restored.platform)).toEqual(await rowsOfEveryTable(app.platform));
    expect(await laterJobs(app.platform)).not.toEqual([]);
    expect(await laterJobs(restored.platform)).toEqual(await laterJobs(app.platform));
    await startReport(restored, company);
    await expect(restore()).rejects.toThrow('Another Rúbrica process is using');
  } finally {
    await restored.close();
  }
  await expect(restore()).rejects.toThrow('This installation has accounts');
}, 180_000);
