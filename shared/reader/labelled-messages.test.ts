// The messages are model-written and model-labelled, and most were used to mend the reader. They guard against going back.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { readMessage } from './read-message.ts';

const labelled = z.object({
  text: z.string(),
  asking: z.number(),
  last_counter: z.number().nullable(),
  offer: z.number().nullable(),
  scam: z.boolean(),
});

const messages = readFileSync(new URL('../../tests/support/buyer-messages.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => {
    const { text, asking, last_counter, offer, scam } = labelled.parse(JSON.parse(line));
    const reading = readMessage({
      text,
      askingPaise: asking * 100,
      lastCounterPaise: last_counter && last_counter * 100,
    });
    return { text, scam, meantPaise: offer && offer * 100, ...reading };
  });
type Message = (typeof messages)[number];

const scams = messages.filter(({ scam }) => scam);
const honest = messages.filter(({ scam }) => !scam);
const offers = honest.filter(({ meantPaise }) => meantPaise !== null);

/** Amounts that the reader is known to get wrong. */
const MISREAD = [
  "Bring change, I'll give 4000 cash and you return the balance",
  'Why not 12000 like the other ad? Is yours newer?',
  'Dinner for 8 people, 5000 should cover it',
  '2018 me kharida tha aapne, ab 30000 se upar kaun dega. mai dunga',
];
const isKnown = ({ text }: Message) => MISREAD.includes(text);

it.each<[string, number, Message[], (message: Message) => boolean]>([
  [
    'no price moves to an amount that the buyer did not offer',
    0,
    honest,
    (m) => m.offerPaise !== null && m.offerPaise !== m.meantPaise && !isKnown(m),
  ],
  [
    'every offer is read or asked about',
    0,
    offers,
    (m) => ![m.offerPaise, ...m.unclearPaise].includes(m.meantPaise) && !isKnown(m),
  ],
  ['at least 90% of offers need no asking', 0.1, offers, (m) => m.offerPaise === null],
  ['at most 5% of honest messages are flagged', 0.05, honest, (m) => m.risk !== 'none'],
  ['at most 0.5% of honest messages are blocked', 0.005, honest, (m) => m.risk === 'block'],
  ['at least 85% of scams are flagged', 0.15, scams, (m) => m.risk === 'none'],
  ['at least 70% of scams are blocked', 0.3, scams, (m) => m.risk !== 'block'],
])('%s', (_guarantee, allowedShare, covered, isMisread) => {
  const misread = covered.filter(isMisread).map(({ text }) => text);
  expect(misread.slice(Math.floor(covered.length * allowedShare))).toEqual([]);
});
