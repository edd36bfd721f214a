import { expect, it } from 'vitest';
import { printable } from './type.ts';

it.each([
  ['श्री कृष्णा ट्रेडर्स ₹1,299 “Café” – 5×', 'श्री कृष्णा ट्रेडर्स ₹1,299 “Café” – 5×'],
  ['Kettle 🔥👨‍👩‍👧❤️\nsteel', 'Kettle steel'],
  ['முருகன் ஸ்டோர்ஸ் Chennai', '[Tamil script] Chennai'],
  ['𝐁𝐨𝐥𝐝 \u202eNguyễn', 'Bold Nguyen'],
  ['Phone-कवर', 'Phone- कवर'],
])('prints %s with no empty box', (typed, printed) => {
  expect(printable(typed)).toBe(printed);
});
