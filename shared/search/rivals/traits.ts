// What an item's words say of which product it is.
import type { Paise } from '../../money.ts';
import { looksOf, type Looks, type Option } from '../../shop/looks.ts';
import {
  ACCESSORIES,
  COLOURS,
  EDITIONS,
  headOf,
  SHADES,
  singular,
  SIZES,
  STOP_WORDS,
  synonymsOf,
  UNITS,
} from '../goods.ts';
import { Line } from '../line.ts';
import { DESCRIBED_LENGTH, fold, termsOf, withInches } from '../terms.ts';
import { spellingsOf } from './barcodes.ts';

export interface Described {
  title: string;
  description: string;
  looks: Partial<Looks> | null;
}

export interface Traits {
  pricePaise: Paise;
  barcode: string | null;
  brand: string;
  /** With measures and synonyms in one spelling, and hyphens closed up in codes. */
  words: string[];
  /** In order, without measures, or what it is for or comes with. */
  headWords: string[];
  /** Model numbers. */
  codes: string[];
  /** The model number that the description gives as the item's own. */
  model: string | null;
  /** In which to look for another's words and codes. */
  name: Line;
  /** The name, without what it is for or comes with. */
  head: Line;
  description: Line;
  category: Line;
  /** By kind: colour, size, condition, each kind of measure, and each option that the shop has named. */
  values: Map<string, Set<string>>;
  /** Such as the "pro" of "15 Pro". */
  editions: string[];
  /** Such as "cover". */
  accessories: string[];
}

const LEAST_CODE_LENGTH = 4;
const MEASURE =
  /(?<![a-z\d.]|[a-z]-)(\d+(?:\.\d+)?)(?:st|nd|rd|th)?[ -]?([a-z]+|[\u0900-\u0963]+)(?![a-z\d])/g;
/** 1080p, 3in1, 10x12, a year, 4slice. */
const NOT_A_CODE =
  /^((480|576|720|1080|1440|2160)[pi]|\d+(x|k|st|nd|rd|th|in\d)|\d+x\d+|(19|20)\d\d|\d{1,3}[a-z]{4,}|\d+\.\d+)$/;
