import { z } from 'zod';
import { RULINGS } from '../deal/operator.ts';
import { PAYOUT_STATUSES } from '../deal/payout.ts';
import { dealViewSchema } from '../deal/schemas.ts';
import { amountField, rupeesField, textField, timeField } from '../fields.ts';
import { ACCOUNTS } from '../ledger/postings.ts';
import { NEED_KINDS } from './attention.ts';

export const reasonField = textField(500).describe(
  'Those whom it affects read it, and it goes into the audit log',
);

export const rulingSchema = z.object({
  action: z.enum(RULINGS, `must be one of ${RULINGS.join(', ')}`),
  amount: amountField().optional().describe('For a refund of part of the money'),
  reason: reasonField,
});

const caseCardSchema = dealViewSchema
  .pick({ deal_id: true, title: true, amount: true, label: true, tone: true, created_at: true })
  .extend({
    needs: z.array(z.object({ kind: z.enum(NEED_KINDS), text: z.string(), due_at: timeField.nullable() })),
  });

const personSchema = z.object({
  user_id: z.string().nullable(),
  name: z.string(),
  email: z.string().nullable().describe('Null for a guest'),
});

export const caseSchema = caseCardSchema
  .extend(
    dealViewSchema.pick({
      description: true,
      sku: true,
      quantity: true,
      delivery_days: true,
      warranty_months: true,
      addons: true,
      listing_id: true,
      delivery_address: true,
      photo_url: true,
      condition: true,
      defects: true,
      awb: true,
      problem: true,
      timeline: true,
      messages: true,
    }).shape,
  )
  .extend({
    buyer: personSchema,
    seller: personSchema,
    payment_id: z.string().nullable(),
    payout_status: z.enum(PAYOUT_STATUSES),
    refundable: rupeesField,
    rulings: z.array(z.enum(RULINGS)).describe('Those that it would take now'),
    ledger: z.array(
      z.object({
        seq: z.int(),
        at: timeField,
        kind: z.string(),
        account: z.enum(ACCOUNTS),
        amount: rupeesField.describe('Debits are positive'),
      }),
    ),
    workflows_url: z.string().nullable(),
  })
  .meta({ id: 'Case' });

export const caseListSchema = z.object({ deals: z.array(caseCardSchema) });

export const overviewSchema = caseListSchema.extend({
  more_deals: z.int().describe('How many more need a person than are listed'),
  providers: z.array(z.object({ text: z.string(), since: timeField })).describe('Those that are refusing us'),
  sales: rupeesField.describe('Less what was given back'),
  held: rupeesField.describe("Sellers' shares that are not yet released"),
  commission: rupeesField,
});

export const auditLogSchema = z.object({
  entries: z.array(
    z.object({
      entry_id: z.string(),
      at: timeField,
      operator: z.string(),
      action: z.string(),
      subject: z.string(),
      path: z.string().nullable(),
      reason: z.string(),
    }),
  ),
  next: z.string().nullable().describe('Pass as `before` for the next page'),
});

export type CaseCard = z.infer<typeof caseCardSchema>;
export type Case = z.infer<typeof caseSchema>;
export type CaseList = z.infer<typeof caseListSchema>;
export type AuditLog = z.infer<typeof auditLogSchema>;
