import { setTimeout as sleep } from 'node:timers/promises';
import type { Buyer } from './buyer.ts';
import { AFTER_LAST_LOOK_MS, type Testimony } from './customer.ts';

export interface Story {
  name: string;
  /** How it ends, unless an outage makes the buyer miss a window. */
  endsAs: Testimony['intendedStatus'];
  play: (buyer: Buyer) => Promise<void>;
}

async function reachCheckout(buyer: Buyer): Promise<string> {
  await buyer.negotiate();
  return buyer.authorize();
}

export const STORIES: Story[] = [
  {
    name: 'pays and verifies',
    endsAs: 'PAID',
    async play(buyer) {
      await buyer.verify(await buyer.pay(await reachCheckout(buyer)));
    },
  },
  {
    name: 'pays and closes the tab',
    endsAs: 'PAID',
    async play(buyer) {
      await buyer.pay(await reachCheckout(buyer));
    },
  },
  {
    name: 'fails, then retries',
    endsAs: 'PAID',
    async play(buyer) {
      const orderId = await reachCheckout(buyer);
      await buyer.verify(await buyer.failToPay(orderId));
      await buyer.verify(await buyer.pay(await buyer.authorize()));
    },
  },
  {
    name: 'pays without capture',
    endsAs: 'PAID',
    async play(buyer) {
      await buyer.pay(await reachCheckout(buyer), 'authorized');
    },
  },
  {
    name: 'authorizes twice at once',
    endsAs: 'PAID',
    async play(buyer) {
      await buyer.negotiate();
      const [orderId] = await Promise.all([buyer.authorize(), buyer.authorize()]);
      const proof = await buyer.pay(orderId);
      await Promise.all([buyer.verify(proof), buyer.verify(proof)]);
    },
  },
  {
    name: 'declines, then pays',
    endsAs: 'REFUNDED',
    async play(buyer) {
      const orderId = await reachCheckout(buyer);
      await buyer.decline();
      await buyer.pay(orderId);
    },
  },
  {
    name: 'never pays',
    endsAs: 'EXPIRED',
    async play(buyer) {
      await reachCheckout(buyer);
      await buyer.awaitEnding();
    },
  },
  {
    name: 'is charged after expiry',
    endsAs: 'REFUNDED',
    async play(buyer) {
      const failed = await buyer.failToPay(await reachCheckout(buyer));
      await buyer.awaitEnding();
      await sleep(AFTER_LAST_LOOK_MS);
      await buyer.succeedLate(failed);
    },
  },
  {
    name: 'is charged twice',
    endsAs: 'PAID',
    async play(buyer) {
      const orderId = await reachCheckout(buyer);
      const failed = await buyer.failToPay(orderId);
      await buyer.verify(await buyer.pay(orderId));
      await buyer.succeedLate(failed);
    },
  },
  {
    name: 'gets no deal',
    endsAs: 'NO_DEAL',
    play: (buyer) => buyer.negotiate(0.2),
  },
];
