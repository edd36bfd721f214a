import { z } from 'zod';
import { dealCardSchema } from '../deal/schemas.ts';
import { amountField, rupeesField, textField, timeField } from '../fields.ts';
import { showingSchema } from '../moderation/bars.ts';
import {
  CATEGORIES,
  CONDITIONS,
  FACT_NAMES,
  MAX_FACT_LENGTH,
  MAX_KEPT_ANSWERS,
  MAX_KEPT_LENGTH,
  MAX_PHOTOS,
  PACES,
  PLATFORMS,
} from './kinds.ts';
import { AVAILABILITIES, LISTING_STATUSES } from './states.ts';

/** A list, or one text with its entries on separate lines or between `separator`s. */
function listField(
  separator: RegExp,
  maxEntries: number,
  maxLength: number,
): z.ZodType<string[], string | string[]> {
  return z
    .union([z.string(), z.array(z.string())], 'must be a list of texts')
    .transform((value) =>
      (typeof value === 'string' ? value.split(separator) : value).filter((entry) => entry.trim() !== ''),
    )
    .pipe(z.array(textField(maxLength)).max(maxEntries, `must have at most ${maxEntries} entries`));
}

function oneOf<const Values extends readonly string[]>(
  values: Values,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values, `must be one of ${values.join(', ')}`);
}

const photoIdsField = z
  .array(z.guid('must be the id of an uploaded photo'), 'must be a list of photo ids')
  .min(1, 'must name at least one photo')
  .max(MAX_PHOTOS, `must name at most ${MAX_PHOTOS} photos`)
  .transform((ids) => [...new Set(ids.map((id) => id.toLowerCase()))]);

export const createListingSchema = z.object({
  photo_ids: photoIdsField,
  notes: textField(1_000, 0).nullish(),
});

export const listingEditSchema = z
  .strictObject({
    photo_ids: photoIdsField.describe('Replaces them all. The first is the cover'),
    title: textField(120),
    description: textField(4_000, 0),
    tags: listField(/[,\n]/, 20, 40),
    brand: textField(60, 0).nullable(),
    model: textField(80, 0).nullable(),
    category: oneOf(CATEGORIES),
    condition: oneOf(CONDITIONS),
    defects: listField(/\n/, 20, 300),
    city: textField(60, 0),
    seller_name: textField(60, 0),
    original_price: amountField().nullable(),
    asking_price: amountField(),
    floor_price: amountField(),
    allows_handover: z.boolean('must be true or false'),
    allows_courier: z.boolean('must be true or false'),
    pace: oneOf(PACES),
    facts: z
      .partialRecord(z.enum(FACT_NAMES), textField(MAX_FACT_LENGTH, 0))
      .describe('Replaces them all. An empty one is not known'),
    answers: z
      .array(z.object({ question: textField(MAX_KEPT_LENGTH), answer: textField(MAX_KEPT_LENGTH) }))
      .max(MAX_KEPT_ANSWERS, `must have at most ${MAX_KEPT_ANSWERS} entries`),
  })
  .partial();

export const photoSchema = z.object({ photo_id: z.string(), url: z.string(), thumbnail_url: z.string() });

export const listingCardSchema = z
  .object({
    listing_id: z.string(),
    status: z.enum(LISTING_STATUSES),
    availability: z.enum(AVAILABILITIES),
    title: z.string(),
    category: z.enum(CATEGORIES).nullable(),
    condition: z.enum(CONDITIONS).nullable(),
    city: z.string(),
    asking_price: rupeesField.nullable(),
    photos: z.array(photoSchema),
    is_sample: z.boolean(),
    is_deleted: z.boolean().describe('Such a listing shows only in its chats'),
    showing: showingSchema.optional(),
  })
  .meta({ id: 'ListingCard' });

/** It has no field for a floor, so it cannot leak one. */
export const publicListingSchema = listingCardSchema.extend({
  is_owner: z.literal(false),
  description: z.string(),
  tags: z.array(z.string()),
  brand: z.string().nullable(),
  model: z.string().nullable(),
  defects: z.array(z.string()),
  seller_name: z.string(),
  allows_handover: z.boolean(),
  allows_courier: z.boolean(),
  facts: z.partialRecord(z.enum(FACT_NAMES), z.string()),
  published_at: timeField.nullable(),
  shipment_id: z.string().nullable().describe('Shown to the seller and to the buyer who paid'),
});

