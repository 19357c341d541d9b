import path from 'node:path';
import type { Config } from './config/load-config';

type DataFolder = Record<
  'secret' | 'database' | 'files' | 'mail' | 'rootCertificate' | 'anchors' | 'operator',
  string
>;

export function dataFolder({ dataDir }: Pick<Config, 'dataDir'>): DataFolder {
  return {
    secret: path.join(dataDir, 'secret'),
    database: path.join(dataDir, 'database'),
    files: path.join(dataDir, 'files'),
    mail: path.join(dataDir, 'mail'),
    rootCertificate: path.join(dataDir, 'root.pem'),
    anchors: path.join(dataDir, 'anchors.json'),
    operator: path.join(dataDir, 'operator.json'),
  };
}
