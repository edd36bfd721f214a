import { Router } from 'express';
import { z } from 'zod';
import type { Book, Filter } from '../books.ts';
import type { SandboxContext } from '../context.ts';
import { existing } from '../refusal.ts';

const pageSchema = z.object({
  count: z.coerce.number().int().min(1).max(100).default(10),
  skip: z.coerce.number().int().min(0).default(0),
  from: z.coerce.number().int().optional(),
  to: z.coerce.number().int().optional(),
  receipt: z.string().optional(),
  reference_id: z.string().optional(),
});

export function filterFrom(query: unknown): Filter {
  const { count, skip, from, to, receipt, reference_id } = pageSchema.parse(query);
  return { count, skip, fromSeconds: from, toSeconds: to, reference: receipt ?? reference_id };
}

export function collectionOf(items: object[]): object {
  return { entity: 'collection', count: items.length, items };
}

export async function collection<Entry extends { id: string }>(
  { db, switches }: SandboxContext,
  book: Book<Entry>,
  filter: Filter,
): Promise<object> {
  const isOldestFirst = (await switches.read(db)).lists === 'oldest_first';
  return collectionOf(await book.list(db, { ...filter, isOldestFirst }));
}

/** GET for all of a book's records, and for one. */
export function reads<Entry extends { id: string }>(context: SandboxContext, book: Book<Entry>): Router {
  return Router()
    .get('/', async (request, response) =>
      response.json(await collection(context, book, filterFrom(request.query))),
    )
    .get('/:id', async (request, response) =>
      response.json(existing(await book.find(context.db, request.params.id))),
    );
}
