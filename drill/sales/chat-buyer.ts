import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import {
  answerSchema,
  conversationViewSchema,
  keptSchema,
  type ConversationView,
} from '../../shared/conversation/schemas.ts';
import type { Party } from '../../shared/deal/events.ts';
import { paymentProofSchema } from '../../shared/deal/payment-schemas.ts';
import { refusalOf, type Client } from '../client.ts';
import { Customer, DealEnded } from '../customer.ts';
import { HOME } from './addresses.ts';
import type { Seller } from './seller.ts';

/** The first is countered, and the second agreed. */
const SHARES_OF_ASKING = [0.8, 0.88];
const ASK_AGAIN_AFTER_MS = 1_000;

const openedSchema = z.object({ conversation_id: z.string() });
const linkSchema = z.object({ link_id: z.string() });

type LinkProof = z.infer<typeof paymentProofSchema>;

/** A buyer's steps at the Sell door, from the first offer to a paid deal. */
export class ChatBuyer extends Customer {
  async haggle({ resource, item }: Seller): Promise<void> {
    const chat = await this.site.ask(openedSchema, 'POST', `/api/${resource}/conversations`, {});
    this.testimony.resource = `conversations/${chat.conversation_id}`;
    for (const share of SHARES_OF_ASKING) {
      const offer = Math.round(item.askingRupees * share);
      const reply = await this.site.ask(answerSchema.or(keptSchema), 'POST', this.path('messages'), {
        offer,
      });
      this.testimony.offers++;
      if ('message_id' in reply) await this.hearUntil((event) => event.reply_to === reply.message_id);
    }
  }

  /** Accepts the price that stands, and says whether the item is now held for this buyer. */
  async accept(): Promise<boolean> {
    const price = (await this.#look()).standing_price;
    if (price === null || !(await this.site.attempt(this.path('accept'), { price }))) return false;
    await this.hear('DEAL_FOUND');
    return true;
  }

  /** Gives the address, and returns the link's id. Asking again must give the same link. */
  async askForLink(): Promise<string> {
    const path = this.path('payment/link');
    for (; ; await sleep(ASK_AGAIN_AFTER_MS)) {
      const reply = await this.site.send('POST', path, { address: HOME });
      if (reply.status === 409) throw new DealEnded();
      if (reply.status >= 300) throw refusalOf('POST', path, reply);
      this.testimony.authorizedAtMs ??= Date.now();
      const linkId =
        reply.status === 200
          ? linkSchema.parse(reply.body).link_id
          : (await this.#look()).settlement?.link_id;
      if (!linkId) continue;
      this.testimony.linkIds.push(linkId);
      return linkId;
    }
  }

  async failToPay(linkId: string): Promise<LinkProof> {
    const proof = await this.#attempt(linkId, 'failed');
    if (proof === null) throw new DealEnded();
    return proof;
  }

  /** Null when the link was closed, as it is after a payment whose result was lost. */
  async pay(linkId: string): Promise<LinkProof | null> {
    const proof = await this.#attempt(linkId, 'captured');
    this.testimony.chargedAtMs.push(Date.now());
    return proof;
  }

  /** Either party may, until the courier has the parcel. */
  async haveCancelledBy(party: Party, site: Client): Promise<void> {
    this.testimony.calledOffBy = party;
    await site.attempt(`/api/deals/${await this.dealId()}/cancel`);
  }

  async dealId(): Promise<string> {
    return (await this.#look()).settlement?.deal_id ?? '';
  }

  /** Returns the shipment's id. */
  async awaitShipment(): Promise<string> {
    await this.hear('SHIPMENT_OPENED', 'DEAL_DECLINED', 'DEAL_EXPIRED');
    const { shipment_id: id } = await this.#look();
    if (id === null) throw new DealEnded();
    return id;
  }

  async #attempt(linkId: string, outcome: 'captured' | 'failed'): Promise<LinkProof | null> {
    const path = `/sandbox/razorpay/payment_links/${linkId}/pay`;
    return (
      paymentProofSchema.safeParse((await this.sandbox.send('POST', path, { outcome })).body).data ?? null
    );
  }

  #look(): Promise<ConversationView> {
    return this.site.ask(conversationViewSchema, 'GET', `/api/${this.testimony.resource}`);
  }
}
