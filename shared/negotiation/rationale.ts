const MAX_LENGTH = 200;
const FIGURE = /\p{Nd}+(?:[,.]\p{Nd}+)*/gu;
/** No brief holds a percentage, and a figure in words or with a unit cannot be checked against one. */
const UNCHECKABLE_FIGURE = /%|\d ?k\b|\b(per ?cent|hundred|thousand|lakh|crore|million|half)/i;

/** Two words or more, from a capital (in a script that has them) to a closing mark. */
const SENTENCE = /^[\p{Lu}\p{Lo}].* .*[\p{L}\p{M}\p{Nd})'"’”][.!?।]$/u;
/** A small model may echo its input: JSON's marks, or a name such as priceRupees or ADD_VALUE. */
const CODE = /[{}[\]<>_=|\\`]|":|\p{Ll}\p{Lu}/u;

function figuresIn(text: string): number[] {
  return (text.match(FIGURE) ?? []).map((figure) => Number(figure.replaceAll(',', '')));
}

/** The sentence that a model's rationale starts with, or null if it starts with anything else. */
export function firstSentence(rationale: string): string | null {
  const [first = ''] = rationale
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim()
    .split(/(?<=[.!?]) (?=\p{Lu})/u);
  return first.length <= MAX_LENGTH && SENTENCE.test(first) && !CODE.test(first) ? first : null;
}

/** Whether every figure in the sentence is one that `facts` holds. */
export function isGrounded(sentence: string, facts: object): boolean {
  const known = new Set(figuresIn(JSON.stringify(facts, null, 1)));
  const areFiguresKnown =
    !UNCHECKABLE_FIGURE.test(sentence) && figuresIn(sentence).every((figure) => known.has(figure));
  // A small number is in every brief as a round or a count, so as money it must be one of the prices.
  const prices = new Set(figuresIn((JSON.stringify(facts).match(/"\d+\.\d\d"/g) ?? []).join(' ')));
  const money = sentence.match(/(₹|\brs\.?|\binr) ?[\d,.]+|[\d,.]+ ?rupee/gi) ?? [];
  const arePricesReal = figuresIn(money.join(' ')).every((figure) => prices.has(figure));
  return areFiguresKnown && arePricesReal;
}
