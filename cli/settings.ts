import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { USUAL_MAX_PAYMENT_PAISE } from '../shared/deal/caps.ts';
import { parseOrRefuse } from '../shared/faults.ts';
import { amountField } from '../shared/fields.ts';
import { DEFAULT_TARIFF } from '../shared/ledger/rates.ts';
import type { Tariff } from '../shared/ledger/schemas.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../shared/time.ts';
import { UserError } from '../shared/user-error.ts';
import { DEFAULT_WINDOWS, type Windows } from '../shared/windows.ts';

const UNIT_MS: Record<string, number> = { s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };

function duration(defaultMs: number, maxDays: number): z.ZodType<number> {
  const expected = `must be a duration from 1s to ${maxDays * 24}h, written as 5s, 30m or 24h`;
  return z
    .string()
    .toLowerCase()
    .regex(/^\d+ ?[smhd]$/, expected)
    .transform((text) => parseInt(text) * (UNIT_MS[text.slice(-1)] ?? 0))
    .refine((ms) => ms >= SECOND_MS && ms <= maxDays * DAY_MS, expected)
    .default(defaultMs);
}

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const expected = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, expected)
    .transform(Number)
    .refine((value) => value >= min && value <= max, expected);
}

function percent(usual: number, max: number): z.ZodType<number> {
  const expected = `must be a percentage from 0 to ${max}, such as 2.5`;
  return z
    .string()
    .regex(/^(\d+(\.\d{1,4})?|\.\d{1,4}) ?%?$/, expected)
    .transform((text) => parseFloat(text))
    .refine((value) => value <= max, expected)
    .default(usual);
}

const port = wholeNumber(1, 65_535);
const text = z.string().optional();
const flag = z.stringbool('must be true or false');
const url = (protocol: RegExp, example: string): z.ZodURL =>
  z.url({ protocol, error: `must be a URL such as ${example}`, abort: true });
export const origin = url(/^https?$/, 'https://example.com')
  .refine((value) => new URL(value).pathname === '/', 'must be an origin, with no path')
  .transform((value) => new URL(value).origin)
  .optional();

