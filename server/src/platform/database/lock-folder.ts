import { once } from 'node:events';
import { mkdir, readdir, realpath, rename, rm, symlink } from 'node:fs/promises';
import net from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { newId, sha256 } from '../crypto/digest';
import { hasCode, SetupError } from '../errors';

export type Unlock = () => Promise<void>;

async function listen(address: string): Promise<net.Server> {
  const server = net.createServer((socket) => socket.destroy()).listen(address);
  await once(server, 'listening');
  return server.unref();
}

async function isAlive(address: string): Promise<boolean> {
  const socket = net.connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !hasCode(error, 'ECONNREFUSED') && !hasCode(error, 'ENOENT');
  } finally {
    socket.destroy();
  }
}

export class FolderInUse extends SetupError {
  constructor(folder: string) {
    super(`Another Rúbrica process is using ${folder}. Stop it first.`);
  }
}

async function lockByPipe(folder: string): Promise<Unlock> {
  const name = `\\\\.\\pipe\\rubrica-${sha256(await realpath(folder))}`;
  const server = await listen(name).catch((error: unknown) => {
    throw hasCode(error, 'EADDRINUSE') ? new FolderInUse(folder) : error;
  });
  return async () => void (await once(server.close(), 'close'));
}

/**
 * Two processes on one PGlite folder corrupt it silently. Each therefore listens on its own socket
 * in the folder, and only then looks for another that answers. Unlike a pid or a timestamp, that
 * holds between containers and while the holder is busy, and it ends the moment the holder dies.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const locks = path.join(folder, 'locks');
  await mkdir(locks, { recursive: true, mode: 0o700 });
  if (process.platform === 'win32') return lockByPipe(folder);

  // A socket's path may have about 100 bytes, so it is reached through a short link.
  const name = newId().slice(0, 12);
  const link = path.join(tmpdir(), `rubrica-${name}`);
  await symlink(locks, link);
  try {
    // It gets its visible name once it answers, so that nobody mistakes it for a dead one.
    const server = await listen(path.join(link, `.${name}`));
    await rename(path.join(locks, `.${name}`), path.join(locks, name));
    const unlock: Unlock = async () => {
      await rm(path.join(locks, name), { force: true });
      await once(server.close(), 'close');
    };

    for (const other of await readdir(locks)) {
      if (other === name || other.startsWith('.')) continue;
      if (await isAlive(path.join(link, other))) {
        await unlock();
        throw new FolderInUse(folder);
      }
      await rm(path.join(locks, other), { force: true });
    }
    return unlock;
  } finally {
    await rm(link, { force: true });
  }
}
