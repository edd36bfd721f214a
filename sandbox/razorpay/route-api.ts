import { Router } from 'express';
import { z } from 'zod';
import { atGateway, type SandboxContext } from '../context.ts';
import { existing, Refusal } from '../refusal.ts';
import { amountSchema, notesSchema, payments, reversals, transfers, type Transfer } from './entities.ts';
import { collection, collectionOf, filterFrom, reads } from './lists.ts';
import { createTransfer, isDueAtBank, reverseTransfer, setHold, settleTransfer } from './transfers.ts';

const transferSchema = z.strictObject({
  account: z.string(),
  amount: amountSchema,
  currency: z.literal('INR'),
  on_hold: z.boolean().default(false),
  notes: notesSchema.default({}),
});
const transfersSchema = z.strictObject({ transfers: z.array(transferSchema).min(1) });
const holdSchema = z.strictObject({ on_hold: z.boolean() });
const reversalSchema = z.strictObject({ amount: amountSchema.optional() }).prefault({});

/** Route's part of the API, behind the same keys and faults as the rest. */
export function routeApi(context: SandboxContext): Router {
  const { db, switches } = context;
  const router = Router();

  router.use(['/transfers', '/payments/:id/transfers'], async (_request, _response, next) => {
    if ((await switches.read(db)).route_disabled)
      throw new Refusal('The requested URL was not found on the server.');
    next();
  });
  router.use('/transfers', reads(context, transfers));

  router.get('/payments/:id/transfers', async (request, response) => {
    const { id } = existing(await payments.find(db, request.params.id));
    for (const due of (await transfers.list(db, { reference: id })).filter(isDueAtBank))
      await atGateway(context, (gateway) => settleTransfer(gateway, due.id));
    response.json(await collection(context, transfers, { reference: id }));
  });

  router.post('/payments/:id/transfers', async (request, response) => {
    const asked = transfersSchema.parse(request.body).transfers;
    const made: Transfer[] = [];
    await atGateway(context, async (gateway) => {
      for (const each of asked) made.push(await createTransfer(gateway, request.params.id, each));
    });
    response.json(collectionOf(made));
  });

  router.patch('/transfers/:id', async (request, response) => {
    const { on_hold } = holdSchema.parse(request.body);
    response.json(await atGateway(context, (gateway) => setHold(gateway, request.params.id, on_hold)));
  });

  router.get('/transfers/:id/reversals', async (request, response) => {
    const { id } = existing(await transfers.find(db, request.params.id));
    response.json(await collection(context, reversals, { ...filterFrom(request.query), reference: id }));
  });

  router.post('/transfers/:id/reversals', async (request, response) => {
    const { amount } = reversalSchema.parse(request.body);
    response.json(await atGateway(context, (gateway) => reverseTransfer(gateway, request.params.id, amount)));
  });

  return router;
}
