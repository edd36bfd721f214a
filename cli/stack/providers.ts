import { createServer } from 'node:http';
import type { Db } from '../../db/database.ts';
import { sharedSecret } from '../../db/secrets.ts';
import type { SandboxContext } from '../../sandbox/context.ts';
import { createSandbox, type Sandbox } from '../../sandbox/index.ts';
import type { SandboxKeys } from '../../sandbox/razorpay/gateway.ts';
import type { Providers } from '../../worker/clients.ts';
import type { Settings } from '../settings.ts';
import { localUrl, publicUrl } from './addresses.ts';
import { drain, listen } from './ports.ts';
import type { Stack } from './stack.ts';

export const RAZORPAY_URL = 'https://api.razorpay.com';

export function usesSandboxPayments(settings: Settings): boolean {
  return settings.RAZORPAY_KEY_ID === undefined;
}

/** Shiprocket has no test mode and charges for each booking, so credentials alone never reach it. */
export function usesSandboxCourier(settings: Settings): boolean {
  return settings.SHIPROCKET_BASE_URL === undefined || settings.SHIPROCKET_EMAIL === undefined;
}

export async function courierAccount(settings: Settings, db: Db): Promise<SandboxContext['courier']> {
  return {
    email: settings.SHIPROCKET_EMAIL ?? 'sandbox@example.com',
    password: settings.SHIPROCKET_PASSWORD ?? (await sharedSecret(db, 'sandbox courier')),
    webhookToken:
      settings.SHIPROCKET_WEBHOOK_TOKEN ??
      (usesSandboxCourier(settings) ? await sharedSecret(db, 'sandbox courier webhook') : null),
  };
}

/** The keys from the settings, or the sandbox's own, which every process finds in the database. */
export async function razorpayKeys(settings: Settings, db: Db): Promise<SandboxKeys> {
  const generatedHookSecret = usesSandboxPayments(settings)
    ? await sharedSecret(db, 'sandbox webhook')
    : null;
  return {
    keyId: settings.RAZORPAY_KEY_ID ?? 'rzp_test_sandbox',
    keySecret: settings.RAZORPAY_KEY_SECRET ?? (await sharedSecret(db, 'sandbox key')),
    webhookSecret: settings.RAZORPAY_WEBHOOK_SECRET ?? generatedHookSecret,
  };
}

export async function openSandbox(
  settings: Settings,
  db: Db,
  pagesUrl = publicUrl(settings),
): Promise<Sandbox> {
  return createSandbox({
    db,
    keys: await razorpayKeys(settings, db),
    courier: await courierAccount(settings, db),
    pagesUrl,
    maxPaymentPaise: settings.MAX_PAYMENT,
  });
}

async function serveSandboxPrivately(stack: Stack, db: Db): Promise<string> {
  const server = createServer((await openSandbox(stack.settings, db)).app);
  const port = await listen(server, '127.0.0.1', 0, 'PORT');
  stack.onStop(() => drain(server));
  return localUrl('127.0.0.1', port);
}

/** The site runs without these, so the sandbox stands in for none. */
export function optionalProviders(settings: Settings): Pick<Providers, 'groq' | 'gemini' | 'smtp'> {
  const { GROQ_API_KEY, GROQ_BASE_URL, GROQ_MODEL, GROQ_VISION_MODEL } = settings;
  const { GEMINI_API_KEY, GEMINI_BASE_URL, GEMINI_MODEL, SMTP_URL, MAIL_FROM } = settings;
  return {
    gemini: GEMINI_API_KEY ? { apiKey: GEMINI_API_KEY, baseUrl: GEMINI_BASE_URL, model: GEMINI_MODEL } : null,
    smtp: SMTP_URL
      ? { url: SMTP_URL, from: MAIL_FROM ?? `Underbid <underbid@${new URL(publicUrl(settings)).hostname}>` }
      : null,
    groq: GROQ_API_KEY
      ? { apiKey: GROQ_API_KEY, baseUrl: GROQ_BASE_URL, model: GROQ_MODEL, visionModel: GROQ_VISION_MODEL }
      : null,
  };
}

/** Where the worker's clients point. The settings alone decide: an outage never sends a call to the sandbox. */
export async function resolveProviders(stack: Stack, db: Db): Promise<Providers> {
  const { settings } = stack;
  let serving: Promise<string> | undefined;
  const sandboxUrl = (): Promise<string> => (serving ??= serveSandboxPrivately(stack, db));
  const razorpayUrl =
    settings.RAZORPAY_BASE_URL ?? (usesSandboxPayments(settings) ? await sandboxUrl() : RAZORPAY_URL);
  return {
    publicUrl: publicUrl(settings),
    razorpay: { ...(await razorpayKeys(settings, db)), baseUrl: razorpayUrl },
    shiprocket: {
      ...(await courierAccount(settings, db)),
      baseUrl: settings.SHIPROCKET_BASE_URL ?? (await sandboxUrl()),
    },
    ...optionalProviders(settings),
  };
}
