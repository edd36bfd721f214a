import sharp from 'sharp';
import { expect } from 'vitest';
import { inLineFor } from '../../db/listing-line.ts';
import { Person } from './client.ts';

/** ₹56,000 like new: an estimate of ₹42,000 and asking ₹46,200. `publishItem` sets a floor of ₹29,400. */
export const PHONE = {
  brand: 'Acme',
  model: 'One',
  category: 'mobiles',
  condition: 'like_new',
  original_price: 56_000,
  defects: ['A dent by the port'],
};
export const HOME = {
  name: 'Test Buyer',
  phone: '+91 98765 43210',
  line1: '12 Example Road',
  city: 'Pune',
  state: 'Maharashtra',
  pincode: '411001',
};
export const WORKSHOP = {
  ...HOME,
  name: 'Test Seller',
  phone: '09123456789',
  line1: '7 Sample Street',
  pincode: '560001',
};

export function picture(width = 64, height = 48) {
  return sharp({ create: { width, height, channels: 3, background: 'teal' } });
}

export function fileForm(field, bytes, name = 'file') {
  const form = new FormData();
  form.set(field, new Blob([bytes]), name);
  return form;
}

export async function draftItem(seller, notes?) {
  const photo = await seller.post('/api/photos', fileForm('photo', await picture().jpeg().toBuffer()));
  const created = await seller.post('/api/listings', { photo_ids: [photo.body.photo_id], notes });
  const path = `/api/listings/${created.body.listing_id}`;
  return { id: created.body.listing_id, path, view: await seller.until(path, { status: 'LISTING' }) };
}

export async function publishItem(seller, facts = {}) {
  const item = await draftItem(seller);
  expect(await seller.send('PATCH', item.path, { ...PHONE, floor_price: 29_400, ...facts })).toMatchObject({
    status: 200,
  });
  const published = await seller.post(`${item.path}/publish`);
  expect(published).toMatchObject({ status: 200 });
  return { ...item, view: published.body };
}

/** A new guest in a chat about the item. */
export async function newBuyer(site, item, platform?) {
  const buyer = await Person.guest(site.url);
  const id = (await buyer.post(`${item.path}/conversations`, { platform })).body.conversation_id;
  const path = `/api/conversations/${id}`;
  return Object.assign(buyer, {
    id,
    path,
    offer: async (offer) => (await buyer.post(`${path}/messages`, { offer })).body,
    write: async (text) => (await buyer.post(`${path}/messages`, { text })).body,
    accept: (price, extra = {}) => buyer.post(`${path}/accept`, { price, ...extra }),
    view: async () => (await buyer.get(path)).body,
  });
}

/** The agent of a site in this process answers nobody about the item until the returned function is called. */
export function holdAgentUp(item) {
  return new Promise((held) => void inLineFor(item.id, () => new Promise(held)));
}

export async function escalate(buyer, offers = [28_000, 28_300, 28_600, 29_000]) {
  const answers = [];
  for (const offer of offers) answers.push(await buyer.offer(offer));
  expect(answers.map((answer) => answer.action)).toEqual(['COUNTER', 'COUNTER', 'COUNTER', 'ESCALATE']);
}

export async function linkFor(buyer, price = 46_200) {
  expect(await buyer.accept(price)).toMatchObject({ status: 200 });
  await buyer.post(`${buyer.path}/payment/link`, { address: HOME });
  return (await buyer.until(buyer.path, { settlement: { status: 'ORDER_CREATED' } })).settlement.link_id;
}

export async function payLink(buyer, linkId, outcome = 'captured') {
  return (await buyer.post(`/sandbox/razorpay/payment_links/${linkId}/pay`, { outcome })).body;
}

export async function buyItem(buyer, price = 46_200) {
  const proof = await payLink(buyer, await linkFor(buyer, price));
  await buyer.post(`${buyer.path}/payment/verify`, proof);
  const { shipment_id: id, settlement } = await buyer.until(buyer.path, { shipment_id: expect.any(String) });
  return {
    id,
    workflowId: `deal-${settlement.deal_id}`,
    path: `/api/shipments/${id}`,
    paymentId: proof.razorpay_payment_id,
  };
}

export async function requestPickup(seller, shipment, address = WORKSHOP) {
  const { slots } = (await seller.get(shipment.path)).body;
  return seller.post(`${shipment.path}/pickup`, { slot_id: slots.at(-1).slot_id, address });
}

export async function bookPickup(seller, shipment) {
  await requestPickup(seller, shipment);
  return (await seller.until(shipment.path, { status: 'BOOKED' })).awb;
}

export async function advance(person, awb, stages, to?) {
  for (let stage = 0; stage < stages; stage++) {
    expect(await person.post(`/sandbox/courier/${awb}/advance`, { to })).toMatchObject({ status: 200 });
  }
}
