import type { Clients } from '../activities/index.ts';
import { createMailer, type MailAccount } from '../activities/mail.ts';
import { geminiModel, type GeminiAccount } from '../activities/models/gemini.ts';
import { groqModel, type GroqAccount } from '../activities/models/groq.ts';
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

export function createClients(
  db: Db,
  { razorpay, shiprocket, groq, gemini, smtp, publicUrl }: Providers,
  windows: Windows,
  tariff: Tariff,
): Clients {
  return {
    db,
    publicUrl,
    windows,
    tariff,
    razorpay: new RazorpayClient(razorpay),
    linkedAccounts: new LinkedAccountsClient(razorpay),
    shiprocket: new ShiprocketClient(shiprocket, db),
    textModel: groq && groqModel(groq, groq.model),
    visionModel: gemini ? geminiModel(gemini) : groq && groqModel(groq, groq.visionModel),
    mailer: smtp && createMailer(smtp),
  };
}
