import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { outcomes } from '../../db/schema/listings.ts';
import { links } from '../../sandbox/razorpay/entities.ts';
import { DAY_MS } from '../../shared/time.ts';
import { Person } from '../support/client.ts';
import { refundsOf, setFaults } from '../support/sandbox.ts';
import { draftItem, escalate, HOME, linkFor, newBuyer, payLink, publishItem } from '../support/selling.ts';
import { startTimeSkippingSite } from '../support/time-skipping.ts';

let site, seller;
beforeAll(async () => {
  site = await startTimeSkippingSite();
});
beforeEach(async () => {
  seller = await Person.guest(site.url);
  await setFaults(site, { dropped_webhook: 1 });
});
afterAll(() => site.stop());

const outcomesOf = async (item) =>
  (await site.db.select().from(outcomes)).filter((row) => row.listingId === item.id);
const asSeller = (buyer, move) => seller.post(`${buyer.path}/seller`, move);

const passItemDeadline = (windowMs, item, status) =>
  site.passDeadline(windowMs, () => seller.read(item.path), { status });

/** For a chat whose last turn has only just been taken. */
async function fallSilent(name, buyer) {
  const describe = () => site.temporal.workflow.getHandle(buyer.id).describe();
  await site.passDeadline(site.windows.silenceMs, describe, { status: { name: 'RUNNING' } });
  expect(await site.ending(name, buyer.id)).toBeUndefined();
}

const endOfHandover = async (name, buyer) =>
  site.ending(name, `deal-${(await buyer.view()).handover.deal_id}`);

async function acceptInPerson() {
  const item = await publishItem(seller, { allows_handover: true, seller_name: 'Test Seller' });
  const buyer = await newBuyer(site, item, 'olx');
  await buyer.accept(46_200, { handover_phone: '+91 98765-43210' });
  return { item, buyer };
}

test('a draft that is never published runs out, and teaches nothing', async () => {
  const item = await draftItem(seller);
  await passItemDeadline(site.windows.listingMs, item, 'LISTING');
  expect(await site.ending('listing-abandoned', item.id)).toBe('CANCELLED');
  expect(await outcomesOf(item)).toEqual([]);
});

test('an item that nobody buys runs out, and is recorded once as unsold', async () => {
  const item = await publishItem(seller);
  await passItemDeadline(site.windows.listingMs, item, 'WAITING_FOR_BUYER');
  expect(await site.ending('listing-unsold', item.id)).toBe('CANCELLED');
  expect(await outcomesOf(item)).toMatchObject([
    {
      ending: 'unsold',
      category: 'mobiles',
      askingPaise: 46_200_00,
      finalPaise: null,
      days: expect.closeTo(site.windows.listingMs / DAY_MS, 1),
    },
  ]);
});

test('a seller who does not answer in time leaves the last counter standing', async () => {
  const buyer = await newBuyer(site, await publishItem(seller));
  await escalate(buyer);
  await site.passDeadline(site.windows.sellerMs, buyer.view, { escalation: { offer: '29000.00' } });

  const view = await buyer.until(buyer.path, { escalation: null });
  expect(view.lines.at(-1)).toMatchObject({
    action: 'REJECT',
    price: '39000.00',
    text: expect.stringContaining('not answered in time'),
  });
  expect((await seller.get('/api/desk')).body.inbox).toEqual([]);
  await fallSilent('conversation-unanswered', buyer);
});

test('a chat that fell silent carries on where it was', async () => {
  const buyer = await newBuyer(site, await publishItem(seller));
  await buyer.offer(38_000);
  await fallSilent('conversation-silent', buyer);
  expect(await buyer.offer(40_000)).toMatchObject({ action: 'AGREE', price: '40000.00' });
});

test('a hold that is not followed up runs out, the item reopens, and the others are told', async () => {
  const item = await publishItem(seller);
  const [buyer, other] = [await newBuyer(site, item), await newBuyer(site, item)];
  await buyer.accept(46_200);
  await passItemDeadline(site.windows.authorizeMs, item, 'DEAL_CONFIRMED');

  await seller.until(item.path, { status: 'WAITING_FOR_BUYER', final_price: null });
  expect((await other.view()).lines.map((line) => line.text)).toEqual([
    expect.stringContaining('held for another'),
    'The item is available again.',
  ]);
  expect((await buyer.post(`${buyer.path}/payment/link`, { address: HOME })).status).toBe(409);
  await fallSilent('conversation-hold-expired', buyer);
});

