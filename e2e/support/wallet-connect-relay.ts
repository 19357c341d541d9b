import { createHash } from 'node:crypto';
import type { WebSocketRoute } from '@playwright/test';

interface Published {
  topic: string;
  message: string;
  publishedAt: number;
  from: WebSocketRoute;
  isDelivered?: boolean;
}

const subscriptionOf = (topic: string) => createHash('sha256').update(topic).digest('hex');

/** WalletConnect's relay, by its JSON-RPC: it passes sealed messages on, or keeps them for later. */
export class StandInRelay {
  private readonly subscribers = new Map<WebSocketRoute, Set<string>>();
  private readonly published: Published[] = [];
  private lastId = Date.now() * 1000;

  /** The handler for `routeWebSocket`. It connects to no server. */
  readonly accept = (socket: WebSocketRoute) => {
    this.subscribers.set(socket, new Set());
    socket.onClose(() => this.subscribers.delete(socket));
    socket.onMessage((text) => {
      const { id, method, params } = JSON.parse(String(text));
      if (!method) return;
      const result = this.answer(socket, method, params);
      socket.send(JSON.stringify({ id, jsonrpc: '2.0', result }));
      this.deliver();
    });
  };

  private answer(socket: WebSocketRoute, method: string, params) {
    const subscribe = (topic: string) => {
      this.subscribers.get(socket)?.add(topic);
      return subscriptionOf(topic);
    };
    switch (method) {
      case 'irn_subscribe':
        return subscribe(params.topic);
      case 'irn_batchSubscribe':
        return params.topics.map(subscribe);
      case 'irn_unsubscribe':
        this.subscribers.get(socket)?.delete(params.topic);
        return true;
      case 'irn_batchFetchMessages':
        return { messages: [], hasMore: false };
      case 'irn_publish':
        this.published.push({ ...params, publishedAt: Date.now(), from: socket });
        return true;
      default:
        throw new Error(`The stand-in relay has no ${method}.`);
    }
  }

  private deliver() {
    for (const item of this.published.filter(({ isDelivered }) => !isDelivered)) {
      const { topic, message, publishedAt, from } = item;
      for (const [socket, topics] of this.subscribers) {
        if (socket === from || !topics.has(topic)) continue;
        item.isDelivered = true;
        const params = { id: subscriptionOf(topic), data: { topic, message, publishedAt } };
        const id = (this.lastId += 1);
        socket.send(JSON.stringify({ id, jsonrpc: '2.0', method: 'irn_subscription', params }));
      }
    }
  }
}
