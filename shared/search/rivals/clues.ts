import { looksOf } from '../../shop/looks.ts';
import { singular, STOP_WORDS } from '../goods.ts';
import { allOf, anyOf, beginning, described, fold, term, termsOf, type Query } from '../terms.ts';
import { spellingsOf } from './barcodes.ts';
import { stemOf } from './compare.ts';
import { traitsOf, type Described } from './traits.ts';

const MAX_WORDS = 10;
const MAX_CODES = 3;

/** Queries that the same product is likely to answer. The `loose` ones add single words, which cost far more. */
export function cluesFor(item: Described): { narrow: Query[]; loose: Query[] } {
  const { barcode, codes } = traitsOf({ ...item, pricePaise: 0 });
  const named = termsOf(`${looksOf(item).brand ?? ''} ${item.title}`).filter((word) => !STOP_WORDS.has(word));
  const words = [...new Set(named)]
    .slice(0, MAX_WORDS)
    .map((word) => anyOf([term(word), term(singular(word))]));
  const byCode = codes
    .slice(-MAX_CODES)
    .flatMap((code) => [anyOf([term(code), term(described(code))]), beginning(stemOf(code))]);
  const [first, ...later] = words;
  const together = first
    ? [allOf(words), ...later.map((_, at) => allOf([first, ...later.slice(at, at + 2)]))]
    : [];
  const byBarcode = barcode ? spellingsOf(barcode).map((each) => term(fold(each))) : [];
  const narrow = [...new Set([...byBarcode, ...byCode, ...together])];
  return { narrow, loose: [...new Set([...narrow, ...words])] };
}
