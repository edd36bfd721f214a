import { z } from 'zod';
import {
  productSchema,
  rivalsSchema,
  searchSchema,
  type Found,
  type Search,
} from '../../shared/search/schemas.ts';
import { SELLER_TEXT_NOTICE, tool } from './tool.ts';

const isWhole = ({ match }: Found): boolean => match === 'all';

export const SEARCH_TOOLS = {
  search_items: tool(
    {
      title: 'Search',
      description: `Finds shops' goods and second-hand listings together, at their prices before any bargaining. The budget, quantity and deadline in the sentence come back in \`read\`. Only when nothing has all of the words does it give goods with \`match: "some"\`. ${SELLER_TEXT_NOTICE}`,
      input: z.object({
        query: z
          .string()
          .describe(
            'As the person would say it, such as "2 wireless headphones under 8k by Friday". Empty browses',
          ),
        kind: z.enum(['new', 'used']).optional().describe("Only shops' goods, or only second-hand listings"),
        limit: z.int().min(1).max(60).default(20).describe('For items, and for listings'),
      }),
      output: searchSchema.pick({ read: true, items: true, listings: true }),
      annotations: { readOnlyHint: true },
    },
    async ({ query: q, kind, limit }, { site }) => {
      async function ofKind(wanted: 'new' | 'used'): Promise<Search> {
        const getPage = (page: number): Promise<Search> =>
          site(searchSchema, 'get /api/search', { query: { q, page: String(page), kind: wanted } });
        const found = await getPage(1);
        for (let page = 2; found.has_more && found.items.length + found.listings.length < limit; page++) {
          const { items, listings, has_more } = await getPage(page);
          found.items.push(...items);
          found.listings.push(...listings);
          found.has_more = has_more;
        }
        return found;
      }
      const first = await ofKind(kind ?? 'new');
      const [{ read, items }, { listings }] = [first, kind ? first : await ofKind('used')];
      const hasWhole = [...items, ...listings].some(isWhole);
      const best = <Each extends Found>(all: Each[]): Each[] =>
        (hasWhole ? all.filter(isWhole) : all).slice(0, limit);
      return { read, items: best(items), listings: best(listings) };
    },
  ),

  find_rivals: tool(
    {
      title: 'Find the same product in other shops',
      description:
        "Gives a shop's item with its other sizes or colours, the same product in every other shop, and similar ones. Start a negotiation with the item and all of `same`; add a similar one only if the person would accept it.",
      input: z.object({ item_id: z.uuid() }),
      output: productSchema
        .pick({ item: true, is_available: true, choices: true })
        .extend(rivalsSchema.shape),
      annotations: { readOnlyHint: true },
    },
    async ({ item_id: id }, { site }) => ({
      ...(await site(productSchema, 'get /api/items/:id', { id })),
      ...(await site(rivalsSchema, 'get /api/items/:id/rivals', { id })),
    }),
  ),
};
