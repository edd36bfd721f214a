import type { z } from 'zod';
import { claimPhotos } from '../../db/photos.ts';
import {
  toAcceptOffer,
  toAnswerProblem,
  toConfirm,
  toEscalate,
  toReportProblem,
} from '../../shared/deal/problem-requests.ts';
import {
  problemAnswerSchema,
  problemReportSchema,
  remarkSchema,
  type RemarkInput,
} from '../../shared/deal/problem-schemas.ts';
import type { Ask } from '../../shared/deal/requests.ts';
import { dealViewSchema } from '../../shared/deal/schemas.ts';
import type { DealSignal } from '../../shared/runs.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownDeal } from './access.ts';
import { LABEL_FILE, labelOf } from './labels.ts';
import { viewOf } from './routes.ts';
import { takeStep } from './steps.ts';

/** Each of these stores one step, and answers with the deal as that left it. */
function stepRoute<Body extends RemarkInput | undefined>(
  spec: { path: string; summary: string; body?: z.ZodType<Body> },
  signal: DealSignal,
  askFor: (body: Body) => Ask,
): Route {
  return route(
    { ...spec, method: 'post', allowsSuspended: true, replies: { 200: dealViewSchema } },
    async (context, { id, caller, body, requestId }) => {
      const own = await ownDeal(context, caller, id);
      const photoIds = [...new Set(body?.photo_ids)];
      if (photoIds.length > 0 && !(await claimPhotos(context.db, caller.userId ?? '', photoIds)))
        throw invalid('photo_ids', 'must be photos that you have uploaded');
      return [
        200,
        await viewOf(context, await takeStep(context, own, requestId, askFor(body), signal), own.role),
      ];
    },
  );
}

export const problemRoutes: Route[] = [
  route(
    {
      ...LABEL_FILE,
      path: '/api/deals/:id/return-label',
      summary: "The courier's label for a return, for the buyer to print",
    },
    async (context, { id, caller }) => {
      const { deal, role } = await ownDeal(context, caller, id);
      if (role !== 'buyer') throw new Problem(403, 'Only the buyer can do that.');
      return [
        200,
        await labelOf(
          context,
          deal.id,
          deal.status === 'RETURN_BOOKED' ? deal.problem?.returnBooking?.awb : null,
        ),
      ];
    },
  ),
  stepRoute(
    {
      path: '/api/deals/:id/confirm',
      summary: 'Confirm, as the buyer, that all is well. The seller is then paid',
    },
    'confirmReceipt',
    () => toConfirm,
  ),
  stepRoute(
    {
      path: '/api/deals/:id/problem',
      summary: "Report a problem, as the buyer. It freezes the seller's share",
      body: problemReportSchema,
    },
    'reportProblem',
    toReportProblem,
  ),
  stepRoute(
    {
      path: '/api/deals/:id/problem/answer',
      summary: 'Answer a problem, as the seller',
      body: problemAnswerSchema,
    },
    'answerProblem',
    toAnswerProblem,
  ),
  stepRoute(
    { path: '/api/deals/:id/problem/accept', summary: "Take the seller's part refund, and keep the goods" },
    'answerProblem',
    () => toAcceptOffer,
  ),
  stepRoute(
    {
      path: '/api/deals/:id/problem/escalate',
      summary: 'Turn down a part refund or a return, and have the operator decide',
      body: remarkSchema,
    },
    'answerProblem',
    toEscalate,
  ),
];
