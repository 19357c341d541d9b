import { createHash } from 'node:crypto';
import { MISSING } from '../test/postgres/find-servers.js';
import startServers from '../test/postgres/start-servers.js';
import { PASSWORD, SIGNING } from '../test/support/client';
import { newEmbeddedFolder } from '../test/support/data-folder';
import { newPostgresFolder } from '../test/support/postgres';
import { serve } from '../test/support/served';
import { knownMiss, mediansOf, ms, row } from './report';
import { seedDocuments } from './seed-documents';

const SIZES = [1000, 100_000];
const ADDRESS = `${createHash('md5').update('address777').digest('hex').slice(0, 8)}@example.com`;
const LAST_QUARTER = new Date(Date.now() - 90 * 86_400_000).toISOString().slice(0, 10);

/** As the screens ask for them. */
const DOCUMENTS = `${SIGNING}/all?countUpTo=1000`;
const PROCEEDINGS = `${SIGNING}/proceeding/company/list?countUpTo=1000`;
const REPORTS = '/api/identity/services/reports?page=1&countUpTo=1000';

const CALLS = [
  { name: 'List', path: DOCUMENTS },
  { name: 'List of the open ones', path: `${DOCUMENTS}&status=open` },
  { name: 'List of the last 90 days', path: `${DOCUMENTS}&from=${LAST_QUARTER}` },
  { name: 'List by kind of signature', path: `${DOCUMENTS}&kind=graphic` },
  { name: "Search for one signer's address", path: `${DOCUMENTS}&search=${ADDRESS}` },
  { name: 'Search for a name on 1 in 110', path: `${DOCUMENTS}&search=ana+ruiz` },
  { name: 'Search for a name on 1 in 11', path: `${DOCUMENTS}&search=ortega` },
  { name: 'Search for a word on them all', path: `${DOCUMENTS}&search=contrato` },
  {
    name: 'The same with an exact total',
    path: `${SIGNING}/all?search=contrato`,
    isOutOfReach: true,
  },
  {
    name: 'Search for a word on the oldest 2%',
    path: `${DOCUMENTS}&search=apertura`,
    isOutOfReach: true,
  },
  { name: 'Proceedings', path: PROCEEDINGS },
  { name: 'Proceedings by address', path: `${PROCEEDINGS}&search=${ADDRESS}` },
  {
    name: 'Proceedings by a name on 1 in 110',
    path: `${PROCEEDINGS}&search=ana+ruiz`,
    isOutOfReach: true,
  },
  {
    name: 'Proceedings by a word on all',
    path: `${PROCEEDINGS}&search=contrato`,
    isOutOfReach: true,
  },
  { name: 'Reports', path: REPORTS },
  { name: 'Reports by address', path: `${REPORTS}&search=${ADDRESS}` },
  { name: 'Dashboard', path: '/api/contracts/company/statistic' },
];

async function compare(title: string, newFolder: () => Promise<string>) {
  console.log(`\nOne company's 100,000 documents against 1,000, on ${title}\n`);
  const sites = [];
  try {
    for (const size of SIZES) {
      const dataDir = await newFolder();
      const { email } = await seedDocuments(dataDir, size);
      sites.push({ email, app: await serve({ env: { RUBRICA_DATA_DIR: dataDir }, flags: [] }) });
    }
    for (const { name, path, isOutOfReach } of CALLS) {
      const calls = [];
      for (const { app, email } of sites) {
        const json = { email, password: PASSWORD };
        const admin = await app.ok('POST', '/api/identity/user/login', { json });
        const { total } = await app.ok('GET', path, admin);
        if (total === 0) throw new Error(`${name} finds nothing`);
        calls.push(() => app.ok('GET', path, admin));
      }
      const [few = 0, many = 0] = await mediansOf(calls, isOutOfReach ? 20 : 60);
      (isOutOfReach ? knownMiss : row)(
        `${name}: ${ms(many)} against ${ms(few)}`,
        `${(many / few).toFixed(1)} times`,
        many <= 2 * few,
      );
    }
  } finally {
    for (const { app } of sites) await app.close();
  }
}

export async function benchScale() {
  await compare('the embedded database', newEmbeddedFolder);
  if (MISSING.length > 0) return console.log(`\nPostgreSQL is skipped: no ${MISSING.join(', ')}.`);
  await startServers();
  await compare('PostgreSQL', newPostgresFolder);
}