const settingsSchema = z.object({
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, 'must be an address or a host name')
    .default('127.0.0.1'),
  PORT: port.default(3000),
  PUBLIC_URL: origin,
  TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
  RATE_LIMIT_PER_MINUTE: wholeNumber(1, 1_000_000_000).default(120),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
  METRICS_PORT: port.optional(),
  METRICS_HOST: z.ipv4('must be an IPv4 address').default('127.0.0.1'),
  UNDERBID_DATA_DIR: z.string().default('.underbid'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://user@host/database')
    .optional(),

  TEMPORAL_ADDRESS: z
    .string()
    .regex(/^[^/\s]+:\d+$/, 'must be a host and port, such as localhost:7233')
    .optional(),
  TEMPORAL_NAMESPACE: z.string().default('default'),
  TEMPORAL_API_KEY: text,
  TEMPORAL_TLS: flag.optional(),
  TEMPORAL_TLS_CLIENT_CERT_PATH: z.string().refine(existsSync, 'must name a file').optional(),
  TEMPORAL_TLS_CLIENT_KEY_PATH: z.string().refine(existsSync, 'must name a file').optional(),
  TEMPORAL_TLS_SERVER_CA_CERT_PATH: z.string().refine(existsSync, 'must name a file').optional(),
  TEMPORAL_PORT: port.default(7233),
  TEMPORAL_UI_PORT: port.default(8233),
  TEMPORAL_UI_URL: origin,
  TEMPORAL_CLI_PATH: text,

  GROQ_API_KEY: text,
  GROQ_MODEL: z.string().default('openai/gpt-oss-20b'),
  GROQ_VISION_MODEL: z.string().default('qwen/qwen3.8-27b'),
  GROQ_BASE_URL: origin,
  GEMINI_API_KEY: text,
  GEMINI_MODEL: z.string().default('gemini-3.5-flash-lite'),
  GEMINI_BASE_URL: origin,

  RAZORPAY_KEY_ID: z
    .string()
    .regex(/^rzp_(test|live)_/, 'must start with rzp_test_ or rzp_live_')
    .optional(),
  RAZORPAY_KEY_SECRET: text,
  RAZORPAY_WEBHOOK_SECRET: text,
  RAZORPAY_BASE_URL: origin,
  MAX_PAYMENT: amountField().default(USUAL_MAX_PAYMENT_PAISE),

  SHIPROCKET_EMAIL: text,
  SHIPROCKET_PASSWORD: text,
  SHIPROCKET_BASE_URL: url(/^https?$/, 'https://apiv2.shiprocket.in')
    .transform((value) => new URL(value).origin)
    .optional(),
  SHIPROCKET_WEBHOOK_TOKEN: text,

  SMTP_URL: url(/^smtps?$/, 'smtp://user:password@host:587').optional(),
  MAIL_FROM: text,

  BUSINESS_NAME: text,
  BUSINESS_ADDRESS: text,
  GRIEVANCE_NAME: text,
  GRIEVANCE_EMAIL: z.email('must be an email address').optional(),
  GRIEVANCE_PHONE: text,

  // Each look for payments lists those of a whole window.
  PAYMENT_WINDOW: duration(DEFAULT_WINDOWS.paymentMs, 1),
  AUTHORIZE_WINDOW: duration(DEFAULT_WINDOWS.authorizeMs, 30),
  RETURN_WINDOW: duration(DEFAULT_WINDOWS.returnMs, 60),
  // No shorter than an attempt can last, or a second could begin beside it.
  PAYOUT_RETRY_AFTER: duration(DEFAULT_WINDOWS.listLagMs, 1).refine(
    (ms) => ms >= 15 * SECOND_MS,
    'must be at least 15s',
  ),
  COMMISSION_PERCENT: percent(DEFAULT_TARIFF.commission_percent, 50),
  TCS_PERCENT: percent(DEFAULT_TARIFF.tcs_percent, 10),
  TDS_PERCENT: percent(DEFAULT_TARIFF.tds_percent, 10),
  TRACK_EVERY: duration(DEFAULT_WINDOWS.trackEveryMs, 1),
  RECONCILE_EVERY: duration(10 * MINUTE_MS, 1),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Environment = Record<string, string | undefined>;

export function isLive({ RAZORPAY_KEY_ID }: Settings): boolean {
  return RAZORPAY_KEY_ID?.startsWith('rzp_live_') === true;
}

const NEEDED_WITH: [keyof Settings, keyof Settings][] = [
  ['RAZORPAY_KEY_ID', 'RAZORPAY_KEY_SECRET'],
  ['SHIPROCKET_EMAIL', 'SHIPROCKET_PASSWORD'],
  ['TEMPORAL_TLS_CLIENT_CERT_PATH', 'TEMPORAL_TLS_CLIENT_KEY_PATH'],
];

/** An empty value counts as not set. A message names the setting and never repeats its value, which may be secret. */
export function parseEnvironment<Values>(schema: z.ZodType<Values>, environment: Environment): Values {
  const given = Object.entries(environment).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  return parseOrRefuse(
    schema,
    Object.fromEntries(given),
    ([first]) => new UserError(`${first?.field} ${first?.detail}`),
  );
}

export function parseSettings(environment: Environment): Settings {
  const settings = parseEnvironment(settingsSchema, environment);
  // A live site is told of all that it lacks at once, when it starts.
  for (const pair of NEEDED_WITH.filter(([first]) => !isLive(settings) || first.startsWith('TEMPORAL'))) {
    const [missing, alsoMissing] = pair.filter((name) => settings[name] === undefined);
    if (missing && !alsoMissing)
      throw new UserError(`${missing} is missing: ${pair.join(' and ')} go together`);
  }
  return settings;
}

export function windowsFrom(settings: Settings): Windows {
  return {
    ...DEFAULT_WINDOWS,
    authorizeMs: settings.AUTHORIZE_WINDOW,
    paymentMs: settings.PAYMENT_WINDOW,
    returnMs: settings.RETURN_WINDOW,
    listLagMs: settings.PAYOUT_RETRY_AFTER,
    trackEveryMs: settings.TRACK_EVERY,
  };
}

export function tariffFrom({ COMMISSION_PERCENT, TCS_PERCENT, TDS_PERCENT }: Settings): Tariff {
  return { commission_percent: COMMISSION_PERCENT, tcs_percent: TCS_PERCENT, tds_percent: TDS_PERCENT };
}

/** The environment, over `.env` in the working directory. */
export function readEnvironment(): Environment {
  const fromFile = existsSync('.env') ? parseEnv(new TextDecoder().decode(readFileSync('.env'))) : {};
  return { ...fromFile, ...process.env };
}
