import type { Server } from '../create-server';
import { fingerprintOf } from '../evidence';
import { SECOND } from '../platform/clock';
import { dataFolder } from '../platform/data-folder';
import { hasCode, SetupError } from '../platform/errors';
import type { Platform } from '../platform/platform';

/** A request that is still open this long after the signal is cut off. */
const GRACE = 20 * SECOND;

function announce({ config, authority, print }: Platform, notes: string[]): void {
  const mail = config.smtpUrl
    ? `through ${new URL(config.smtpUrl).host}`
    : `NOT sent, since SMTP_URL is unset. It is saved in ${dataFolder(config).mail}`;
  const lines = [
    `Rúbrica is ready at ${config.publicUrl}`,
    `Data: ${config.dataDir}`,
    `Mail: ${mail}${config.isLaptop ? ', and links and codes are printed here' : ''}`,
    `Root: ${fingerprintOf(authority.root.certificate)} (SHA-256)`,
    ...notes,
  ];
  print(lines.join('\n  '));
}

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
    announce(platform, notes);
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
