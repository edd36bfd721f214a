import { z } from 'zod';
import { progressSchema } from '../../shared/deal/payment-schemas.ts';
import { dealCardSchema, dealListSchema, type DealCard } from '../../shared/deal/schemas.ts';
import { timeField } from '../../shared/fields.ts';
import { publicUrlOf } from './site.ts';
import { authorizeUrl, describeDeal, tool } from './tool.ts';

export const dealReportSchema = dealCardSchema
  .pick({
    deal_id: true,
    status: true,
    title: true,
    quantity: true,
    amount: true,
    promised_date: true,
    negotiation_id: true,
    conversation_id: true,
    created_at: true,
  })
  .extend({
    seller_name: z.string(),
    next_step: z.string(),
    authorize_url: authorizeUrl,
    expires_at: timeField.nullable().describe("The deadline for the person's next step"),
  });

export function reportOnDeal(deal: DealCard, siteUrl: string): z.infer<typeof dealReportSchema> {
  return {
    ...deal,
    seller_name: deal.other_party,
    next_step: describeDeal(deal),
    authorize_url: `${siteUrl}/deals/${deal.deal_id}`,
    expires_at: deal.next_step?.actor === 'buyer' ? deal.next_step.due_at : null,
  };
}

export const DEAL_TOOLS = {
  list_deals: tool(
    {
      title: "List the person's purchases",
      description: 'Newest first, from auctions and haggling alike, with where each stands and what is due.',
      input: z.object({
        open: z.boolean().optional().describe('Only those under way, or only those that have ended'),
        before: z.uuid().optional().describe('The `next` of the page before'),
      }),
      output: z.object({ deals: z.array(dealReportSchema), next: z.string().nullable() }),
      annotations: { readOnlyHint: true },
    },
    async ({ open, before }, { site }) => {
      const siteUrl = await publicUrlOf(site);
      const query = { ...(open !== undefined && { open: String(open) }), ...(before && { before }) };
      const { deals, next } = await site(dealListSchema, 'get /api/deals', { query });
      return { deals: deals.map((deal) => reportOnDeal(deal, siteUrl)), next };
    },
  ),

  decline_deal: tool(
    {
      title: 'Decline a deal',
      description:
        'Calls off a purchase that is not yet paid, and frees its goods. It cannot be undone, so ask the person first. Only the person can cancel a paid one.',
      input: z.object({ deal_id: z.uuid() }),
      output: z.object({ status: z.string() }),
      annotations: { destructiveHint: true, idempotentHint: true },
    },
    ({ deal_id: id }, { site }) => site(progressSchema, 'post /api/deals/:id/decline', { id }),
  ),
};
