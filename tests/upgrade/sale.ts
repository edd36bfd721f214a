import { publishItem } from '../support/selling.ts';
import { Trade } from './trade.ts';
import { Visitor } from './visitor.ts';

const LISTING_STATUSES = [
  [/^(DEAL_FOUND|AUTHORIZED|HANDOVER_REQUESTED)$/, 'DEAL_CONFIRMED'],
  [/^(ORDER_CREATED|HANDOVER_CONFIRMED)$/, 'AWAITING_PAYMENT'],
  [/^(AWAITING_SLOT|BOOKING)$/, 'SCHEDULING'],
  [/^(DELIVERED|COMPLETED|HANDED_OVER)$/, 'DELIVERED'],
  [/^(DECLINED|EXPIRED|CANCELLED)$/, 'WAITING_FOR_BUYER'],
  [/^(PICKUP_MISSED|RETURNED)$/, 'PAUSED'],
  [/^LOST$/, 'CANCELLED'],
  [/./, 'SHIPPING'],
] as const;

/** A chat at the Sell door, about a phone with an asking price of ₹46,200 and a floor of ₹29,400. */
export class Sale extends Trade {
  readonly method = 'link';

  static async chat(world) {
    const seller = await Visitor.guest(world.url);
    const item = await publishItem(seller, { title: world.title, allows_handover: true });
    return Sale.about(world, seller, item);
  }

  static async about(world, seller, item) {
    const sale = new Sale(world, await Visitor.guest(world.url), seller);
    const { conversation_id: id } = await sale.buyer.does(`${item.path}/conversations`, {});
    return Object.assign(sale, { id, item, path: `/api/conversations/${id}` });
  }

  /** Returns the agent's answer, which on a busy site comes after the request has ended. */
  async says(message) {
    const reply = await this.buyer.does(`${this.path}/messages`, message);
    if ('action' in reply) return reply;
    const { lines } = await this.buyer.until(this.path, { unanswered: [] });
    return lines.findLast(({ author }) => author === 'agent');
  }

  sellerDoes(action, more = {}) {
    return this.seller.does(`${this.path}/seller`, { action, ...more });
  }

  async strike(price = 46_200, more = {}) {
    await this.buyer.does(`${this.path}/accept`, { price, ...more });
    const isHandover = 'handover_phone' in more;
    await this.buyer.until(
      this.path,
      isHandover ? { handover: { status: 'REQUESTED' } } : { settlement: { status: 'DEAL_FOUND' } },
    );
    return Object.assign(this, { price, checkoutId: undefined });
  }

  terms() {
    const goods = { title: this.world.title, condition: 'like_new', defects: ['A dent by the port'] };
    return { ...goods, conversation_id: this.id, listing_id: this.item.id, amount: `${this.price}.00` };
  }

  goodsViews() {
    return [
      [this.seller, this.path],
      [this.seller, this.item.path],
    ];
  }

  get goodsPath() {
    return this.item.path;
  }

  goodsWhen(dealStatus) {
    const [, status] = LISTING_STATUSES.find(([statuses]) => statuses.test(dealStatus));
    const isFree = ['WAITING_FOR_BUYER', 'PAUSED', 'CANCELLED'].includes(status);
    return { status, held_by: isFree ? null : this.id };
  }
}
