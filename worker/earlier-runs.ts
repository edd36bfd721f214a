import { WorkflowNotFoundError, type Client, type WorkflowHandle } from '@temporalio/client';
import type { Logger } from 'pino';
import type { Db } from '../db/database.ts';
import { findDeal } from '../db/deals/read.ts';
import { stepDeal, withDeal } from '../db/deals/steps.ts';
import { findNegotiation, markBidding } from '../db/negotiations.ts';
import { cancelStep } from '../shared/deal/decide.ts';
import { RUN_FORMAT } from '../shared/runs.ts';
import { TASK_QUEUE } from '../shared/temporal.ts';

/** Format 1 kept a cancellation that the courier had yet to confirm in the parcel's history alone. */
async function keepCancelRequest(db: Db, parcel: WorkflowHandle): Promise<void> {
  const { events } = await parcel.fetchHistory();
  const isAsked = events?.some(
    (event) =>
      event.workflowExecutionSignaledEventAttributes?.signalName === 'cancelShipment' ||
      event.workflowExecutionCancelRequestedEventAttributes,
  );
  const found = isAsked && (await findDeal(db, 'shipmentId', parcel.workflowId));
  if (found)
    await withDeal(db, found.deal.id, (tx, stored) =>
      stepDeal(tx, stored, cancelStep(stored.deal, 'unknown'), { atMs: Date.now() }),
    );
}

/** No code here can replay a run of another format. Reconciliation then starts each again from its rows. */
export async function endRunsOfOtherFormats(client: Client, db: Db, log: Logger): Promise<void> {
  const running = client.workflow.list({
    query: `ExecutionStatus = 'Running' AND TaskQueue = '${TASK_QUEUE}'`,
  });
  for await (const { workflowId, runId, type, memo } of running) {
    if (memo?.format === RUN_FORMAT.format) continue;
    // An auction that had yet to store its first round was known to Temporal alone.
    const auction = type === 'negotiation' && (await findNegotiation(db, workflowId));
    if (auction) await markBidding(db, auction.id, auction.ownerId);
    const handle = client.workflow.getHandle(workflowId, runId);
    if (type === 'fulfilment') await keepCancelRequest(db, handle);
    await handle.terminate('Upgraded: it is started again from its rows').catch((error: unknown) => {
      if (!(error instanceof WorkflowNotFoundError)) throw error;
    });
    log.info({ workflowId }, 'ended a run of another format');
  }
}
