import { indianDate } from '../deal/slots.ts';
import type { Draft, PaperKind } from './paper.ts';

const LETTERS: Record<PaperKind, string> = { tax_invoice: 'I', bill_of_supply: 'B', credit_note: 'C' };

/** "2627", from 1 April 2026 to 31 March 2027 in India. */
function financialYear(atMs: number): string {
  const date = indianDate(atMs);
  const first = Number(date.slice(2, 4)) - (date.slice(5) < '04-01' ? 1 : 0);
  return `${first}${first + 1}`;
}

/**
 * Tests have series of their own, so that they leave no gap in a real one. `shopMark`, of three characters, keeps
 * apart two shops that share a GSTIN.
 */
export function seriesOf(
  { kind, isTest }: Pick<Draft, 'kind' | 'isTest'>,
  shopMark: string,
  atMs: number,
): string {
  return `${isTest ? 'T' : ''}${LETTERS[kind]}${shopMark}/${financialYear(atMs)}`;
}

/** Rule 46 allows sixteen characters. */
export function numberIn(series: string, serial: number): string {
  return `${series}/${String(serial).padStart(5, '0')}`;
}
