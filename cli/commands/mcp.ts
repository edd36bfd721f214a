import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createMcpServer } from '../../api/mcp/server.ts';
import { remoteSite } from '../mcp/remote-site.ts';
import { parseAgentSettings } from '../mcp/settings.ts';
import { readEnvironment } from '../settings.ts';

export async function mcp(): Promise<void> {
  const site = remoteSite(parseAgentSettings(readEnvironment()));
  await createMcpServer(site).connect(new StdioServerTransport());
}
