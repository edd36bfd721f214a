import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { MAX_SELLERS } from '../../shared/market/types.ts';
import { DEFAULT_DELIVERY_DAYS } from '../../shared/negotiation/priorities.ts';
import { negotiationViewSchema, type NegotiationView } from '../../shared/negotiation/schemas.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { reportOn, reportSchema } from './report.ts';
import { CANNOT_PAY, rupees, tool, type Surroundings } from './tool.ts';

// Three calls and the wait together stay under the 60 s that MCP clients give a tool by default.
const RESULT_WAIT_MS = 20 * SECOND_MS;
const POLL_MS = 250;

const acceptedSchema = z.object({ negotiation_id: z.string() });

const weight = (share: number, matter: string): z.ZodDefault<z.ZodNumber> =>
  z.number().default(share).describe(`How much ${matter} matters, relative to the other two weights`);

function read(id: string, { site }: Surroundings): Promise<NegotiationView> {
  return site(negotiationViewSchema, 'get /api/negotiations/:id', { id });
}

/** Starts the bidding, which is safe to repeat, and waits briefly for it to end. */
async function run(id: string, around: Surroundings): Promise<NegotiationView> {
  await around.site(acceptedSchema, 'post /api/negotiations/:id/start', { id });
  const patience = AbortSignal.timeout(RESULT_WAIT_MS);
  for (;;) {
    const view = await read(id, around);
    const isBidding = view.status === 'CREATED' || view.status === 'RUNNING';
    if (!isBidding || patience.aborted) return view;
    await sleep(POLL_MS, undefined, { signal: around.cancelled });
  }
}

export const AUCTION_TOOLS = {
  start_negotiation: tool(
    {
      title: 'Make shops bid',
      description: `Has the shops bid for up to five rounds, and waits briefly for the result. The winning item is held for the person. Auctions and unpaid holds are limited, so do not repeat it to probe prices. ${CANNOT_PAY}`,
      input: z.strictObject({
        item_ids: z
          .array(z.string())
          .optional()
          .describe(
            `From search_items and find_rivals: up to ${MAX_SELLERS}, at most one from each shop_id, any of which the person would accept. Left out, three simulated sellers bid and nothing is shipped`,
          ),
        quantity: z.int().default(1),
        budget: rupees.describe(
          'The most that the person will pay for the whole order, in rupees, delivery included. Shops never see it',
        ),
        product: z.string().optional().describe('What the person wants. Needed only without item_ids'),
        reference_price: rupees
          .optional()
          .describe("The whole order's usual price. Needed only without item_ids"),
        max_delivery_days: z.int().default(DEFAULT_DELIVERY_DAYS),
        price_weight: weight(0.8, 'a low price'),
        delivery_weight: weight(0.1, 'fast delivery'),
        warranty_weight: weight(0.1, 'a long warranty'),
      }),
      output: reportSchema,
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
    },
    async (body, around) => {
      const { negotiation_id: id } = await around.site(acceptedSchema, 'post /api/negotiations', { body });
      const view = await run(id, around).catch((error: Error) => {
        throw new Error(
          `${error.message} Negotiation ${id} exists: call get_negotiation instead of starting another.`,
        );
      });
      return reportOn(view);
    },
  ),

  get_negotiation: tool(
    {
      title: 'Read a negotiation',
      description: `Says where a negotiation stands, and whether the person has paid. It takes up one whose start was cut short. ${CANNOT_PAY}`,
      input: z.object({ negotiation_id: z.uuid() }),
      output: reportSchema,
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    async ({ negotiation_id: id }, around) => {
      const view = await read(id, around);
      return reportOn(view.status === 'CREATED' ? await run(id, around) : view);
    },
  ),

  take_bid: tool(
    {
      title: "Take another shop's bid",
      description: `Puts one of \`other_bids\` that has no violations in the winner's place, until the person has authorized. ${CANNOT_PAY}`,
      input: z.object({ negotiation_id: z.uuid(), shop_name: z.string() }),
      output: reportSchema,
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    async ({ negotiation_id: id, shop_name: seller_name }, { site }) =>
      reportOn(
        await site(negotiationViewSchema, 'post /api/negotiations/:id/choose', { id, body: { seller_name } }),
      ),
  ),
};
