import { formatPaise, scalePaise, type Paise } from '../money.ts';
import { roundStep } from './haggle.ts';

/** A question, a lowball, and then offers that rise until the agent says yes or asks the seller. */
export function demoScript(askingPaise: Paise): string[] {
  const offer = (share: number): string =>
    formatPaise(Math.max(100, scalePaise(askingPaise, share, roundStep(askingPaise))));
  return [
    'Hi, is this still available? Any scratches or defects?',
    `Would you take ${offer(0.5)}?`,
    `OK, how about ${offer(0.72)}?`,
    `I can stretch to ${offer(0.75)}.`,
    `I can do ${offer(0.84)}.`,
    `Then ${offer(0.92)}, and that is all I have.`,
  ];
}
