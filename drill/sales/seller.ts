import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { z } from 'zod';
import { ownerListingSchema, photoSchema, type OwnerListing } from '../../shared/listing/schemas.ts';
import type { Client } from '../client.ts';
import { WORKSHOP } from './addresses.ts';

const LOOK_EVERY_MS = 1_000;

const createdSchema = z.object({ listing_id: z.string() });

export interface Item {
  /** No two are alike, since the courier's books know a parcel by it. */
  title: string;
  askingRupees: number;
}

/** Takes an item from a photo to a published listing. */
export class Seller {
  /** Such as `listings/ID`, under /api and /ws alike. */
  resource: string | null = null;
  readonly #password = randomUUID();

  constructor(
    public site: Client,
    readonly item: Item,
  ) {}

  async list(): Promise<void> {
    this.site = (await this.site.signedUp(this.#password)).client;
    await this.#draft(await this.#uploadPhoto());
    const { title, askingRupees } = this.item;
    const prices = { asking_price: askingRupees, floor_price: Math.round(askingRupees * 0.7) };
    const path = `/api/${this.resource}`;
    await this.site.ask(z.unknown(), 'PATCH', path, {
      title,
      category: 'mobiles',
      condition: 'good',
      ...prices,
    });
    await this.site.ask(z.unknown(), 'POST', `${path}/publish`);
  }

  /** With the password, since a repeat after a lost reply counts as a change. */
  async addPayoutAccount(): Promise<void> {
    const details = {
      legal_name: WORKSHOP.name,
      business_type: 'individual',
      pan: 'ABCPS1234D',
      phone: WORKSHOP.phone,
      address: WORKSHOP,
      account_number: '000123456789',
      ifsc: 'TEST0000001',
      password: this.#password,
    };
    await this.site.ask(z.unknown(), 'PUT', '/api/payout-account', details);
  }

  look(): Promise<OwnerListing> {
    return this.site.ask(ownerListingSchema, 'GET', `/api/${this.resource}`);
  }

  async #uploadPhoto(): Promise<string> {
    const picture = sharp({ create: { width: 64, height: 48, channels: 3, background: 'teal' } });
    const form = new FormData();
    form.set('photo', new Blob([new Uint8Array(await picture.jpeg().toBuffer())]), 'item.jpg');
    return (await this.site.ask(photoSchema, 'POST', '/api/photos', form)).photo_id;
  }

  async #draft(photoId: string): Promise<void> {
    const created = await this.site.ask(createdSchema, 'POST', '/api/listings', { photo_ids: [photoId] });
    this.resource = `listings/${created.listing_id}`;
    while ((await this.look()).status !== 'LISTING') await sleep(LOOK_EVERY_MS);
  }
}
