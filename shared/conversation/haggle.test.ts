import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chatAbout } from '../../tests/support/chat.ts';
import { PACES } from '../listing/kinds.ts';
import { formatPaise } from '../money.ts';
import { LANGUAGES } from '../reader/types.ts';
import { refuseAcceptance } from './acceptance.ts';
import { decideTurn } from './buyer-turns.ts';
import { refuseSellerPrice, standingPrice } from './haggle.ts';
import { drawTalk, playTalks } from './simulation.ts';

function play(offers, facts = {}, item = {}) {
  const chat = chatAbout(facts, item);
  return offers.map((rupees) => chat.offer(rupees).move);
}

test.each([
  ['the usual haggle', [38_000, 40_000], ['COUNTER 44000', 'AGREE 40000']],
  ['95% of asking', [43_890], ['AGREE 43890']],
  ['more than asking', [50_000], ['AGREE 46200']],
  [
    'a lowball, before and after a counter',
    [27_000, 30_000, 100],
    ['REJECT 46200', 'COUNTER 44000', 'REJECT 44000'],
  ],
  [
    'a buyer who comes up above the floor',
    [30_000, 31_000, 32_000, 33_000],
    ['COUNTER 44000', 'COUNTER 39000', 'COUNTER 35500', 'AGREE 33000'],
  ],
  [
    'a buyer who stays under the floor',
    [28_000, 28_300, 28_600, 29_400],
    ['COUNTER 44000', 'COUNTER 41500', 'COUNTER 39000', 'ESCALATE'],
  ],
  [
    'a buyer who does not move',
    [35_000, 35_000, 34_000, 35_000],
    ['COUNTER 44000', 'COUNTER 44000', 'COUNTER 44000', 'ESCALATE'],
  ],
  [
    'a buyer who comes up by a rupee',
    [35_000, 35_001, 35_002, 35_003],
    ['COUNTER 44000', 'COUNTER 44000', 'COUNTER 44000', 'ESCALATE'],
  ],
  [
    'a buyer who stands firm on a fair price',
    [41_000, 41_000, 41_000, 41_000],
    ['COUNTER 44000', 'COUNTER 44000', 'COUNTER 44000', 'AGREE 41000'],
  ],
  ['a buyer who goes back on an agreed price', [45_000, 44_000], ['AGREE 45000', 'COUNTER 45000']],
])('%s goes as the rules say', (_name, offers, answers) => {
  expect(play(offers)).toEqual(answers);
});

test('a floor equal to asking gives no discount, and a high floor outranks the 95% rule', () => {
  expect(play([46_199, 46_200], { floor_price: 46_200 })).toEqual(['REJECT 46200', 'AGREE 46200']);
  expect(play([44_000, 45_000, 45_100], { floor_price: 45_000 })).toEqual([
    'COUNTER 45500',
    'COUNTER 45500',
    'AGREE 45100',
  ]);
});

test('an offer above a low floor is haggled over and agreed, though it is under 60% of asking', () => {
  const moves = play([21_000, 22_000, 23_000, 24_000, 25_000], { floor_price: 20_000 });
  expect([moves[0], moves[4]]).toEqual(['COUNTER 44000', 'AGREE 25000']);
});

test('the pace and the days on sale set how soon the agent gives', () => {
  expect(PACES.map((pace) => play([38_000], { pace })[0])).toEqual([
    'COUNTER 41500',
    'COUNTER 44000',
    'COUNTER 45500',
  ]);
  expect(play([38_000], {}, { daysOnSale: 30 })).toEqual(['COUNTER 42000']);
  const lastAnswer = (daysOnSale) =>
    play([30_000, 31_000, 32_000, 33_000], { pace: 'hold_out' }, { daysOnSale })[3];
  expect([lastAnswer(0), lastAnswer(30)]).toEqual(['ESCALATE', expect.stringContaining('COUNTER')]);
});

test('going down and up again earns nothing, also with an offer taken back between', () => {
  const chat = chatAbout();
  const moves = ['34000', 'I take my offer back', '30000', '34000'].map((text) => chat.write(text).move);
  expect(moves.slice(2)).toEqual(['COUNTER 44000', 'COUNTER 44000']);
});

