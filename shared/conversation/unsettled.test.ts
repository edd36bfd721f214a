import { expect, test } from 'vitest';
import { chatAbout } from '../../tests/support/chat.ts';
import { quote } from '../notice/notice.ts';
import { newsOf } from './lines.ts';
import { noticesForTurn } from './notices.ts';
import { PLAIN_TURN } from './turn.ts';
import { isOfferWaiting, namedPrice } from './unsettled.ts';

function countered() {
  const chat = chatAbout({ asking_price: 30_000, floor_price: 20_000 });
  expect(chat.write('24000').move).toBe('COUNTER 28500');
  return chat;
}
const waiting = ({ situation, state }) => [
  namedPrice(situation().terms, state),
  isOfferWaiting(situation().terms, state),
];

test.each([
  ['I can do 26000 for you, and I will add a cover', 26_000_00],
  ['26k final', 26_000_00],
  ['nothing under 26000', 26_000_00],
  ['24000 is too low, I can do Rs. 26,000', 26_000_00],
  ['24000 is too low', null],
  ['24000 bahut kam hai', null],
  ['I cannot do 26000', null],
  ['I paid 28000 for it', null],
  ['The cover cost 1500', null],
  ['29000 is my price', null],
])('a seller who writes %j is asked about %j, and no price moves', (text, paise) => {
  const chat = countered();
  chat.sellerWrites(text);
  expect([...waiting(chat), chat.state.haggle.quotedPaise]).toEqual([paise, false, 28_500_00]);
});

test.each(['ok 26000 done', 'ok', 'deal', "I'll take it"])(
  '%j after the seller has written a price offers that price, which waits until they accept it',
  (text) => {
    const chat = countered();
    chat.sellerWrites('I can do 26000 for you');
    chat.write(text);
    expect([...waiting(chat), chat.state.haggle.offer.paise]).toEqual([26_000_00, true, 26_000_00]);
    expect(chat.seller('accept', 26_000).move).toBe('AGREE 26000');
    expect(waiting(chat)).toEqual([null, false]);
  },
);

test('a yes to a written price never agrees the dearer one after a hand-back', () => {
  const chat = countered();
  chat.sellerWrites('I can do 26000 for you');
  chat.handBack();
  expect(chat.write('ok deal')).toMatchObject({ move: 'ESCALATE', offerPaise: 26_000_00 });
});

test.each([
  ['no leave it', true],
  ['not interested now', true],
  ['rehne do, nahi chahiye', true],
  ['रहने दो', true],
  ['too expensive, I dont want it', true],
  ['sorry, I bought another one', true],
  ['take it or leave it', false],
  ['charger nahi chahiye', false],
  ['not interested in the cover', false],
  ['never mind, is there a box?', false],
  ['too expensive', false],
])('%j withdraws an offer that waits for the seller: %j', (text, withdraws) => {
  const chat = countered();
  chat.write('26000 if you add the charger');
  chat.write(text);
  expect([chat.state.escalation === null, chat.state.haggle.offer === null]).toEqual([withdraws, withdraws]);
});

test.each([
  'I will pay 15000 now and 12000 next month',
  '20000 abhi, baki agle mahine',
  '27000 in 3 installments',
  '20k now, 7k later',
])('%j is no offer, and goes to the seller', (text) => {
  expect(countered().write(text)).toMatchObject({ isPassed: true, offerPaise: null, choicesPaise: [] });
});

test('a price that the haggle reached is not called the listed one', () => {
  const chat = countered();
  chat.write('ok');
  expect(chat.write('ok but only if battery health is above 85').text).toContain(
    'Without that, the price is ₹28,500.',
  );
});

test('a notice does not say that a buyer asks what it leaves out', () => {
  const heard = { messageId: 'm', quoted: quote({ text: 'Scan this', risk: 'warn' }) };
  const reply = { text: '', isUnanswered: true };
  const [{ text }] = noticesForTurn({
    turn: PLAIN_TURN,
    buyerLabel: 'Buyer 6',
    heard,
    reply,
    openQuestions: 0,
  });
  expect(text).toMatch(/^Buyer 6 sent a message to be careful with\. Open it/);
});

test.each([
  { event_type: 'TAKEN_OVER' },
  { event_type: 'HANDED_BACK' },
  { event_type: 'AVAILABILITY_CHANGED', availability: 'paused' },
  { event_type: 'LISTING_CHANGED', added: [], removed: [] },
  { event_type: 'QUOTE_WITHDRAWN', quote: '1.00', asking_price: '2.00' },
])('the seller reads of their own $event_type as theirs', (event) => {
  expect(newsOf(event, 'seller')).toMatch(/^You/);
  expect(newsOf(event, 'buyer')).toMatch(/^The seller/);
});
