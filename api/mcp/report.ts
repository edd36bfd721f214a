// A negotiation as an agent needs it: where it stands, each seller's best offer, and what the person must do.
import { z } from 'zod';
import { rupeesField, timeField } from '../../shared/fields.ts';
import { offerSchema, type Offer } from '../../shared/market/schemas.ts';
import {
  negotiationViewSchema,
  type NegotiationStatus,
  type NegotiationView,
} from '../../shared/negotiation/schemas.ts';
import { authorizeUrl, CANNOT_PAY, describeDeal } from './tool.ts';

const TERMS = {
  price: true,
  delivery_days: true,
  warranty_months: true,
  addons: true,
  violations: true,
} as const;
const termsSchema = offerSchema.pick(TERMS);

const bidSchema = termsSchema.extend({
  shop_name: z.string(),
  item_id: z.string().nullable(),
  item_title: z.string().nullable(),
  list_price: rupeesField.nullable(),
  is_demo: z.boolean().describe('A shop that is only there to try the site with'),
});

export const reportSchema = z.object({
  negotiation_id: z.string(),
  deal_id: z.string().nullable(),
  quantity: z.int().describe('Every price is for all of them'),
  status: negotiationViewSchema.shape.status,
  next_step: z.string(),
  authorize_url: authorizeUrl,
  expires_at: timeField.nullable().describe("The deadline for the person's next step"),
  is_simulated: z.boolean().describe('The sellers are made up, and nothing is shipped'),
  winner: bidSchema.nullable(),
  other_bids: z
    .array(bidSchema)
    .describe("Each other seller's best offer within the limits, or else its last"),
  did_not_bid: z.array(z.object({ shop_name: z.string(), reason: z.string() })),
  explanation: z.string().nullable(),
});
type Report = z.infer<typeof reportSchema>;

const BEFORE_A_DEAL: Partial<Record<NegotiationStatus, string>> = {
  CREATED: 'The bidding has not begun. Call get_negotiation in a few seconds.',
  RUNNING: 'The bidding is still going on. Call get_negotiation in a few seconds.',
  NO_DEAL: 'There is no deal, and nothing was charged. Ask the person before raising any limit.',
};

function bidOf({ sellers }: NegotiationView, offer: Offer): z.infer<typeof bidSchema> {
  const bidder = sellers.find(({ seller_name }) => seller_name === offer.seller_name);
  return bidSchema.parse({ ...offer, ...bidder, shop_name: offer.seller_name });
}

function bestOfferBy({ final_bids, rounds }: NegotiationView, sellerName: string): Offer | undefined {
  const isTheirs = ({ seller_name }: Offer): boolean => seller_name === sellerName;
  return final_bids.find(isTheirs) ?? rounds.flatMap((round) => round.offers).findLast(isTheirs);
}

export function reportOn(view: NegotiationView): Report {
  const others = view.sellers.filter(({ seller_name }) => seller_name !== view.winner_seller_name);
  return {
    negotiation_id: view.negotiation_id,
    deal_id: view.deal?.deal_id ?? null,
    quantity: view.quantity,
    status: view.status,
    next_step: `${view.deal ? describeDeal(view.deal) : BEFORE_A_DEAL[view.status]} ${CANNOT_PAY}`,
    authorize_url: view.page_url,
    expires_at: view.deal?.next_step?.actor === 'buyer' ? view.deal.next_step.due_at : null,
    is_simulated: view.seed !== null,
    winner: view.winning_offer && bidOf(view, view.winning_offer),
    other_bids: others
      .flatMap(({ seller_name }) => bestOfferBy(view, seller_name) ?? [])
      .map((offer) => bidOf(view, offer)),
    did_not_bid: view.walked
      .filter(({ seller_name }) => !bestOfferBy(view, seller_name))
      .map(({ seller_name: shop_name, reason }) => ({ shop_name, reason })),
    explanation: view.explanation,
  };
}
