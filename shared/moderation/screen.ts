import type { Details } from '../listing/draft.ts';
import { inStep } from '../listing/in-step.ts';
import { readMessage } from '../reader/read-message.ts';
import { normalize } from '../reader/text/normalize.ts';
import { MAX_MESSAGE_LENGTH } from '../reader/types.ts';
import type { StoredItem } from '../shop/item.ts';
import type { ShopSettings } from '../shop/schemas.ts';
import type { Doubt } from './doubts.ts';
import { anyOf, SIGNS, type Sign } from './goods.ts';
import { passesOff } from './names.ts';

/** All that buyers read of a listing, an item or a shop. */
export interface Wording {
  /** What the seller goes by. */
  name?: string;
  passages: (string | null | undefined)[];
}

export function wordingOfListing(details: Details): Wording {
  const {
    title,
    description,
    tags,
    brand,
    model,
    defects,
    city,
    seller_name,
    facts = {},
    answers = [],
  } = inStep(details);
  const said = [...Object.values(facts), ...answers.map(({ answer }) => answer)];
  return {
    name: seller_name,
    passages: [title, description, brand, model, city, ...tags, ...defects, ...said],
  };
}

export function wordingOfItem({
  title,
  description,
  looks,
}: Pick<StoredItem, 'title' | 'description' | 'looks'>): Wording {
  const options = (looks?.options ?? []).map(({ name, value }) => `${name} ${value}`);
  return { passages: [title, description, looks?.product_title, looks?.brand, looks?.category, ...options] };
}

export function wordingOfShop({ name, addons }: Pick<ShopSettings, 'name' | 'addons'>): Wording {
  return { name, passages: addons.map((addon) => addon.name) };
}

export function passagesOf({ name, passages }: Wording): string[] {
  return [...new Set([name, ...passages])].flatMap((passage) => passage || []);
}

const QUOTED_LENGTH = 120;
const SENTENCE_END = /[!?\n।]|(?<!\brs)\.(?!\d)/;
/** "Not a first copy", and "advance nahi chahiye". */
const DENIED_BEFORE =
  / (?:no|not|never|t|dont|beware of|unlike) (?:(?:a|an|any|the|some|cheap|sell|ask|take|for|need|to|or|replica|fake|duplicate|copy) ){0,4}$/;
const DENIED_AFTER =
  /^ (?:(?:or|ya|fake|replica|duplicate|copy|is) ){0,2}(?:nahi|nahin|nhi|नहीं|not (?:needed|required|accepted)) /;
/** The screen for messages is too slow for a whole catalogue, and every trick that it blocks names one of these. */
const OF_A_TRICK =
  anyOf(`otp, pin, cvv, qr, scan, any ?desk, team ?viewer, upi, g ?pay, paytm, phone ?pe, pay, payment, paise, fee, deposit,
  refundable, aadhaa?r, ओटीपी, स्कैन, पिन, पैसे`);
/** One pass clears most text. */
const ANY_SIGN = new RegExp(
  ` (?:${[OF_A_TRICK, ...SIGNS.map(({ shows }) => shows)].map(({ source }) => source.trimStart()).join('|')})`,
);

const spaced = (text: string): string => ` ${text.replaceAll(/[^\p{L}\p{M}\d]+/gu, ' ').trim()} `;

function wordsShowing({ shows, beside, unless }: Sign, sentence: string): string | null {
  if (!shows.test(sentence) || beside?.test(sentence) === false || unless?.test(sentence)) return null;
  const meant = [...sentence.matchAll(new RegExp(shows, 'g'))].find(
    ({ index, 0: words }) =>
      !DENIED_BEFORE.test(sentence.slice(0, index + 1)) &&
      !DENIED_AFTER.test(sentence.slice(index + words.length)),
  );
  return meant?.[0].trim() ?? null;
}

function isTrick(sentence: string): boolean {
  const text = sentence.slice(0, MAX_MESSAGE_LENGTH);
  return readMessage({ text, askingPaise: 0, lastCounterPaise: null }).risk === 'block';
}

function screenPassage(passage: string): Doubt[] {
  const text = normalize(passage);
  if (!ANY_SIGN.test(spaced(text))) return [];
  const doubts = text.split(SENTENCE_END).flatMap((written): Doubt[] => {
    const sentence = spaced(written);
    const found = SIGNS.flatMap((sign) => {
      const words = wordsShowing(sign, sentence);
      return words === null ? [] : { kind: sign.kind, passage, words };
    });
    if (found.length > 0 || !OF_A_TRICK.test(sentence) || !isTrick(written)) return found;
    return [
      {
        kind: 'scam',
        passage,
        words: sentence
          .trim()
          .slice(0, QUOTED_LENGTH)
          .replace(/\p{Cs}$/u, ''),
      },
    ];
  });
  return doubts.filter((doubt, at) => doubts.findIndex(({ kind }) => kind === doubt.kind) === at);
}

/**
 * The doubts about `wording`, or null. Only what has changed since `earlier` is read. So approving is just forgetting
 * the doubts, and lasts until those words change.
 */
export function screenWording(
  wording: Wording,
  earlier?: Wording,
  earlierDoubts?: Doubt[] | null,
): Doubt[] | null {
  const known = earlier ? passagesOf(earlier) : [];
  const { name } = wording;
  const doubts = passagesOf(wording).flatMap((passage) =>
    known.includes(passage)
      ? (earlierDoubts ?? []).filter((doubt) => doubt.passage === passage)
      : screenPassage(passage),
  );
  if (name && name !== earlier?.name && passesOff(name))
    doubts.push({ kind: 'passing_off', passage: name, words: name });
  return doubts.length > 0 ? doubts : null;
}

export function screenItem(item: Parameters<typeof wordingOfItem>[0], earlier?: StoredItem): Doubt[] | null {
  return screenWording(wordingOfItem(item), earlier && wordingOfItem(earlier), earlier?.doubts);
}
