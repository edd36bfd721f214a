import { z } from 'zod';
import type { TacticBrief } from '../../shared/market/brief.ts';
import type { Tactic, TacticChoice } from '../../shared/market/types.ts';
import { firstSentence, isGrounded } from '../../shared/negotiation/rationale.ts';
import { invalidReply, requireModel, type Model } from './model.ts';

const INSTRUCTIONS = `You bid for one seller in a sealed-bid auction for a buyer's order.
The best valid offer of any round wins, scored on price, delivery and warranty by the buyer's weights.
Pick one of openTactics for this round. Code turns it into the offer; you never name a price.
Aim to win while giving away no more than you must. If your last offer was not valid, it cannot win.
Give the reason as one short sentence that the buyer will read, with no numbers in it. Answer in JSON.`;

type Answer = z.ZodType<{ tactic: Tactic; rationale: string }>;

/** Building a schema takes longer than the rest of a call, and tactics combine in few ways. */
const answers = new Map<string, Answer>();

function answerAmong(tactics: Tactic[]): Answer {
  const answer = answers.get(tactics.join()) ?? z.object({ tactic: z.enum(tactics), rationale: z.string() });
  answers.set(tactics.join(), answer);
  return answer;
}

export interface TacticActivities {
  chooseTactic(brief: TacticBrief, timeoutMs: number): Promise<TacticChoice>;
}

export function tacticActivities(model: Model | null): TacticActivities {
  return {
    async chooseTactic({ sellerName: _typedByUser, ...facts }, timeoutMs) {
      const answer = answerAmong(facts.openTactics.map((open) => open.tactic));
      const reply = await requireModel(model)({
        name: 'tactic',
        instructions: INSTRUCTIONS,
        facts,
        answer,
        timeoutMs,
      });
      const rationale = firstSentence(reply.rationale);
      if (rationale !== null && !isGrounded(rationale, facts)) throw invalidReply('invents a figure');
      return { tactic: reply.tactic, rationale };
    },
  };
}
