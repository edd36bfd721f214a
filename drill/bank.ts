import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Client } from './client.ts';

/** Long enough for a refund's workflow to be caught while it waits. */
const PAY_OUT_EVERY_MS = 3_000;

const refundsSchema = z.object({ items: z.array(z.object({ id: z.string(), status: z.string() })) });

/** Pays out the sandbox's pending refunds, for as long as the drill runs. */
export async function payOutRefunds(sandbox: Client): Promise<never> {
  for (; ; await sleep(PAY_OUT_EVERY_MS)) {
    const { items } = await sandbox.ask(refundsSchema, 'GET', '/v1/refunds?count=100');
    for (const { id, status } of items)
      if (status === 'pending') await sandbox.send('POST', `/sandbox/razorpay/refunds/${id}/process`);
  }
}
