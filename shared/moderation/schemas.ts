// What the console shows of accounts, and of whatever is reported or held.
import { z } from 'zod';
import { timeField } from '../fields.ts';
import { caseListSchema, overviewSchema, reasonField } from '../operator/schemas.ts';
import { REPORT_REASONS, SUBJECT_KINDS } from './reports.ts';

export const DECISIONS = ['take_down', 'put_back', 'approve', 'dismiss'] as const;
export type Decision = (typeof DECISIONS)[number];

export const decisionSchema = z.object({
  action: z.enum(DECISIONS, `must be one of ${DECISIONS.join(', ')}`),
  reason: reasonField,
  doubts_key: z
    .string()
    .nullish()
    .describe('To approve, pass the one that came with the words that you read'),
});

export const accountDecisionSchema = z.object({
  action: z.enum(['suspend', 'restore'], 'must be suspend or restore'),
  reason: reasonField,
});

const personSchema = z.object({
  user_id: z.string(),
  email: z.string().nullable().describe('Null for a guest'),
  is_operator: z.boolean(),
  suspended_for: z.string().nullable(),
});

const paidDeals = caseListSchema.shape.deals.describe('Paid and still open. No decision here touches them');

export const accountListSchema = z.object({ accounts: z.array(personSchema) });

export const accountSchema = personSchema.extend({
  goods: z.array(
    z.object({
      subject_id: z.string(),
      kind: z.enum(SUBJECT_KINDS),
      title: z.string(),
      is_barred: z.boolean(),
    }),
  ),
  paid_deals: paidDeals,
});

export const subjectSchema = z
  .object({
    subject_id: z.string(),
    kind: z.enum(SUBJECT_KINDS).nullable().describe('Null once it has been deleted'),
    title: z.string(),
    parent_id: z.string().nullable().describe("An item's shop, or a chat's listing"),
    passages: z.array(z.string()),
    price: z.string().nullable().describe('In rupees'),
    pictures: z.array(z.string()),
    messages: z.array(z.object({ seq: z.int(), at: timeField, author: z.string(), text: z.string() })),
    taken_down_for: z.string().nullable(),
    doubts: z.array(z.string()),
    doubts_key: z.string().nullable(),
    seller: personSchema.nullable(),
    buyer: personSchema.nullable(),
    reports: z.array(
      z.object({
        report_id: z.string(),
        at: timeField,
        by: personSchema,
        reason: z.enum(REPORT_REASONS),
        words: z.string(),
      }),
    ),
    paid_deals: paidDeals,
    decisions: z.array(z.enum(DECISIONS)).describe('Those that it would take now'),
  })
  .meta({ id: 'Subject' });

export const firstPageSchema = overviewSchema.extend({
  subjects: z.array(subjectSchema).describe('Reported, or held by the screen'),
  more_subjects: z.int(),
});

export type Person = z.infer<typeof personSchema>;
export type Account = z.infer<typeof accountSchema>;
export type AccountList = z.infer<typeof accountListSchema>;
export type SubjectView = z.infer<typeof subjectSchema>;
export type FirstPage = z.infer<typeof firstPageSchema>;
