import { setTimeout as sleep } from 'node:timers/promises';
import { dropExpiredLinks } from './accounts/access.ts';
import { dropStaleCounters } from './counters.ts';
import type { Db } from './database.ts';
import { dropOldPreviews } from './imports.ts';
import { sweepSomePhotos } from './photos.ts';
import { dropOldRequests } from './requests.ts';

const REST_MS = 50;

/** Deletes what nothing needs any more. Any number of processes may do so at once. */
export async function sweep(db: Db): Promise<void> {
  for (const drop of [dropStaleCounters, dropOldRequests, dropExpiredLinks, dropOldPreviews]) await drop(db);
  while (await sweepSomePhotos(db)) await sleep(REST_MS);
}
