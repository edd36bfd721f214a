import { findUser } from '../../db/accounts/access.ts';
import { belongingsOf } from '../../db/accounts/download.ts';
import { agentKeysOf } from '../../db/agent-keys.ts';
import { dealsOfUser } from '../../db/deals/read.ts';
import { itemsOfShop } from '../../db/items.ts';
import { papersOf } from '../../db/papers/read.ts';
import { findPayoutAccount } from '../../db/payout-accounts.ts';
import { readProfile } from '../../db/profiles.ts';
import { findShopOf } from '../../db/shops.ts';
import { photoView } from '../../shared/listing/photos.ts';
import { sheetOf } from '../../shared/papers/words.ts';
import type { ApiContext } from '../context.ts';
import { conversationView } from '../conversations/view.ts';
import { roleIn } from '../deals/access.ts';
import { viewOf as dealView } from '../deals/routes.ts';
import { ownerView } from '../listings/views.ts';
import { viewOf as negotiationView } from '../negotiations/routes.ts';
import { noticeView } from '../notices/routes.ts';
import { accountView } from '../payouts/account-routes.ts';
import { shopsView as itemView } from '../shops/item-routes.ts';
import { shopView } from '../shops/routes.ts';
import { keyView } from './agent-keys.ts';

const ALL = 2 ** 31 - 1;

/** One at a time, so that a large account does not take every connection. */
async function inTurn<Row, View>(rows: Row[], view: (row: Row) => Promise<View>): Promise<View[]> {
  const views = [];
  for (const row of rows) views.push(await view(row));
  return views;
}

/** Made of the views that the person's own routes give, so it can hold no secret of anyone else's. */
export async function dataOf(context: ApiContext, userId: string): Promise<Record<string, unknown>> {
  const { db, site } = context;
  const [user, own] = [await findUser(db, 'id', userId), await belongingsOf(db, userId)];
  const [profile, shop] = [await readProfile(db, userId), await findShopOf(db, userId)];
  return {
    account: {
      user_id: userId,
      name: user?.name,
      email: user?.isAnonymous ? null : user?.email,
      is_email_verified: user?.emailVerified,
      suspended_for: user?.suspendedFor,
      created_at: user?.createdAt,
    },
    sessions: own.sessions.map((each) => ({ created_at: each.createdAt, user_agent: each.userAgent })),
    agent_keys: (await agentKeysOf(db, userId)).map(keyView),
    profile: { name: profile.name, city: profile.city, pickup_address: profile.pickupAddress },
    payout_account: accountView(await findPayoutAccount(db, 'ownerId', userId)),
    photos: own.photos.map(({ id }) => site.public_url + photoView(id).url),
    listings: await inTurn(own.listings, (listing) => ownerView(context, listing)),
    conversations: await inTurn(own.chats, ({ id, buyerId }) =>
      conversationView(context, id, buyerId === userId ? 'buyer' : 'seller'),
    ),
    negotiations: await inTurn(own.negotiations, async (row) => ({
      ...(await negotiationView(context, row)),
      client_address: row.clientAddress,
    })),
    deals: await inTurn(await dealsOfUser(db, userId, {}, ALL), async (stored) => {
      const role = roleIn(stored, userId);
      return {
        ...(await dealView(context, stored, role)),
        your_phone: stored.contract[`${role}Phone`],
        papers: (await papersOf(db, stored.deal.id)).map(sheetOf),
      };
    }),
    shop: shop
      ? {
          ...(await shopView(db, shop)),
          items: (await itemsOfShop(db, shop.id, { q: '' }, ALL, 0)).map(itemView),
          auctions: own.auctionResults.map(({ result, createdAt, itemTitle }) => ({
            ...result,
            at: createdAt,
            item_title: itemTitle,
          })),
        }
      : null,
    reports: own.reports.map(({ createdAt, title, reason, words }) => ({
      at: createdAt,
      title,
      reason,
      words,
    })),
    notices: own.notices.map(noticeView),
  };
}
