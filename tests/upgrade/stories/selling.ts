import { expect } from 'vitest';
import { draftItem, PHONE, publishItem } from '../../support/selling.ts';
import { expectOpensWhole, expectSameViews } from '../opens-whole.ts';
import { expectDeal, expectDelivery, expectEnd } from '../right-end.ts';
import { Sale } from '../sale.ts';
import { Visitor } from '../visitor.ts';

const PHONES = { buyer: '9876543210', seller: '9123456789' };

function expectSameChat(sale) {
  return expectSameViews(sale.world, [[sale.buyer, sale.path], ...sale.goodsViews()]);
}

/** The steps of a hand-over, each with the status that the chat then shows. */
const HANDOVER = {
  confirm: (sale) => handOver(sale, 'confirm_handover', 'CONFIRMED', { phone: PHONES.seller }),
  complete: (sale) => handOver(sale, 'complete_handover', 'COMPLETED'),
};

async function handOver(sale, action, status, more = {}) {
  await sale.sellerDoes(action, more);
  await sale.buyer.until(sale.path, { handover: { status } });
}

async function askToCollect(world) {
  return (await Sale.chat(world)).strike(46_200, { handover_phone: PHONES.buyer });
}

async function expectContactsSwapped(sale) {
  const path = `/api/deals/${await sale.dealId()}`;
  expect((await sale.buyer.reads(path)).contact.phone).toContain(PHONES.seller);
  expect((await sale.seller.reads(path)).contact.phone).toContain(PHONES.buyer);
}

async function toDo(seller) {
  return (await seller.reads('/api/notices')).to_do;
}

