import { DAY_MS } from '../time.ts';
import type { Category } from './kinds.ts';

const COUNTS = [
  'one|a|an|ek',
  'two|do',
  'three|teen',
  'four|char',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
];
const SPAN = new RegExp(
  `\\b(\\d+(?:\\.\\d)?|${COUNTS.join('|')}) ?(?:(years?|yrs?|saal|साल)|months?|mahine|महीने)`,
  'i',
);
const YEAR = /\b(19[89]\d|20\d\d)\b/;
const YEAR_MS = 365.25 * DAY_MS;

/** Reads "3 years old", "10 months" or "March 2022". A year is taken at its middle. */
export function yearsOld(age: string, nowMs: number): number | null {
  const [, count, inYears] = SPAN.exec(age) ?? [];
  if (count !== undefined) {
    const spelled = COUNTS.findIndex((words) => words.split('|').includes(count.toLowerCase())) + 1;
    return (spelled || Number(count)) / (inYears ? 1 : 12);
  }
  const year = YEAR.exec(age)?.[1];
  return year === undefined ? null : Math.max(0, (nowMs - Date.UTC(Number(year), 6)) / YEAR_MS);
}

const AMOUNT = String.raw`(?:(?:rs\.?|₹|inr) ?\d+(?:[,.]\d+)*(?: ?(?:k|lakhs?)\b)?|\d+(?:\.\d+)? ?(?:k|lakhs?)\b|\d+(?:,\d{2,3})+|(?!${YEAR.source})\d{4,})(?:/-| rupees| rs\b)?`;
const PRICE_PAID = new RegExp(
  String.raw`,? (?:(?:and )?(?:i )?paid|for|at) ${AMOUNT}(?!,?\d| ?k(?:m|ilo))| ${AMOUNT} (?:me|mein|ka|ki)(?= li| kharid)`,
  'gi',
);

/** "Bought in 2023 for Rs 45,000" tells the age without the price. */
export const withoutPricePaid = (sentence: string): string => sentence.replaceAll(PRICE_PAID, '');

const YEARLY_LOSS: Partial<Record<Category, number>> = {
  mobiles: 0.18,
  electronics: 0.15,
  appliances: 0.08,
  vehicles: 0.07,
};
const USUAL_YEARLY_LOSS = 0.05;
const LEAST_KEPT = 0.3;

/** The first year's loss is in the condition's share already. */
export function keptWithAge(category: Category | null, years: number): number {
  const kept = (1 - (YEARLY_LOSS[category ?? 'other'] ?? USUAL_YEARLY_LOSS)) ** Math.max(0, years - 1);
  return Math.max(LEAST_KEPT, Math.round(kept * 100) / 100);
}
