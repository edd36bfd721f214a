import { z } from 'zod';

export interface SiteRequest {
  id?: string;
  body?: object;
  query?: Record<string, string>;
}

/** Calls a route, such as `get /api/items/:id`, with the agent's key. A failure's message is written for the agent to read. */
export type Site = <Reply>(
  schema: z.ZodType<Reply>,
  route: `${'get' | 'post'} /api/${string}`,
  request?: SiteRequest,
) => Promise<Reply>;

export function refusal(status: number, detail: string): Error {
  return new Error(`Underbid refused with status ${status}: ${detail}`);
}

/** Where people open the site, which need not be where the agent reaches it. */
export async function publicUrlOf(site: Site): Promise<string> {
  return (await site(z.object({ public_url: z.string() }), 'get /api/site')).public_url;
}
