// Deals that an outage or an operator had got in the way of. Each story gets one that has just been struck.
import { expect } from 'vitest';
import { HOME } from '../../support/selling.ts';
import { expectSocketResumes } from '../opens-whole.ts';
import { expectDeal, expectDelivery, expectEnd } from '../right-end.ts';
import { ROUTE } from '../trade.ts';

export const MISHAPS = {
  async 'a payment made while the site is down pays for its deal'(trade) {
    await trade.authorize();
    await trade.world.until('the site is down');
    await trade.charge();
    await trade.world.until('the present code runs');
    await trade.isPaid();
    await expectDelivery(trade);
  },

  async 'an address given in a courier outage is checked with no new word from the buyer'(trade) {
    await trade.world.until('the courier is down');
    await trade.askToPay();
    await trade.settles({ status: 'DEAL_FOUND', address_problem: expect.stringContaining('keep asking') });
    await trade.world.until('the present code runs');
    await trade.checkoutOpens();
    await trade.pay();
    await expectDeal(trade, 'AWAITING_SLOT', { delivery_address: { line1: HOME.line1 } });
    await expectDelivery(trade);
  },

  async 'a pickup chosen in a courier outage is booked once, for its slot'(trade) {
    await trade.pay();
    await trade.world.until('the courier is down');
    await trade.askForPickup();
    const { slot_id, expires_at, pickup_address } = await trade.parcelIs('BOOKING');
    await trade.seller.until(trade.shipmentPath, { problem: expect.stringContaining('keep trying') });
    const heard = await trade.buyer.hears(trade.shipmentPath);
    await trade.world.until('the present code runs');
    await trade.isBooked();
    expect(await trade.parcelIs('BOOKED')).toMatchObject({ slot_id, expires_at, pickup_address });
    await trade.travel(...ROUTE);
    await expectEnd(trade, 'DELIVERED');
    await expectSocketResumes(trade.buyer, trade.shipmentPath, heard);
  },

  async 'a cancellation asked in a courier outage goes through'(trade) {
    await trade.pay();
    await trade.book();
    await trade.world.until('the courier is down');
    expect((await trade.buyer.post(`${trade.shipmentPath}/cancel`)).status).toBe(202);
    await trade.world.until('the present code runs');
    await expectEnd(trade, 'CANCELLED');
  },

  async 'a deal that stayed held because its workflow was terminated lets its goods go'(trade) {
    await trade.authorize();
    await trade.world.terminate(trade.id);
    await trade.charge();
    await trade.settles({ status: 'REFUNDED' });
    await trade.world.until('the present code runs');
    await expectEnd(trade, 'EXPIRED');
  },

  async 'an open deal whose workflows were terminated is started again, and delivered'(trade) {
    await trade.pay();
    await trade.world.terminate(trade.id);
    await trade.world.terminate(trade.shipmentPath.split('/').at(-1));
    await trade.world.until('the present code runs');
    await expectDelivery(trade);
  },
};
