import { randomUUID } from 'node:crypto';
import { WorkflowFailedError } from '@temporalio/client';
import { rootCause } from '@temporalio/common';
import { z } from 'zod';
import type { Ruling } from '../../shared/deal/operator.ts';
import { amountField, textField } from '../../shared/fields.ts';
import { rulingRun, type Run } from '../../shared/runs.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { UserError } from '../../shared/user-error.ts';
import { parseEnvironment, parseSettings, readEnvironment } from '../settings.ts';
import { Stack } from '../stack/stack.ts';
import { openTemporalClient, temporalTarget } from '../stack/temporal-client.ts';

const WAIT_MS = 20 * SECOND_MS;

const rulingSchema = z.object({
  deal: z.guid("must be a deal's whole id").lowercase(),
  reason: textField(500),
  amount: amountField().optional(),
});

/** Through Temporal, since the embedded database is open to the site's own process only. */
async function runOnSite({ type, options }: Run): Promise<void> {
  const stack = new Stack(parseSettings(readEnvironment()));
  const address = stack.settings.TEMPORAL_ADDRESS ?? `127.0.0.1:${stack.settings.TEMPORAL_PORT}`;
  const { client } = openTemporalClient(stack, temporalTarget(stack.settings, address));
  try {
    const run = await client.workflow.start(type, options).catch(() => {
      throw new UserError(`cannot reach Temporal at ${address}. Is the site running?`);
    });
    await client
      .withDeadline(Date.now() + WAIT_MS, () => run.result())
      .catch((error: unknown) => {
        throw new UserError(
          error instanceof WorkflowFailedError
            ? (rootCause(error.cause) ?? error.message)
            : `no worker has answered yet. The step is kept, as workflow ${options.workflowId}`,
        );
      });
  } finally {
    await stack.stop();
  }
}

export async function rule({
  action,
  ...typed
}: {
  action: Ruling['action'];
  deal: string;
  reason: string;
  amount?: string;
}): Promise<void> {
  const { deal, reason, amount } = parseEnvironment(rulingSchema, typed);
  await runOnSite(
    rulingRun(randomUUID(), { dealId: deal, action, note: reason, amountPaise: amount ?? null }),
  );
  console.log('Done. Those whom it affects have been told.');
}
