import type { Client } from '@temporalio/client';
import type { Transporter } from 'nodemailer';
import type { Logger } from 'pino';
import type { Db } from '../db/database.ts';
import type { Paise } from '../shared/money.ts';
import type { RunSettings } from '../shared/runs.ts';
import type { SiteInfo } from '../shared/site.ts';
import type { Auth } from './accounts/auth.ts';
import type { Turns } from './http/turns.ts';
import type { Feed } from './live/feed.ts';

export interface ApiOptions {
  site: SiteInfo;
  /** The origins from which a browser may write or open a socket. */
  origins: string[];
  razorpay: { keyId: string; keySecret: string; webhookSecret: string | null };
  maxPaymentPaise: Paise;
  courierWebhookToken: string | null;
  mailer: Transporter | null;
  runs: RunSettings;
  /** The clock that deadlines are set and judged by. It must be Temporal's too, so a test that skips time moves both. */
  now: () => number;
  rateLimitPerMinute: number;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  trustedProxies: number;
  pagesFolder: string;
  /** The page of our namespace's workflows in Temporal's UI, where that is known. */
  workflowsUrl: string | null;
}

export interface ApiContext extends ApiOptions {
  db: Db;
  /** On the database's disk. */
  freeBytes: () => Promise<number>;
  searches: Turns;
  temporal: Client;
  auth: Auth;
  feed: Feed;
  log: Logger;
}
