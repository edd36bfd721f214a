import { z } from 'zod';
import { rupeesField, timeField } from '../fields.ts';
import { PAPER_KINDS } from './paper.ts';

export const paperListSchema = z.object({
  papers: z
    .array(
      z.object({
        kind: z.enum([...PAPER_KINDS, 'receipt']),
        title: z.string(),
        number: z.string().nullable().describe('Null for a receipt'),
        issued_at: timeField,
        amount: rupeesField,
        note: z.string().nullable().describe('What a credit note is for, or that an invoice was replaced'),
        url: z.string().describe('Its PDF'),
      }),
    )
    .describe('Oldest first. Empty until the deal is paid'),
});

export type PaperList = z.infer<typeof paperListSchema>;
