import express, { Router, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import { callerOf, refuseSuspended, type Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { answerOnce } from './idempotency.ts';
import { notFound, parseInput, sendProblem, type ProblemDocument } from './problem.ts';

type Replies = Record<number, z.ZodType>;
type Reply<Kinds extends Replies> = {
  [Status in keyof Kinds & number]: [Status, z.infer<Kinds[Status]>];
}[keyof Kinds & number];

/** One description of a route serves its validation, its types and its OpenAPI entry. */
export interface RouteSpec<Body = unknown, Query = unknown, Kinds extends Replies = Replies> {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** In Express's form. `:id` is always a UUID. */
  path: string;
  summary: string;
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query>;
  /** The multipart field that holds a file. The handler reads it, once it knows who is sending. */
  upload?: string;
  /** The reply is a file to save, and not JSON. With no name here, the handler gives it one. */
  download?: { name?: string; type: string };
  /** An agent key gets 403 on every route without this. */
  allowsAgents?: true;
  /** A suspended account may read, and gets 403 on every other route without this. */
  allowsSuspended?: true;
  replies: Kinds;
}

export interface Call<Body = unknown, Query = unknown> {
  id: string;
  body: Body;
  query: Query;
  caller: Caller;
  /** The same for every try under one Idempotency-Key. What the request makes or stores is named by it. */
  requestId: string;
  request: Request;
  response: Response;
}

export interface Route {
  spec: RouteSpec;
  handler(context: ApiContext): RequestHandler;
  /** Checks the input and does the route's work, for a request that reached the site by another way. */
  call(context: ApiContext, given: Call): Promise<readonly [status: number, body: unknown]>;
}

const idSchema = z.guid().lowercase();

export function parseId(id: unknown): string {
  const parsed = idSchema.safeParse(id);
  if (!parsed.success) throw notFound('id');
  return parsed.data;
}

export function route<
  Kinds extends Replies,
  const Result extends Readonly<Reply<Kinds>>,
  Body = undefined,
  Query = undefined,
>(
  spec: RouteSpec<Body, Query, Kinds>,
  handle: (context: ApiContext, call: Call<Body, Query>) => Promise<Result>,
): Route {
  const checked = (
    id: unknown,
    body: unknown,
    query: unknown,
  ): Pick<Call<Body, Query>, 'id' | 'body' | 'query'> => ({
    id: spec.path.includes(':id') ? parseId(id) : '',
    body: (spec.body && parseInput(spec.body, body ?? {})) as Body,
    query: (spec.query && parseInput(spec.query, query)) as Query,
  });
  return {
    spec,
    call: (context, given) => handle(context, { ...given, ...checked(given.id, given.body, given.query) }),
    handler: (context) => async (request, response) => {
      const caller = await callerOf(context, request);
      if (spec.method !== 'get' && !spec.allowsSuspended) refuseSuspended(caller);
      const call = {
        caller,
        ...checked(request.params.id, request.body, request.query),
        request,
        response,
      };
      const key = spec.method === 'post' ? request.get('Idempotency-Key') : undefined;
      const { status, body, cookies } = await answerOnce(
        context.db,
        { key, caller: call.caller, request: [spec.path, call.id, call.body] },
        async (requestId) => {
          const [status, body] = await handle(context, { ...call, requestId });
          return { status, body, cookies: [response.getHeader('Set-Cookie') ?? []].flat().map(String) };
        },
      );
      if (cookies.length > 0) response.set('Set-Cookie', cookies);
      if (status >= 400) return sendProblem(response, body as ProblemDocument);
      response.status(status).set('Cache-Control', 'no-store');
      if (spec.download?.name) response.attachment(spec.download.name);
      if (spec.download) response.type(spec.download.type).send(body);
      else response.json(body);
    },
  };
}

export function mountRoutes(context: ApiContext, routes: Route[]): Router {
  // Whatever the content type, so that a plain `curl -d` works. Other sites' forms are stopped by their origin.
  const json = express.json({ type: () => true, limit: '64kb' });
  const router = Router();
  for (const each of routes) {
    router[each.spec.method](each.spec.path, each.spec.body ? [json] : [], each.handler(context));
  }
  return router;
}
