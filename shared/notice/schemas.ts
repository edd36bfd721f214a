import { z } from 'zod';
import { timeField } from '../fields.ts';

export const NOTICE_KINDS = ['deal', 'message', 'escalation', 'blocked', 'question', 'account'] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

const noticeSchema = z.object({
  notice_id: z.string(),
  at: timeField,
  kind: z.enum(NOTICE_KINDS),
  title: z.string().describe('What it is about, such as the goods'),
  text: z.string(),
  path: z.string().describe('The page to open'),
  deal_id: z.string().nullable(),
  conversation_id: z.string().nullable(),
  message_id: z.string().nullable().describe('For a question: the message to answer'),
  step: z
    .object({ text: z.string(), due_at: timeField.nullable() })
    .nullable()
    .describe('What it asks of you, until that is done or no longer wanted'),
  is_seen: z.boolean(),
});

export const inboxSchema = z.object({
  badge: z.int().describe('How many notices ask for a step or are unseen'),
  to_do: z.array(noticeSchema).describe('Those that ask for a step, the soonest due first; at most 200'),
  notices: z.array(noticeSchema).describe('The others, newest first'),
  next: z.string().nullable().describe('Pass as `before` for the next page of `notices`'),
});

export const seenSchema = z.object({
  notice_ids: z.array(z.guid('must be the id of a notice')).max(500, 'must name at most 500').default([]),
  deal_id: z.guid('must be the id of a deal').optional().describe('Also every notice about this deal'),
});

export type Notice = z.infer<typeof noticeSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
