import { setTimeout as sleep } from 'node:timers/promises';
import type { Party } from '../../shared/deal/events.ts';
import type { ShipmentStatus } from '../../shared/deal/states.ts';
import { AFTER_LAST_LOOK_MS, type Testimony } from '../customer.ts';
import type { ChatBuyer } from './chat-buyer.ts';
import type { Delivered } from './delivered.ts';
import { TO_THE_DOOR, type Parcel } from './parcel.ts';

export type Cancel = (by: Party) => Promise<void>;

/** It starts once the item is held and its buyer has the payment link. */
export interface SaleStory {
  name: string;
  /** How the deal ends, unless an outage makes the buyer miss a window. */
  endsAs: Testimony['intendedStatus'];
  pay: (buyer: ChatBuyer, linkId: string, cancel: Cancel) => Promise<unknown>;
  parcel?: { endsAs: ShipmentStatus; play: (parcel: Parcel, cancel: Cancel) => Promise<void> };
  /** What happens once the parcel has been delivered. */
  after?: (deal: Delivered) => Promise<void>;
  /** The seller gives no payout account until the story is over. */
  isAccountLate?: true;
}

async function payAndVerify(buyer: ChatBuyer, linkId: string): Promise<void> {
  await buyer.verify(await buyer.pay(linkId));
}

function delivery(pickupRequests: number): NonNullable<SaleStory['parcel']> {
  return {
    endsAs: 'DELIVERED',
    async play(parcel) {
      await parcel.book(pickupRequests);
      await parcel.travel(...TO_THE_DOOR);
    },
  };
}

const confirm = (deal: Delivered): Promise<void> => deal.confirm();

function delivered(name: string, after: (deal: Delivered) => Promise<void>): SaleStory {
  return { name, endsAs: 'PAID', pay: payAndVerify, parcel: delivery(1), after };
}

function cancelled(name: string, by: Party, isBooked: boolean): SaleStory {
  async function play(parcel: Parcel, cancel: Cancel): Promise<void> {
    if (isBooked) await parcel.book();
    await cancel(by);
  }
  return { name, endsAs: 'REFUNDED', pay: payAndVerify, parcel: { endsAs: 'CANCELLED', play } };
}

/** A short drill plays only the first ones, so those that others nearly cover come last. */
export const SALE_STORIES: SaleStory[] = [
  { name: 'has pickup asked twice', endsAs: 'PAID', pay: payAndVerify, parcel: delivery(2), after: confirm },
  delivered('sends the goods back', (deal) => deal.sendBack()),
  delivered('charges back after the payout', (deal) => deal.confirm().then(() => deal.chargeBack('lost'))),
  {
    name: 'backs out, then is charged',
    endsAs: 'REFUNDED',
    async pay(buyer, linkId) {
      const failed = await buyer.failToPay(linkId);
      await buyer.decline();
      await sleep(AFTER_LAST_LOOK_MS);
      await buyer.succeedLate(failed);
    },
  },
  cancelled('cancels after booking', 'buyer', true),
  {
    name: 'pays and closes the tab',
    endsAs: 'PAID',
    pay: (buyer, linkId) => buyer.pay(linkId),
    parcel: delivery(1),
    after: confirm,
    isAccountLate: true,
  },
  delivered('takes a part refund', (deal) => deal.takePartRefund()),
  {
    name: 'has the parcel lost',
    endsAs: 'REFUNDED',
    pay: payAndVerify,
    parcel: {
      endsAs: 'LOST',
      async play(parcel) {
        await parcel.book();
        await parcel.travel('next', 'next', 'lost');
      },
    },
  },
  cancelled('has the seller cancel a booking', 'seller', true),
  { name: 'never pays', endsAs: 'EXPIRED', pay: (buyer) => buyer.awaitEnding() },
  {
    name: 'fails, then retries',
    endsAs: 'PAID',
    async pay(buyer, linkId) {
      await buyer.failToPay(linkId);
      await payAndVerify(buyer, await buyer.askForLink());
    },
    parcel: delivery(1),
    after: confirm,
  },
  delivered('loses a chargeback', (deal) => deal.chargeBack('won').then(() => deal.confirm())),
  delivered('is refunded by the operator', (deal) => deal.winBeforeOperator()),
  cancelled('cancels before booking', 'buyer', false),
  {
    name: 'has the parcel returned',
    endsAs: 'REFUNDED',
    pay: payAndVerify,
    parcel: {
      endsAs: 'RETURNED',
      async play(parcel) {
        await parcel.book();
        await parcel.travel('next', 'next', 'next', 'returned', 'next');
      },
    },
  },
  {
    name: 'has the seller back out',
    endsAs: 'DECLINED',
    pay: (buyer, _linkId, cancel) => cancel('seller').then(() => buyer.awaitEnding()),
  },
  cancelled('has the seller cancel once paid', 'seller', false),
  delivered('gets the parcel and says nothing', (deal) => deal.awaitEnd()),
];
