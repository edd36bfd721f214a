import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPaise } from '../money.ts';
import { LANGUAGES, TOPICS } from '../reader/types.ts';
import { afterMove, NO_HAGGLE, refuseSellerPrice, respondToOffer, standingPrice } from './haggle.ts';
import { decideTurn, endEscalation, refuseAcceptance, sellerNamesPrice } from './turn.ts';
import { wordReply } from './words/reply.ts';

const PHONE = { askingPaise: 46_200_00, floorPaise: 29_400_00, closingRatio: 0.85 };

function play(offers, terms = PHONE) {
  let haggle = NO_HAGGLE;
  return offers.map((rupees) => {
    const { action, pricePaise } = respondToOffer(terms, haggle, rupees * 100);
    haggle = afterMove(haggle, action, rupees * 100, pricePaise);
    return `${action} ${pricePaise / 100}`;
  });
}

test.each([
  ['the usual haggle', [38_000, 40_000], ['COUNTER 44000', 'AGREE 40000']],
  ['95% of asking', [43_890], ['AGREE 43890']],
  ['more than asking', [50_000], ['AGREE 46200']],
  [
    'under 60%, before and after a counter',
    [27_000, 30_000, 100],
    ['REJECT 46200', 'COUNTER 44000', 'REJECT 44000'],
  ],
  [
    'three counters',
    [30_000, 31_000, 32_000, 33_000],
    ['COUNTER 44000', 'COUNTER 41500', 'COUNTER 39500', 'ESCALATE 39500'],
  ],
  [
    'a buyer who does not move',
    [35_000, 35_000, 34_000],
    ['COUNTER 44000', 'COUNTER 44000', 'COUNTER 44000'],
  ],
  ['a buyer who goes back on an agreed price', [45_000, 44_000], ['AGREE 45000', 'COUNTER 45000']],
])('%s goes as the rules say', (_name, offers, answers) => {
  expect(play(offers)).toEqual(answers);
});

test('a floor equal to asking gives no discount, and a high floor outranks the 95% rule', () => {
  expect(play([46_199, 46_200], { ...PHONE, floorPaise: 46_200_00 })).toEqual([
    'REJECT 46200',
    'AGREE 46200',
  ]);
  expect(play([44_000, 45_000, 45_100], { ...PHONE, floorPaise: 45_000_00 })).toEqual([
    'COUNTER 45500',
    'COUNTER 45500',
    'AGREE 45100',
  ]);
});

const share = fc.oneof(
  fc.integer({ min: 1, max: 24 }).map((twentieths) => twentieths / 20),
  fc.double({ min: 0.01, max: 1.2, noNaN: true }),
);
const step = fc.record({
  who: fc.constantFrom(
    'buyer',
    'buyer',
    'buyer',
    'buyer at the floor',
    'seller',
    'seller declines',
    'new floor',
  ),
  share,
  topics: fc.subarray([...TOPICS]),
  intent: fc.constantFrom('offer', 'offer', 'offer', 'accept', 'decline', 'question'),
});
const story = fc.record({
  askingPaise: fc.oneof(
    fc.integer({ min: 100, max: 1e10 }),
    fc.integer({ min: 1, max: 2_000 }).map((hundreds) => hundreds * 100_00),
  ),
  floorShare: share,
  closingRatio: fc.integer({ min: 75, max: 95 }).map((percent) => percent / 100),
  language: fc.constantFrom(...LANGUAGES),
  steps: fc.array(step, { maxLength: 15, size: 'max' }),
});

