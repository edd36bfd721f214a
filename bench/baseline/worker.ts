// A worker with the SDK's defaults and none of the product, in a process of its own as the product's is.
import { fileURLToPath } from 'node:url';
import { NativeConnection, Worker } from '@temporalio/worker';
import { WORKFLOW_POLLS } from '../../shared/temporal.ts';

// Its argument names its queue. The one called `tuned` polls as the product's worker does.
const [taskQueue = 'baseline'] = process.argv.slice(2);
const worker = await Worker.create({
  connection: await NativeConnection.connect({ address: process.env.TEMPORAL_ADDRESS }),
  taskQueue,
  ...(taskQueue === 'tuned' && WORKFLOW_POLLS),
  workflowsPath: fileURLToPath(new URL('workflow.ts', import.meta.url)),
  activities: { nothing: async (): Promise<void> => {} },
});
console.log('the baseline worker is running');
await worker.run();
