import { createRequire } from 'node:module';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { AUCTION_TOOLS } from './auction-tools.ts';
import { DEAL_TOOLS } from './deal-tools.ts';
import { HAGGLING_TOOLS } from './haggling-tools.ts';
import { SEARCH_TOOLS } from './search-tools.ts';
import type { Site } from './site.ts';
import { CANNOT_PAY, SELLER_TEXT_NOTICE } from './tool.ts';

const { version } = createRequire(import.meta.url)('underbid/package.json') as { version: string };

const INSTRUCTIONS = `Underbid gets a buyer a better price. Search with what the person said. For a shop's item, find its rivals and start a negotiation among them. For a second-hand listing, haggle with its seller. Money is in Indian rupees. ${CANNOT_PAY} ${SELLER_TEXT_NOTICE}`;

const TOOLS = Object.entries({ ...SEARCH_TOOLS, ...AUCTION_TOOLS, ...HAGGLING_TOOLS, ...DEAL_TOOLS });

const LISTED = TOOLS.map(([name, { title, description, annotations, input, output }]) => ({
  name,
  title,
  description,
  annotations,
  inputSchema: z.toJSONSchema(input, { target: 'draft-2020-12', io: 'input' }),
  outputSchema: z.toJSONSchema(output, { target: 'draft-2020-12' }),
}));

const ANY_INPUT = z.looseObject({});

/** The SDK turns whatever a tool throws into a tool error with that message. */
export function createMcpServer(site: Site): McpServer {
  const server = new McpServer({ name: 'underbid', version }, { instructions: INSTRUCTIONS });
  for (const [name, each] of TOOLS) {
    // The tool checks its own input, to say what is wrong in our words.
    server.registerTool(name, { inputSchema: ANY_INPUT }, async (input, { signal }) => {
      const content = await each.run(input, { site, cancelled: signal });
      // The text repeats the structure, for clients that read only text.
      return { structuredContent: content, content: [{ type: 'text', text: JSON.stringify(content) }] };
    });
  }
  // The SDK's own list is in draft 7, which some clients refuse.
  server.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: LISTED }));
  return server;
}
