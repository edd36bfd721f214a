// Deals that are the same at both doors. Each story gets one that has just been struck.
import { expect } from 'vitest';
import { HOME } from '../../support/selling.ts';
import { expectOpensWhole } from '../opens-whole.ts';
import { expectDelivery, expectEnd } from '../right-end.ts';
import { ROUTE } from '../trade.ts';

export const UNPAID = {
  async 'a found deal keeps its price and deadline, and is paid for'(trade) {
    await expectOpensWhole(trade, 'DEAL_FOUND');
    await trade.pay();
    await expectDelivery(trade);
  },

  async 'an open order or link stays the only one, and is paid after a failed attempt'(trade) {
    await trade.authorize();
    await trade.failToPay();
    await expectOpensWhole(trade, 'ORDER_CREATED');
    expect(await trade.askToPay()).toMatchObject({ [`${trade.method}_id`]: trade.checkoutId });
    await trade.pay();
    await expectDelivery(trade);
  },
};

function parcelAt(...stages) {
  return async (trade, ...rest) => {
    await trade.pay();
    await trade.book();
    await trade.travel(...stages);
    await expectOpensWhole(trade, stages.at(-1) ?? 'BOOKED', { delivery_address: { line1: HOME.line1 } });
    await trade.travel(...rest);
    await expectEnd(trade, rest.at(-1));
  };
}

const onItsWay = (scans) => (trade) => parcelAt(...ROUTE.slice(0, scans))(trade, ...ROUTE.slice(scans));

export const PARCELS = {
  async 'a parcel that waits for its slot is delivered'(trade) {
    await trade.pay();
    await expectOpensWhole(trade, 'AWAITING_SLOT');
    await expectDelivery(trade);
  },

  async 'a booked parcel can be cancelled, with the courier too'(trade) {
    await trade.pay();
    await trade.book();
    await expectOpensWhole(trade, 'BOOKED');
    await trade.cancel();
    await expectEnd(trade, 'CANCELLED');
    expect(await trade.courierOrders()).toMatchObject([{ status: 'CANCELED' }]);
  },

  'a parcel that is out for pickup is delivered': onItsWay(1),
  'a parcel that has been picked up is delivered': onItsWay(2),
  'a parcel in transit is refunded when it is lost': (trade) => parcelAt(...ROUTE.slice(0, 3))(trade, 'LOST'),
  'a parcel that is out for delivery is delivered': onItsWay(4),
  'a parcel whose delivery failed is delivered at the next try': (trade) =>
    parcelAt(...ROUTE.slice(0, 4), 'DELIVERY_FAILED')(trade, 'OUT_FOR_DELIVERY', 'DELIVERED'),
  'a parcel on its way back is refunded when it is back': (trade) =>
    parcelAt(...ROUTE.slice(0, 2), 'RETURNING')(trade, 'RETURNED'),
};
