import { once } from 'node:events';
import net from 'node:net';

/** A TCP relay to a server of the test's own. Cutting it is that server going away. */
export async function startWire(serverUrl) {
  const url = new URL(serverUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  let isSilent = false;
  const relay = net.createServer((near) => {
    const far = net.connect(target);
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one);
      if (!isSilent) one.pipe(other);
      one.on('error', () => undefined).on('close', () => sockets.delete(one) && other.destroy());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  url.port = relay.address().port;

  return {
    url: url.href.replace(/\/$/, ''),
    async cut() {
      if (!relay.listening) return;
      const closed = once(relay.close(), 'close');
      for (const socket of sockets) socket.destroy();
      await closed;
    },
    /** As a machine that has lost power: nothing is closed, and nothing comes back. */
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe();
    },
    /** Connections that were silenced stay so. */
    async mend() {
      isSilent = false;
      if (!relay.listening) await once(relay.listen(Number(url.port), '127.0.0.1'), 'listening');
    },
  };
}
