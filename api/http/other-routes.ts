// The routes that are mounted without `route()`: they read raw bodies, come before the guards, or are the sandbox's.
import { z } from 'zod';
import { checkoutProofSchema } from '../../shared/deal/payment-schemas.ts';
import type { SiteInfo } from '../../shared/site.ts';
import { STREAMS } from '../live/streams.ts';
import type { RouteSpec } from './route.ts';

/** `reads` and `gives` are content types, where those are not JSON. A reply of null has no body. */
export interface OtherRoute extends Pick<RouteSpec, 'method' | 'path' | 'summary' | 'body' | 'query'> {
  reads?: string;
  gives?: string;
  replies: Record<number, z.ZodType | null>;
}

const anyObject = z.looseObject({});
const FORM = 'application/x-www-form-urlencoded';

function post(path: string, summary: string, body: z.ZodType = anyObject): OtherRoute {
  return { method: 'post', path, summary, body, replies: { 200: anyObject } };
}

function page(path: string, summary: string): OtherRoute {
  return { method: 'get', path, summary, gives: 'text/html', replies: { 200: z.string() } };
}

function form(path: string, summary: string, body: z.ZodType): OtherRoute {
  return { method: 'post', path, summary, body, reads: FORM, replies: { 303: null } };
}

const SITE: OtherRoute[] = [
  { method: 'get', path: '/openapi.json', summary: 'This description', replies: { 200: anyObject } },
  {
    method: 'get',
    path: '/api/photos/:id',
    summary: 'A photo, for whoever has its id',
    query: z.object({ size: z.enum(['thumbnail']).optional() }),
    gives: 'image/jpeg',
    replies: { 200: z.string().meta({ format: 'binary' }) },
  },
  ...[...STREAMS.keys()].map((kind): OtherRoute => ({
    method: 'get',
    path: `/ws/${kind}/:id`,
    summary:
      kind === 'desk'
        ? 'A WebSocket, by your user id, that says when to read your lists again'
        : 'A WebSocket: every event after `after`, then live ones',
    query: z.object({ after: z.int().min(0).optional() }),
    replies: { 101: null },
  })),
  post('/mcp', 'One MCP message over Streamable HTTP, with an agent key'),
  post('/webhooks/razorpay', "Razorpay's news, signed in X-Razorpay-Signature"),
  post('/webhooks/courier', "The courier's news, with the shared token in x-api-key"),
  form(
    '/deals/:id/checkout',
    "Checkout's callback. It leads to the deal's page",
    checkoutProofSchema.partial(),
  ),
];

const attempt = z.object({
  outcome: z.enum(['captured', 'authorized', 'failed']).optional(),
  method: z.enum(['card', 'upi']).optional(),
});
const part = z.object({ amount: z.int().optional().describe('In paise. Left out, all of it') });

const RAZORPAY_SANDBOX: OtherRoute[] = [
  post('/orders/:id/pay', 'Play the customer. Post the reply to `payment/verify`', attempt),
  post('/payment_links/:id/pay', 'The same for a link', attempt),
  page('/checkout/:id', "An order's checkout page"),
  form('/checkout/:id', "That page's form", attempt),
  page('/payment_links/:id', "A link's page"),
  form('/payment_links/:id', "That page's form", attempt),
  post(
    '/payments/:id/succeed',
    'Have a failed payment succeed late',
    z.object({ auto_refund: z.boolean().optional() }),
  ),
  post('/payments/:id/refund', 'Refund from the dashboard', part),
  post('/payments/:id/dispute', 'Open a chargeback', part),
  post('/refunds/:id/process', 'Pay a pending refund out'),
  post('/disputes/:id/won', 'Decide a chargeback for the site'),
  post('/disputes/:id/lost', 'Decide a chargeback for the buyer'),
  post('/transfers/:id/process', 'Have a pending transfer succeed'),
  post('/transfers/:id/fail', 'Have a transfer fail'),
  post('/transfers/:id/settle', "Have a transfer reach the seller's bank"),
].map((each) => ({ ...each, path: `/sandbox/razorpay${each.path}` }));

const COURIER_SANDBOX = post(
  '/sandbox/courier/:awb/advance',
  'Move a parcel to its next stage, or into a mishap',
  z.object({
    to: z.union([z.enum(['undelivered', 'returned', 'lost']), z.int()]).optional(),
    reason: z.string().optional(),
  }),
);

/** The sandbox's exist only while it stands in for that provider. */
export function otherRoutes({ payments, courier }: SiteInfo): OtherRoute[] {
  return [
    ...SITE,
    ...(payments === 'sandbox' ? RAZORPAY_SANDBOX : []),
    ...(courier === 'sandbox' ? [COURIER_SANDBOX] : []),
  ];
}
