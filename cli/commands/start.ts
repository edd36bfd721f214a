import { buildIfStale } from '../build-if-stale.ts';
import { isLive } from '../settings.ts';
import { localUrl, publicUrl } from '../stack/addresses.ts';
import { startEverything } from '../stack/everything.ts';
import { usesSandboxCourier, usesSandboxPayments } from '../stack/providers.ts';
import { runUntilStopped } from '../stack/run.ts';

export function start(): Promise<void> {
  return runUntilStopped(async (stack) => {
    const { settings } = stack;
    buildIfStale('server', 'page', 'workflows');
    console.error('Starting Underbid…');
    await startEverything(stack);
    const temporal = settings.TEMPORAL_ADDRESS
      ? `Temporal     ${settings.TEMPORAL_ADDRESS}`
      : `Temporal UI  ${localUrl('127.0.0.1', settings.TEMPORAL_UI_PORT)}`;
    console.log(`
Underbid is running. Ctrl-C stops it.

  Page         ${publicUrl(settings)}
  ${temporal}
  Payments     ${usesSandboxPayments(settings) ? 'the sandbox (no money moves)' : `Razorpay, ${isLive(settings) ? 'LIVE: real money moves' : 'test mode'}`}
  Courier      ${usesSandboxCourier(settings) ? 'the sandbox (nothing is booked)' : settings.SHIPROCKET_BASE_URL}
  Tactics      ${settings.GROQ_API_KEY ? `${settings.GROQ_MODEL} on Groq` : 'the rules (set GROQ_API_KEY for a model)'}
`);
  });
}
