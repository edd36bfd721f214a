import express, { Router } from 'express';
import { z } from 'zod';
import { findShipment } from '../../db/shipments.ts';
import { trackingReported } from '../../workflows/messages.ts';
import type { ApiContext } from '../context.ts';
import { Problem } from '../http/problem.ts';
import { isSameSecret } from '../payments/signatures.ts';
import { signal } from '../temporal.ts';

const newsSchema = z.object({
  awb: z.union([z.string().regex(/^[\w-]{1,60}$/), z.number().transform(String)]),
});

/** Shiprocket signs nothing, so its webhook only says which parcel to ask about. */
export function courierWebhook({ db, temporal, courierWebhookToken: token }: ApiContext): Router {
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
      const shipment = news && (await findShipment(db, 'awb', news.awb));
      if (shipment) await signal(temporal, shipment.id, trackingReported);
      response.json({ status: 'ok' });
    },
  );
}
