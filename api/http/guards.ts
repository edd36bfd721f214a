import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { MINUTE_MS } from '../../shared/time.ts';
import { callerIfAny, clientAddress } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { spend, type Limit } from './limits.ts';
import { Problem } from './problem.ts';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

export function securityHeaders({ site, origins }: ApiContext): RequestHandler {
  const isHttps = site.public_url.startsWith('https:');
  const checkout = site.payments === 'razorpay' ? ['https://*.razorpay.com'] : [];
  return helmet({
    contentSecurityPolicy: {
      directives: {
        scriptSrc: ["'self'", ...checkout],
        frameSrc: ["'self'", ...checkout],
        connectSrc: ["'self'", ...checkout],
        // Shops' pictures stay where they are. Plain http would let a file point a browser at its own network.
        imgSrc: ["'self'", 'data:', 'blob:', 'https:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'"],
        formAction: ["'self'", ...checkout, ...origins.filter((origin) => !origin.includes('['))],
        upgradeInsecureRequests: isHttps ? [] : null,
      },
    },
    strictTransportSecurity: isHttps,
    // Checkout opens the bank's page in a pop-up.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    // With no referrer at all, a browser sends our own forms with a null origin.
    referrerPolicy: { policy: 'same-origin' },
  });
}

/** Browsers name the page that is asking. Programs name none, and carry no cookie that they did not ask for. */
export function checkOrigin({ origins, site }: ApiContext, { headers }: IncomingMessage): void {
  if (headers.origin === undefined || origins.includes(headers.origin)) return;
  throw new Problem(
    403,
    `Requests from that origin are refused. Open the site at ${site.public_url}, or set PUBLIC_URL.`,
  );
}

export function guardWrites(context: ApiContext): RequestHandler {
  const each = context.rateLimitPerMinute;
  const writes: Limit = {
    of: 'writes a minute',
    windowMs: MINUTE_MS,
    // An agent that runs wild must leave its owner the writes to revoke its key.
    max: { person: each, agents: each, strangers: 10 * each, address: 50 * each },
  };
  return async (request, _response, next) => {
    if (READS.has(request.method)) return next();
    checkOrigin(context, request);
    const address = clientAddress(context, request);
    const caller = await callerIfAny(context, request);
    const sender = caller?.userId
      ? { [caller.isAgent ? 'agents' : 'person']: caller.userId }
      : { strangers: address };
    await spend(context.db, writes, { ...sender, address });
    next();
  };
}
