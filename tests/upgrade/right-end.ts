// What must be true of a deal: in both parties' views, in the seller's stock, and in the providers' books.
import { expect } from 'vitest';
import { ROUTE } from './trade.ts';

const KEEPS_ITS_PAYMENT = ['PAID', 'DELIVERED'];

export async function expectDeal(trade, status, more = {}) {
  const path = `/api/deals/${await trade.dealId()}`;
  const terms = await trade.terms();
  for (const [role, party] of Object.entries(trade.parties))
    await party.until(path, { role, status, quantity: 1, ...terms, ...more });
  await trade.seller?.until(trade.goodsPath, trade.goodsWhen(status));
}

async function expectShare(trade, expected) {
  const { statement } = await trade.seller.until(`/api/deals/${await trade.dealId()}`, expected);
  expect(statement.lines[0]).toEqual({ label: 'Sale', amount: (await trade.terms()).amount });
}

/** A kept deal has its first payment, and Razorpay has paid every other one back, once. */
export async function expectEnd(trade, status) {
  const refundedIds = trade.paymentIds.slice(KEEPS_ITS_PAYMENT.includes(status) ? 1 : 0);
  const { amount } = await trade.terms();
  const refunds = refundedIds.map((payment_id) => ({ payment_id, amount, status: 'completed' }));
  if (status === 'DELIVERED') {
    await expectDeal(trade, status, { next_step: { action: 'confirm_receipt' } });
    await trade.buyer.does(`/api/deals/${await trade.dealId()}/confirm`);
    await expectShare(trade, { status: 'COMPLETED', payout_status: 'WAITING_FOR_ACCOUNT' });
  }
  await expectDeal(trade, status === 'DELIVERED' ? 'COMPLETED' : status, { next_step: null, refunds });
  for (const id of trade.paymentIds) {
    const { items } = await trade.world.readRazorpay(`payments/${id}/refunds`);
    const standing = items.filter((refund) => refund.status !== 'failed');
    const whole = { status: 'processed', amount: Math.round(Number(amount) * 100) };
    expect(standing).toMatchObject(refundedIds.includes(id) ? [whole] : []);
  }
  await expectOneCheckoutAndParcel(trade);
}

async function expectOneCheckoutAndParcel(trade) {
  const { world, method, checkoutId, awb } = trade;
  const dealId = await trade.dealId();
  const made =
    method === 'order'
      ? (await world.readRazorpay(`orders?receipt=${dealId}`)).items
      : (await world.readRazorpay(`payment_links?reference_id=${dealId}`)).payment_links;
  expect(made.map(({ id }) => id)).toEqual(checkoutId ? [checkoutId] : []);
  const orders = await trade.courierOrders();
  expect(orders.map(({ shipments }) => shipments[0].awb)).toEqual(awb ? [awb] : []);
}

/** Takes a paid deal to its right end. */
export async function expectDelivery(trade) {
  if (!trade.seller) return expectEnd(trade, 'PAID');
  await trade.book();
  await trade.travel(...ROUTE);
  await expectEnd(trade, 'DELIVERED');
}
