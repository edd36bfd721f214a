/** Characters from `from` up to, and not including, `to`. */
export interface Range {
  from: number;
  to: number;
}

interface DigitGroup extends Range {
  digits: string;
}

const DIGIT_WORDS = `zero oh o shunya शून्य जीरो, one ek एक, two do दो, three teen तीन, four char chaar चार,
five panch paanch पांच पाँच, six chhe che chah छह छः छे, seven saat sat सात, eight aath ath आठ, nine nau नौ`;
const SPELLED_DIGITS = new Map(
  DIGIT_WORDS.split(/,\s/).flatMap((words, digit) => words.split(' ').map((word) => [word, String(digit)])),
);

const PIECE = /(?:(double|triple) )?(?:(\d+)|([\p{L}\p{M}]+))/gu;
const SEPARATOR = /^(?:[\s().*_/–-]{0,3}|, )$/;
const INDIAN_MOBILE = /^(?:0|91|091|0091)?[6-9]\d{9}$/;
const LANDLINE = /^0[1-9]\d{9}$/;
const MIN_DIGITS = 10;
const MAX_DIGITS = 14;

function digitGroups(plain: string): DigitGroup[] {
  const groups: DigitGroup[] = [];
  for (const { 0: written, 1: repeat, 2: numeral, 3: word = '', index } of plain.matchAll(PIECE)) {
    const digits = numeral ?? SPELLED_DIGITS.get(word);
    if (digits === undefined) continue;
    const copies = repeat === undefined ? 0 : repeat === 'double' ? 1 : 2;
    const repeated = digits.charAt(0).repeat(copies) + digits;
    groups.push({ digits: repeated, from: index, to: index + written.length });
  }
  return groups;
}

/** "65000 70000" is two prices, and "700001 6500" a PIN code and a price. */
function arePrices(groups: string[]): boolean {
  const isPrice = (digits: string): boolean => /^[1-9]\d+00$|^[1-9]\d*999$|^[1-9][05]0$/.test(digits);
  const isPriceOrPin = (digits: string): boolean => isPrice(digits) || digits.length === 6;
  return groups.length > 1 && groups.some(isPrice) && groups.every(isPriceOrPin);
}

function isPhoneNumber(groups: string[], hasPlus: boolean): boolean {
  const digits = groups.join('');
  if (hasPlus) return digits.length >= (digits.startsWith('91') ? 12 : 11);
  if (arePrices(groups)) return false;
  const shape = groups.map(({ length }) => length).join('-');
  return INDIAN_MOBILE.test(digits) || LANDLINE.test(digits) || shape === '3-3-4' || shape === '10';
}

/** Phone numbers in normalised text, however their digits are spaced or spelled. They may overlap. */
export function findPhoneNumbers(plain: string): Range[] {
  const groups = digitGroups(plain);
  const joinsNext = groups.map(({ to }, at) => SEPARATOR.test(plain.slice(to, groups[at + 1]?.from)));
  const numbers: Range[] = [];
  for (const [first, { from, digits: opening }] of groups.entries()) {
    const hasPlus = plain[from - 1] === '+';
    let length = 0;
    // No Indian number opens with 1 to 5, and no foreign one with so short a group.
    if (!hasPlus && opening.length < 3 && /^[1-5]/.test(opening)) continue;
    for (let last = first; last === first || joinsNext[last - 1]; last += 1) {
      const group = groups[last];
      length += group?.digits.length ?? 0;
      if (!group || length > MAX_DIGITS) break;
      if (length < MIN_DIGITS) continue;
      const run = groups.slice(first, last + 1).map(({ digits }) => digits);
      if (!isPhoneNumber(run, hasPlus)) continue;
      numbers.push({ from: from - Number(hasPlus), to: group.to });
      break;
    }
  }
  return numbers;
}
