import type { Server } from 'node:http';
import type { Client } from '@temporalio/client';
import express, { type NextFunction, type Request, type Response, type Router } from 'express';
import type { Logger } from 'pino';
import type { Database } from '../db/database.ts';
import { withoutQueryValues } from '../db/errors.ts';
import { sweep } from '../db/sweep.ts';
import { MINUTE_MS } from '../shared/time.ts';
import { agentKeyRoutes } from './accounts/agent-keys.ts';
import { createAuth } from './accounts/auth.ts';
import { refuseAgents } from './accounts/caller.ts';
import { dataRoutes } from './accounts/data-routes.ts';
import { emailRoutes } from './accounts/email-routes.ts';
import { passwordRoutes } from './accounts/password-routes.ts';
import { accountRoutes } from './accounts/routes.ts';
import type { ApiContext, ApiOptions } from './context.ts';
import { conversationRoutes } from './conversations/routes.ts';
import { sellerRoutes } from './conversations/seller-routes.ts';
import { checkoutReturn } from './deals/checkout-return.ts';
import { courierWebhook } from './deals/courier-webhook.ts';
import { parcelRoutes } from './deals/parcel-routes.ts';
import { paymentRoutes } from './deals/payment-routes.ts';
import { razorpayWebhook } from './deals/razorpay-webhook.ts';
import { problemRoutes } from './deals/problem-routes.ts';
import { dealRoutes } from './deals/routes.ts';
import { guardWrites, securityHeaders } from './http/guards.ts';
import { apiDocs } from './http/openapi.ts';
import { otherRoutes } from './http/other-routes.ts';
import { servePages } from './http/pages.ts';
import { notFound, sendProblems } from './http/problem.ts';
import { mountRoutes } from './http/route.ts';
import { Turns } from './http/turns.ts';
import { listingRoutes } from './listings/routes.ts';
import { Feed } from './live/feed.ts';
import { serveSockets } from './live/sockets.ts';
import { mcpEndpoint } from './mcp/endpoint.ts';
import { negotiationRoutes } from './negotiations/routes.ts';
import { guardConsole } from './operator/access.ts';
import { operatorRoutes } from './operator/routes.ts';
import { noticeRoutes } from './notices/routes.ts';
import { moderationRoutes } from './operator/moderation-routes.ts';
import { payoutAccountRoutes } from './payouts/account-routes.ts';
import { paperRoutes } from './papers/routes.ts';
import { earningsRoutes } from './payouts/earnings-routes.ts';
import { photoRoutes, servePhotos } from './photos/routes.ts';
import { reportRoutes } from './reports/routes.ts';
import { previews } from './search/previews.ts';
import { reputationRoutes } from './reputation/routes.ts';
import { searchRoutes } from './search/routes.ts';
import { importRoutes } from './shops/import-routes.ts';
import { itemRoutes } from './shops/item-routes.ts';
import { shopRoutes } from './shops/routes.ts';
import { siteRoutes } from './site-routes.ts';

export const ROUTES = [
  siteRoutes,
  accountRoutes,
  emailRoutes,
  passwordRoutes,
  dataRoutes,
  negotiationRoutes,
  photoRoutes,
  listingRoutes,
  conversationRoutes,
  sellerRoutes,
  dealRoutes,
  problemRoutes,
  paymentRoutes,
  parcelRoutes,
  paperRoutes,
  noticeRoutes,
  payoutAccountRoutes,
  earningsRoutes,
  shopRoutes,
  itemRoutes,
  searchRoutes,
  importRoutes,
  agentKeyRoutes,
  reportRoutes,
  operatorRoutes,
  moderationRoutes,
  reputationRoutes,
].flat();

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
  const { db, freeBytes, searchesAtOnce } = database;
  const context: ApiContext = {
    ...options,
    db,
    freeBytes,
    searches: new Turns('searches', { atOnce: searchesAtOnce, waitingEach: 300 }),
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
    .use(checkoutReturn(), guardConsole(context))
    .use(guardWrites(context))
    .use(mcpEndpoint(context, ROUTES))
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
    .use(apiDocs(ROUTES, otherRoutes(options.site)))
    .use(['/api', '/ws', '/sandbox', '/webhooks', '/metrics'], noSuchRoute)
    .use(servePages(options.pagesFolder, options.site.public_url, previews(db)))
    .use(noSuchRoute)
    .use(sendProblems(log));
  server.on('request', app);

  const closeSockets = serveSockets(context, server);
  const warn = (error: unknown): void =>
    log.warn({ cause: String(withoutQueryValues(error)) }, 'a sweep failed');
  const sweeper = setInterval(() => void sweep(db).catch(warn), 10 * MINUTE_MS);
  return () => {
    clearInterval(sweeper);
    closeSockets();
  };
}
