import { z } from 'zod';
import { amountField, rupeesField, textField, timeField } from '../fields.ts';
import { MAX_REMARK_LENGTH } from '../lengths.ts';
import { MAX_PHOTOS } from '../listing/kinds.ts';
import { PARTIES, PROBLEM_REASONS } from './events.ts';

export const REMEDIES = ['refund', 'return', 'part_refund', 'contest'] as const;
export type Remedy = (typeof REMEDIES)[number];

const photo_ids = z
  .array(z.guid('must be the ids of photos').lowercase(), 'must be a list of photo ids')
  .max(MAX_PHOTOS, `must hold at most ${MAX_PHOTOS} photos`)
  .default([]);

export const remarkSchema = z.object({ text: textField(MAX_REMARK_LENGTH, 0).default(''), photo_ids });

export const problemReportSchema = z.object({
  reason: z.enum(PROBLEM_REASONS, `must be one of ${PROBLEM_REASONS.join(', ')}`),
  text: textField(MAX_REMARK_LENGTH),
  photo_ids,
});

export const problemAnswerSchema = remarkSchema.extend({
  remedy: z.enum(REMEDIES, `must be one of ${REMEDIES.join(', ')}`),
  amount: amountField().optional().describe('For `part_refund`'),
});

export const problemViewSchema = z.object({
  reason: z.enum(PROBLEM_REASONS),
  offer: rupeesField.nullable().describe('The part refund that the seller offered'),
  return_awb: z.string().nullable(),
  remarks: z.array(
    z.object({
      at: timeField,
      author: z.enum(PARTIES),
      text: z.string(),
      photos: z.array(z.object({ photo_id: z.string(), url: z.string(), thumbnail_url: z.string() })),
    }),
  ),
});

export type RemarkInput = z.infer<typeof remarkSchema>;
export type ProblemReport = z.infer<typeof problemReportSchema>;
export type ProblemAnswer = z.infer<typeof problemAnswerSchema>;
