import type { Client } from '@temporalio/client';
import type { Logger } from 'pino';
import { startUnlessRunning } from '../activities/runs.ts';
import type { Database } from '../db/database.ts';
import { withoutQueryValues } from '../db/errors.ts';
import { MAIL, mailDue } from '../db/notices.ts';
import { emailRun } from '../shared/runs.ts';

/**
 * Starts an `email` workflow as soon as a notice is stored, whichever process stored it. One that is missed here
 * is started by reconciliation. Returns the function that stops it.
 */
export async function startMailOnNotices(
  database: Database,
  client: Client,
  log: Logger,
): Promise<() => Promise<void>> {
  let started = new Set<string>();
  let working = Promise.resolve();
  let isQueued = false;

  async function startDue(): Promise<void> {
    isQueued = false;
    const due = await mailDue(database.db);
    for (const { id, dealId } of due)
      if (!started.has(id)) await startUnlessRunning(client, emailRun(id, dealId));
    started = new Set(due.map(({ id }) => id));
  }

  await database.listen((id) => {
    if (isQueued || (id !== null && id !== MAIL)) return;
    isQueued = true;
    working = working
      .then(startDue)
      .catch((error: unknown) =>
        log.warn({ cause: String(withoutQueryValues(error)) }, 'could not start the mail'),
      );
  });
  return () => working.then(() => void (isQueued = true));
}
