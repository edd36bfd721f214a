import { indianDate } from '../../deal/slots.ts';
import { DAY_MS } from '../../time.ts';
import { isOneOf, phrase, take, type Rule, type Span, type Token } from './tokens.ts';
import { keysOf } from './vocabulary.ts';

/** From Monday. */
const WEEKDAYS = `monday|mon|somvar|somwar tuesday|tue|tues|mangalvar|mangal
  wednesday|wed|budhvar|budh thursday|thu|thur|thurs|guruvar|veervar|brihaspativar
  friday|fri|shukravar|shukrvar|sukravar saturday|sat|weekend|shanivar|sanivar
  sunday|sun|ravivar|itvar`.split(/\s+/);
const MONTHS = `january|jan|जनवरी february|feb|फरवरी march|mar april|apr|अप्रैल may|मई june|jun july|jul|जुलाई
  august|aug|अगस्त september|sep|sept|सितंबर october|oct|अक्टूबर november|nov|नवंबर december|dec|दिसंबर`.split(
  /\s+/,
);
const WEEK = 'week|weeks|hafte|hafta|hafton|saptah';
const MONTH = 'month|months|mahine|mahina';
const SPANS: [words: string, days: number][] = [
  ['day|days|din|dino|dinon', 1],
  ['hour|hours|hr|hrs|ghante', 1 / 24],
  [WEEK, 7],
  ['fortnight', 14],
  [MONTH, 30],
];

const BY = 'by|before|till|until|on|for|within|in|than';
const LEAD = `no|not? later|latest? ${BY}? the?`;
const TILL = 'tak|ko|me|andar|bhitar|pehle';
const TAIL = `morning|evening|night|noon|afternoon|subah|sham|raat? ke|se? ${TILL}? latest|itself|hi?`;
const NEXT = 'next|agle';
const THIS = 'this|coming|is|iss|isi';
const WEEKDAY = WEEKDAYS.join('|');
const COUNT = `next? a? #|a|an|couple|few? to|se|or|of? #? working|business?`;
const SPAN = SPANS.map(([words]) => words).join('|');
const DAY_NUMBER = Array.from({ length: 31 }, (_, at) =>
  ['st', 'nd', 'rd', 'th'].map((end) => `${at + 1}${end}`),
);
const ORDINAL = DAY_NUMBER.flat().join('|');

const HOURS = Array.from({ length: 12 }, (_, at) => `${at + 1}am|${at + 1}pm`).join('|');
/** Those that follow the moon have no date here. */
const FEASTS: [words: string, day: number, month: number][] = [
  ['christmas|xmas', 25, 11],
  ["valentine|valentines|valentine's", 14, 1],
  ['republic', 26, 0],
  ['independence', 15, 7],
];

/** "7 days battery" and "30 day return" are of the goods. */
const LASTING = keysOf(
  'battery backup warranty guarantee return returns replacement trial old playback playtime use',
);
const DELIVERING = 'delivery|deliver|delivered|shipping';

/** `today` is midnight UTC of the Indian date. */
type Reader = (span: Span, today: Date) => number | undefined;

const isCued = ({ has }: Span): boolean => has(`${BY}|${TILL}`);
const isBefore = ({ has }: Span): number => Number(has('before|pehle'));
const fromMonday = (today: Date): number => (today.getUTCDay() + 6) % 7;

const lasting: Reader = (span) => {
  const { has, numbers, before, after } = span;
  const isAsked = has(`by|within|in|under|max|${TILL}|${DELIVERING}`) || isOneOf(before, keysOf(DELIVERING));
  if (!isAsked || has('for') || isOneOf(after, LASTING) || isOneOf(before, LASTING)) return undefined;
  const count = numbers.at(-1) ?? (has('couple') ? 2 : has('few') ? 3 : 1);
  return Math.ceil(count * (SPANS.find(([words]) => has(words))?.[1] ?? 1));
};

const weekday: Reader = (span, today) => {
  const { has, before, after } = span;
  const isClosing =
    !after && before?.key !== 'black' && span.tokens.some(({ key }) => /(day|var)$/.test(key));
  if (!isCued(span) && !has(`${NEXT}|${THIS}`) && !isClosing) return undefined;
  // "Cream for sun tan", "bag for weekend trips"
  if (has('for|in|on') && !has(`${NEXT}|${THIS}`) && (after || has('sun|sat|weekend'))) return undefined;
  const ahead = WEEKDAYS.findIndex(has) - fromMonday(today);
  if (has('weekend') && ahead <= 0 && !has(NEXT)) return 1;
  return (has(NEXT) || ahead <= 0 ? ahead + 7 : ahead) - isBefore(span);
};

