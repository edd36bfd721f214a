import { setHandler } from '@temporalio/workflow';
import { isAnswering } from './messages.ts';

/** Ends at once. Only a live worker can answer a query about it, and a query adds nothing to any history. */
export async function healthCheck(): Promise<void> {
  setHandler(isAnswering, () => true);
}