/** Plays buyer, agent and seller in any order, and gives each turn with the situation before and after it. */
function* turnsOf({ askingPaise, floorShare, closingRatio, steps }, who = () => true) {
  const ofAsking = (part) => Math.max(100, Math.round(askingPaise * part));
  const terms = { askingPaise, closingRatio, floorPaise: ofAsking(Math.min(1, floorShare)) };
  let before = {
    terms,
    haggle: NO_HAGGLE,
    availability: 'open',
    isTakenOver: false,
    escalation: null,
    escalations: 0,
  };
  for (const next of steps.filter((each) => who(each.who))) {
    const amount = next.who === 'buyer at the floor' ? before.terms.floorPaise : ofAsking(next.share);
    if (next.who === 'new floor')
      before = { ...before, terms: { ...terms, floorPaise: Math.min(askingPaise, amount) } };
    if (
      next.who === 'new floor' ||
      (next.who === 'seller' && refuseSellerPrice(before.terms, before.haggle, amount))
    )
      continue;

    const reading = {
      ...next,
      offerPaise: next.intent === 'offer' ? amount : null,
      unclearPaise: [],
      risk: 'none',
      pressure: false,
    };
    const sellers = {
      seller: () => sellerNamesPrice(before, amount),
      'seller declines': () => endEscalation(before, 'seller_declines'),
    };
    const turn = sellers[next.who]?.() ?? decideTurn(before, reading);
    const after = {
      ...before,
      haggle: afterMove(before.haggle, turn.action, turn.offerPaise, turn.pricePaise),
    };
    yield { turn, before, after };
    before = after;
  }
}

const holdsForAnyStory = (check) => fc.assert(fc.property(story, check), { seed: 5, numRuns: 2_000 });

test('whatever buyer and seller do, no price under the floor or above asking is named or can be accepted', () => {
  holdsForAnyStory((told) => {
    for (const { turn, after } of turnsOf(told)) {
      const { floorPaise, askingPaise } = after.terms;
      const prices = [turn.pricePaise ?? floorPaise, standingPrice(after.terms, after.haggle)];
      expect(prices.filter((price) => price < floorPaise || price > askingPaise)).toEqual([]);
      expect(refuseAcceptance(after, floorPaise - 1)).not.toBeNull();
    }
  });
});

test("counters never rise and never undercut the buyer's own offer", () => {
  holdsForAnyStory((told) => {
    for (const { turn, before } of turnsOf(told, (who) => who !== 'new floor')) {
      const isCounter = turn.action === 'COUNTER';
      expect(isCounter && turn.pricePaise > standingPrice(before.terms, before.haggle)).toBe(false);
      expect(
        isCounter &&
          turn.pricePaise <= Math.max(turn.offerPaise ?? 0, before.haggle.bestOfferPaise ?? 0) &&
          turn.pricePaise !== before.haggle.quotedPaise,
      ).toBe(false);
    }
  });
});

test('no reply of the agent quotes the floor, in any language, unless it equals asking', () => {
  const facts = {
    title: 'Phone',
    description: '',
    condition: 'good',
    defects: [],
    city: '',
    allows_handover: true,
  };
  holdsForAnyStory((told) => {
    for (const { turn, before } of turnsOf(told, (who) => who.startsWith('buyer'))) {
      const { floorPaise, askingPaise } = before.terms;
      const { text } = wordReply(turn, {
        question: '',
        language: told.language,
        facts,
        standingPaise: standingPrice(before.terms, before.haggle),
        wasRead: false,
      });
      const amounts = text.match(/₹[\d,]*\d(\.\d\d)?/g) ?? [];
      expect(
        floorPaise !== askingPaise &&
          (amounts.includes(formatPaise(floorPaise)) || turn.pricePaise === floorPaise),
      ).toBe(false);
    }
  });
});

const OPENING = {
  terms: PHONE,
  haggle: NO_HAGGLE,
  availability: 'open',
  isTakenOver: false,
  escalation: null,
  escalations: 0,
};

test('an ultimatum is noted for the seller and earns nothing', () => {
  const reading = { intent: 'offer', offerPaise: 38_000_00, unclearPaise: [], topics: [], risk: 'none' };
  const [calm, pushy] = [false, true].map((pressure) => decideTurn(OPENING, { ...reading, pressure }));
  expect({ ...pushy, note: calm.note }).toEqual(calm);
  expect(pushy.note).toContain('earns nothing');
});

test('saying yes in words does not count as an offer, so the buyer can still haggle', () => {
  const yes = decideTurn(OPENING, {
    intent: 'accept',
    offerPaise: 46_200_00,
    unclearPaise: [],
    topics: [],
    risk: 'none',
  });
  const haggle = afterMove(NO_HAGGLE, yes.action, yes.offerPaise, yes.pricePaise);
  expect(yes).toMatchObject({ action: 'AGREE', pricePaise: 46_200_00 });
  expect(respondToOffer(PHONE, haggle, 45_000_00)).toMatchObject({ action: 'AGREE', pricePaise: 45_000_00 });
});
