import { createTransport } from 'nodemailer';
import type { Clients } from '../activities/index.ts';
import { geminiModel, type GeminiAccount } from '../activities/models/gemini.ts';
import { groqModel, type GroqAccount } from '../activities/models/groq.ts';
import { RazorpayClient, type RazorpayAccount } from '../activities/payments/razorpay.ts';
import { ShiprocketClient, type ShiprocketAccount } from '../activities/shipping/shiprocket.ts';
import type { Db } from '../db/database.ts';

export interface Providers {
  razorpay: RazorpayAccount;
  shiprocket: ShiprocketAccount;
  groq: (GroqAccount & { model: string; visionModel: string }) | null;
  gemini: GeminiAccount | null;
  smtp: { url: string; from: string } | null;
  publicUrl: string;
}

export function createClients(
  db: Db,
  { razorpay, shiprocket, groq, gemini, smtp, publicUrl }: Providers,
): Clients {
  return {
    db,
    publicUrl,
    razorpay: new RazorpayClient(razorpay),
    shiprocket: new ShiprocketClient(shiprocket),
    textModel: groq && groqModel(groq, groq.model),
    visionModel: gemini ? geminiModel(gemini) : groq && groqModel(groq, groq.visionModel),
    mailer: smtp && createTransport(smtp.url, { from: smtp.from }),
  };
}
