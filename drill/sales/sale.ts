import type { Clients } from '../client.ts';
import { ChatBuyer } from './chat-buyer.ts';
import { Delivered } from './delivered.ts';
import { Parcel } from './parcel.ts';
import { Seller, type Item } from './seller.ts';
import type { Cancel, SaleStory } from './stories.ts';

/** One item, its seller, and the buyers who all accept at the same moment. Whoever gets it plays the story. */
export class Sale {
  readonly seller: Seller;
  readonly buyers: ChatBuyer[];
  readonly parcels: Parcel[] = [];
  readonly #clients: Clients;

  constructor(
    readonly story: SaleStory,
    item: Item,
    buyerCount: number,
    clients: Clients,
  ) {
    const { site, sandbox } = clients;
    const part = { story: `Sell: ${story.name}`, intendedStatus: story.endsAs };
    this.seller = new Seller(site, item);
    this.buyers = Array.from({ length: buyerCount }, () => new ChatBuyer(part, site, sandbox));
    this.#clients = clients;
  }

  async play(): Promise<void> {
    const { seller, buyers } = this;
    await Promise.all([seller.list(), ...buyers.map((buyer) => buyer.signIn())]);
    if (!this.story.isAccountLate) await seller.addPayoutAccount();
    await Promise.all(buyers.map((buyer) => buyer.haggle(seller)));
    const holds = await Promise.all(buyers.map((buyer) => buyer.accept()));
    if (!holds.includes(true)) throw new Error('every buyer accepted, and none got the item');
    for (const { testimony } of buyers.filter((_, index) => !holds[index]))
      Object.assign(testimony, { story: 'Sell: is beaten to the item', intendedStatus: 'NO_HOLD' });
    await Promise.all(buyers.filter((_, index) => holds[index]).map((buyer) => this.#finish(buyer)));
  }

  async #finish(buyer: ChatBuyer): Promise<void> {
    const { pay, parcel: journey, after } = this.story;
    const sites = { seller: this.seller.site, buyer: buyer.site };
    const cancel: Cancel = (party) => buyer.haveCancelledBy(party, sites[party]);
    await pay(buyer, await buyer.askForLink(), cancel);
    if (!journey) return;
    const parties = { seller: sites.seller, courier: this.#clients.courier };
    const parcel = new Parcel(`shipments/${await buyer.awaitShipment()}`, parties);
    this.parcels.push(parcel);
    await journey.play(parcel, cancel);
    await parcel.reaches(journey.endsAs);
    await after?.(new Delivered(await buyer.dealId(), buyer.testimony, { ...this.#clients, ...sites }));
    if (this.story.isAccountLate) await this.seller.addPayoutAccount();
  }
}
