import { z } from 'zod';
import { isPublic } from '../../db/listings.ts';
import { fileReport } from '../../db/moderation/reports.ts';
import { findSubject, type Subject } from '../../db/moderation/subjects.ts';
import { maskListingText } from '../../shared/listing/contacts.ts';
import { reportSchema } from '../../shared/moderation/reports.ts';
import { DAY_MS } from '../../shared/time.ts';
import { requireUser } from '../accounts/caller.ts';
import { holdersOf, spend, type Limit } from '../http/limits.ts';
import { notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';

const REPORTS: Limit = { of: 'reports a day', windowMs: DAY_MS, max: { person: 10, address: 600 } };

/** What this person knows it as, or null if they cannot see it. A chat's listing may be off show by now. */
function titleFor(subject: Subject | undefined, userId: string): string | null {
  if (!subject?.kind) return null;
  if (subject.kind === 'chat')
    return [subject.conversation.buyerId, subject.listing.ownerId].includes(userId)
      ? 'A chat that you reported'
      : null;
  const isShown = subject.kind === 'listing' ? isPublic(subject.listing) : subject.bars.length === 0;
  return isShown ? maskListingText(subject.title) : null;
}

export const reportRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/reports',
      summary: "Report a listing, a shop's item, a shop or one of your chats. Only operators learn who did",
      body: reportSchema,
      replies: { 201: z.object({ report_id: z.string() }) },
    },
    async ({ db }, { caller, body: { subject_id: subjectId, reason, words }, requestId: id }) => {
      const reporterId = requireUser(caller);
      const subject = await findSubject(db, subjectId);
      const title = titleFor(subject, reporterId);
      if (!subject || title === null) throw notFound('listing, item, shop or chat');
      if ('ownerId' in subject && subject.ownerId === reporterId) throw new Problem(409, 'This is your own.');
      await spend(db, REPORTS, holdersOf(caller));
      if (!(await fileReport(db, { id, reporterId, subjectId, title, reason, words })))
        throw new Problem(409, 'You have reported this already. Your inbox will have the outcome.');
      return [201, { report_id: id }];
    },
  ),
];
