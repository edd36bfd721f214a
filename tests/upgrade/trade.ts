import { expect } from 'vitest';
import { HOME, WORKSHOP } from '../support/selling.ts';

export const ROUTE = ['OUT_FOR_PICKUP', 'PICKED_UP', 'IN_TRANSIT', 'OUT_FOR_DELIVERY', 'DELIVERED'];
const MISHAPS = { DELIVERY_FAILED: 'undelivered', RETURNING: 'returned', LOST: 'lost' };

/** A deal at either door. Its steps use only released routes, so they serve before the upgrade and after it. */
export abstract class Trade {
  /** The negotiation or chat. */
  path;
  shipmentPath;
  checkoutId;
  awb;
  /** Every payment that was captured, in order. */
  readonly paymentIds: string[] = [];

  constructor(
    readonly world,
    readonly buyer,
    /** Null when the seller is simulated. */
    readonly seller,
  ) {}

  /** `order` or `link`. */
  abstract readonly method;
  /** What both parties' views of the deal must say was agreed. */
  abstract terms();
  /** Each view that the release has of this deal's goods, as `[reader, path]`. */
  abstract goodsViews();
  /** Where the seller reads how the goods stand, and what it must say while the deal is in `status`. */
  abstract readonly goodsPath;
  abstract goodsWhen(status);

  get parties() {
    return this.seller ? { buyer: this.buyer, seller: this.seller } : { buyer: this.buyer };
  }

  view() {
    return this.buyer.reads(this.path);
  }

  async dealId() {
    const { settlement, handover } = await this.view();
    return (settlement ?? handover).deal_id;
  }

  async settles(expected) {
    return (await this.buyer.until(this.path, { settlement: expected })).settlement;
  }

  askToPay() {
    return this.buyer.does(`${this.path}/payment/${this.method}`, this.seller ? { address: HOME } : {});
  }

  async authorize() {
    await this.askToPay();
    await this.checkoutOpens();
  }

  async checkoutOpens() {
    const { order_id, link_id } = await this.settles({ status: 'ORDER_CREATED' });
    this.checkoutId = order_id ?? link_id;
  }

  /** At Razorpay alone, like a buyer who then closes the tab. */
  async charge(outcome = 'captured') {
    const book = this.method === 'order' ? 'orders' : 'payment_links';
    const proof = await this.world.sandbox.does(`/sandbox/razorpay/${book}/${this.checkoutId}/pay`, {
      outcome,
    });
    if (outcome === 'captured') this.paymentIds.push(proof.razorpay_payment_id);
    return proof;
  }

  async failToPay() {
    const proof = await this.charge('failed');
    await this.buyer.does(`${this.path}/payment/verify`, proof);
    await this.settles({ last_failure: { payment_id: proof.razorpay_payment_id } });
    return proof.razorpay_payment_id;
  }

  async succeedLate(paymentId) {
    await this.world.sandbox.does(`/sandbox/razorpay/payments/${paymentId}/succeed`, { auto_refund: false });
    this.paymentIds.push(paymentId);
  }

  async pay() {
    if (!this.checkoutId) await this.authorize();
    await this.buyer.does(`${this.path}/payment/verify`, await this.charge());
    await this.isPaid();
  }

  async isPaid() {
    const { shipment_id } = await this.buyer.until(this.path, {
      settlement: { status: 'PAID', payment_id: this.paymentIds[0] },
      shipment_id: this.seller ? expect.any(String) : null,
    });
    if (this.seller) this.shipmentPath = `/api/shipments/${shipment_id}`;
  }

  async decline() {
    await this.buyer.does(`${this.path}/decline`);
    await this.settles({ status: 'DECLINED' });
  }

  parcelIs(status) {
    return this.seller.until(this.shipmentPath, { status });
  }

  async askForPickup() {
    const { slots } = await this.parcelIs('AWAITING_SLOT');
    await this.seller.does(`${this.shipmentPath}/pickup`, { slot_id: slots[4].slot_id, address: WORKSHOP });
  }

  async book() {
    await this.askForPickup();
    await this.isBooked();
  }

  async isBooked() {
    this.awb = (await this.parcelIs('BOOKED')).awb;
  }

  /** At the courier alone. */
  async scan(...stages) {
    for (const stage of stages)
      await this.world.sandbox.does(`/sandbox/courier/${this.awb}/advance`, { to: MISHAPS[stage] });
  }

  async travel(...stages) {
    await this.scan(...stages);
    if (stages.length > 0) await this.parcelIs(stages.at(-1));
  }

  async cancel() {
    await this.buyer.does(`${this.shipmentPath}/cancel`);
    await this.parcelIs('CANCELLED');
  }

  async courierOrders() {
    const { data } = await this.world.sandbox.reads('/v1/external/orders');
    return data.filter(({ products }) => products[0].name === this.world.title);
  }
}
