import type { Authority } from '../evidence';
import type { Clock } from './clock';
import type { Config } from './config/load-config';
import type { Keyring } from './crypto/keyring';
import type { Tokens } from './crypto/tokens';
import type { Db } from './database/database';
import type { Jobs } from './jobs';
import type { Log } from './log';
import type { Mailer } from './mail/mail';
import type { Storage } from './storage/storage';
import type { Texter } from './texts/text';
import type { Trust } from './trust/open-trust';
import type { VisionPool, WorkerPool } from './workers/worker-pool';

/** All that a use case may touch of the outside world. */
export interface Platform {
  config: Config;
  clock: Clock;
  log: Log;
  /** The operator's console, outside the structured log. */
  print: (line: string) => void;
  db: Db;
  storage: Storage;
  mailer: Mailer;
  texter: Texter;
  jobs: Jobs;
  workers: WorkerPool;
  vision: VisionPool;
  keyring: Keyring;
  tokens: Tokens;
  authority: Authority;
  trust: Trust;
}
