import { once } from 'node:events';
import net from 'node:net';

/** A TCP relay to a server of the test's own. Cutting it is that server going away. */
export async function startWire(serverUrl) {
  const url = new URL(serverUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  const toServer = new Set();
  let isSilent = false;
  const relay = net.createServer((near) => {
    const far = net.connect(target);
    toServer.add(far);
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
    /** As a failover: old connections get no word, and the server that answers new ones knows none of them. */
    replace() {
      for (const socket of sockets) socket.unpipe();
      for (const socket of toServer) {
        sockets.delete(socket);
        socket.destroy();
      }
    },
    /** Connections that were silenced stay so. */
    async mend() {
      isSilent = false;
      if (!relay.listening) await once(relay.listen(Number(url.port), '127.0.0.1'), 'listening');
    },
  };
}
