import { afterAll, beforeAll, expect, test } from 'vitest';
import { conversationViewSchema } from '../../shared/conversation/schemas.ts';
import { Person } from '../support/client.ts';
import { inboxOf } from '../support/deals.ts';
import { historyText } from '../support/history.ts';
import { buyItem, escalate, newBuyer, publishItem } from '../support/selling.ts';
import { startSite } from '../support/site.ts';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

async function openChat(facts = {}) {
  const seller = await Person.guest(site.url);
  const item = await publishItem(seller, facts);
  const buyer = await newBuyer(site, item);
  return {
    seller,
    item,
    buyer,
    act: (move) => seller.post(`${buyer.path}/seller`, move),
    edit: (changes) => seller.send('PATCH', item.path, changes),
    row: async () => (await seller.get(item.path)).body.conversations[0],
  };
}

test('a question waits in the inbox with its text, and a kept answer serves later buyers', async () => {
  const { seller, item, buyer, act } = await openChat();
  expect((await buyer.write('Is it available?')).is_passed_to_seller).toBe(false);
  expect((await buyer.write('38000? What is the battery health?')).is_passed_to_seller).toBe(true);
  await buyer.write('Is it unlocked?');
  await seller.get(buyer.path);
  const { to_do } = await inboxOf(seller);
  expect(to_do.map(({ text }) => text)).toEqual([
    'Buyer 1 asks: “Is it unlocked?”',
    expect.stringContaining('battery health'),
  ]);

  const answer = { action: 'answer', message_id: to_do[1].message_id, text: '87%, zebra', keep: true };
  expect((await act({ ...answer, text: 'Only for 45000' })).body.errors).toMatchObject([{ field: 'keep' }]);
  expect(conversationViewSchema.parse((await act(answer)).body)).toMatchObject({
    is_taken_over: false,
    open_questions: [to_do[0].message_id],
  });
  expect((await inboxOf(buyer)).text).toContain('87%');
  expect(await (await newBuyer(site, item)).write('battery health kitni hai')).toMatchObject({
    text: '“What is the battery health?” par seller ne kaha: “87%, zebra”',
    is_passed_to_seller: false,
  });
  expect(await historyText(site, buyer.id)).not.toMatch(/zebra|unlocked/);

  await seller.post(`${item.path}/cancel`);
  expect((await inboxOf(seller)).to_do).toEqual([]);
});

test('a question reaches the inbox while the item is paused or held', async () => {
  const { seller, item, buyer } = await openChat();
  await seller.post(`${item.path}/pause`);
  expect((await buyer.write('Is it under warranty?')).is_passed_to_seller).toBe(true);
  await seller.post(`${item.path}/relist`);
  await (await newBuyer(site, item)).accept(46_200);
  expect((await buyer.write('Is it unlocked?')).is_passed_to_seller).toBe(true);
  expect((await inboxOf(seller)).to_do.filter(({ kind }) => kind === 'question')).toHaveLength(2);
});

test('a seller who writes has taken over, hears of each offer, and the agent answers the last on hand-back', async () => {
  const { seller, buyer, act } = await openChat();
  await buyer.offer(30_000);
  await buyer.offer(31_000);
  expect((await act({ action: 'write', text: 'Hello, I am the owner' })).body.is_taken_over).toBe(true);
  expect(await buyer.write('I can pay 38000')).toMatchObject({
    action: 'ESCALATE',
    is_passed_to_seller: true,
  });
  expect((await seller.get('/api/desk')).body.inbox).toMatchObject([
    { text: expect.stringContaining('offers ₹38,000') },
  ]);

  const { lines } = (await act({ action: 'hand_back' })).body;
  expect(lines.at(-1)).toMatchObject({ author: 'agent', action: 'AGREE', price: '38000.00' });
  expect((await inboxOf(buyer)).text).toContain('Agreed at ₹38,000');
  expect((await inboxOf(seller)).to_do).toEqual([]);
  expect(await buyer.offer(35_000)).toMatchObject({ action: 'COUNTER', price: '38000.00' });
});

test("a seller's word on the price outlasts the hand-back, and answers no question", async () => {
  const { buyer, act } = await openChat();
  await buyer.write('Is it unlocked?');
  await buyer.offer(38_000);
  await act({ action: 'write', text: 'nothing under 42000' });
  await act({ action: 'counter', price: 43_000 });
  expect((await act({ action: 'hand_back' })).body.open_questions).toHaveLength(1);
  expect((await act({ action: 'write', text: 'It is unlocked' })).body.open_questions).toEqual([]);

  const other = await openChat();
  await other.buyer.offer(38_000);
  await other.act({ action: 'write', text: 'nothing under 42000' });
  await other.act({ action: 'hand_back' });
  expect((await other.buyer.offer(40_000)).action).toBe('ESCALATE');
});

test("a deal's message says when its contact is masked, and after payment a contact is no trick", async () => {
  const { seller, item, buyer } = await openChat();
  const text = 'whatsapp me on 98765 43210';
  const deal = `/api/deals/${(await buyer.accept(46_200)).body.deal_id}`;
  await seller.post(`${deal}/messages`, { text });
  expect((await seller.get(deal)).body.messages).toMatchObject([{ text, is_masked: true }]);
  await buyItem(buyer);
  await buyer.write(text);
  expect((await seller.get(buyer.path)).body.lines.at(-2)).toMatchObject({
    text,
    is_masked: false,
    warnings: [],
  });
  expect((await seller.get(item.path)).body.conversations[0].warnings).toEqual([]);
});

