// The API sends these letters itself, so that no link is ever stored or enters a workflow's history.
import { setTimeout as sleep } from 'node:timers/promises';
import { hashOfEmail } from '../../db/operator/operators.ts';
import { mailboxOf, type Letter, type LinkKind } from '../../shared/account/letters.ts';
import { HOUR_MS, SECOND_MS } from '../../shared/time.ts';
import type { ApiContext } from '../context.ts';
import { spend, type Limit } from '../http/limits.ts';
import { Problem, unavailable } from '../http/problem.ts';
import type { Caller } from './caller.ts';

const RETRY_AFTER_SECONDS = [1, 2, 5, 15, 60, 300, 900];

const LETTERS: Limit = {
  of: 'such emails an hour',
  windowMs: HOUR_MS,
  max: { recipient: 5, mailbox: 20, address: 900 },
  advice: 'use one that was sent',
};

/**
 * Counts a letter whether or not one is then sent, so that the limit says nothing of who has an account. Returns the
 * function to call if the mail server fails, since an outage must not use up anyone's letters.
 */
export async function allowLetter(
  { db, mailer, site }: ApiContext,
  kind: LinkKind,
  to: string,
  { address }: Caller,
): Promise<() => Promise<never>> {
  if (!mailer && !site.is_local_only)
    throw new Problem(
      503,
      'This site cannot send email, so it cannot send you a link. Its operator must set SMTP_URL.',
    );
  const holders = { recipient: hashOfEmail(to), mailbox: hashOfEmail(mailboxOf(to)), address };
  const giveBack = await spend(db, LETTERS, holders, [kind]);
  return async () => {
    await giveBack();
    throw unavailable('The mail server');
  };
}

export async function send(
  { mailer, site, log }: ApiContext,
  { to, subject, text, link }: Letter,
): Promise<void> {
  if (mailer) await mailer.sendMail({ to: { name: '', address: to }, subject, text });
  else if (link !== null && site.is_local_only && log.level !== 'silent')
    log.child({}, { level: 'info' }).info({ link }, `${subject} (no SMTP_URL is set, so the link is here)`);
}

/** For a reply that must not wait for the mail server, or show by its timing that there was a letter. */
export function sendSoon(context: ApiContext, letter: Letter, waits = RETRY_AFTER_SECONDS): void {
  const [seconds, ...later] = waits;
  send(context, letter).catch(async ({ code }: NodeJS.ErrnoException) => {
    // The server's own words could hold the address.
    if (seconds === undefined) return context.log.warn({ code }, 'gave up on an email about an account');
    await sleep(seconds * SECOND_MS, null, { ref: false });
    sendSoon(context, letter, later);
  });
}
