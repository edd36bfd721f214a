import type { Clients } from '../activities/index.ts';
import { groqModel, type GroqAccount } from '../activities/models/groq.ts';
import { RazorpayClient, type RazorpayAccount } from '../activities/payments/razorpay.ts';
import type { Db } from '../db/database.ts';

export interface Providers {
  razorpay: RazorpayAccount;
  groq: (GroqAccount & { model: string; visionModel: string }) | null;
  publicUrl: string;
}

export function createClients(db: Db, { razorpay, groq, publicUrl }: Providers): Clients {
  return {
    db,
    publicUrl,
    razorpay: new RazorpayClient(razorpay),
    textModel: groq && groqModel(groq, groq.model),
  };
}
