import { inArray } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { agentKeys, sessions, users } from '../../db/schema/auth.ts';
import { Person } from '../support/client.ts';
import { newAccount, newOperator, shopDeal } from '../support/deals.ts';
import { FIRM_DETAILS } from '../support/payout-account.ts';
import { bookPickup, linkFor, payLink, picture, publishItem, WORKSHOP } from '../support/selling.ts';
import { openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';
import { OPEN_WHILE_SUSPENDED, ROLES, tableFor, YES } from './roles-table.ts';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

async function describedRoutes() {
  const { paths } = (await new Person(site.url).get('/openapi.json')).body;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

/** A shop's order with its courier booked, a paid chat, and a listing on sale, all between the same two people. */
async function stage() {
  const [seller, buyer, stranger, operator] = await Promise.all([
    openShop(site, 'seller', { gstin: FIRM_DETAILS.gstin, address: WORKSHOP }),
    newAccount(site),
    openShop(site, 'stranger'),
    newOperator(site),
  ]);
  const deal = await shopDeal(site, { shop: seller, buyer, item: { stock: 5 } });
  const orderProof = await buyer.pay(await deal.order());
  await buyer.post(`${deal.door}/payment/verify`, orderProof);
  const { shipment_id: shipment } = await buyer.until(deal.path, { status: 'AWAITING_SLOT' });
  await bookPickup(seller, { path: `/api/shipments/${shipment}` });

  const [sold, listing] = [await publishItem(seller), await publishItem(seller)];
  const chat = (await buyer.post(`${sold.path}/conversations`)).body.conversation_id;
  const path = `/api/conversations/${chat}`;
  Object.assign(buyer, { path, accept: (price) => buyer.post(`${path}/accept`, { price }) });
  const linkProof = await payLink(buyer, await linkFor(buyer));
  await buyer.post(`${path}/payment/verify`, linkProof);

  const [key, sellersKey] = [await buyer.post('/api/agent-keys'), await seller.post('/api/agent-keys')];
  const [agent, sellersAgent] = [key, sellersKey].map(({ body }) => new Person(site.url, body.key));
  return {
    people: { nobody: new Person(site.url), stranger, operator, agent, sellersAgent, buyer, seller },
    the: {
      buyer: buyer.userId,
      email: operator.email,
      key: key.body.key_id,
      shop: (await seller.get('/api/shop')).body.shop_id,
      item: deal.itemId,
      import: (await seller.preview(['title,price', 'Jug,199'])).body.import_id,
      negotiation: deal.id,
      deal: deal.id,
      invoice: (await buyer.get(`${deal.path}/papers`)).body.papers[0].url.split('/').at(-1),
      shipment,
      slot: (await seller.get(`/api/shipments/${shipment}`)).body.slot_id,
      listing: listing.id,
      photo: listing.view.photos[0].photo_id,
      jpeg: await picture().jpeg().toBuffer(),
      chat,
      orderProof,
      linkProof,
    },
  };
}

async function statusOf(person, route, { query = '', body, headers, ...ids } = {}) {
  const [method, template] = route.split(' ');
  const path = `${template.replace(/\{(\w+)\}/g, (_, name) => ids[name])}?${query}`;
  if (!path.startsWith('/ws/'))
    return (await person.send(method, path, typeof body === 'function' ? body() : body, headers)).status;
  return person.listen(path).then(
    (socket) => socket.close() ?? 101,
    (refusal) => Number(/\d{3}$/.exec(refusal.message)),
  );
}

test('every route that the server has mounted is in /openapi.json', async () => {
  const mounted = ({ stack }) =>
    stack.flatMap(({ route, handle }) => {
      if (!route) return handle.stack ? mounted(handle) : [];
      return Object.keys(route.methods).map((method) => [
        method.toUpperCase(),
        route.path.replace(/:(\w+)/g, '{$1}'),
      ]);
    });
  const described = await describedRoutes();
  const undescribed = mounted(site.server.listeners('request')[0].router).filter(
    ([method, path]) =>
      !['', '/sandbox/razorpay', '/sandbox/courier'].some((base) =>
        described.includes(`${method} ${base}${path}`),
      ),
  );
  // The pages, and the 405 for MCP's other methods.
  expect(undescribed.map((each) => each.join(' ')).toSorted()).toEqual([
    'GET /items/{id}{/chat}',
    'GET /products/{id}',
    'GET /shops/{id}',
    'GET /{*page}',
    '_ALL /mcp',
  ]);
});

test('every route lets in exactly the roles that the table says', { timeout: 360_000 }, async () => {
  const { people, the } = await stage();
  const table = tableFor(the);
  expect(new Set(table.map(([route]) => route))).toEqual(new Set(await describedRoutes()));

  const tokens = Object.values(people).flatMap(({ token }) => token ?? []);
  const signedIn = await site.db.select().from(sessions).where(inArray(sessions.token, tokens));
  const keys = await site.db.select().from(agentKeys);
  async function signInAgain() {
    const left = (await site.db.select().from(users)).map(({ id }) => id);
    await site.db
      .insert(sessions)
      .values(signedIn.filter(({ userId }) => left.includes(userId)))
      .onConflictDoNothing();
    await site.db.insert(agentKeys).values(keys).onConflictDoNothing();
  }
  const partyIds = keys.map(({ ownerId }) => ownerId);
  const suspend = (suspendedFor) =>
    site.db.update(users).set({ suspendedFor }).where(inArray(users.id, partyIds));

  const surprises = [];
  for (const [route, rule, request] of table) {
    const tryAs = async (role, ruled = rule[role], state = '') => {
      const status = await statusOf(people[role], route, request);
      // The health check gives the worker one second, which a busy machine can miss.
      const isLetIn = status < 400 || status === (route === 'GET /healthz' ? 503 : 409);
      const isAsRuled = ruled === YES ? isLetIn : status === ruled;
      if (!isAsRuled) surprises.push(`${route} as ${role}${state}: ${status}, not ${ruled}`);
    };
    // These rows can sign people out, or the guest up.
    const endsSignIns = /\/api\/(auth|agent-keys)/.test(route);
    if (endsSignIns || !people.guest) people.guest = await Person.guest(site.url);
    // The refused go first, while there is still something to be refused.
    await Promise.all(ROLES.filter((role) => rule[role] !== YES).map((role) => tryAs(role)));

    await suspend('A test');
    const isOpen = OPEN_WHILE_SUSPENDED.some((pattern) => pattern.test(route));
    await Promise.all(
      ['buyer', 'seller'].map((role) =>
        tryAs(role, isOpen ? (rule.suspended ?? rule)[role] : 403, ', suspended'),
      ),
    );
    if (rule.agent === YES) await tryAs('agent', 403, ', suspended');
    await suspend(null);
    if (endsSignIns) await signInAgain();

    await Promise.all(ROLES.filter((role) => rule[role] === YES).map((role) => tryAs(role)));
    if (endsSignIns) await signInAgain();
  }
  expect(surprises).toEqual([]);
});
