import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Random } from '../shared/random.ts';
import type { Client } from './client.ts';

/** Long enough for a refund's or a payout's workflow to be caught while it waits. */
const PAY_OUT_EVERY_MS = 3_000;
const SHARE_OF_TRANSFERS_FAILED = 0.15;

const pendingSchema = z
  .object({ items: z.array(z.object({ id: z.string(), status: z.string() })) })
  .transform(({ items }) => items.filter(({ status }) => status === 'pending'));

/** Pays out the sandbox's pending refunds, and most of its pending transfers, for as long as the drill runs. */
export async function playBank(sandbox: Client, random: Random): Promise<never> {
  for (; ; await sleep(PAY_OUT_EVERY_MS))
    for (const book of ['refunds', 'transfers'])
      for (const { id } of await sandbox.ask(pendingSchema, 'GET', `/v1/${book}?count=100`)) {
        const outcome = book === 'transfers' && random() < SHARE_OF_TRANSFERS_FAILED ? 'fail' : 'process';
        await sandbox.send('POST', `/sandbox/razorpay/${book}/${id}/${outcome}`);
      }
}