test('a link is cancelled at our own deadline, and a payment that succeeds after it is refunded once', async () => {
  const item = await publishItem(seller);
  const buyer = await newBuyer(site, item);
  await setFaults(site, { dropped_webhook: 1, only: 'POST /v1/payment_links', lost_reply: 1 });
  const linkId = await linkFor(buyer);
  const { razorpay_payment_id: paymentId } = await payLink(buyer, linkId, 'failed');
  await site.passDeadline(site.windows.paymentMs, () => links.find(site.db, linkId), { status: 'created' });
  await expect.poll(async () => (await links.find(site.db, linkId)).status).toBe('cancelled');
  await seller.until(item.path, { status: 'WAITING_FOR_BUYER' });

  await buyer.accept(46_200);
  await buyer.post(`/sandbox/razorpay/payments/${paymentId}/succeed`);
  await expect
    .poll(async () => {
      await site.reconcile();
      return (await buyer.view()).earlier_refunds;
    })
    .toMatchObject([{ status: 'completed', reason: 'late' }]);
  expect((await buyer.view()).settlement.status).toBe('DEAL_FOUND');
  expect(await refundsOf(site, paymentId)).toHaveLength(1);

  await buyer.post(`${buyer.path}/decline`);
  await fallSilent('conversation-link-expired', buyer);
});

test('in a hand-over nobody sees a contact until the seller confirms, and the sale is recorded when they say it is done', async () => {
  const { item, buyer } = await acceptInPerson();
  expect([(await buyer.view()).contact, (await seller.get(buyer.path)).body.contact]).toEqual([null, null]);
  expect((await asSeller(buyer, { action: 'complete_handover' })).status).toBe(409);

  expect(
    (await asSeller(buyer, { action: 'confirm_handover', phone: '091234 56789' })).body.contact.phone,
  ).toBe('9876543210');
  expect((await buyer.view()).contact).toEqual({ name: 'Test Seller', phone: '9123456789' });
  await asSeller(buyer, { action: 'complete_handover' });

  expect(await site.ending('listing-sold', item.id)).toBe('DELIVERED');
  expect(await outcomesOf(item)).toMatchObject([{ ending: 'sold', platform: 'olx', finalPaise: 46_200_00 }]);
  expect(await endOfHandover('deal-handed-over', buyer)).toBe('HANDED_OVER');
});

test('a hand-over that the seller does not confirm in time lets the item go', async () => {
  const { item, buyer } = await acceptInPerson();
  await site.passDeadline(site.windows.sellerMs, buyer.view, { handover: { status: 'REQUESTED' } });
  await buyer.until(buyer.path, {
    handover: { status: 'ENDED', end_cause: expect.stringContaining('confirm') },
    contact: null,
  });
  expect((await seller.get(item.path)).body.status).toBe('WAITING_FOR_BUYER');
  expect(await endOfHandover('deal-handover-unconfirmed', buyer)).toBe('EXPIRED');
});

test('a confirmed hand-over has 72 hours', async () => {
  const { item, buyer } = await acceptInPerson();
  await asSeller(buyer, { action: 'confirm_handover', phone: '9123456789' });
  await passItemDeadline(site.windows.handoverMs, item, 'AWAITING_PAYMENT');
  await seller.until(item.path, { status: 'WAITING_FOR_BUYER' });
  expect((await asSeller(buyer, { action: 'complete_handover' })).status).toBe(409);
  expect(await endOfHandover('deal-handover-missed', buyer)).toBe('EXPIRED');
});

test('the demo buyer haggles to a yes without holding the item', async () => {
  const { listing_id } = (await seller.post('/api/listings/sample')).body;
  const path = `/api/listings/${listing_id}`;
  await seller.until(path, { status: 'LISTING', asking_price: '46200.00' });
  await seller.post(`${path}/publish`);
  const id = (await seller.post(`${path}/demo`)).body.conversation_id;
  await site.pass(site.windows.demoPauseMs * 6);

  const { lines } = await seller.until(`/api/conversations/${id}`, { is_demo: true, is_agreed: true });
  expect(lines.flatMap((line) => line.action ?? [])).toEqual([
    'ANSWER',
    'REJECT',
    'COUNTER',
    'COUNTER',
    'AGREE',
  ]);
  expect(lines[1].text).toContain('faint scratch');
  expect((await seller.get(path)).body).toMatchObject({ status: 'WAITING_FOR_BUYER', held_by: null });
  await fallSilent('conversation-demo', { id });
});
