import { setTimeout as sleep } from 'node:timers/promises';
import { eq, inArray, lte, sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { sandboxWebhooks } from '../db/schema/sandbox.ts';
import type { FaultSwitches } from './faults.ts';

const POLL_MS = 400;
const MAX_ATTEMPTS = 8;
const LATE_BY_MS = 15_000;
const OVERTAKEN_BY_MS = 1_000;

export interface Webhook {
  path: string;
  headers: Record<string, string>;
  body: string;
}

/** Stored with the change that it reports, so it is sent at least once. */
export async function queueWebhook(tx: Db, switches: FaultSwitches, webhook: Webhook): Promise<void> {
  const faults = await switches.read(tx);
  if (switches.strikes(faults, 'dropped_webhook')) return;
  const delayMs =
    (switches.strikes(faults, 'late_webhook') ? LATE_BY_MS : 0) +
    (switches.strikes(faults, 'reordered_webhook') ? OVERTAKEN_BY_MS : 0);
  const row = { ...webhook, dueAt: new Date(Date.now() + delayMs) };
  await tx.insert(sandboxWebhooks).values(switches.strikes(faults, 'duplicate_webhook') ? [row, row] : [row]);
}

async function deliverDue(db: Db, siteUrl: string): Promise<void> {
  const due = db
    .select({ id: sandboxWebhooks.id })
    .from(sandboxWebhooks)
    .where(lte(sandboxWebhooks.dueAt, new Date()))
    .orderBy(sandboxWebhooks.dueAt)
    .limit(50)
    .for('update', { skipLocked: true });
  // Taking a webhook also books its retry, so one whose sender dies is sent again.
  const taken = await db
    .update(sandboxWebhooks)
    .set({ attempts: sql`attempts + 1`, dueAt: sql`now() + interval '5 seconds' * 2 ^ attempts` })
    .where(inArray(sandboxWebhooks.id, due))
    .returning();
  for (const { id, path, headers, body, attempts } of taken.toSorted((a, b) => a.id - b.id)) {
    const request = { method: 'POST', headers: { ...headers, 'content-type': 'application/json' }, body };
    const isDelivered = await fetch(siteUrl + path, { ...request, signal: AbortSignal.timeout(5_000) }).then(
      (response) => response.text().then(() => response.ok),
      () => false,
    );
    if (isDelivered || attempts >= MAX_ATTEMPTS)
      await db.delete(sandboxWebhooks).where(eq(sandboxWebhooks.id, id));
  }
}

/** Sends webhooks to the site until the returned function is called. `beforeEachRound` may queue more. */
export function deliverWebhooks(
  db: Db,
  siteUrl: string,
  beforeEachRound: () => Promise<void>,
): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async (): Promise<void> => {
    while (!stopping.signal.aborted) {
      // If the database is down, the next round tries again.
      await beforeEachRound()
        .then(() => deliverDue(db, siteUrl))
        .catch(() => {});
      await sleep(POLL_MS, undefined, { signal: stopping.signal }).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
