// What an item's words say of which product it is.
import { looksOf, type Looks } from '../../shop/looks.ts';
import { ACCESSORIES, COLOURS, EDITIONS, singular, SIZES, STOP_WORDS, synonymsOf, UNITS } from '../goods.ts';
import { Line } from '../line.ts';
import { DESCRIBED_LENGTH, fold, termsOf, withInches } from '../terms.ts';

export interface Described {
  title: string;
  description: string;
  looks: Partial<Looks> | null;
}

export interface Traits {
  barcode: string | null;
  brand: string;
  /** With measures and synonyms in one spelling, and hyphens closed up in codes. */
  words: string[];
  /** Model numbers. */
  codes: string[];
  /** In which to look for another's words and codes. */
  name: Line;
  /** The name, without what it is for or comes with. */
  head: Line;
  description: Line;
  /** By kind: colour, size, each kind of measure, and each option that the shop has named. */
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
const NOT_A_CODE = /^(\d+(p|i|x|k|st|nd|rd|th|in\d)|\d+x\d+|(19|20)\d\d|\d+[a-z]{4,}|\d+\.\d+)$/;
/** Capitals that no one could say, so neither a brand nor a word. */
const LETTER_CODE = /\b(?=[A-Z/-]{6})[A-Z/-]*?[^\W\da-zAEIOUY]{4}[A-Z/-]*\b/g;
const SHOE_SIZE = /\b(?:size|uk|ind)[ :-]*(\d+(?:\.5)?)\b|\b(\d+(?:\.5)?) ?uk\b/g;
const AFTERWORD = /\s(?:for|with|w\/|\+)\s.*?(?= [-|/] |$)/g;
const AUDIENCES = new Set(['men', 'women', 'boy', 'girl']);

const usual = (word: string): string =>
  SIZES.get(word) ?? COLOURS.get(word) ?? synonymsOf(singular(word))[0] ?? singular(word);

type Value = [kind: string, value: string | undefined];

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

function valuesOfWord(word: string): Value[] {
  // A 14 is no 15, an i3 no i5, and an S23 no S24.
  const [, series, number] = /^([a-z]?)(\d{1,3}[a-z]?)$/.exec(NOT_A_CODE.test(word) ? '' : word) ?? [];
  return [
    ['colour', COLOURS.get(word)],
    ['size', SIZES.get(word)],
    ['audience', AUDIENCES.has(word) ? word : undefined],
    [`series ${series}`, number],
  ];
}

export function traitsOf(item: Described): Traits {
  const { brand, barcode, options } = looksOf(item);
  const inTitle = new Line(item.title);
  const unsaid = options.map(({ value }) => value).filter((value) => !inTitle.has(termsOf(value).join('')));
  const name = fold(withInches([item.title, ...unsaid].join(' / ')))
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(/\b(?:pack|set|combo) of (\d+)/g, '$1 pack')
    .replace(/\bt[ -]shirt/g, 'tshirt')
    .replace(/\bextra[ -]large\b/g, 'xl')
    .replace(/\bnavy blue\b/g, 'navy')
    .replace(/(?<=[a-z\d])\+(?= |$)/g, ' plus');
  const { measures, rest } = takeMeasures(name);
  const words = wordsIn(rest);
  const head = wordsIn(rest.replace(AFTERWORD, ' '));

  const said: Value[] = [
    ...measures,
    ...words.flatMap(valuesOfWord),
    ...[...rest.matchAll(SHOE_SIZE)].map(([, after, before]): Value => ['size', after ?? before]),
    ...options
      .filter(
        ({ value }) =>
          !/\d ?\p{L}/u.test(value) &&
          !wordsIn(fold(value)).some((word) => COLOURS.has(word) || SIZES.has(word)),
      )
      .map((option): Value => [fold(option.name).replace('color', 'colour'), termsOf(option.value).join('')]),
  ];
  const values = new Map<string, Set<string>>();
  for (const [kind, value] of said)
    if (value) values.set(kind, (values.get(kind) ?? new Set<string>()).add(value));

  const [maker = ''] = termsOf(brand ?? '');
  const isCode = (word: string): boolean =>
    /\d/.test(word) && word.length >= LEAST_CODE_LENGTH && !NOT_A_CODE.test(word);
  const lettered = (item.title.match(LETTER_CODE) ?? []).map((code) => termsOf(code).join(''));
  return {
    barcode: barcode?.replace(/^0+/, '') ?? null,
    brand: maker,
    words: [...new Set([...wordsIn(maker), ...words, ...measures.map(([kind, amount]) => amount + kind)])],
    codes: [...new Set([...head.filter(isCode), ...lettered.filter((code) => code !== maker)])],
    name: new Line(`${brand ?? ''} ${name}`),
    head: new Line(name.replace(AFTERWORD, ' ')),
    description: new Line(item.description.slice(0, DESCRIBED_LENGTH)),
    values,
    editions: head.filter((word) => EDITIONS.has(word)),
    accessories: head.filter((word) => ACCESSORIES.has(word)),
  };
}
