// Who may do what. Every route of /openapi.json has one row, and roles.test.ts tries each as every role.
// Rows run in this order against one set of resources, so those that end something come late.
import { randomUUID } from 'node:crypto';
import { LAPTOP } from '../support/client.ts';
import { PAYOUT_DETAILS } from '../support/payout-account.ts';
import { fileForm, HOME, WORKSHOP } from '../support/selling.ts';

/**
 * The buyer and the seller are the parties to every resource, and each has an agent key.
 * The guest, the stranger (who has a shop) and the operator are parties to none.
 */
export const ROLES = ['nobody', 'guest', 'stranger', 'operator', 'agent', 'sellersAgent', 'buyer', 'seller'];

/** Let in: it is done, or it is out of order (409). Anything else in a rule is the exact status. */
export const YES = 'yes';

const all = (status) => Object.fromEntries(ROLES.map((role) => [role, status]));
const NO_AGENTS = { agent: 403, sellersAgent: 403 };
const people = (status) => ({ ...all(status), ...NO_AGENTS });

const ANYONE = all(YES);
/** A suspended seller's goods are off show. */
const ON_SHOW = { ...ANYONE, suspended: all(404) };
const ANY_PERSON = people(YES);
const SIGNED_IN = { ...ANY_PERSON, nobody: 401 };
const SIGNED_IN_OR_AGENT = { ...ANYONE, nobody: 401 };
const ACCOUNTS = { ...SIGNED_IN, guest: 403 };
const SHOPS = { ...ACCOUNTS, buyer: 404, operator: 404 };
const THE_SHOP = { ...SHOPS, stranger: 404 };
const PARTIES = { ...people(404), buyer: YES, seller: YES };
const PARTIES_OR_AGENT = { ...PARTIES, agent: YES, sellersAgent: 404 };
const BUYERS_STEP = { ...PARTIES, seller: 403 };
const BUYERS_STEP_OR_AGENT = { ...PARTIES_OR_AGENT, seller: 403 };
const SELLERS_STEP = { ...PARTIES, buyer: 403 };
const THE_BUYER = { ...PARTIES, seller: 404 };
const THE_BUYER_OR_AGENT = { ...PARTIES_OR_AGENT, seller: 404 };
const THE_SELLER = { ...PARTIES, buyer: 404 };
const OPERATORS = { ...all(404), operator: YES };

/** The buyer and the seller also try each row while suspended. They keep their reads and these, and any other write is a 403. */
export const OPEN_WHILE_SUSPENDED = [
  /^GET /,
  // What no sign-in opens anyway.
  /^POST \/(mcp|webhooks|sandbox|deals|api\/operator)\b/,
  /^POST \/api\/auth\/(sign-in\/email|sign-out|revoke-sessions|send-verification-email)$/,
  /^POST \/api\/auth\/(request-password-reset|reset-password|change-password)$/,
  /^DELETE \/api\/agent-keys\//,
  /^POST \/api\/(photos|notices\/seen)$/,
  /\/(decline|payment\/verify)$/,
  /^POST \/api\/deals\/{id}\/(cancel|address|messages|confirm|problem)\b/,
  /^POST \/api\/shipments\//,
  /^PUT \/api\/pickup-address$/,
];

const password = 'long enough';
const newEmail = () => `${randomUUID()}@example.com`;
const terms = { max_drop_percent: 20, delivery_options: [{ days: 3, cost: 0 }] };
const reason = 'To see who may do this';
const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
const mcpHeaders = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
const sandbox = (route) => [route.replace(' ', ' /sandbox/razorpay'), people(400), { id: 'unknown' }];

