import { UserError } from '../user-error.ts';
import { oncePer } from '../once.ts';
import type { Row } from './row.ts';
import { unreadable } from './skip.ts';
import { quote } from './text.ts';

const INDIAN_OFFSET = '+05:30';

const DATE_AND_TIME =
  /^(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?:[t ](\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(am|pm)? ?(z|[+-]\d\d:?\d\d)?)?$/;

/** Google's and Meta's feeds give both ends in one cell. */
const BETWEEN_DATES = / ?\/ ?(?=\d{4}-\d\d-)| (?:to|-|–) /;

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

type End = 'saleStarts' | 'saleEnds';

/** A cell of sale dates that does not hold two gives null. */
function dateText(row: Row, end: End): string | null {
  if (row.text(end) !== '' || row.text('saleDates') === '') return row.word(end);
  const dates = row.word('saleDates').split(BETWEEN_DATES);
  return (dates.length === 2 && dates[end === 'saleStarts' ? 0 : 1]) || null;
}

const partsOf = (text: string | null): (string | undefined)[] =>
  DATE_AND_TIME.exec(withNumberedMonth(text ?? '')) ?? [];

/** A spreadsheet rewrites dates in its own order, which shows only when the day is past the 12th. */
function orderOf(first: string, second: string): 'day first' | 'month first' | null {
  if (first.length === 4) return null;
  return Number(first) > 12 ? 'day first' : Number(second) > 12 ? 'month first' : null;
}

const ordersIn = oncePer((file: Row[]) => {
  const dates = file.flatMap((row) => [dateText(row, 'saleStarts'), dateText(row, 'saleEnds')]).map(partsOf);
  const orders = dates.flatMap(([, first = '', second = '', year = '']) =>
    year.length === 4 ? (orderOf(first, second) ?? []) : [],
  );
  return [...new Set(orders)];
});

/** Null when neither the date nor the rest of its file shows the order. */
function toIsoDay(row: Row, first: string, second: string, third: string): string | null {
  if (first.length === 4) return `${first}-${twoDigits(second)}-${twoDigits(third)}`;
  const own = Number(first) === Number(second) ? 'day first' : orderOf(first, second);
  const orders = own ? [own] : ordersIn(row.file);
  if (third.length !== 4 || orders.length !== 1) return null;
  const [month, day] = orders[0] === 'day first' ? [second, first] : [first, second];
  return `${third}-${twoDigits(month)}-${twoDigits(day)}`;
}

/** An ISO instant, or null when blank. A date with no time covers its whole day in India. */
export function readSaleDate(row: Row, end: End): string | null {
  const text = dateText(row, end);
  if (text === '') return null;
  const [matched, first = '', second = '', third = '', hours, minutes, seconds = '00', half, zone] =
    partsOf(text);
  if (matched !== undefined) {
    const day = toIsoDay(row, first, second, third);
    if (day === null) {
      throw new UserError(
        `line ${row.line}: the date ${quote(matched)} can be read in more than one order; write it as YYYY-MM-DD`,
      );
    }
    const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : hours;
    const edgeOfDay = end === 'saleStarts' ? '00:00:00' : '23:59:59.999';
    const time = hour === undefined ? edgeOfDay : `${twoDigits(hour)}:${minutes}:${seconds}`;
    const instant = new Date(`${day}T${time}${zone?.toUpperCase() ?? INDIAN_OFFSET}`);
    // Date rolls 31 February into March.
    if (!Number.isNaN(instant.getTime()) && new Date(day).toISOString().startsWith(day)) {
      return instant.toISOString();
    }
  }
  throw row.text(end) === ''
    ? unreadable(row, 'saleDates', 'two dates written as YYYY-MM-DD/YYYY-MM-DD')
    : unreadable(row, end, 'a date written as YYYY-MM-DD');
}