export const SELLING = {
  async 'a draft keeps its facts and photo, and can be published'(world) {
    const seller = await Visitor.guest(world.url);
    const { path, view } = await draftItem(seller);
    await seller.does(path, PHONE, 'PATCH');
    const photo = async () => Buffer.from(await (await fetch(world.url + view.photos[0].url)).arrayBuffer());
    const uploaded = await photo();
    await expectSameViews(world, [[seller, path]]);
    expect(await photo()).toEqual(uploaded);
    expect(await seller.does(`${path}/publish`)).toMatchObject({
      status: 'WAITING_FOR_BUYER',
      asking_price: '46200.00',
    });
  },

  async 'a listing on sale keeps its prices and its last day, and sells'(world) {
    const seller = await Visitor.guest(world.url);
    const item = await publishItem(seller, { title: world.title });
    await expectSameViews(world, [[seller, item.path]]);
    await world.expectRunning(item.id);
    expect(await seller.reads(item.path)).toMatchObject({ expires_at: item.view.expires_at });
    const sale = await (await Sale.about(world, seller, item)).strike();
    await expectDeal(sale, 'DEAL_FOUND');
  },

  async 'a chat remembers its counter'(world) {
    const sale = await Sale.chat(world);
    expect(await sale.says({ offer: 38_000 })).toMatchObject({ action: 'COUNTER', price: '44000.00' });
    await expectSameChat(sale);
    // Only an agent that remembers having countered agrees to this.
    expect(await sale.says({ offer: 40_000 })).toMatchObject({ action: 'AGREE', price: '40000.00' });
    await sale.strike(40_000);
    await sale.pay();
    await expectDelivery(sale);
  },

  async 'an escalation waits in the inbox with its deadline, until the seller answers'(world) {
    const sale = await Sale.chat(world);
    for (const offer of [30_000, 31_000, 32_000, 33_000]) await sale.says({ offer });
    const { escalation } = await sale.seller.until(sale.path, { escalation: { offer: '33000.00' } });
    await expectSameChat(sale);
    await world.expectRunning(sale.id);
    expect(await toDo(sale.seller)).toMatchObject([
      { kind: 'escalation', conversation_id: sale.id, step: { due_at: escalation.expires_at } },
    ]);
    await sale.sellerDoes('accept', { price: 33_000 });
    expect(await toDo(sale.seller)).toEqual([]);
    await sale.strike(33_000);
    await expectDeal(sale, 'DEAL_FOUND');
  },

  async 'a blocked message and an unanswered question stay in the inbox'(world) {
    const scam = await Sale.chat(world);
    const { seller } = scam;
    const question = await Sale.about(world, seller, scam.item);
    const blocked = await scam.says({ text: 'Share the OTP you just received so I can pay' });
    expect(blocked.action).toBe('BLOCK');
    await question.says({ text: 'Is it under warranty?' });
    const entries = [
      { kind: 'question', conversation_id: question.id },
      { kind: 'blocked', conversation_id: scam.id },
    ];
    await seller.until('/api/desk', { inbox: entries });

    // The seller opens neither chat, which would count as having seen it.
    await expectSameViews(world, [
      [scam.buyer, scam.path],
      [question.buyer, question.path],
      [seller, scam.item.path],
    ]);
    expect((await seller.reads('/api/desk')).inbox).toMatchObject(entries);
    const { badge, to_do, notices } = await seller.reads('/api/notices');
    expect(badge).toBe(2);
    expect([...to_do, ...notices]).toEqual(
      expect.arrayContaining(entries.map((entry) => expect.objectContaining(entry))),
    );
    await question.sellerDoes('write', { text: 'It has a month of warranty left.' });
    expect((await question.view()).lines.at(-1)).toMatchObject({ author: 'seller' });
  },

  async "a chat's second deal goes on, and its declined first one stays apart"(world) {
    const sale = await (await Sale.chat(world)).strike();
    await sale.authorize();
    const firstId = await sale.dealId();
    await sale.decline();
    await sale.seller.until(sale.item.path, { held_by: null });
    await sale.says({ offer: 38_000 });
    await sale.strike(44_000);
    await sale.authorize();
    await expectOpensWhole(sale, 'ORDER_CREATED');
    await sale.pay();
    await expectDelivery(sale);
    for (const party of [sale.buyer, sale.seller])
      expect((await party.reads('/api/deals')).deals).toMatchObject([
        { status: 'COMPLETED', amount: '44000.00' },
        { status: 'DECLINED', amount: '46200.00', deal_id: firstId, shipment_id: null },
      ]);
  },

  async 'a requested hand-over hides the contacts until it is confirmed'(world) {
    const sale = await askToCollect(world);
    await expectOpensWhole(sale, 'HANDOVER_REQUESTED', { contact: null });
    expect(await toDo(sale.seller)).toMatchObject([{ kind: 'deal', deal_id: await sale.dealId() }]);
    await HANDOVER.confirm(sale);
    await expectContactsSwapped(sale);
    await HANDOVER.complete(sale);
    await expectEnd(sale, 'HANDED_OVER');
  },

  async 'a confirmed hand-over keeps the contacts, and is completed'(world) {
    const sale = await askToCollect(world);
    await HANDOVER.confirm(sale);
    await expectOpensWhole(sale, 'HANDOVER_CONFIRMED');
    await world.expectRunning(`deal-${await sale.dealId()}`);
    await expectContactsSwapped(sale);
    await HANDOVER.complete(sale);
    await expectEnd(sale, 'HANDED_OVER');
  },

  async 'a completed hand-over stays sold'(world) {
    const sale = await askToCollect(world);
    await HANDOVER.confirm(sale);
    await HANDOVER.complete(sale);
    await expectOpensWhole(sale, 'HANDED_OVER');
    await expectEnd(sale, 'HANDED_OVER');
  },

  async 'a hand-over that was called off stays off'(world) {
    const sale = await askToCollect(world);
    await sale.seller.does(`${sale.path}/decline`);
    await sale.buyer.until(sale.path, { handover: { status: 'ENDED' } });
    await expectOpensWhole(sale, 'DECLINED');
    await expectEnd(sale, 'DECLINED');
  },
};
