import { ownSentences, type PublicFacts } from '../answers/statements.ts';
import { isPart } from '../answers/subjects.ts';
import { clausesOf, termsTold } from '../answers/terms.ts';
import { tokenize } from '../reader/text/tokens.ts';
import { withoutPricePaid } from './age.ts';
import { FACT_NAMES, FACTS_BY_CATEGORY, MAX_FACT_LENGTH, type FactName, type Facts } from './kinds.ts';

function tells(sentence: string, name: FactName): boolean {
  return clausesOf(tokenize(sentence))
    .map(termsTold)
    .some((terms) => terms.has(name) && !(['age', 'size'].includes(name) && [...terms].some(isPart)));
}

/** Each fact is what the seller gave, or else whole sentences of their description, or else what the photo model saw. */
export function drawFacts(details: PublicFacts, seen: Facts, given: Facts): Facts {
  const sentences = ownSentences(details);
  const draw = (name: FactName): string | undefined =>
    FACTS_BY_CATEGORY[details.category ?? 'other'].includes(name)
      ? sentences
          .filter((sentence) => tells(sentence, name))
          .map((sentence) => (name === 'age' ? withoutPricePaid(sentence) : sentence))
          .join(' ') || seen[name]
      : undefined;
  return Object.fromEntries(
    FACT_NAMES.flatMap((name) => {
      const value = given[name] ?? draw(name);
      return value && value.length <= MAX_FACT_LENGTH ? [[name, value]] : [];
    }),
  );
}
