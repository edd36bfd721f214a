import { createServer, type Server } from 'node:http';
import type { Client } from '@temporalio/client';
import { Router } from 'express';
import { createMailer } from '../../activities/mail.ts';
import type { ApiOptions } from '../../api/context.ts';
import { serveApi } from '../../api/server.ts';
import type { Database } from '../../db/database.ts';
import { toRupees } from '../../shared/money.ts';
import type { SiteInfo } from '../../shared/site.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { PAGES_FOLDER } from '../paths.ts';
import { isLive, tariffFrom, windowsFrom, type Settings } from '../settings.ts';
import { isLoopback, localUrl, publicUrl, siteOrigins, workflowsUrl } from './addresses.ts';
import { drain, listen } from './ports.ts';
import {
  courierAccount,
  openSandbox,
  optionalProviders,
  razorpayKeys,
  usesSandboxCourier,
  usesSandboxPayments,
} from './providers.ts';
import type { Stack } from './stack.ts';

function siteInfo(settings: Settings): SiteInfo {
  return {
    public_url: publicUrl(settings),
    is_local_only: isLoopback(publicUrl(settings)),
    is_live: isLive(settings),
    payments: usesSandboxPayments(settings) ? 'sandbox' : 'razorpay',
    max_payment: toRupees(settings.MAX_PAYMENT),
    courier: usesSandboxCourier(settings) ? 'sandbox' : 'shiprocket',
    has_model: settings.GROQ_API_KEY !== undefined,
    has_vision: (settings.GEMINI_API_KEY ?? settings.GROQ_API_KEY) !== undefined,
    tariff: tariffFrom(settings),
    business: { name: settings.BUSINESS_NAME ?? null, address: settings.BUSINESS_ADDRESS ?? null },
    grievance: {
      name: settings.GRIEVANCE_NAME ?? null,
      email: settings.GRIEVANCE_EMAIL ?? null,
      phone: settings.GRIEVANCE_PHONE ?? null,
    },
    return_window_seconds: settings.RETURN_WINDOW / SECOND_MS,
    has_mail: settings.SMTP_URL !== undefined,
  };
}

export async function startApi(
  stack: Stack,
  database: Database,
  temporal: Client,
  windows = windowsFrom(stack.settings),
  now = Date.now,
): Promise<Server> {
  const { settings, log } = stack;
  const site = siteInfo(settings);
  const { smtp } = optionalProviders(settings);
  const options: ApiOptions = {
    site,
    origins: siteOrigins(settings),
    razorpay: await razorpayKeys(settings, database.db),
    maxPaymentPaise: settings.MAX_PAYMENT,
    courierWebhookToken: (await courierAccount(settings, database.db)).webhookToken,
    mailer: smtp && (await createMailer(smtp)),
    runs: { windows, hasModel: site.has_model, hasVision: site.has_vision },
    now,
    rateLimitPerMinute: settings.RATE_LIMIT_PER_MINUTE,
    trustedProxies: settings.TRUSTED_PROXIES,
    pagesFolder: PAGES_FOLDER,
    workflowsUrl: workflowsUrl(settings),
  };
  const sandbox = await openSandbox(settings, database.db);
  const sandboxControls = Router();
  if (options.site.payments === 'sandbox') sandboxControls.use('/razorpay', sandbox.razorpayControls);
  if (options.site.courier === 'sandbox') sandboxControls.use('/courier', sandbox.courierControls);

  const server = createServer();
  const endSockets = await serveApi(server, options, { database, temporal, log, sandboxControls });
  stack.onStop(() => {
    endSockets();
    return drain(server);
  });
  await listen(server, settings.HOST, settings.PORT, 'PORT');
  if ([options.site.payments, options.site.courier].includes('sandbox'))
    stack.onStop(sandbox.sendWebhooksTo(localUrl(settings.HOST, settings.PORT)));
  return server;
}
