import { z } from 'zod';
import { amountField } from '../../shared/fields.ts';
import { toRupees } from '../../shared/money.ts';
import { readMessage } from '../../shared/reader/read-message.ts';
import { MAX_MESSAGE_LENGTH } from '../../shared/reader/types.ts';
import { readJsonLines } from '../json-lines.ts';

const messageLine = z.object(
  {
    id: z.union([z.string(), z.number()], 'must be text or a number'),
    text: z
      .string('must be text')
      .max(MAX_MESSAGE_LENGTH, `must be at most ${MAX_MESSAGE_LENGTH} characters`),
    asking: amountField(),
    last_counter: amountField().nullish(),
  },
  'must be an object with id, text, asking and last_counter',
);

export async function readMessages(file: string): Promise<void> {
  for (const { id, text, asking, last_counter } of await readJsonLines(file, messageLine)) {
    const { intent, offerPaise, risk } = readMessage({
      text,
      askingPaise: asking,
      lastCounterPaise: last_counter ?? null,
    });
    console.log(
      JSON.stringify({ id, intent, offer: offerPaise === null ? null : toRupees(offerPaise), risk }),
    );
  }
}
