import type { Server } from '../create-server';
import { SECOND } from '../platform/clock';
import { hasCode, SetupError } from '../platform/errors';
import { announce } from './announce';

/** A request that is still open this long after the signal is cut off. */
const GRACE = 20 * SECOND;

/** The handlers stay, because npm and the terminal both pass one Ctrl-C on. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
}

export async function listenUntilStopped(server: Server, notes: string[] = []): Promise<void> {
  const { app, platform } = server;
  const { port, host } = platform.config;
  try {
    const stopped = stopSignal();
    await app.listen({ port, host }).catch((error: unknown) => {
      if (!hasCode(error, 'EADDRINUSE')) throw error;
      throw new SetupError(`Port ${port} is in use. Stop what is using it, or set PORT.`);
    });
    await announce(platform, notes);
    await stopped;
  } finally {
    // A connection that was busy at the signal would otherwise stay open for its keep-alive time.
    const sweep = setInterval(() => app.server.closeIdleConnections(), 100);
    const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE);
    await server.close().finally(() => {
      clearInterval(sweep);
      clearTimeout(deadline);
    });
  }
}
