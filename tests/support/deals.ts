import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { appoint, hashOfEmail } from '../../db/operator/operators.ts';
import { Person } from './client.ts';
import { HOME } from './selling.ts';
import { forItems, openShop } from './shops.ts';

export async function newAccount(site, email = `${randomUUID()}@example.com`) {
  const { body } = await new Person(site.url).post('/api/auth/sign-up/email', {
    email,
    password: 'long enough',
  });
  return Object.assign(new Person(site.url, body.token), { email, userId: body.user.id });
}

export async function newOperator(site) {
  const operator = await newAccount(site);
  await appoint(site.db, hashOfEmail(operator.email));
  return operator;
}

/** A shop's win of one kettle, not yet authorized. */
export async function shopDeal(site, { terms = {}, item = {}, buyer: given = null, shop: open = null } = {}) {
  const shop = open ?? (await openShop(site, randomUUID(), terms));
  const buyer = given ?? (await Person.guest(site.url));
  const itemId = await shop.add({ stock: 1, sku: randomUUID(), ...item });
  const { id, path: door } = await buyer.findDeal(forItems(itemId));
  const path = `/api/deals/${id}`;
  const order = async () => {
    await buyer.post(`${door}/payment/order`, { address: HOME });
    return (await buyer.until(path, { status: 'ORDER_CREATED' })).settlement.order_id;
  };
  return {
    shop,
    buyer,
    itemId,
    id,
    door,
    path,
    order,
    stock: async () => (await shop.items()).find((each) => each.item_id === itemId),
    async pay() {
      const proof = await buyer.pay(await order());
      await buyer.post(`${door}/payment/verify`, proof);
      const { shipment_id } = await buyer.until(path, { status: 'AWAITING_SLOT' });
      return { id: shipment_id, path: `/api/shipments/${shipment_id}`, paymentId: proof.razorpay_payment_id };
    },
    /** Waits until both parties' views match. */
    async bothSee(expected) {
      return { buyer: await buyer.until(path, expected), seller: await shop.until(path, expected) };
    },
  };
}

export async function inboxOf(person) {
  const reply = await person.get('/api/notices');
  expect(reply.status).toBe(200);
  const { badge, to_do, notices } = reply.body;
  return { badge, to_do, notices, text: [...to_do, ...notices].map((notice) => notice.text).join('\n') };
}
