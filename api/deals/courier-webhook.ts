import express, { Router } from 'express';
import { z } from 'zod';
import { findDeal } from '../../db/deals/read.ts';
import type { ApiContext } from '../context.ts';
import { Problem } from '../http/problem.ts';
import { isSameSecret } from './signatures.ts';
import { wake } from './steps.ts';

const newsSchema = z.object({
  awb: z.union([z.string().regex(/^[\w-]{1,60}$/), z.number().transform(String)]),
});

/** Shiprocket signs nothing, so its webhook only says which parcel to ask about. */
export function courierWebhook(context: ApiContext): Router {
  const token = context.courierWebhookToken;
  return Router().post(
    '/webhooks/courier',
    (request, _response, next) => {
      if (token === null)
        throw new Problem(403, 'Webhooks are refused because SHIPROCKET_WEBHOOK_TOKEN is not set.');
      if (!isSameSecret(request.get('x-api-key') ?? '', token))
        throw new Problem(403, 'x-api-key is not the shared token.');
      next();
    },
    express.json({ type: () => true, limit: '256kb' }),
    async (request, response) => {
      const { data: news } = newsSchema.safeParse(request.body);
      const stored = news && (await findDeal(context.db, 'awb', news.awb));
      if (stored?.contract.isOpen) await wake(context, stored.deal, 'trackingReported');
      response.json({ status: 'ok' });
    },
  );
}
