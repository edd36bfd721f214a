import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { deleteListing } from '../../db/listing-deletion.ts';
import { getListing, insertListing, listListings, type ListingRow } from '../../db/listings.ts';
import { insertPhoto } from '../../db/photos.ts';
import { readProfile } from '../../db/profiles.ts';
import { emptyDraft, missingFields, withAppraisal } from '../../shared/listing/draft.ts';
import { describeCap } from '../../shared/deal/caps.ts';
import { faultsInPrices } from '../../shared/listing/edit.ts';
import type { Paise } from '../../shared/money.ts';
import {
  createListingSchema,
  deskSchema,
  listingEditSchema,
  listingPageSchema,
  ownerListingSchema,
  publicListingSchema,
} from '../../shared/listing/schemas.ts';
import { allows, SELLER_STEPS } from '../../shared/listing/states.ts';
import { describeMissing, UNDER_THE_FLOOR } from '../../shared/listing/step-words.ts';
import { listingRun } from '../../shared/runs.ts';
import { listingMoved, sellerStep } from '../../workflows/messages.ts';
import { requireUser } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { requireRoom } from '../http/disk.ts';
import { pageQuerySchema } from '../http/paging.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { signalIfRunning, startOnce, update } from '../temporal.ts';
import { ownListing, ownListingOrDeleted, visibleListing } from './access.ts';
import { checkPhotos, editListing } from './edit.ts';
import { readInbox } from './inbox.ts';
import { SAMPLE_FACTS, SAMPLE_NOTES, samplePhoto } from './sample.ts';
import { cardForSeller, listingPage, ownerView, PAGE_SIZE, publicView } from './views.ts';

const WAIT_FOR_DRAFT_MS = 2_000;
const SECRET_STEPS = 2 ** 32;
const createdSchema = z.object({ listing_id: z.string(), status: z.string() });

const STEP_SUMMARIES = {
  publish: 'Put a draft on sale',
  pause: 'Stop taking offers for now',
  cancel: 'Take the item off sale',
  relist: 'Put a paused item back on sale, or make a cancelled one a draft again',
  sell_elsewhere: 'Take the item off sale, as sold elsewhere',
};

async function createListing(
  context: ApiContext,
  fields: Pick<ListingRow, 'id' | 'ownerId' | 'photoIds' | 'notes' | 'isSample'>,
): Promise<z.infer<typeof createdSchema>> {
  const { db, temporal, feed, runs } = context;
  const { id } = fields;
  const { name, city } = await readProfile(db, fields.ownerId);
  const empty = emptyDraft({ seller_name: name, city }, () => randomInt(SECRET_STEPS) / SECRET_STEPS);
  const draft = fields.isSample
    ? withAppraisal(empty, { facts: SAMPLE_FACTS, resalePaise: null, shortfall: null })
    : empty;
  await db.transaction(async (tx) => {
    await checkPhotos(tx, fields.ownerId, fields.photoIds);
    await insertListing(tx, { draft, ...fields });
  });

  await startOnce(temporal, listingRun(fields, runs));
  // With no model to wait for, the draft is a moment away, and the caller can edit it straight off.
  const isReady = (row: ListingRow): boolean =>
    (runs.hasVision && !fields.isSample) || allows(row.status, 'edit');
  return {
    listing_id: id,
    status: (await feed.waitFor(id, () => getListing(db, id), isReady, WAIT_FOR_DRAFT_MS)).status,
  };
}

function checkPublishable({ draft }: ListingRow, maxPaymentPaise: Paise): void {
  const [missing, faults] = [missingFields(draft), faultsInPrices(draft)];
  if (missing.length > 0) {
    const errors = missing.map((field) => ({ field, detail: 'is needed to publish' as const }));
    throw new Problem(422, describeMissing(missing), errors);
  }
  if (faults.length > 0) throw new Problem(422, UNDER_THE_FLOOR, faults);
  if ((draft.details.asking_price ?? 0) > maxPaymentPaise && !draft.details.allows_handover)
    throw invalid(
      'asking_price',
      `is over ${describeCap(maxPaymentPaise)}. Lower it, or offer a hand-over in person`,
    );
}