test('after its opening, no counter or agreement gives more than twice the raise and 8% of asking', () => {
  const rupees = fc.integer({ min: 28_000, max: 46_000 });
  const holds = fc.property(rupees, fc.integer({ min: 0, max: 6_000 }), (first, raise) => {
    const chat = chatAbout();
    const [opening, next] = [chat.offer(first), chat.offer(first + raise)];
    expect((opening.pricePaise - next.pricePaise) / 100).toBeLessThanOrEqual(2 * raise + 0.08 * 46_200 + 1);
  });
  fc.assert(holds, { seed: 5, numRuns: 500 });
});

test('left alone, the agent closes 90% of the possible deals and none under the floor', () => {
  const talks = Array.from({ length: 10_000 }, (_, id) => drawTalk('test', id));
  const { possible, closed, underFloor } = playTalks(talks, 'balanced', 0);
  expect(closed / possible).toBeGreaterThanOrEqual(0.9);
  expect(underFloor).toBe(0);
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
  intent: fc.constantFrom('offer', 'offer', 'offer', 'accept', 'decline', 'question'),
  wishes: fc.constantFrom({}, {}, {}, { withdraws: true }, { asksLastPrice: true }, { condition: 'other' }),
});
const story = fc.record({
  askingPaise: fc.oneof(
    fc.integer({ min: 100, max: 1e10 }),
    fc.integer({ min: 1, max: 2_000 }).map((hundreds) => hundreds * 100_00),
  ),
  floorShare: share,
  pace: fc.constantFrom(...PACES),
  daysOnSale: fc.integer({ min: 0, max: 60 }),
  language: fc.constantFrom(...LANGUAGES),
  steps: fc.array(step, { maxLength: 15, size: 'max' }),
});

/** Plays buyer, agent and seller in any order, and gives each turn with the situation before and after it. */
function* turnsOf({ askingPaise, floorShare, pace, daysOnSale, language, steps }, who = () => true) {
  const ofAsking = (part) => Math.max(100, Math.round(askingPaise * part));
  const prices = { asking_price: askingPaise / 100, floor_price: ofAsking(Math.min(1, floorShare)) / 100 };
  const chat = chatAbout({ ...prices, pace }, { daysOnSale });
  for (const next of steps.filter((each) => who(each.who))) {
    const before = chat.situation();
    const amount = next.who === 'buyer at the floor' ? before.terms.floorPaise : ofAsking(next.share);
    if (next.who === 'new floor') chat.details.floor_price = Math.min(askingPaise, amount);
    if (
      next.who === 'new floor' ||
      (next.who === 'seller' && refuseSellerPrice(before.terms, before.haggle, amount))
    )
      continue;

    const offerPaise = next.intent === 'offer' ? amount : null;
    const reading = {
      ...next.wishes,
      intent: next.intent,
      offerPaise,
      unclearPaise: [],
      topics: [],
      risk: 'none',
    };
    const sellers = {
      seller: () => chat.seller('counter', amount / 100),
      'seller declines': () => chat.seller('decline'),
    };
    const turn =
      sellers[next.who]?.() ?? chat.take(decideTurn(before, reading), 'agent', { language, wasRead: false });
    yield { turn, before, after: chat.situation() };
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

test("the agent's price never rises, and never comes down to under the buyer's best offer", () => {
  holdsForAnyStory((told) => {
    for (const { before, after } of turnsOf(told, (who) => who.startsWith('buyer'))) {
      const [was, is] = [before, after].map(({ terms, haggle }) => standingPrice(terms, haggle));
      expect(is).toBeLessThanOrEqual(was);
      expect(is).toBeGreaterThanOrEqual(Math.min(was, after.haggle.bestPaise));
    }
  });
});

test('no reply of the agent quotes the floor, in any language, unless it equals asking', () => {
  holdsForAnyStory((told) => {
    for (const { turn, before } of turnsOf(told, (who) => who.startsWith('buyer'))) {
      const { floorPaise, askingPaise } = before.terms;
      const amounts = turn.text.match(/₹[\d,]*\d(\.\d\d)?/g) ?? [];
      expect(
        floorPaise !== askingPaise &&
          (amounts.includes(formatPaise(floorPaise)) || turn.pricePaise === floorPaise),
      ).toBe(false);
    }
  });
});
