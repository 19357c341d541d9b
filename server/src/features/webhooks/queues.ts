import type { Queue } from '../../platform/jobs';

export interface DeliveryJob {
  companyId: string;
  deliveryId: string;
  turn: number;
}

// A receiver's failure plans its own next try, so these retries are for failures of ours. The queues
// are apart because a batch waits for its slowest job: a slow receiver's events all go to the second.
export const firstTryQueue: Queue<DeliveryJob> = { name: 'webhook', retries: 300, atOnce: 20 };
export const retryQueue: Queue<DeliveryJob> = { name: 'webhook-retry', retries: 300, atOnce: 20 };
