import sharp from 'sharp';
import { z } from 'zod';
import type { Model } from '../../activities/models/model.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { DEFAULT_WINDOWS } from '../../shared/windows.ts';
import { insist, type Assumption } from './assumptions.ts';

const answer = z.object({ colour: z.enum(['blue', 'red', 'green']) });

async function expectRed(model: Model, of: string, timeoutMs: number, jpegs?: Buffer[]): Promise<void> {
  const instructions = 'Say what colour the thing is. Answer in JSON.';
  const { colour } = await model({
    name: 'colour',
    instructions,
    facts: { thing: of },
    jpegs,
    answer,
    timeoutMs,
  });
  insist(colour === 'red', `it said that ${of} is ${colour}`);
}

export function answersInTime(name: string, model: Model): Assumption {
  const { modelMs } = DEFAULT_WINDOWS;
  return {
    claim: `the key is accepted, and ${name} keeps to a schema within ${modelMs / SECOND_MS} s`,
    test: () => expectRed(model, 'a ripe tomato', modelMs),
  };
}

export function seesPhotos(name: string, model: Model): Assumption {
  return {
    claim: `the key is accepted, and ${name} reads a photo`,
    async test() {
      const square = sharp({ create: { width: 256, height: 256, channels: 3, background: 'red' } });
      await expectRed(model, 'the square in the photo', DEFAULT_WINDOWS.visionMs, [
        await square.jpeg().toBuffer(),
      ]);
    },
  };
}
