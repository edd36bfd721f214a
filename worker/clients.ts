import type { Clients } from '../activities/index.ts';
import { createMailer, type MailAccount } from '../activities/mail.ts';
import type { GeminiAccount } from '../activities/models/gemini.ts';
import type { GroqAccount } from '../activities/models/groq.ts';
import type { Model } from '../activities/models/model.ts';
import { LinkedAccountsClient } from '../activities/payments/linked-accounts.ts';
import { RazorpayClient, type RazorpayAccount } from '../activities/payments/razorpay.ts';
import { ShiprocketClient, type ShiprocketAccount } from '../activities/shipping/shiprocket.ts';
import type { Db } from '../db/database.ts';
import type { Tariff } from '../shared/ledger/schemas.ts';
import type { Windows } from '../shared/windows.ts';

export interface Providers {
  razorpay: RazorpayAccount;
  shiprocket: ShiprocketAccount;
  groq: (GroqAccount & { model: string; visionModel: string }) | null;
  gemini: GeminiAccount | null;
  smtp: MailAccount | null;
  publicUrl: string;
}

// A model's SDK is loaded only when there is a key for it.
async function onGroq(account: GroqAccount, model: string): Promise<Model> {
  return (await import('../activities/models/groq.ts')).groqModel(account, model);
}

async function onGemini(account: GeminiAccount): Promise<Model> {
  return (await import('../activities/models/gemini.ts')).geminiModel(account);
}

export async function createClients(
  db: Db,
  { razorpay, shiprocket, groq, gemini, smtp, publicUrl }: Providers,
  windows: Windows,
  tariff: Tariff,
): Promise<Clients> {
  return {
    db,
    publicUrl,
    windows,
    tariff,
    razorpay: new RazorpayClient(razorpay),
    linkedAccounts: new LinkedAccountsClient(razorpay),
    shiprocket: new ShiprocketClient(shiprocket, db),
    textModel: groq && (await onGroq(groq, groq.model)),
    visionModel: gemini ? await onGemini(gemini) : groq && (await onGroq(groq, groq.visionModel)),
    mailer: smtp && (await createMailer(smtp)),
  };
}
