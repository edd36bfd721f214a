import express, { Router, type Express } from 'express';
import type { SandboxContext } from './context.ts';
import { courierApi, courierControls } from './courier/api.ts';
import { advanceDueParcels } from './courier/depot.ts';
import { FaultSwitches, faultsSchema } from './faults.ts';
import { accountReviews, razorpayAccountsApi } from './razorpay/accounts.ts';
import { razorpayApi, requireKeys, sendRazorpayRefusals } from './razorpay/api.ts';
import { razorpayCustomer } from './razorpay/customer.ts';
import { deliverWebhooks } from './webhooks.ts';

/** All its state is in the database, so any number of processes can each serve a part of one sandbox. */
export interface Sandbox {
  /** The pages and controls that a person uses, to be mounted at /sandbox/razorpay. */
  razorpayControls: Router;
  /** The same, for /sandbox/courier. */
  courierControls: Router;
  /** The providers' APIs and the fault switches, as well as the controls. */
  app: Express;
  /** Also moves parcels along. Returns the function that stops it. */
  sendWebhooksTo(siteUrl: string): () => Promise<void>;
}

export function createSandbox(options: Omit<SandboxContext, 'switches'>): Sandbox {
  const context = { ...options, switches: new FaultSwitches() };
  const controls = { razorpayControls: razorpayCustomer(context), courierControls: courierControls(context) };

  const faults = Router().put(
    '/',
    requireKeys(context),
    express.json({ type: () => true }),
    async (request, response) => {
      const wanted = faultsSchema.parse(request.body ?? {});
      await context.switches.set(context.db, wanted);
      response.json(wanted);
    },
  );

  const app = express()
    .get('/healthz', (_request, response) => response.json({ status: 'ok' }))
    .use('/v1/external', courierApi(context))
    .use('/v1', razorpayApi(context))
    .use('/v2/accounts', razorpayAccountsApi(context))
    .use('/sandbox/accounts', accountReviews(context))
    .use('/sandbox/courier', controls.courierControls)
    .use('/sandbox/razorpay', controls.razorpayControls)
    .use('/sandbox/faults', faults, sendRazorpayRefusals);

  return {
    ...controls,
    app,
    sendWebhooksTo: (siteUrl) => deliverWebhooks(context.db, siteUrl, () => advanceDueParcels(context)),
  };
}