/** A row is [route, rule, request]. The request's keys fill the path, but for `query`, `headers` and `body` (which may be a function). */
export const tableFor = (the) => [
  ['GET /healthz', ANY_PERSON],
  ['GET /openapi.json', ANY_PERSON],
  ['GET /api/site', ANYONE],
  ['GET /api/search', ANYONE, { query: 'q=kettle' }],
  ['GET /api/items', ANYONE],
  ['GET /api/items/{id}', ON_SHOW, { id: the.item }],
  ['GET /api/items/{id}/rivals', ON_SHOW, { id: the.item }],
  ['GET /api/shops/{id}', ON_SHOW, { id: the.shop }],
  ['GET /api/reputations', ANYONE, { query: `ids=${the.shop}` }],
  ['GET /api/listings', ANY_PERSON],
  ['GET /api/listings/{id}', { ...ANYONE, suspended: THE_SELLER }, { id: the.listing }],
  ['GET /api/photos/{id}', ANY_PERSON, { id: the.photo }],
  ['POST /mcp', { ...all(401), agent: YES, sellersAgent: YES }, { body: ping, headers: mcpHeaders }],

  ['GET /ws/desk/{id}', THE_BUYER, { id: the.buyer }],
  ['GET /ws/negotiations/{id}', THE_BUYER, { id: the.negotiation }],
  ['GET /ws/listings/{id}', THE_SELLER, { id: the.listing }],
  ['GET /ws/conversations/{id}', PARTIES, { id: the.chat }],
  ['GET /ws/deals/{id}', PARTIES, { id: the.deal }],
  ['GET /ws/shipments/{id}', PARTIES, { id: the.shipment }],

  ['POST /api/negotiations', ANYONE, { body: LAPTOP }],
  ['GET /api/negotiations', SIGNED_IN],
  ['GET /api/negotiations/{id}', THE_BUYER_OR_AGENT, { id: the.negotiation }],
  ['POST /api/negotiations/{id}/start', THE_BUYER_OR_AGENT, { id: the.negotiation }],
  [
    'POST /api/negotiations/{id}/choose',
    THE_BUYER_OR_AGENT,
    { id: the.negotiation, body: { seller_name: 'seller' } },
  ],
  ['POST /api/negotiations/{id}/payment/order', THE_BUYER, { id: the.negotiation }],
  ['POST /api/negotiations/{id}/payment/verify', THE_BUYER, { id: the.negotiation, body: the.orderProof }],
  ['POST /api/negotiations/{id}/decline', THE_BUYER_OR_AGENT, { id: the.negotiation }],

  ['POST /api/photos', SIGNED_IN, { body: fileForm('photo', the.jpeg) }],
  ['POST /api/listings', { ...people(422), nobody: 401, seller: YES }, { body: { photo_ids: [the.photo] } }],
  ['POST /api/listings/sample', SIGNED_IN],
  ['GET /api/desk', SIGNED_IN],
  ['POST /api/listings/{id}/conversations', SIGNED_IN_OR_AGENT, { id: the.listing }],
  ['PATCH /api/listings/{id}', THE_SELLER, { id: the.listing, body: { city: 'Pune' } }],
  ...['demo', 'publish', 'pause', 'relist', 'sell_elsewhere', 'cancel'].map((step) => [
    `POST /api/listings/{id}/${step}`,
    THE_SELLER,
    { id: the.listing },
  ]),
  ['DELETE /api/listings/{id}', THE_SELLER, { id: the.listing }],

  ['GET /api/conversations', SIGNED_IN],
  ['GET /api/conversations/{id}', PARTIES_OR_AGENT, { id: the.chat }],
  ['POST /api/conversations/{id}/messages', BUYERS_STEP_OR_AGENT, { id: the.chat, body: { text: 'Thanks' } }],
  ['POST /api/conversations/{id}/accept', BUYERS_STEP_OR_AGENT, { id: the.chat, body: { price: 46_200 } }],
  ['POST /api/conversations/{id}/seller', SELLERS_STEP, { id: the.chat, body: { action: 'take_over' } }],
  ['POST /api/conversations/{id}/payment/link', BUYERS_STEP, { id: the.chat }],
  ['POST /api/conversations/{id}/payment/verify', BUYERS_STEP, { id: the.chat, body: the.linkProof }],
  ['POST /api/conversations/{id}/decline', PARTIES_OR_AGENT, { id: the.chat }],

  ['GET /api/deals', SIGNED_IN_OR_AGENT],
  ['GET /api/deals/{id}', PARTIES, { id: the.deal }],
  ['GET /api/deals/{id}/buyer', PARTIES, { id: the.deal }],
  ['POST /api/deals/{id}/rating', PARTIES, { id: the.deal, body: { stars: 5 } }],
  ['GET /api/deals/{id}/papers', PARTIES, { id: the.deal }],
  ['GET /api/deals/{id}/papers/{number}', PARTIES, { id: the.deal, number: the.invoice }],
  ['GET /api/deals/{id}/invoice', PARTIES, { id: the.deal }],
  ['GET /api/deals/{id}/return-label', BUYERS_STEP, { id: the.deal }],
  ['POST /api/deals/{id}/messages', PARTIES, { id: the.deal, body: { text: 'Thanks' } }],
  ['POST /api/deals/{id}/address', BUYERS_STEP, { id: the.deal, body: { address: HOME } }],
  ['POST /api/deals/{id}/confirm', BUYERS_STEP, { id: the.deal }],
  ['POST /api/deals/{id}/problem', BUYERS_STEP, { id: the.deal, body: { reason: 'damaged', text: reason } }],
  ['POST /api/deals/{id}/problem/answer', SELLERS_STEP, { id: the.deal, body: { remedy: 'refund' } }],
  ['POST /api/deals/{id}/problem/accept', BUYERS_STEP, { id: the.deal }],
  ['POST /api/deals/{id}/problem/escalate', BUYERS_STEP, { id: the.deal }],
  ['POST /api/deals/{id}/decline', PARTIES_OR_AGENT, { id: the.deal }],
  ['GET /api/shipments/{id}', PARTIES, { id: the.shipment }],
  ['GET /api/shipments/{id}/label', SELLERS_STEP, { id: the.shipment }],
  [
    'POST /api/shipments/{id}/pickup',
    SELLERS_STEP,
    { id: the.shipment, body: { slot_id: the.slot, address: WORKSHOP } },
  ],
  ['GET /api/pickup-address', SIGNED_IN],
  ['PUT /api/pickup-address', SIGNED_IN, { body: { address: WORKSHOP } }],
  ['GET /api/notices', SIGNED_IN],
  ['POST /api/notices/seen', SIGNED_IN],

  ['GET /api/operator/overview', OPERATORS],
  ['GET /api/operator/deals', OPERATORS],
  ['GET /api/operator/deals/{id}', OPERATORS, { id: the.deal }],
  ['POST /api/operator/deals/{id}/rulings', OPERATORS, { id: the.deal, body: { action: 'freeze', reason } }],
  ['GET /api/operator/audit-log', OPERATORS],
  ['POST /api/reports', { ...PARTIES, nobody: 401 }, { body: { subject_id: the.chat, reason: 'scam' } }],
  ['GET /api/operator/subjects/{id}', OPERATORS, { id: the.chat }],
  [
    'POST /api/operator/subjects/{id}/decisions',
    OPERATORS,
    { id: the.chat, body: { action: 'dismiss', reason } },
  ],
  ['GET /api/operator/accounts', OPERATORS],
  ['GET /api/operator/accounts/{id}', OPERATORS, { id: the.buyer }],
  [
    'POST /api/operator/accounts/{id}/decisions',
    OPERATORS,
    { id: the.buyer, body: { action: 'restore', reason } },
  ],

  ['POST /api/shipments/{id}/cancel', PARTIES, { id: the.shipment }],
  ['POST /api/deals/{id}/cancel', PARTIES, { id: the.deal }],

  ['GET /api/shop', SHOPS],
  ['GET /api/shop/desk', SHOPS],
  ['GET /api/shop/export', SHOPS],
  ['GET /api/shop/items', SHOPS],
  ['GET /api/shop/imports/{id}', THE_SHOP, { id: the.import }],
  ['POST /api/shop/imports/{id}/apply', THE_SHOP, { id: the.import }],
  ['POST /api/shop/imports', SHOPS, { body: fileForm('file', 'title,price\nMug,99', 'items.csv') }],
  ['POST /api/shop/items', SHOPS, { body: { title: 'Toaster', price: 900 } }],
  ['PATCH /api/shop/items/{id}', THE_SHOP, { id: the.item, body: { price: 1_100 } }],
  ['DELETE /api/shop/items/{id}', THE_SHOP, { id: the.item }],
  ['PUT /api/shop', ACCOUNTS, { body: () => ({ ...terms, name: randomUUID() }) }],

  ['GET /api/earnings', SIGNED_IN],
  ['GET /api/earnings/export', SIGNED_IN, { query: 'month=2026-01' }],
  ['GET /api/earnings/taxpayer', SIGNED_IN],
  ['GET /api/payout-account', SIGNED_IN],
  ['PUT /api/payout-account', ACCOUNTS, { body: PAYOUT_DETAILS }],

  // These go by a secret or by an id that cannot be guessed, and no sign-in stands in for that.
  ['POST /webhooks/razorpay', all(400)],
  ['POST /webhooks/courier', all(403)],
  ['POST /deals/{id}/checkout', ANY_PERSON, { id: the.deal }],
  ['GET /api/auth/verify-email', people(422), { query: 'token=unknown' }],
  ['POST /api/auth/reset-password', people(422), { body: { token: 'unknown', newPassword: password } }],
  ['POST /sandbox/courier/{awb}/advance', people(400), { awb: 'unknown' }],
  ...['GET', 'POST']
    .flatMap((method) => [`${method} /checkout/{id}`, `${method} /payment_links/{id}`])
    .map(sandbox),
  ...['orders/{id}/pay', 'payment_links/{id}/pay', 'refunds/{id}/process'].map((path) =>
    sandbox(`POST /${path}`),
  ),
  ...['succeed', 'refund', 'dispute'].map((step) => sandbox(`POST /payments/{id}/${step}`)),
  ...['won', 'lost'].map((step) => sandbox(`POST /disputes/{id}/${step}`)),
  ...['process', 'fail', 'settle'].map((step) => sandbox(`POST /transfers/{id}/${step}`)),

  ['GET /api/agent-keys', SIGNED_IN],
  ['POST /api/agent-keys', SIGNED_IN],
  ['DELETE /api/agent-keys/{id}', { ...THE_BUYER, nobody: 401 }, { id: the.key }],
  ['GET /api/account/data', SIGNED_IN],
  ['GET /api/auth/get-session', ANY_PERSON],
  ['POST /api/auth/sign-in/anonymous', { ...people(409), nobody: YES }],
  ['POST /api/auth/sign-up/email', ANY_PERSON, { body: () => ({ email: newEmail(), password }) }],
  ['POST /api/auth/sign-in/email', ANY_PERSON, { body: { email: the.email, password } }],
  ['POST /api/auth/request-password-reset', ANY_PERSON, { body: () => ({ email: newEmail() }) }],
  ['POST /api/auth/send-verification-email', ACCOUNTS],
  ['POST /api/auth/change-email', ACCOUNTS, { body: () => ({ newEmail: newEmail(), password }) }],
  [
    'POST /api/auth/change-password',
    ACCOUNTS,
    { body: { currentPassword: password, newPassword: password } },
  ],
  ['POST /api/auth/sign-out', ANY_PERSON],
  ['POST /api/auth/revoke-sessions', ACCOUNTS],
  ['POST /api/auth/delete-user', SIGNED_IN, { body: { password } }],
];
