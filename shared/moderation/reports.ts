import { z } from 'zod';
import { textField } from '../fields.ts';

export const SUBJECT_KINDS = ['listing', 'item', 'shop', 'chat'] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export const REPORT_REASONS = ['scam', 'counterfeit', 'forbidden', 'misleading', 'abuse', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const REPORT_REASON_NAMES: Record<ReportReason, string> = {
  scam: 'A scam',
  counterfeit: 'A counterfeit, or a false name',
  forbidden: 'Illegal or stolen goods',
  misleading: 'Wrong or misleading',
  abuse: 'Abuse or threats',
  other: 'Something else',
};

export const MAX_REPORT_LENGTH = 1_000;

export const reportSchema = z
  .object({
    subject_id: z.guid('must be the id of a listing, an item, a shop or a chat').toLowerCase(),
    reason: z.enum(REPORT_REASONS, `must be one of ${REPORT_REASONS.join(', ')}`),
    words: textField(MAX_REPORT_LENGTH, 0).default('').describe('Only operators read them'),
  })
  .refine(({ reason, words }) => reason !== 'other' || words !== '', {
    path: ['words'],
    error: 'must say what is wrong',
  });
