import { z } from 'zod';
import {
  answerSchema,
  conversationViewSchema,
  keptSchema,
  type ConversationView,
} from '../../shared/conversation/schemas.ts';
import { publicListingSchema } from '../../shared/listing/schemas.ts';
import { dealReportSchema, reportOnDeal } from './deal-tools.ts';
import { publicUrlOf } from './site.ts';
import { authorizeUrl, CANNOT_PAY, describeDeal, rupees, tool, type Surroundings } from './tool.ts';

const LATEST_LINES = 12;

const { lines: linesSchema, listing: cardSchema, standing_price } = conversationViewSchema.shape;

const chatSchema = z.object({
  conversation_id: z.string(),
  listing: cardSchema.pick({ listing_id: true, title: true, asking_price: true, availability: true }),
  standing_price,
  lines: z
    .array(linesSchema.element.pick({ at: true, author: true, text: true, price: true }))
    .describe('The latest. `buyer` is you or the person, and `agent` speaks for the seller'),
  deal: dealReportSchema.nullable().describe('The latest'),
  next_step: z.string(),
  authorize_url: authorizeUrl,
});

function nextStepIn({
  deals: [deal],
  standing_price,
  is_offer_waiting,
  allows_courier,
  unanswered,
}: ConversationView): string {
  if (unanswered.length > 0)
    return "Your message is in the chat, and the seller's agent has yet to answer. Do not send it again. Call get_chat later.";
  if (deal && (!deal.ending || standing_price === null)) return describeDeal(deal);
  if (standing_price === null) return 'The item is not on sale now.';
  if (is_offer_waiting) return 'The seller has been asked about your offer. Call get_chat later.';
  return allows_courier
    ? 'Offer again, or call accept_price if the person agrees to standing_price.'
    : 'This item must be collected, so only the person can accept a price.';
}

async function readChat(id: string, { site }: Surroundings): Promise<z.infer<typeof chatSchema>> {
  const siteUrl = await publicUrlOf(site);
  const view = await site(conversationViewSchema, 'get /api/conversations/:id', { id });
  const [deal] = view.deals;
  return {
    ...view,
    lines: view.lines.slice(-LATEST_LINES),
    deal: deal ? reportOnDeal(deal, siteUrl) : null,
    next_step: `${nextStepIn(view)} ${CANNOT_PAY}`,
    authorize_url: `${siteUrl}/chats/${id}`,
  };
}

export const HAGGLING_TOOLS = {
  get_listing: tool(
    {
      title: 'Read a second-hand listing',
      description: 'Gives its description, condition, known defects and asking price.',
      input: z.object({ listing_id: z.uuid() }),
      output: publicListingSchema.omit({ is_owner: true, shipment_id: true, is_deleted: true }),
      annotations: { readOnlyHint: true },
    },
    ({ listing_id: id }, { site }) => site(publicListingSchema, 'get /api/listings/:id', { id }),
  ),

  message_seller: tool(
    {
      title: 'Ask or make an offer',
      description:
        "Writes in the person's one chat about a second-hand listing, and returns the answer of the seller's agent. Nothing is held or owed until accept_price.",
      input: z.strictObject({
        listing_id: z.uuid(),
        text: z.string().optional().describe('A question or a remark'),
        offer: rupees.optional().describe('A price to offer, in rupees'),
      }),
      output: chatSchema.extend({
        answer: answerSchema.nullable().describe('Null while the agent has yet to answer'),
      }),
      annotations: { destructiveHint: false, idempotentHint: false },
    },
    async ({ listing_id, ...body }, around) => {
      const { site } = around;
      const opened = chatSchema.pick({ conversation_id: true });
      const { conversation_id: id } = await site(opened, 'post /api/listings/:id/conversations', {
        id: listing_id,
      });
      const reply = await site(answerSchema.or(keptSchema), 'post /api/conversations/:id/messages', {
        id,
        body,
      });
      return { ...(await readChat(id, around)), answer: 'action' in reply ? reply : null };
    },
  ),

  get_chat: tool(
    {
      title: 'Read a chat',
      description:
        'Says what the seller has written since, which price stands, and whether the person has paid.',
      input: z.object({ conversation_id: z.uuid() }),
      output: chatSchema,
      annotations: { readOnlyHint: true },
    },
    ({ conversation_id: id }, around) => readChat(id, around),
  ),

  accept_price: tool(
    {
      title: 'Accept the price that stands',
      description: `Strikes a deal at exactly standing_price, for delivery by courier, and holds the item for the person. ${CANNOT_PAY}`,
      input: z.strictObject({ conversation_id: z.uuid(), price: rupees }),
      output: chatSchema,
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    async ({ conversation_id: id, price }, around) => {
      await around.site(z.object({}), 'post /api/conversations/:id/accept', { id, body: { price } });
      return readChat(id, around);
    },
  ),
};
