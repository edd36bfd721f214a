import { CancellationScope } from '@temporalio/workflow';
import { decision } from './calls.ts';
import { showStatus } from './operator.ts';

const CHUNKS_A_STEP = 8;

/** Applies a previewed file, all or nothing. Its id is made from the shop's, so a shop runs one at a time. */
export async function catalogImport(shopId: string, importId: string): Promise<void> {
  try {
    const chunks = await decision('Measure the file').countChunks(importId);
    if (chunks === null) return;
    for (let from = 0; from < chunks; from += CHUNKS_A_STEP) {
      const to = Math.min(from + CHUNKS_A_STEP, chunks);
      showStatus('IMPORTING', `${from} of ${chunks} parts are written.`);
      await decision(`Write parts ${from + 1} to ${to}, unseen`).writeChunks(importId, from, to);
    }
    await decision('Switch to the new catalogue').endImport(importId, 'finished');
  } catch (error) {
    showStatus('ABANDONED', 'The catalogue is as it was, and open to edits.');
    await CancellationScope.nonCancellable(() =>
      decision('Unlock the catalogue').endImport(importId, 'abandoned'),
    );
    throw error;
  }
  showStatus('IMPORTED', 'The new catalogue is live.');
  await decision('Delete what it replaced').pruneImport(shopId, importId);
}