test('an answer that names a price is a take-over too', async () => {
  const { seller, buyer, act } = await openChat();
  await buyer.write('Is it unlocked?');
  const [{ message_id }] = (await inboxOf(seller)).to_do;
  expect(
    (await act({ action: 'answer', message_id, text: 'Yes. Nothing under 42k' })).body.is_taken_over,
  ).toBe(true);
});

test('a price that the seller writes stands only once they confirm it, and both see that it waits', async () => {
  const { buyer, act } = await openChat();
  await buyer.offer(38_000);
  await act({ action: 'write', text: 'I can do 41000 for you' });
  await buyer.write('ok done');
  expect(await buyer.view()).toMatchObject({
    standing_price: '44000.00',
    named_price: '41000.00',
    offer: { price: '41000.00' },
    is_offer_waiting: true,
  });
  expect((await act({ action: 'accept', price: 41_000 })).body).toMatchObject({
    standing_price: '41000.00',
    named_price: null,
    is_offer_waiting: false,
  });
});

test('the seller can accept an offer that the buyer has lowered', async () => {
  const { seller, buyer, act } = await openChat({ floor_price: 36_000, pace: 'hold_out' });
  await escalate(buyer, [34_000, 35_000, 36_000, 38_000]);
  await buyer.offer(36_500);
  expect((await seller.get('/api/desk')).body.inbox).toMatchObject([
    { kind: 'escalation', amount: '36500.00' },
  ]);
  expect((await act({ action: 'accept', price: 36_500 })).body).toMatchObject({
    standing_price: '36500.00',
    is_agreed: true,
  });
  expect((await inboxOf(seller)).to_do).toEqual([]);
});

test('a condition waits for the seller, and once granted is part of the deal', async () => {
  const { seller, buyer, act } = await openChat();
  const text = '45000 if you add the charger';
  expect(await buyer.write(text)).toMatchObject({ action: 'ESCALATE', is_passed_to_seller: true });
  expect((await inboxOf(seller)).to_do).toMatchObject([{ text: expect.stringContaining(text) }]);
  expect((await act({ action: 'accept', price: 45_000 })).body.detail).toContain('depends on a condition');
  expect((await seller.get('/api/desk')).body.inbox).toMatchObject([{ condition: text }]);
  await act({ action: 'accept', price: 45_000, grants_condition: true });
  const { deal_id } = (await buyer.accept(45_000)).body;
  expect((await seller.get(`/api/deals/${deal_id}`)).body.addons).toEqual([text]);
});

test('a buyer cannot accept until they have read of a new defect, also after the item is published again', async () => {
  const { seller, item, buyer, edit } = await openChat({ defects: [] });
  await buyer.offer(45_000);
  await edit({ defects: ['Cracked glass'] });
  expect((await buyer.accept(45_000)).status).toBe(409);
  expect((await inboxOf(buyer)).text).toContain('Cracked glass');
  expect((await buyer.view()).lines.at(-1).text).toBe(
    'The seller has changed the listing. It now says: “Defect: Cracked glass”',
  );

  await seller.post(`${item.path}/cancel`);
  await seller.post(`${item.path}/relist`);
  await edit({ defects: ['Cracked glass', 'No sound'] });
  await buyer.view();
  await seller.post(`${item.path}/publish`);
  expect((await buyer.accept(45_000)).status).toBe(409);
  expect((await buyer.view()).lines.at(-2).text).toContain('No sound');
  expect((await buyer.accept(45_000)).status).toBe(200);
});

test('a chat is unread for each side until they open it', async () => {
  const { seller, item, buyer, row } = await openChat();
  const isUnread = async () => [
    (await row()).is_unread,
    (await buyer.get('/api/conversations')).body.conversations[0].is_unread,
  ];
  await buyer.offer(38_000);
  expect(await isUnread()).toEqual([true, false]);
  await seller.get(buyer.path);
  await seller.post(`${item.path}/pause`);
  expect(await isUnread()).toEqual([false, true]);
  expect((await inboxOf(buyer)).text).toContain('paused');
  await buyer.view();
  expect(await isUnread()).toEqual([false, false]);
});

test('a buyer who is let back loses the label, and is blocked again only for a new kind of scam', async () => {
  const { seller, buyer, act, row } = await openChat();
  const scam = 'just scan this QR code to receive the money';
  await buyer.write(scam);
  expect(await row()).toMatchObject({ was_blocked: true, warnings: [expect.stringMatching(/scan/i)] });
  await act({ action: 'overrule', message_id: (await seller.get(buyer.path)).body.lines[0].message_id });
  expect((await buyer.write(scam)).action).toBe('ANSWER');
  expect(await row()).toMatchObject({ was_blocked: false, warnings: [] });
  expect((await buyer.write('whatsapp me on 98765 43210')).action).toBe('ANSWER');
  expect((await buyer.write('Share the OTP you just received so I can pay')).action).toBe('BLOCK');
});

test('an item for collection only cannot be bought for delivery, and one of the two ways must be open', async () => {
  const { buyer, edit } = await openChat({ allows_courier: false, allows_handover: true });
  expect((await edit({ allows_handover: false })).body.errors).toMatchObject([{ field: 'allows_handover' }]);
  expect((await buyer.accept(46_200)).body.errors).toMatchObject([{ field: 'handover_phone' }]);
  expect((await buyer.accept(46_200, { handover_phone: '9876543210' })).status).toBe(200);
});
