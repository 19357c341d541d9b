import { startInstallation } from './installation';

/** The run's one true first start. Every other installation begins as a copy of its data. */
export default async function setup() {
  const first = await startInstallation();
  await first.close();
  process.env.RUBRICA_TEST_TEMPLATE = first.dataDir;
}