/** Capitals that no one could say, so neither a brand nor a word. */
const LETTER_CODE = /\b(?=[A-Z/-]{6})[A-Z/-]*?[^\W\da-zAEIOUY]{4}[A-Z/-]*\b/g;
/** After its label, or on a line of its own. Elsewhere a code may be of a material, or of what the item fits. */
const MODEL =
  /(?:^|[.,;|]) *(?:model|mpn|part)(?: n(?:o\.?|umber))?[ :#]+([a-z\d][a-z\d/-]*)|^([a-z\d][a-z\d/-]*)$/m;
const SHOE_SIZE = /\b(?:size|uk|ind)[ :-]*(\d+(?:\.5)?)\b|\b(\d+(?:\.5)?) ?uk\b/g;
const USED =
  /\b(?:renewed|refurb(?:ished)?|reconditioned|open[ -]box|unboxed|pre[ -]?(?:owned|loved)|(?:second|2nd)[ -]?hand|used(?! (?:for|in|with|as|by)\b))\b/g;
const COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COUNT = `\\d+|${COUNTS.join('|')}|twin`;
const AMOUNT = String.raw`\d+(?:\.\d+)? ?(?:${[...UNITS].flatMap(([spelling, { kind }]) => (['g', 'ml', 'w', 'gb'].includes(kind) ? spelling : [])).join('|')})\b`;
/** Each has the count as its one group. */
const PACKS = [
  String.raw`\b(?:pack|set|combo|box|case|bundle) of (${COUNT})\b(?: ?(?:pcs?|pieces?)\b)?`,
  String.raw`\bcase pack (\d+)\b`,
  String.raw`\b(${COUNT})[ -]?pack\b`,
  String.raw`(?<![\w.-])(?!${AMOUNT})(\d{1,3})(?: [a-z]+s)?(?: per | ?/ ?| )(?:pack|box|carton)\b(?! of)`,
  String.raw`\b(\d+) ?[x×*] ?(?=${AMOUNT})`,
  String.raw`(?<=${AMOUNT.replace('\\b', '')}) ?[x×*] ?(\d+)\b`,
].map((pattern) => new RegExp(pattern, 'g'));
const AUDIENCES = new Set(['men', 'women', 'boy', 'girl']);

const usual = (word: string): string =>
  SIZES.get(word) ?? COLOURS.get(word) ?? synonymsOf(singular(word))[0] ?? singular(word);

type Value = [kind: string, value: string | undefined];

/** A title that names no pack is of one, or of what its description says. */
const ONE: Value = ['pack', '1'];
const isPack = ([kind]: Value): boolean => kind === 'pack';

const asPack = (_: string, count: string): string =>
  ` ${count === 'twin' ? 2 : COUNTS.indexOf(count) + 1 || count} pack `;

/** In one unit for each kind, so that 1.5 L is 1500 ml. */
function takeMeasures(name: string): { measures: [string, string][]; rest: string } {
  const measures: [string, string][] = [];
  const rest = name.replace(MEASURE, (whole, figure: string, spelling: string) => {
    const unit = UNITS.get(spelling);
    // A phone's 5G is no weight.
    if (!unit || /^[345]g$/.test(whole)) return whole;
    measures.push([unit.kind, String(Number((Number(figure) * unit.size).toPrecision(6)))]);
    return ' , ';
  });
  return { measures, rest };
}

function wordsIn(text: string): string[] {
  return text.split(/[\s,()|]+/).flatMap((run) => {
    if (!/\d/.test(run)) return termsOf(run).flatMap((word) => (STOP_WORDS.has(word) ? [] : usual(word)));
    return /^\d+\.\d+$/.test(run) ? run : termsOf(run).join('');
  });
}

const coloursIn = (words: string[]): string[] =>
  words.flatMap((word, at) => {
    const before = words[at - 1] ?? '';
    return COLOURS.has(word) ? (SHADES.has(before) ? before : '') + word : [];
  });

function valuesOfWord(word: string): Value[] {
  // A 14 is no 15, an i3 no i5, and an S23 no S24.
  const [, series, number] = /^([a-z]?)(\d{1,3}[a-z]?)$/.exec(NOT_A_CODE.test(word) ? '' : word) ?? [];
  return [
    ['size', SIZES.get(word)],
    ['audience', AUDIENCES.has(word) ? word : undefined],
    [`series ${series}`, number],
  ];
}

/** In one spelling. */
function tidy(text: string): string {
  return PACKS.reduce((rest, pack) => rest.replace(pack, asPack), fold(withInches(text)))
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(/\bt[ -]shirt/g, 'tshirt')
    .replace(/\bextra[ -]large\b/g, 'xl')
    .replace(/(?<=\bnavy) blue\b|\bjet (?=black\b)|\b100 ?%/g, '')
    .replace(/(?<=[a-z\d])\+(?= |$)/g, ' plus');
}

/** Measures and sizes are compared as such, whatever the shop calls the option. */
function valuesOfOption({ name, value }: Option): Value[] {
  const words = wordsIn(tidy(value));
  if (/\d ?\p{L}/u.test(value) || words.some((word) => SIZES.has(word))) return [];
  const kind = fold(name).replace('color', 'colour');
  return [[kind === 'size' ? kind : `option ${kind}`, words.join('')]];
}

export function traitsOf(item: Described & { pricePaise: Paise }): Traits {
  const { brand, barcode, category, options } = looksOf(item);
  const inTitle = new Line(item.title);
  const unsaid = options.map(({ value }) => value).filter((value) => !inTitle.has(termsOf(value).join('')));
  const whole = tidy([item.title, ...unsaid].join(' / '));
  const name = whole.replace(USED, ' ');
  const { measures, rest } = takeMeasures(name);
  const words = wordsIn(rest);
  const head = wordsIn(headOf(rest));
  const description = item.description.slice(0, DESCRIBED_LENGTH);
  const isUsed = name !== whole || fold(category ?? '').search(USED) >= 0;

  const said: Value[] = [
    ...measures,
    ...(measures.some(isPack) ? [] : [ONE, ...takeMeasures(tidy(description)).measures.filter(isPack)]),
    ...coloursIn(words).map((colour): Value => ['colour', colour]),
    ...coloursIn(head).map((colour): Value => ['own colour', colour]),
    ['condition', isUsed ? 'used' : 'new'],
    ...words.flatMap(valuesOfWord),
    ...[...rest.matchAll(SHOE_SIZE)].map(([, after, before]): Value => ['size', after ?? before]),
    ...options.flatMap(valuesOfOption),
  ];
  const values = new Map<string, Set<string>>();
  for (const [kind, value] of said)
    if (value) values.set(kind, (values.get(kind) ?? new Set<string>()).add(value));

  const [maker = ''] = termsOf(brand ?? '');
  const isCode = (word: string): boolean =>
    /\d/.test(word) && word.length >= LEAST_CODE_LENGTH && !NOT_A_CODE.test(word);
  const [, labelled, alone] = MODEL.exec(fold(description)) ?? [];
  const model = termsOf(takeMeasures(labelled ?? alone ?? '').rest).join('');
  const lettered = (item.title.match(LETTER_CODE) ?? []).map((code) => termsOf(code).join(''));
  return {
    pricePaise: item.pricePaise,
    barcode: barcode && (spellingsOf(barcode)[0] ?? null),
    brand: maker,
    words: [...new Set([...wordsIn(maker), ...words, ...measures.map(([kind, amount]) => amount + kind)])],
    headWords: head,
    codes: [...new Set([...head.filter(isCode), ...lettered.filter((code) => code !== maker)])],
    model: isCode(model) ? model : null,
    name: new Line(`${brand ?? ''} ${name}`),
    head: new Line(headOf(name)),
    description: new Line(description),
    category: new Line(category ?? ''),
    values,
    editions: head.filter((word) => EDITIONS.has(word)),
    accessories: head.filter((word) => ACCESSORIES.has(word)),
  };
}
