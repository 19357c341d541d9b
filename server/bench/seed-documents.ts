import { mergeTallies } from '../src/features/signing/tallies/merge-tallies';
import { startApp } from '../test/support/app';
import { startReport } from '../test/support/kyc';

const NAMES = `array['ana', 'jose', 'lucia', 'miguel', 'sofia', 'carlos', 'elena', 'raul', 'irene', 'tomas']`;
const SURNAMES = `array['munoz', 'herrera', 'soto', 'garcia', 'nunez', 'ruiz', 'ortega', 'vega', 'rios', 'leon', 'paz']`;

/** Seven in ten are completed, and two are open. They are spread evenly over the last year. */
const documentsSql = (count: number) => `
  create temp table seed as
    select n, md5(n::text) as id, now() - n * interval '365 days' / ${count} as at,
      case when n % 10 < 7 then 'completed' when n % 10 < 9 then 'open' else 'cancelled' end as status,
      (${NAMES})[1 + n % 10] || ' ' || (${SURNAMES})[1 + n % 11] as person,
      left(md5('address' || n), 8) || '@example.com' as address,
      (n::bigint * 7919 % 86400) * interval '1 second' as wait
    from generate_series(${count}, 1, -1) n;

  create temp table copies as select seed.n, documents.* from documents, seed;
  update copies set id = seed.id, status = seed.status, created_at = at, external_id = 'REF-' || seed.n,
      proceeding_id = md5('case' || (seed.n + 1) / 2),
      completed_at = case when seed.status = 'completed' then least(at + wait, now()) end,
      search_text = concat_ws(e'\\n', 'contrato de credito', 'ref-' || seed.n, person, address,
        case when seed.n > 0.98 * ${count} then 'apertura' end)
    from seed where seed.n = copies.n;
  alter table copies drop n;
  insert into documents select * from copies order by created_at;
  drop table copies;

  create temp table copies as select seed.n, signers.* from signers, seed;
  update copies set id = md5(seed.id || index), document_id = seed.id, name = person,
      email = index || seed.address, address = index || seed.address, created_at = at,
      signed_at = case when seed.status = 'completed' then least(at + wait / (index + 1), now()) end
    from seed where seed.n = copies.n;
  alter table copies drop n;
  insert into signers select * from copies order by created_at;
  insert into signatures (id, document_id, signer_id, revision, kind, served_sha256, signed_at)
    select id, document_id, id, index + 1, 'graphic', repeat('0', 64), signed_at
    from copies where signed_at is not null order by created_at;
  drop table copies;

  insert into proceedings (id, company_id, name, status, document_count, completed_count, search_text, created_at)
    select md5('case' || (n + 1) / 2), (select id from companies), 'Solicitud de ' || person,
      case when status = 'open' then 'open' else 'completed' end, 2, 0, 'solicitud de ' || person, at
    from seed where n % 2 = 1 order by at;

  create temp table copies as select seed.n, reports.* from reports, seed where seed.n % 2 = 1;
  update copies set id = left(seed.id, 24), created_at = at, search_text = person || e'\\n' || address
    from seed where seed.n = copies.n;
  alter table copies drop n;
  insert into reports select * from copies order by created_at;
  drop table copies, seed`;

/**
 * Fills one company with rows copied from a real document of two signers. They have no files.
 * Every two documents come with a proceeding and a report.
 */
export async function seedDocuments(dataDir: string, count: number) {
  const app = await startApp({ env: { RUBRICA_DATA_DIR: dataDir } });
  try {
    const { db } = app.platform;
    const company = await app.newCompany();
    await app.finished(company, { signers: 2 });
    await startReport(app, company);
    await db.transaction(async (tx) => {
      for (const statement of documentsSql(count - 1).split(';')) await tx.execute(statement);
    });
    // The upkeep that a year's growth would have had.
    await mergeTallies(db);
    await db.execute('vacuum analyze');
    return company;
  } finally {
    await app.close();
  }
}
