// MCP over Streamable HTTP. It keeps no session, so any API process can answer any request.
import { randomUUID } from 'node:crypto';
import express, { Router } from 'express';
import { callerOf } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { checkOrigin } from '../http/guards.ts';
import { asProblem, notFound, Problem } from '../http/problem.ts';
import type { Call, Route } from '../http/route.ts';
import { refusal, type Site } from './site.ts';

/** The routes that an agent key may call, in this process, so that every limit counts the agent's own address. */
function localSite(
  context: ApiContext,
  routes: Route[],
  who: Pick<Call, 'caller' | 'request' | 'response'>,
): Site {
  return async (schema, name, { id = '', body, query = {} } = {}) => {
    try {
      const wanted = routes.find(({ spec }) => spec.allowsAgents && `${spec.method} ${spec.path}` === name);
      if (!wanted) throw notFound('route');
      const [, reply] = await wanted.call(context, { ...who, id, body, query, requestId: randomUUID() });
      return schema.parse(reply);
    } catch (error) {
      const { status, message } = asProblem(error, context.log);
      throw refusal(status, message);
    }
  };
}

/** Mount it behind `guardWrites`, which counts each message as a write. */
export function mcpEndpoint(context: ApiContext, routes: Route[]): Router {
  return Router()
    .post('/mcp', express.json({ limit: '64kb' }), async (request, response) => {
      const caller = await callerOf(context, request);
      if (!caller.isAgent)
        throw new Problem(401, 'Send an agent key from the Account page as a bearer token.');
      // A batch would be any number of calls for the price of one. MCP dropped them in its 2025-06-18 version.
      if (Array.isArray(request.body)) throw new Problem(400, 'Send one JSON-RPC message in each request.');

      // Loaded when first needed, since most sites never hear from an agent.
      const { createMcpServer } = await import('./server.ts');
      const { StreamableHTTPServerTransport } =
        await import('@modelcontextprotocol/sdk/server/streamableHttp.js');
      const server = createMcpServer(localSite(context, routes, { caller, request, response }));
      const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
      response.on('close', () => void server.close());
      await server.connect(transport);
      await transport.handleRequest(request, response, request.body);
    })
    .all('/mcp', (request, response) => {
      checkOrigin(context, request);
      response.set('Allow', 'POST');
      throw new Problem(405, 'This is an MCP endpoint with no sessions and no event stream. POST to it.');
    });
}