/** The next time that this day of the month, or of that month, comes round. */
function daysUntil(today: Date, day: number, month: number | null): number | undefined {
  const [year, now] = [today.getUTCFullYear(), today.getUTCMonth()];
  const dates = (month === null ? [now, now + 1, now + 2] : [month, month + 12]).map(
    (each) => new Date(Date.UTC(year, each, day)),
  );
  const date = dates.find((each) => each >= today && each.getUTCDate() === day);
  return date && (date.getTime() - today.getTime()) / DAY_MS;
}

const dated: Reader = (span, today) => {
  const { tokens, numbers, after, has } = span;
  const month = MONTHS.findIndex(has);
  const day = numbers[0] ?? Number.parseInt(tokens.find(({ key }) => /^\d/.test(key))?.key ?? '', 10);
  // "Books for 10th", "gift on 25th anniversary"
  const isVague = month < 0 && !has('tarikh|tareekh') && (has('for|in') || (has('on') && after));
  const days = isCued(span) && !isVague ? daysUntil(today, day, month < 0 ? null : month) : undefined;
  return days === undefined ? undefined : days - isBefore(span);
};

const inFigures: Reader = (span, today) => {
  const [, day, month] = /^(\d\d?)\/(0?[1-9]|1[0-2])(?:\/\d+)?$/.exec(span.after?.text ?? '') ?? [];
  const days = day ? daysUntil(today, Number(day), Number(month) - 1) : undefined;
  if (days === undefined || !span.after) return undefined;
  span.after.isTaken = true;
  return days - isBefore(span);
};

const feast: Reader = (span, today) => {
  const [, day = 1, month = 0] = FEASTS.find(([words]) => span.has(words)) ?? [];
  const days = span.has('by|before|till|tak|pehle') ? daysUntil(today, day, month) : undefined;
  return days === undefined ? undefined : days - isBefore(span);
};

const monthEnd: Reader = (_span, today) => daysUntil(new Date(today.getTime() + DAY_MS), 1, null) ?? 0;

const READERS: [written: string, read: Reader][] = [
  [`${LEAD} day after tomorrow ${TAIL}`, (span): number => 2 - isBefore(span)],
  [`${LEAD} parso|parson ${TAIL}`, (): number => 2],
  [`${LEAD} tomorrow|tomorow|tommorow|tommorrow|tmrw|tmr|kal|today|tonight|aaj ${TAIL}`, (): number => 1],
  [`same|next|same-day|next-day|overnight day? ${DELIVERING}`, (): number => 1],
  [`${LEAD} ${NEXT}|${THIS}? week? ${WEEKDAY} ${TAIL}`, weekday],
  [
    `${LEAD} end? of? the? ${NEXT} ${WEEK} ${TAIL}`,
    ({ has }, today): number => (has('end') ? 13 - fromMonday(today) : 7),
  ],
  [`${LEAD} end of? the|this? week`, (_span, today): number => 6 - fromMonday(today)],
  [`${LEAD} ${THIS} ${WEEK} ${TAIL}`, (_span, today): number => 6 - fromMonday(today)],
  [`${LEAD} end of? the|this? month`, monthEnd],
  [`${LEAD} ${THIS}? ${MONTH} ke? end ${TAIL}`, monthEnd],
  [`${LEAD} ${THIS} ${MONTH} ${TAIL}`, monthEnd],
  [`${LEAD} #|${ORDINAL} of? ${MONTHS.join('|')}|tarikh|tareekh ${TAIL}`, dated],
  [`${LEAD} ${MONTHS.join('|')} #|${ORDINAL} ${TAIL}`, dated],
  [`${LEAD} ${ORDINAL} ${TAIL}`, dated],
  [`${LEAD} ${FEASTS.map(([words]) => words).join('|')} day? ${TAIL}`, feast],
  ['by|before|till|until', inFigures],
  [`${LEAD} under|max|less? than? ${COUNT} ${SPAN} bhar? ${TAIL} ${DELIVERING}|max?`, lasting],
];
const PHRASES = READERS.map(([written, read]) => [phrase(written), read] as const);

/** A time of day beside the deadline belongs to it. */
const CLOCK = [`#? # am|pm|baje|o'clock`, `${HOURS}`].map((time): Rule<true> => [
  phrase(`by|before|at|till? ${time} ${TAIL}`),
  ({ before, after }) => before?.isTaken ?? after?.isTaken,
]);

/** In days from today's date in India. No courier brings anything in less than one. */
export function takeDeadline(tokens: Token[], nowMs: number, most: number): number | null {
  const today = new Date(indianDate(nowMs));
  const rules = PHRASES.map(([slots, read]): Rule<number> => [
    slots,
    (span): number | undefined => read(span, today),
  ]);
  const days = take(tokens, rules);
  take(tokens, CLOCK);
  return days === undefined ? null : Math.min(most, Math.max(1, days));
}
