import { expect, it } from 'vitest';
import { readMessage } from './read-message.ts';
import type { BuyerMessage } from './types.ts';

const read = (text: string, more: Partial<BuyerMessage> = {}) =>
  readMessage({
    text,
    askingPaise: 46_200_00,
    lastCounterPaise: 44_000_00,
    lastOfferPaise: 38_000_00,
    ...more,
  });

it.each([
  ["let's meet in the middle", 41_000],
  ['meet me halfway', 41_000],
  ['split the difference?', 41_000],
  ['na mera na aapka, beech ka rate laga lo', 41_000],
  ['500 more', 38_500],
  ['ok I can add 1k', 39_000],
  ['chalo 500 aur de dunga', 38_500],
  ['हज़ार रुपये बढ़ा देता हूँ', 39_000],
  ['meet in the middle at 40000', 40_000],
])('a relative offer comes to an amount: %s', (text, rupees) => {
  expect(read(text)).toMatchObject({ intent: 'offer', offerPaise: rupees * 100 });
});

it.each(['500 more', 'meet in the middle'])('%s is no amount before the buyer has made an offer', (text) => {
  expect(read(text, { lastOfferPaise: null })).toMatchObject({ offerPaise: null, unclearPaise: [] });
});

it.each([
  'send 2 more photos',
  'give me 10 more minutes',
  'can we meet halfway at the metro',
  'amazon has it for 2000 less',
  'courier will be 500 more',
])('a count, a place or a comparison moves no price: %s', (text) => {
  expect(read(text)).toMatchObject({ offerPaise: null, unclearPaise: [] });
});

it.each([
  ['40000 if you add the charger', 'offer', 'other'],
  ["I'll take it if you add the case", 'accept', 'other'],
  ['ok deal, but you deliver', 'accept', 'other'],
  ['deal if the battery is good', 'accept', 'other'],
  ['ok if you add the charger', 'accept', 'other'],
  ['charger doge to 40000 dunga', 'offer', 'other'],
  ['40k including delivery', 'offer', 'delivery'],
  ['40000 shipped', 'offer', 'delivery'],
  ['40000 subject to mechanic check', 'offer', 'other'],
  ['cover free dedo to 40000', 'offer', 'other'],
  ['40000 में दोगे तो अभी ले लूँगा', 'offer', undefined],
  ['40k with earphones', 'offer', 'other'],
  ['40000 if I pick it up', 'offer', 'collection'],
  ['40000 if I pick it up and you throw in the cover', 'offer', 'other'],
  ['40000 if the screen is fine, I will collect', 'offer', 'other'],
  ['and if I collect it?', 'question', 'collection'],
  ['is it ok if I come tomorrow', 'question', undefined],
  ['40000 if that is ok', 'offer', undefined],
  ['40000 me dena hai to bolo', 'offer', undefined],
  ['let me know if it has a bill', 'question', undefined],
])('a condition is never lost, nor made up: %s', (text, intent, condition) => {
  const reading = read(text);
  expect([reading.intent, reading.condition]).toEqual([intent, condition]);
});

it.each([
  ['I take my offer back', null],
  ['cancel my offer of 38000', null],
  ['sorry, 38000 was not an offer', null],
  ['mera offer wapas', null],
  ['scratch that, 36000', 36_000_00],
])('a buyer can take an offer back: %s', (text, offerPaise) => {
  expect(read(text)).toMatchObject({ withdraws: true, offerPaise, unclearPaise: [] });
});

it.each(['can I cancel that order later?', "I won't withdraw my offer", 'my offer is 2000 off'])(
  'an offer stands after: %s',
  (text) => expect(read(text).withdraws).toBeUndefined(),
);

it.each(['Last price?', 'best price', 'last kya doge', 'आखिरी दाम बताइए', "what's the lowest you can go"])(
  '%s asks for the last price',
  (text) => expect(read(text)).toMatchObject({ intent: 'question', asksLastPrice: true }),
);

it("the buyer's own last price asks for nothing", () => {
  expect(read('40000 is my last price').asksLastPrice).toBeUndefined();
});

it.each(['Thanks', 'ok thanks', 'thank you so much!', 'how are you?', 'धन्यवाद जी', 'let me think'])(
  '%s is neither a question nor a yes',
  (text) => expect(read(text)).toMatchObject({ intent: 'other', isSmallTalk: true }),
);

it('a question after thanks is still a question', () => {
  expect(read('thanks, any scratches?')).toMatchObject({ intent: 'question' });
});

it.each([
  ['Can I come and see it?', 'see'],
  ['kal dekhne aa sakta hu?', 'see'],
  ['Can I collect at 9?', 'collect'],
  ['मैं खुद लेने आऊँगा', 'collect'],
  ["I can't pick it up", undefined],
])('a wish to see or collect the item is noted: %s', (text, visit) => {
  expect([read(text).visit, read(text).offerPaise]).toEqual([visit, null]);
});

it.each(['46200?? too much', '44000?? too much', '44000?', '44000 for this?? lol', '44000 bahut hai'])(
  "doubting the seller's price is no yes: %s",
  (text) => {
    expect(read(text)).toMatchObject({ offerPaise: null, unclearPaise: [] });
    expect(read(text, { lastCounterPaise: null }).intent).not.toBe('accept');
  },
);

it('an amount in doubt is asked about, and a yes then offers that amount and not the counter', () => {
  const text = 'my friend will pay 40000';
  expect(read(text)).toMatchObject({ offerPaise: null, unclearPaise: [40_000_00] });
  expect(read('yes', { askedAboutPaise: 40_000_00 })).toMatchObject({
    intent: 'offer',
    offerPaise: 40_000_00,
  });
});
