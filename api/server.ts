import type { Server } from 'node:http';
import type { Client } from '@temporalio/client';
import express, { type NextFunction, type Request, type Response, type Router } from 'express';
import type { Logger } from 'pino';
import { dropStaleCounters } from '../db/counters.ts';
import type { Database } from '../db/database.ts';
import { MINUTE_MS } from '../shared/time.ts';
import { agentKeyRoutes } from './accounts/agent-keys.ts';
import { createAuth } from './accounts/auth.ts';
import { refuseAgents } from './accounts/caller.ts';
import { accountRoutes } from './accounts/routes.ts';
import type { ApiContext, ApiOptions } from './context.ts';
import { ownThread } from './conversations/access.ts';
import { conversationDealRoutes } from './conversations/deal-routes.ts';
import { conversationRoutes } from './conversations/routes.ts';
import { sellerRoutes } from './conversations/seller-routes.ts';
import { guardWrites, securityHeaders } from './http/guards.ts';
import { apiDocs } from './http/openapi.ts';
import { servePages } from './http/pages.ts';
import { notFound, sendProblems } from './http/problem.ts';
import { mountRoutes } from './http/route.ts';
import { ownDesk, ownListing } from './listings/access.ts';
import { listingRoutes } from './listings/routes.ts';
import { Feed } from './live/feed.ts';
import { serveSockets, type StreamGuard } from './live/sockets.ts';
import { ownNegotiation } from './negotiations/access.ts';
import { negotiationPaymentRoutes } from './negotiations/payment-routes.ts';
import { negotiationRoutes } from './negotiations/routes.ts';
import { razorpayWebhook } from './payments/webhook.ts';
import { photoRoutes, servePhotos } from './photos/routes.ts';
import { ownShipment, shipmentRoutes } from './shipments/routes.ts';
import { courierWebhook } from './shipments/webhook.ts';
import { importRoutes } from './shops/import-routes.ts';
import { itemRoutes } from './shops/item-routes.ts';
import { shopRoutes } from './shops/routes.ts';
import { siteRoutes } from './site-routes.ts';

const ROUTES = [
  siteRoutes,
  accountRoutes,
  negotiationRoutes,
  negotiationPaymentRoutes,
  photoRoutes,
  listingRoutes,
  conversationRoutes,
  conversationDealRoutes,
  sellerRoutes,
  shipmentRoutes,
  shopRoutes,
  itemRoutes,
  importRoutes,
  agentKeyRoutes,
].flat();

const STREAMS = new Map<string, StreamGuard>([
  ['negotiations', ownNegotiation],
  ['listings', ownListing],
  ['conversations', ownThread],
  ['shipments', ownShipment],
  ['desk', ownDesk],
]);

export interface ApiParts {
  database: Database;
  temporal: Client;
  log: Logger;
  /** Routes under /sandbox, for the providers that the sandbox stands in for. */
  sandboxControls: Router;
}

/** Serves the API, its sockets and the page on `server`. Returns the function that ends its sockets and timers. */
export async function serveApi(server: Server, options: ApiOptions, parts: ApiParts): Promise<() => void> {
  const { database, temporal, log, sandboxControls } = parts;
  const { db } = database;
  const context: ApiContext = {
    ...options,
    db,
    temporal,
    log,
    feed: new Feed(),
    auth: await createAuth(db, options.site.public_url),
  };
  await database.listen(context.feed.announce);

  const noSuchRoute = (): never => {
    throw notFound('route');
  };
  const app = express()
    .use(securityHeaders(context))
    // Before the guards: a provider proves itself by its secret, and must not be rate limited.
    .use(razorpayWebhook(context), courierWebhook(context))
    .use(guardWrites(context))
    .use(
      mountRoutes(
        context,
        ROUTES.filter(({ spec }) => spec.allowsAgents),
      ),
    )
    .use((request: Request, _response: Response, next: NextFunction) => {
      refuseAgents(request);
      next();
    })
    .use(
      mountRoutes(
        context,
        ROUTES.filter(({ spec }) => !spec.allowsAgents),
      ),
      servePhotos(context),
    )
    .use('/sandbox', sandboxControls)
    .use(apiDocs(ROUTES))
    .use(['/api', '/ws', '/sandbox', '/webhooks', '/metrics'], noSuchRoute)
    .use(servePages(options.pagesFolder))
    .use(noSuchRoute)
    .use(sendProblems(log));
  server.on('request', app);

  const closeSockets = serveSockets(context, server, STREAMS);
  const sweeper = setInterval(() => void dropStaleCounters(db).catch(() => {}), 10 * MINUTE_MS);
  return () => {
    clearInterval(sweeper);
    closeSockets();
  };
}
