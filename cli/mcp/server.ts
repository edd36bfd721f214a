import { createRequire } from 'node:module';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { MAX_SELLERS } from '../../shared/market/types.ts';
import { itemSchema } from '../../shared/shop/schemas.ts';
import { CANNOT_PAY, reportOn, reportSchema, SHOP_TEXT_NOTICE } from './report.ts';
import type { SiteApi } from './site-api.ts';

const { version } = createRequire(import.meta.url)('underbid/package.json') as { version: string };

const INSTRUCTIONS = `Underbid makes shops bid against each other for a buyer. Search for items, choose those that the person would accept, and start a negotiation. Money is in Indian rupees. ${CANNOT_PAY} ${SHOP_TEXT_NOTICE}`;

// These give only the shapes. The API checks the ranges, and its refusal names the field.
const rupees = z.union([z.number(), z.string()]);
const weight = (share: number, matter: string): z.ZodDefault<z.ZodNumber> =>
  z.number().default(share).describe(`How much ${matter} matters, relative to the other two weights`);

const searchInput = z.object({
  query: z.string().describe('A few words, all of which must match. Empty gives a few items to browse'),
  limit: z.int().min(1).max(60).default(20),
});

const startInput = z.strictObject({
  item_ids: z
    .array(z.string())
    .optional()
    .describe(
      `From search_items: up to ${MAX_SELLERS}, at most one from each shop_id, any of which the person would accept. Left out, three simulated sellers bid and nothing is shipped`,
    ),
  product: z.string().describe('What the person wants, in a few words'),
  reference_price: rupees.describe(
    'Its usual price in rupees, such as the lowest list price among the items',
  ),
  budget: rupees.describe(
    'The most that the person will pay in rupees, delivery included. Shops never see it',
  ),
  max_delivery_days: z.int().default(7),
  price_weight: weight(0.8, 'a low price'),
  delivery_weight: weight(0.1, 'fast delivery'),
  warranty_weight: weight(0.1, 'a long warranty'),
});

/** The text repeats the structure, for clients that read only text. */
function result(content: Record<string, unknown>): CallToolResult {
  return { structuredContent: content, content: [{ type: 'text', text: JSON.stringify(content) }] };
}

/** The SDK turns whatever a tool throws into a tool error with that message. */
export function createMcpServer(api: SiteApi): McpServer {
  const server = new McpServer({ name: 'underbid', version }, { instructions: INSTRUCTIONS });

  server.registerTool(
    'search_items',
    {
      title: 'Search the shops',
      description: `Finds items in stock, best match first, at their list prices before any bidding. ${SHOP_TEXT_NOTICE}`,
      inputSchema: searchInput,
      outputSchema: z.object({ notice: z.string(), items: z.array(itemSchema) }),
      annotations: { readOnlyHint: true },
    },
    async ({ query, limit }) => {
      const { items } = await api.searchItems(query);
      return result({ notice: SHOP_TEXT_NOTICE, items: items.slice(0, limit) });
    },
  );

  server.registerTool(
    'start_negotiation',
    {
      title: 'Make shops bid',
      description: `Has the shops bid for up to five rounds, and waits briefly for the result. The winning item is held for the person. Auctions and unpaid holds are limited, so do not repeat it to probe prices. ${CANNOT_PAY}`,
      inputSchema: startInput,
      outputSchema: reportSchema,
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
    },
    async (request, { signal }) => {
      const id = await api.createNegotiation(request);
      const view = await api.runNegotiation(id, signal).catch((error: Error) => {
        throw new Error(
          `${error.message} Negotiation ${id} exists: call get_negotiation instead of starting another.`,
        );
      });
      return result(reportOn(view));
    },
  );

  server.registerTool(
    'get_negotiation',
    {
      title: 'Read a negotiation',
      description: `Says where a negotiation stands, and whether the person has paid. It takes up one whose start was cut short. ${CANNOT_PAY}`,
      inputSchema: z.object({ negotiation_id: z.uuid() }),
      outputSchema: reportSchema,
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    async ({ negotiation_id: id }, { signal }) => {
      const view = await api.readNegotiation(id);
      return result(reportOn(view.status === 'CREATED' ? await api.runNegotiation(id, signal) : view));
    },
  );

  return server;
}