export const listingRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/listings',
      summary: 'Have your agent draft a listing from photos',
      body: createListingSchema,
      replies: { 201: createdSchema },
    },
    async (context, { body, caller, requestId: id }) => {
      const ownerId = requireUser(caller);
      const photoIds = body.photo_ids;
      return [
        201,
        await createListing(context, { id, ownerId, photoIds, notes: body.notes ?? '', isSample: false }),
      ];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/listings/sample',
      summary: 'Start from a ready-made sample item',
      replies: { 201: createdSchema },
    },
    async (context, { caller, requestId: id }) => {
      const ownerId = requireUser(caller);
      if (context.site.is_live) throw new Problem(409, 'A live site has no sample item.');
      await requireRoom(context, 0);
      await insertPhoto(context.db, { id, ownerId, ...(await samplePhoto()) });
      return [
        201,
        await createListing(context, { id, ownerId, photoIds: [id], notes: SAMPLE_NOTES, isSample: true }),
      ];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/listings',
      summary: 'Browse what is on sale',
      query: pageQuerySchema,
      replies: { 200: listingPageSchema },
    },
    async ({ db }, { query }) => [
      200,
      listingPage(await listListings(db, null, query.before, PAGE_SIZE + 1)),
    ],
  ),

  route(
    {
      method: 'get',
      path: '/api/desk',
      summary: 'Your items, and what waits for you',
      query: pageQuerySchema,
      replies: { 200: deskSchema },
    },
    async (context, { query, caller }) => {
      const ownerId = requireUser(caller);
      return [
        200,
        {
          ...listingPage(await listListings(context.db, ownerId, query.before, PAGE_SIZE + 1), cardForSeller),
          inbox: await readInbox(context, ownerId),
        },
      ];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/listings/:id',
      summary: "The owner's view, or the public one",
      allowsAgents: true,
      replies: { 200: z.union([ownerListingSchema, publicListingSchema]) },
    },
    async (context, { id, caller }) => {
      const row = await visibleListing(context, caller, id);
      // Temporal may have been down when the listing was made.
      if (row.status === 'IDLE')
        await startOnce(context.temporal, listingRun(row, context.runs)).catch(() => {});
      return [
        200,
        await (row.ownerId === caller.userId && !caller.isAgent
          ? ownerView(context, row)
          : publicView(context, row, caller.userId)),
      ];
    },
  ),

  route(
    {
      method: 'patch',
      path: '/api/listings/:id',
      summary: 'Change a listing',
      body: listingEditSchema,
      replies: { 200: ownerListingSchema },
    },
    async (context, { id, caller, body }) => {
      await ownListing(context, caller, id);
      await editListing(context.db, id, body);
      return [200, await ownerView(context, await getListing(context.db, id))];
    },
  ),

  route(
    {
      method: 'delete',
      path: '/api/listings/:id',
      summary: 'Delete a listing that has no open deal. Its deals and chats stay',
      replies: { 200: z.object({ listing_id: z.string() }) },
    },
    async (context, { id, caller, requestId }) => {
      await ownListingOrDeleted(context, caller, id);
      const refusal = await deleteListing(context.db, id, { key: requestId, atMs: Date.now() });
      if (refusal !== null) throw new Problem(409, refusal);
      await signalIfRunning(context.temporal, id, listingMoved);
      return [200, { listing_id: id }];
    },
  ),

  ...SELLER_STEPS.map((step) =>
    route(
      {
        method: 'post',
        path: `/api/listings/:id/${step}`,
        summary: STEP_SUMMARIES[step],
        replies: { 200: ownerListingSchema },
      },
      async (context, { id, caller, requestId }) => {
        const row = await ownListing(context, caller, id);
        if (step === 'publish' && allows(row.status, step)) checkPublishable(row, context.maxPaymentPaise);
        await update(context.temporal, listingRun(row, context.runs), sellerStep, { step, requestId });
        return [200, await ownerView(context, await getListing(context.db, id))];
      },
    ),
  ),
];