const postSchema = z.object({
  platform: z.enum(PLATFORMS),
  is_recommended: z.boolean(),
  text: z.string().describe('Ready to paste'),
  chat_url: z.string(),
  post_url: z.string().describe("The platform's posting page, prefilled"),
});

export const ownerListingSchema = publicListingSchema.extend({
  is_owner: z.literal(true),
  notes: z.string(),
  pace: z.enum(PACES),
  answers: z
    .array(z.object({ question: z.string(), answer: z.string() }))
    .describe('What the seller has kept for later buyers'),
  original_price: rupeesField.nullable(),
  estimated_price: rupeesField.nullable(),
  floor_price: rupeesField.nullable(),
  final_price: rupeesField.nullable(),
  expires_at: timeField.nullable().describe('When it is taken off sale, if nobody has bought it'),
  facts_request: z.string().nullable().describe('Why the agent asks the seller for the facts, while it does'),
  pricing_notes: z.array(z.string()).describe('How the prices were reached, and what past sales changed'),
  missing: z.array(z.string()).describe('The fields that publishing still needs'),
  faults: z
    .array(z.object({ field: z.string(), detail: z.string() }))
    .describe('What is saved in a draft, and must be put right to publish it'),
  masked_fields: z.array(z.string()).describe('The fields with contact details, which buyers see masked'),
  doubtful_words: z
    .array(z.string())
    .describe('Words of the title or description that may contradict the condition or the defects'),
  steps: z
    .array(z.string())
    .describe('What the seller may do now: edit, publish, pause, cancel, relist, sell_elsewhere'),
  chat_url: z.string(),
  posts: z.array(postSchema),
  deal: dealCardSchema.nullable().describe('The latest deal for this item, also after it has ended'),
  held_by: z.string().nullable().describe('The conversation whose deal holds the item'),
  conversations: z.array(
    z.object({
      conversation_id: z.string(),
      buyer_label: z.string(),
      platform: z.enum(PLATFORMS),
      is_demo: z.boolean(),
      needs_seller: z.boolean(),
      was_blocked: z
        .boolean()
        .describe('This buyer has sent a message that was blocked, and has not been let back'),
      warnings: z.array(z.string()).describe('The tricks that this buyer has tried'),
      is_unread: z.boolean(),
      best_offer: rupeesField.nullable().describe('The latest, unless it was taken back'),
      updated_at: timeField,
    }),
  ),
  timeline: z
    .array(
      z.object({
        seq: z.int(),
        at: timeField,
        event_type: z.string(),
        text: z.string(),
        conversation_id: z.string().optional(),
      }),
    )
    .describe('The latest 200 entries, oldest first'),
});

export const listingPageSchema = z.object({
  listings: z.array(listingCardSchema),
  next: z.string().nullable(),
});

const inboxEntrySchema = z.object({
  kind: z.enum(['escalation', 'deal', 'blocked', 'question']),
  listing_id: z.string(),
  conversation_id: z.string(),
  title: z.string(),
  buyer_label: z.string(),
  amount: rupeesField.nullable(),
  expires_at: timeField.nullable(),
  text: z.string(),
  message_id: z.string().nullable().describe('The question that waits for an answer'),
  condition: z.string().nullable().describe("The buyer's whole message, if their offer depends on something"),
});

export const deskSchema = listingPageSchema.extend({ inbox: z.array(inboxEntrySchema) });

export type ListingEdit = z.infer<typeof listingEditSchema>;
export type ListingEditInput = z.input<typeof listingEditSchema>;
export type Photo = z.infer<typeof photoSchema>;
export type Post = z.infer<typeof postSchema>;
export type ListingCard = z.infer<typeof listingCardSchema>;
export type PublicListing = z.infer<typeof publicListingSchema>;
export type OwnerListing = z.infer<typeof ownerListingSchema>;
export type ListingPage = z.infer<typeof listingPageSchema>;
export type InboxEntry = z.infer<typeof inboxEntrySchema>;
export type Desk = z.infer<typeof deskSchema>;
