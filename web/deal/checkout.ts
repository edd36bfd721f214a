import type { CheckoutOrder, CheckoutProof } from '../../shared/deal/payment-schemas.ts';
import type { DealView } from '../../shared/deal/schemas.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { get } from '../lib/api.ts';
import { queryClient } from '../lib/query-client.ts';
import { siteQuery } from '../lib/site.ts';

interface RazorpayOptions extends Omit<CheckoutOrder, 'key_id'> {
  key: string;
  name: string;
  timeout: number;
  callback_url?: string;
  redirect?: boolean;
  handler: (proof: CheckoutProof) => void;
  modal: { ondismiss: () => void };
}

type RazorpayCheckout = new (options: RazorpayOptions) => { open: () => void };

declare global {
  interface Window {
    Razorpay?: RazorpayCheckout;
  }
}

/** Android's WebView, the apps that name themselves, and an iPhone's WebView, which leaves out "Safari". */
const IN_APP_BROWSER = /; wv\)|FBA[NV]|Instagram|\b(iPhone|iPad)(?!.*Safari)/;
/** A phone whose clock runs fast must still get time to pay. */
const SHORTEST_TIMEOUT_SECONDS = 60;

/** Checkout closes at the deal's deadline, since a later payment would only be refunded. */
async function secondsToPay(dealId: string): Promise<number> {
  const { settlement } = await get<DealView>(`/api/deals/${dealId}`);
  const leftMs = settlement?.expires_at ? Date.parse(settlement.expires_at) - Date.now() : 0;
  return Math.max(SHORTEST_TIMEOUT_SECONDS, Math.floor(leftMs / SECOND_MS));
}

async function loadRazorpay(): Promise<RazorpayCheckout> {
  if (!window.Razorpay) {
    await new Promise((settle) => {
      const script = document.createElement('script');
      script.src = 'https://checkout.razorpay.com/v1/checkout.js';
      script.addEventListener('load', settle);
      script.addEventListener('error', settle);
      document.head.append(script);
    });
  }
  if (window.Razorpay) return window.Razorpay;
  throw new Error(
    'Razorpay’s checkout did not load. Check your connection or content blocker, then try again.',
  );
}

/** Null when Checkout is closed, or when the buyer leaves for a page that sends its proof back in the address. */
export async function openCheckout(
  dealId: string,
  { key_id, order_id, amount, currency }: CheckoutOrder,
): Promise<CheckoutProof | null> {
  const [site, timeout] = await Promise.all([queryClient.fetchQuery(siteQuery), secondsToPay(dealId)]);
  // Checkout cannot call its handler in an app's own browser, and posts the result to the server instead.
  const callbackPath = IN_APP_BROWSER.test(navigator.userAgent) && `/deals/${dealId}/checkout`;
  if (site.payments === 'sandbox') {
    const query = new URLSearchParams({
      return_to: location.pathname,
      timeout: String(timeout),
      ...(callbackPath && { callback_url: callbackPath }),
    });
    location.assign(`/sandbox/razorpay/checkout/${encodeURIComponent(order_id)}?${query}`);
    return null;
  }
  const Razorpay = await loadRazorpay();
  return new Promise((resolve) => {
    new Razorpay({
      key: key_id,
      name: 'Underbid',
      order_id,
      amount,
      currency,
      timeout,
      handler: resolve,
      modal: { ondismiss: () => resolve(null) },
      ...(callbackPath && { callback_url: location.origin + callbackPath, redirect: true }),
    }).open();
  });
}
