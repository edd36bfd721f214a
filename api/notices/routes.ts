import { z } from 'zod';
import { countWaiting, markSeen, pastNotices, waitingNotices, type NoticeRow } from '../../db/notices.ts';
import { pathOf } from '../../shared/notice/notice.ts';
import { inboxSchema, seenSchema, type Notice } from '../../shared/notice/schemas.ts';
import { requireUser } from '../accounts/caller.ts';
import { pageOf, pageQuerySchema } from '../http/paging.ts';
import { route, type Route } from '../http/route.ts';

const PAGE_SIZE = 30;

export function noticeView(row: NoticeRow): Notice {
  const { id, createdAt, kind, title, text, dealId, conversationId, ask, dueAt, isOpen, isSeen } = row;
  return {
    notice_id: id,
    at: createdAt.toISOString(),
    kind,
    title,
    text,
    path: pathOf(row),
    deal_id: dealId,
    conversation_id: conversationId,
    message_id: row.messageId,
    step: isOpen && ask !== null ? { text: ask, due_at: dueAt?.toISOString() ?? null } : null,
    is_seen: isSeen,
  };
}

export const noticeRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/notices',
      summary: 'Your inbox',
      query: pageQuerySchema,
      replies: { 200: inboxSchema },
    },
    async ({ db }, { caller, query }) => {
      const userId = requireUser(caller);
      const { page, next } = pageOf(
        await pastNotices(db, userId, query.before, PAGE_SIZE + 1),
        PAGE_SIZE,
        (row) => row.id,
      );
      const to_do = (await waitingNotices(db, userId)).map(noticeView);
      return [200, { badge: await countWaiting(db, userId), to_do, notices: page.map(noticeView), next }];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/notices/seen',
      summary: 'Mark notices as seen. One that asks for a step stays until it is taken',
      body: seenSchema,
      allowsSuspended: true,
      replies: { 200: z.object({ badge: z.int() }) },
    },
    async ({ db }, { caller, body }) => {
      const userId = requireUser(caller);
      await markSeen(db, userId, { ids: body.notice_ids, dealId: body.deal_id });
      return [200, { badge: await countWaiting(db, userId) }];
    },
  ),
];
