import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMailer } from '../../activities/mail.ts';
import { geminiModel } from '../../activities/models/gemini.ts';
import { groqModel } from '../../activities/models/groq.ts';
import { RazorpayClient } from '../../activities/payments/razorpay.ts';
import { ShiprocketClient } from '../../activities/shipping/shiprocket.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import { answered, tryInTurn, untried, type Assumption } from '../provider-checks/assumptions.ts';
import { answersInTime, seesPhotos } from '../provider-checks/models.ts';
import { razorpayAssumptions } from '../provider-checks/razorpay.ts';
import { shiprocketAssumptions } from '../provider-checks/shiprocket.ts';
import { parseSettings, readEnvironment, type Settings } from '../settings.ts';
import { publicUrl } from '../stack/addresses.ts';
import { openEmbedded } from '../stack/database.ts';
import { optionalProviders, RAZORPAY_URL } from '../stack/providers.ts';
import { Stack } from '../stack/stack.ts';

const without = (setting: keyof Settings): Assumption[] => [untried('every check', `${setting} is not set`)];

function ofRazorpay(settings: Settings, maySpendLink: boolean): Assumption[] {
  const {
    RAZORPAY_KEY_ID: keyId,
    RAZORPAY_KEY_SECRET: keySecret,
    RAZORPAY_BASE_URL: baseUrl = RAZORPAY_URL,
  } = settings;
  if (!keyId || !keySecret) return without('RAZORPAY_KEY_ID');
  const options = { maxPaymentPaise: settings.MAX_PAYMENT, publicUrl: publicUrl(settings), maySpendLink };
  return razorpayAssumptions(new RazorpayClient({ keyId, keySecret, baseUrl }), options);
}

async function ofShiprocket(stack: Stack): Promise<Assumption[]> {
  const {
    SHIPROCKET_EMAIL: email,
    SHIPROCKET_PASSWORD: password,
    SHIPROCKET_BASE_URL: baseUrl,
  } = stack.settings;
  if (!email || !password) return without('SHIPROCKET_EMAIL');
  if (!baseUrl) return without('SHIPROCKET_BASE_URL');
  // The client notes its logins in a database, and a running site keeps its own locked.
  const folder = await mkdtemp(join(tmpdir(), 'underbid-check-'));
  stack.onStop(() => rm(folder, { recursive: true }));
  const database = await openEmbedded(stack, folder);
  await database.migrate(MIGRATIONS_FOLDER);
  return shiprocketAssumptions(new ShiprocketClient({ email, password, baseUrl }, database.db));
}

function ofTheRest(settings: Settings): Record<string, Assumption[]> {
  const { groq, gemini, smtp } = optionalProviders(settings);
  const groqVision = groq && !gemini ? [seesPhotos(groq.visionModel, groqModel(groq, groq.visionModel))] : [];
  return {
    Groq: groq
      ? [answersInTime(groq.model, groqModel(groq, groq.model)), ...groqVision]
      : without('GROQ_API_KEY'),
    Gemini: gemini ? [seesPhotos(gemini.model, geminiModel(gemini))] : without('GEMINI_API_KEY'),
    SMTP: smtp
      ? [
          answered('the server answers, and accepts the login', async () =>
            (await createMailer(smtp)).verify(),
          ),
          untried(`it takes mail from ${smtp.from}`, 'no mail is sent'),
        ]
      : without('SMTP_URL'),
  };
}

export async function checkProviders({ spendLink = false }: { spendLink?: boolean }): Promise<void> {
  const stack = new Stack(parseSettings(readEnvironment()));
  try {
    const providers = {
      Razorpay: ofRazorpay(stack.settings, spendLink),
      Shiprocket: await ofShiprocket(stack),
      ...ofTheRest(stack.settings),
    };
    for (const [provider, assumptions] of Object.entries(providers)) {
      for await (const { result, claim, why } of tryInTurn(assumptions)) {
        const line = `${result.padEnd(7)}  ${provider}: ${claim}${why ? ` (${why})` : ''}`;
        // A provider's own words may hold anything.
        console.log(line.replace(/\p{Cc}+/gu, ' '));
        if (result === 'fails') process.exitCode = 1;
      }
    }
  } finally {
    await stack.stop();
  }
}
