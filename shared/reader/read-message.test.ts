import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_PRICE_PAISE, MIN_PRICE_PAISE } from '../money.ts';
import { readMessage } from './read-message.ts';
import { MAX_MESSAGE_LENGTH } from './types.ts';

const read = (text: string, asking = 52_000, counter: number | null = null) =>
  readMessage({ text, askingPaise: asking * 100, lastCounterPaise: counter && counter * 100 });

describe('amounts', () => {
  it.each([
    ['41k', 41_000],
    ['41.5K', 41_500],
    ['41,5k', 41_500],
    ['Rs. 41,000/-', 41_000],
    ['41 000', 41_000],
    ['0.45 lakh', 45_000],
    ['४१००० चलेगा?', 41_000],
    ['forty one thousand five hundred', 41_500],
    ['paintalis hazaar', 45_000],
    ['sadhe bayalis hajar', 42_500],
    ['पैंतालीस हज़ार पाँच सौ दूँगा', 45_500],
    ['44 me de do', 44_000],
    ['3000 kam kar lo', 49_000],
    ['knock 5% off', 49_400],
    ['half the price?', 26_000],
    ['I could do $400', 400, 520],
    ['sawa do lakh', 2_25_000, 2_60_000],
    ['2 lakh 30 tak de sakta hu', 2_30_000, 2_60_000],
    ['na aapka na mera 3600', 3_600, 4_500],
    ['no 10000 is my max', 10_000, 14_000],
    ['1.05 last', 1_05_000, 1_20_000],
    ['चलिए इक्कीस हज़ार', 21_000, 24_000],
    ['dedh sau rupay chhod do', 750, 900],
  ])('reads %s', (text, rupees, asking?: number) => {
    expect(read(text, asking)).toMatchObject({ intent: 'offer', offerPaise: rupees * 100 });
  });

  it.each([
    "I can't pay 48000, but 43000 works",
    '48000 nahi, 43000 dunga',
    'A new one costs 60000. Would you do 43000?',
    'Pixel 8 256gb from 2023, 43k?',
    'I live in 500081 and can give 43000, call 98123 45670',
    "can't go above 43k",
    '43000 plus 400 for shipping',
  ])('picks the offer among other numbers: %s', (text) => {
    expect(read(text).offerPaise).toBe(43_000_00);
  });

  it.each([
    'Can you deliver to 560001?',
    '560001',
    'Is it from 2021?',
    'does it shoot 8k video',
    'my number is 98123 45670',
    'has it done 45000 km?',
    'I bought the same one for 40000',
    '52000 is too expensive',
    'battery 80% hai kya',
    'Is 30000 negotiable?',
    'I am not paying 28000',
    'Flipkart has it for 30000',
    "I'll be there at 6",
  ])('finds no offer in: %s', (text) => {
    expect(read(text)).toMatchObject({ offerPaise: null, unclearPaise: [] });
  });

  it('does not take a PIN code for an offer even when it is near the asking price', () => {
    expect(read('560001', 6_00_000).offerPaise).toBeNull();
  });

  it('takes a change from the last counter, unless the buyer names the asking price', () => {
    expect(read('1000 less', 52_000, 49_000).offerPaise).toBe(48_000_00);
    expect(read('5000 off the listed price', 52_000, 49_000).offerPaise).toBe(47_000_00);
  });

  it.each(['42000 or 44000', 'I can do 42-44k', '42 ya 44 hazar de dunga'])(
    'does not guess at: %s',
    (text) => {
      expect(read(text)).toMatchObject({
        intent: 'offer',
        offerPaise: null,
        unclearPaise: [42_000_00, 44_000_00],
      });
    },
  );
});

describe('intent', () => {
  it.each(['ok deal', 'theek hai bhai', 'मंज़ूर है', "I'll take it", 'ok buying now', 'fine, 49k'])(
    '%s accepts the counter',
    (text) => {
      expect(read(text, 52_000, 49_000)).toMatchObject({ intent: 'accept', offerPaise: 49_000_00 });
    },
  );

  it.each([
    ['no deal', 'decline'],
    ['nahi chahiye', 'decline'],
    ['49000 is too much', 'decline'],
    ['ok, I will think about it', 'other'],
    ['is that a deal?', 'question'],
    ['Is the bed too high?', 'question'],
    ['Is 49000 the final price?', 'question'],
    ['nobody will buy this', 'other'],
  ])('%s accepts nothing', (text, intent) => {
    expect(read(text, 52_000, 49_000)).toMatchObject({ intent, offerPaise: null });
  });

  it('takes a lone "ok" as a yes only to a price that has just been named', () => {
    const message = { text: 'ok', askingPaise: 52_000_00, lastCounterPaise: 49_000_00 };
    expect(readMessage(message)).toMatchObject({ offerPaise: null, isSmallTalk: true });
    expect(readMessage({ ...message, askedAboutPaise: 49_000_00 }).intent).toBe('accept');
  });

  it('does not take "ok" for the asking price', () => {
    expect(read('ok')).toMatchObject({ intent: 'other', offerPaise: null });
  });
});

it.each([
  ['Hi, any dents? Do you have the invoice?', 'en', ['defects', 'bill_warranty', 'greeting']],
  ['kitna purana hai, charger milega?', 'hinglish', ['age', 'accessories']],
  ['आप क्यों बेच रहे हैं?', 'hi', ['reason_for_selling']],
  ['41k', null, []],
  ['please call me', 'en', []],
])('finds the language and topics of: %s', (text, language, topics) => {
  expect(read(text)).toMatchObject({ language, topics });
});

it('notes pressure without raising the risk', () => {
  expect(read('40k, take it or leave it')).toMatchObject({
    pressure: true,
    risk: 'none',
    offerPaise: 40_000_00,
  });
  expect(read('40k? no hurry').pressure).toBe(false);
});

it('refuses a message past the limit', () => {
  expect(() => read('a'.repeat(MAX_MESSAGE_LENGTH + 1))).toThrow('at most 2000 characters');
});

it('gives whole paise within the price limits, and a trick for every risk, whatever the text', () => {
  const words =
    'rs k lakh crore half % off kam or 0 0.001 45 99999999 1,2 sawa otp send constructor __proto__ ?'.split(
      ' ',
    );
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 200 }),
    fc.array(fc.constantFrom(...words), { maxLength: 12 }).map((parts) => parts.join(' ')),
  );
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 1e7 }), (message, asking) => {
      const { offerPaise, unclearPaise, risk, tricks } = read(message, asking);
      const amounts = offerPaise === null ? unclearPaise : [offerPaise, ...unclearPaise];
      const isPrice = (paise: number) =>
        Number.isInteger(paise) && paise >= MIN_PRICE_PAISE && paise <= MAX_PRICE_PAISE;
      expect(amounts.every(isPrice)).toBe(true);
      expect(tricks.length === 0).toBe(risk === 'none');
    }),
    { seed: 7, numRuns: 1000 },
  );
});
