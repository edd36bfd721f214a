import type { RequestHandler } from 'express';
import { z } from 'zod';
import type { Db } from '../db/database.ts';
import { seededRandom, type Random } from '../shared/random.ts';
import { Book } from './books.ts';
import { Refusal } from './refusal.ts';

const share = z.number().min(0).max(1).default(0);

export const faultsSchema = z.strictObject({
  seed: z.string().max(100).default('sandbox'),
  /** Only calls whose method and path hold this text, such as "POST /v1/orders", meet the first three faults and `wrong_key`. */
  only: z.string().max(100).default(''),
  lost_reply: share,
  rate_limited: share,
  server_error: share,
  duplicate_webhook: share,
  late_webhook: share,
  reordered_webhook: share,
  dropped_webhook: share,
  /** Razorpay's documents give three different answers for a receipt that is used again. */
  repeated_receipt: z.enum(['new_order', 'refuse', 'first_order']).default('new_order'),
  refunds: z.enum(['processed', 'pending', 'failed', 'refused', 'low_balance']).default('processed'),
  transfers: z.enum(['processed', 'pending', 'fails_later', 'refused']).default('processed'),
  /** The site then has only what its payments brought in. */
  no_float: z.boolean().default(false),
  /** Sellers have drawn what was released to them, so it cannot be reversed. */
  seller_balance_short: z.boolean().default(false),
  route_disabled: z.boolean().default(false),
  /** What becomes of a linked account once it is given a bank account. */
  bank_accounts: z.enum(['activated', 'under_review', 'needs_clarification', 'refused']).default('activated'),
  /** A new linked account then takes no transfer for 24 hours, as at Razorpay. */
  accounts_cool: z.boolean().default(false),
  /** The status with which Razorpay refuses even the right keys, as after they are regenerated. */
  wrong_key: z.literal([400, 401]).nullable().default(null),
  /** How many payment links the account may ever make. Razorpay's test mode allows 30; a demo must not run dry. */
  link_limit: z.int().min(0).nullable().default(null),
  lists: z.enum(['newest_first', 'oldest_first']).default('newest_first'),
  fee_bearer: z.enum(['platform', 'customer']).default('platform'),
  refuse_orders: z.boolean().default(false),
  /** The share of Shiprocket's booking calls that fail inside a 200. */
  error_as_200: share,
  courier_password_changed: z.boolean().default(false),
  courier_wallet_empty: z.boolean().default(false),
  /** Shiprocket's users report the first two answers to tracking a cancelled airway bill. */
  cancelled_awb: z.enum(['error_500', 'error_in_200', 'scan']).default('error_500'),
  /** Parcels then move only when someone advances them. */
  parcels_stand_still: z.boolean().default(false),
});

export type Faults = z.infer<typeof faultsSchema>;
type Share = { [Name in keyof Faults]: Faults[Name] extends number ? Name : never }[keyof Faults];

const book = new Book<{ id: string; faults: Faults }>('faults');

/** The switches are stored, so they hold for every process. Each process rolls its own seeded dice. */
export class FaultSwitches {
  #dice: { seed: string; random: Random } | undefined;

  async read(db: Db): Promise<Faults> {
    return faultsSchema.parse((await book.find(db, 'faults'))?.faults ?? {});
  }

  async set(db: Db, faults: Faults): Promise<void> {
    await book.save(db, { id: 'faults', faults });
    this.#dice = undefined;
  }

  strikes(faults: Faults, name: Share): boolean {
    if (this.#dice?.seed !== faults.seed)
      this.#dice = { seed: faults.seed, random: seededRandom(faults.seed) };
    return faults[name] > 0 && this.#dice.random() < faults[name];
  }

  middleware(db: Db): RequestHandler {
    return async (request, response, next) => {
      const faults = await this.read(db);
      if (!`${request.method} ${request.originalUrl}`.includes(faults.only)) return next();
      if (faults.wrong_key !== null && !request.baseUrl.startsWith('/v1/external'))
        throw new Refusal('The api key provided is invalid', faults.wrong_key);
      if (this.strikes(faults, 'rate_limited')) {
        return void response
          .status(429)
          .json({ error: { code: 'BAD_REQUEST_ERROR', description: 'Too many requests' } });
      }
      if (this.strikes(faults, 'server_error')) return void response.status(502).send('<h1>Bad gateway</h1>');
      // The call takes effect, and the connection then breaks in place of the reply.
      if (this.strikes(faults, 'lost_reply')) response.end = () => response.destroy();
      next();
    };
  }
}
