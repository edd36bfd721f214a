import { expect, it } from 'vitest';
import { romanize } from './romanize.ts';
import { tokenize } from './tokens.ts';

const keysOf = (text: string) => tokenize(romanize(text)).map(({ key }) => key);

it.each([
  ['पैंतालीस हज़ार में दे दीजिए', 'paintalis hazaar mein de dijiye'],
  ['पहले पैसे भेजकर बताओ', 'pehle paise bhejkar batao'],
  ['मैं कल आऊँगा, नहीं समझना', 'mai kal aaunga, nahi samajhna'],
  ['क्यूआर कोड स्कैन करना', 'QR code scan karna'],
])('Hindi reads the same in either script: %s', (devanagari, latin) => {
  expect(keysOf(devanagari)).toEqual(keysOf(latin));
});
