import { SECOND_MS } from '../time.ts';

/** How long a request waits for the agent's answer. It has room for both calls to a model. */
export const ANSWER_WAIT_MS = 8 * SECOND_MS;

/** The buyer also gets a notice of an answer this late. It is shorter, so that none falls between the two. */
export const LATE_ANSWER_MS = ANSWER_WAIT_MS - SECOND_MS / 2;
