// Plays the dashboard and the banks. These need no key, so each takes an id that cannot be guessed, and none lists any.
import express, { Router } from 'express';
import { z } from 'zod';
import { atGateway, type SandboxContext } from '../context.ts';
import { decideDispute, openDispute } from './disputes.ts';
import { amountSchema } from './entities.ts';
import type { Gateway } from './gateway.ts';
import { failTransfer, processTransfer, settleTransfer } from './transfers.ts';

const partSchema = z.object({ amount: amountSchema.optional() }).prefault({});

type Control = (gateway: Gateway, id: string, amount: number | undefined) => Promise<object>;

const CONTROLS: Record<`/${string}/:id/${string}`, Control> = {
  '/payments/:id/refund': (gateway, id, amount) => gateway.askRefund(id, amount),
  '/payments/:id/dispute': openDispute,
  '/refunds/:id/process': (gateway, id) => gateway.processRefund(id),
  '/disputes/:id/won': (gateway, id) => decideDispute(gateway, id, 'won'),
  '/disputes/:id/lost': (gateway, id) => decideDispute(gateway, id, 'lost'),
  '/transfers/:id/process': processTransfer,
  '/transfers/:id/fail': failTransfer,
  '/transfers/:id/settle': settleTransfer,
};

export function backOffice(context: SandboxContext): Router {
  const router = Router();
  const json = express.json({ type: () => true, limit: '1kb' });
  for (const [path, control] of Object.entries(CONTROLS)) {
    router.post<string, { id: string }>(path, json, async (request, response) => {
      const { amount } = partSchema.parse(request.body);
      response.json(await atGateway(context, (gateway) => control(gateway, request.params.id, amount)));
    });
  }
  return router;
}
