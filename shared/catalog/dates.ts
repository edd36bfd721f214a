import { UserError } from '../user-error.ts';
import type { Row } from './table.ts';
import { quote } from './text.ts';
import { unreadable, word } from './values.ts';

const INDIAN_OFFSET = '+05:30';

const DATE_AND_TIME =
  /^(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?:[t ](\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(am|pm)? ?(z|[+-]\d\d:?\d\d)?)?$/;

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const NAMED_MONTH = /^(?:(\d{1,2})[ -]([a-z]{3,9})|([a-z]{3,9}) (\d{1,2})),?[ -](\d{4}|\d\d),?/;

/** Rewrites "5 Feb 2027", "05-Feb-27" and "February 5, 2027" in digits, and leaves the rest as it is. */
function withNumberedMonth(text: string): string {
  const [date = '', dayBefore, nameAfter, nameBefore, dayAfter, year = ''] = NAMED_MONTH.exec(text) ?? [];
  const month = MONTHS.findIndex((name) => (nameAfter ?? nameBefore)?.startsWith(name)) + 1;
  if (month === 0) return text;
  return `${year.padStart(4, '20')}-${month}-${dayBefore ?? dayAfter}${text.slice(date.length)}`;
}

const twoDigits = (value: string | number): string => String(value).padStart(2, '0');

/** A spreadsheet rewrites dates in its own order, which shows only when the day is past the 12th. */
function toIsoDay(first: string, second: string, third: string): string | null {
  if (first.length === 4) return `${first}-${twoDigits(second)}-${twoDigits(third)}`;
  if (
    third.length !== 4 ||
    (Number(first) !== Number(second) && Math.max(Number(first), Number(second)) <= 12)
  )
    return null;
  const [month, day] = Number(first) > 12 ? [second, first] : [first, second];
  return `${third}-${twoDigits(month)}-${twoDigits(day)}`;
}

/** An ISO instant, or null when blank. A date with no time covers its whole day in India. */
export function readSaleDate(row: Row, field: 'saleStarts' | 'saleEnds'): string | null {
  const text = word(row, field);
  if (text === '') return null;
  const [matched, first = '', second = '', third = '', hours, minutes, seconds = '00', half, zone] =
    DATE_AND_TIME.exec(withNumberedMonth(text)) ?? [];
  if (matched !== undefined) {
    const day = toIsoDay(first, second, third);
    if (day === null) {
      throw new UserError(
        `line ${row.line}: the date ${quote(text)} can be read in more than one order; write it as YYYY-MM-DD`,
      );
    }
    const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : hours;
    const edgeOfDay = field === 'saleStarts' ? '00:00:00' : '23:59:59.999';
    const time = hour === undefined ? edgeOfDay : `${twoDigits(hour)}:${minutes}:${seconds}`;
    const instant = new Date(`${day}T${time}${zone?.toUpperCase() ?? INDIAN_OFFSET}`);
    // Date rolls 31 February into March.
    if (!Number.isNaN(instant.getTime()) && new Date(day).toISOString().startsWith(day)) {
      return instant.toISOString();
    }
  }
  throw unreadable(row, field, 'sale date', 'a date written as YYYY-MM-DD');
}
