import { formatPaise, toPaise } from '../money.ts';
import type { Offer } from './schemas.ts';
import { scoreParts, type ScoreParts } from './score.ts';
import type { ScoringRule } from './types.ts';
import { plural, listOf } from '../words.ts';

interface Difference {
  part: keyof ScoreParts;
  /** Above zero when the winner has the better of it. */
  edge: number;
  phrase: string;
}

/** In the order that breaks a tie. */
function differencesOf(winner: Offer, runnerUp: Offer): Difference[] {
  const paise = toPaise(runnerUp.price) - toPaise(winner.price);
  const days = runnerUp.delivery_days - winner.delivery_days;
  const months = winner.warranty_months - runnerUp.warranty_months;
  const differences: Difference[] = [
    {
      part: 'price',
      edge: paise,
      phrase: `costs ${formatPaise(Math.abs(paise))} ${paise > 0 ? 'less' : 'more'}`,
    },
    {
      part: 'delivery',
      edge: days,
      phrase: `arrives ${plural(Math.abs(days), 'day')} ${days > 0 ? 'sooner' : 'later'}`,
    },
    {
      part: 'warranty',
      edge: months,
      phrase: `has ${plural(Math.abs(months), 'month')} ${months > 0 ? 'more' : 'less'} warranty`,
    },
  ];
  return differences.filter(({ edge }) => edge !== 0);
}

function partsOf(buyer: ScoringRule, offer: Offer): ScoreParts {
  return scoreParts(buyer, {
    pricePaise: toPaise(offer.price),
    deliveryDays: offer.delivery_days,
    warrantyMonths: offer.warranty_months,
  });
}

function phrasesOf(differences: Difference[]): string {
  return listOf(differences.map(({ phrase }) => phrase));
}

/** Why the winner beat the runner-up, which is the best valid offer of another seller. */
export function explainWin(buyer: ScoringRule, winner: Offer, runnerUp: Offer | null): string {
  if (!runnerUp) return `${winner.seller_name} was the only seller to make an offer within your limits.`;
  const differences = differencesOf(winner, runnerUp);

  if (winner.utility_score === runnerUp.utility_score) {
    const both = `${winner.seller_name} and ${runnerUp.seller_name}`;
    const [tieBreak] = differences;
    return tieBreak
      ? `${both} scored the same. The tie went to ${winner.seller_name}, whose offer ${tieBreak.phrase}.`
      : `${both} offered the same price, delivery and warranty. Lots were drawn, and ${winner.seller_name} won.`;
  }

  const [ours, theirs] = [partsOf(buyer, winner), partsOf(buyer, runnerUp)];
  const reasons = differences.filter(({ part }) => ours[part] > theirs[part]);
  const drawbacks = differences.filter(({ edge }) => edge < 0);
  const verdict = `${winner.seller_name} beat ${runnerUp.seller_name} because its offer ${phrasesOf(reasons)}.`;
  return drawbacks.length === 0
    ? verdict
    : `${verdict} It ${phrasesOf(drawbacks)}, which counts for less by your weights.`;
}
