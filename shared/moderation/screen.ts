import type { Details } from '../listing/draft.ts';
import { inStep } from '../listing/in-step.ts';
import { readMessage } from '../reader/read-message.ts';
import { normalize } from '../reader/text/normalize.ts';
import { MAX_MESSAGE_LENGTH } from '../reader/types.ts';
import type { StoredItem } from '../shop/item.ts';
import type { ShopSettings } from '../shop/schemas.ts';
import { taxOfShop } from '../tax/seller.ts';
import type { Doubt } from './doubts.ts';
import { anyOf, SIGNS, type Sign } from './goods.ts';
import { passesOff } from './names.ts';

/** All that buyers read of a listing, an item or a shop. */
export interface Wording {
  /** What the seller goes by. */
  name?: string;
  businessName?: string | null;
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

export function wordingOfShop(settings: ShopSettings): Wording {
  const { legal_name, address } = taxOfShop(settings);
  const passages = [
    ...settings.addons.map((addon) => addon.name),
    typeof address === 'string' ? address : address?.line1,
  ];
  return { name: settings.name, businessName: legal_name, passages };
}

const namesOf = (wording?: Wording): string[] =>
  [...new Set([wording?.name, wording?.businessName])].flatMap((name) => name || []);

export function passagesOf(wording: Wording): string[] {
  return [...new Set([...namesOf(wording), ...wording.passages])].flatMap((passage) => passage || []);
}

const QUOTED_LENGTH = 120;
const AS_LETTERS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e' };
const SENTENCE_END = /[!?\n।]|(?<!\brs)\.(?!\d)/;
/** "Not a first copy", and "advance nahi chahiye". */
const DENIED_BEFORE =
  / (?:no|not|never|t|dont|beware of|unlike|if found|if proved) (?:(?:a|an|any|the|some|cheap|deal in|sell|ask|take|for|need|to|or|replica|fake|duplicate|copy) ){0,4}$/;
const DENIED_AFTER =
  /^ (?:(?:or|ya|fake|replica|duplicate|copy|is) ){0,2}(?:nahi|nahin|nhi|नहीं|not (?:needed|required|accepted)) /;
/** The screen for messages is too slow for a whole catalogue, so it reads only the sentences that name a trick's tools. */
const OF_A_TRICK =
  anyOf(`otp, cvv, qr, any ?desk, team ?viewer, upi, g ?pay, paytm, phone ?pe, refundable, card number,
  your (?:pin|password|aadhaa?r), (?:registration|processing|customs|gate pass) (?:fee|charges?), ओटीपी, स्कैन, पिन`);
/** Gadgets are set up by scanning codes too. A trick is between two people, or about money coming back. */
const OF_A_DEALING = anyOf(
  'i, me, my, mujhe, mere, bhejo, batao, मुझे, भेजो, बताओ, cashback, refund, prize, to receive',
);
/** One pass clears most text. */
const ANY_SIGN = new RegExp(
  ` (?:${[OF_A_TRICK, ...SIGNS.map(({ shows }) => shows)].map(({ source }) => source.trimStart()).join('|')})`,
);

const spaced = (text: string): string => ` ${text.replaceAll(/[^\p{L}\p{M}\d]+/gu, ' ').trim()} `;

function wordsShowing({ shows, beside, unless, whatever }: Sign, sentence: string): string | null {
  if (!shows.test(sentence) || beside?.test(sentence) === false) return null;
  if (unless?.test(sentence) && !whatever?.test(sentence)) return null;
  const meant = [...sentence.matchAll(new RegExp(shows, 'g'))].find(
    ({ index, 0: words }) =>
      !DENIED_BEFORE.test(sentence.slice(0, index + 1)) &&
      !DENIED_AFTER.test(sentence.slice(index + words.length)),
  );
  return meant?.[0].trim() ?? null;
}

function trickIn(sentences: string[]): string | null {
  const text = sentences
    .filter((sentence) => OF_A_TRICK.test(sentence))
    .join('.')
    .slice(0, MAX_MESSAGE_LENGTH);
  if (!OF_A_DEALING.test(text)) return null;
  if (readMessage({ text, askingPaise: 0, lastCounterPaise: null }).risk !== 'block') return null;
  return text
    .slice(0, QUOTED_LENGTH)
    .replace(/\p{Cs}$/u, '')
    .trim();
}

function screenPassage(passage: string): Doubt[] {
  const text = normalize(passage).replaceAll(
    /(?<=[a-z])[013](?=[a-z])/g,
    (digit) => AS_LETTERS[digit] ?? digit,
  );
  if (!ANY_SIGN.test(spaced(text))) return [];
  const sentences = text.split(SENTENCE_END).map(spaced);
  const doubts = SIGNS.flatMap((sign): Doubt[] => {
    const words = sentences.map((sentence) => wordsShowing(sign, sentence)).find(Boolean);
    return words ? [{ kind: sign.kind, passage, words }] : [];
  });
  const words = doubts.length === 0 && trickIn(sentences);
  return words ? [{ kind: 'scam', passage, words }] : doubts;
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
  const doubts = passagesOf(wording).flatMap((passage) =>
    known.includes(passage)
      ? (earlierDoubts ?? []).filter((doubt) => doubt.passage === passage)
      : screenPassage(passage),
  );
  for (const name of namesOf(wording))
    if (!namesOf(earlier).includes(name) && passesOff(name))
      doubts.push({ kind: 'passing_off', passage: name, words: name });
  return doubts.length > 0 ? doubts : null;
}

export function screenItem(item: Parameters<typeof wordingOfItem>[0], earlier?: StoredItem): Doubt[] | null {
  return screenWording(wordingOfItem(item), earlier && wordingOfItem(earlier), earlier?.doubts);
}
