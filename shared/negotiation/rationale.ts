const MAX_LENGTH = 200;
const FIGURE = /\p{Nd}+(?:[,.]\p{Nd}+)*/gu;
/** No brief holds a percentage, and a figure in words or with a unit cannot be checked against one. */
const UNCHECKABLE_FIGURE = /%|\d ?k\b|\b(per ?cent|hundred|thousand|lakh|crore|million|half)/i;

function figuresIn(text: string): number[] {
  return (text.match(FIGURE) ?? []).map((figure) => Number(figure.replaceAll(',', '')));
}

/** The first sentence of a model's rationale, or null if it is too long or has a figure that `facts` lacks. */
export function checkRationale(rationale: string, facts: object): string | null {
  const [sentence = ''] = rationale
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim()
    .split(/(?<=[.!?]) (?=\p{Lu})/u);
  const known = new Set(figuresIn(JSON.stringify(facts, null, 1)));
  const isGrounded =
    !UNCHECKABLE_FIGURE.test(sentence) && figuresIn(sentence).every((figure) => known.has(figure));
  // A small number is in every brief as a round or a count, so as money it must be one of the prices.
  const prices = new Set(figuresIn((JSON.stringify(facts).match(/"\d+\.\d\d"/g) ?? []).join(' ')));
  const money = sentence.match(/(₹|\brs\.?|\binr) ?[\d,.]+|[\d,.]+ ?rupee/gi) ?? [];
  const arePricesReal = figuresIn(money.join(' ')).every((figure) => prices.has(figure));
  return sentence.length > 0 && sentence.length <= MAX_LENGTH && isGrounded && arePricesReal
    ? sentence
    : null;
}
