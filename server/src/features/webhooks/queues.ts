import type { Queue } from '../../platform/jobs';

export interface DeliveryJob {
  companyId: string;
  deliveryId: string;
  turn: number;
}

// A receiver's failure plans its own next try, so these retries are for failures of ours. The queues
// are apart so that one company's dead receiver does not hold up everyone's new events.
export const firstTryQueue: Queue<DeliveryJob> = { name: 'webhook', retries: 300, atOnce: 20 };
export const retryQueue: Queue<DeliveryJob> = { name: 'webhook-retry', retries: 300, atOnce: 20 };
