import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createMcpServer } from '../mcp/server.ts';
import { parseAgentSettings } from '../mcp/settings.ts';
import { SiteApi } from '../mcp/site-api.ts';
import { readEnvironment } from '../settings.ts';

export async function mcp(): Promise<void> {
  const api = new SiteApi(parseAgentSettings(readEnvironment()));
  await createMcpServer(api).connect(new StdioServerTransport());
}
