import { CancellationScope } from '@temporalio/workflow';
import { decision } from './calls.ts';
import { showStatus } from './operator.ts';

const CHUNKS_A_STEP = 8;

const step: typeof decision = (summary) => decision(summary, 'background');

/** Applies a previewed file, all or nothing. Its id is made from the shop's, so a shop runs one at a time. */
export async function catalogImport(shopId: string, importId: string): Promise<void> {
  try {
    const chunks = await step('Measure the file').countChunks(importId);
    if (chunks === null) return;
    for (let from = 0; from < chunks; from += CHUNKS_A_STEP) {
      const to = Math.min(from + CHUNKS_A_STEP, chunks);
      showStatus('IMPORTING', `${from} of ${chunks} parts are written.`);
      await step(`Write parts ${from + 1} to ${to}, unseen`).writeChunks(importId, from, to);
    }
    await step('Switch to the new catalogue').endImport(importId, 'finished');
  } catch (error) {
    showStatus('ABANDONED', 'The catalogue is as it was, and open to edits.');
    await CancellationScope.nonCancellable(() =>
      step('Unlock the catalogue').endImport(importId, 'abandoned'),
    );
    throw error;
  }
  showStatus('IMPORTED', 'The new catalogue is live.');
  await step('Delete what it replaced').pruneImport(shopId, importId);
}
