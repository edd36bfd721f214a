import type { CheckoutOrder, CheckoutProof } from '../../shared/deal/payment-schemas.ts';
import { queryClient } from '../lib/query-client.ts';
import { siteQuery } from '../lib/site.ts';

interface RazorpayOptions extends Omit<CheckoutOrder, 'key_id'> {
  key: string;
  name: string;
  handler: (proof: CheckoutProof) => void;
  modal: { ondismiss: () => void };
}

type RazorpayCheckout = new (options: RazorpayOptions) => { open: () => void };

declare global {
  interface Window {
    Razorpay?: RazorpayCheckout;
  }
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

/** Null when the buyer closes Checkout, or leaves for the sandbox's page, which sends its proof back in the address. */
export async function openCheckout({ key_id, ...order }: CheckoutOrder): Promise<CheckoutProof | null> {
  const site = await queryClient.fetchQuery(siteQuery);
  if (site.payments === 'sandbox') {
    const query = new URLSearchParams({ return_to: location.pathname });
    location.assign(`/sandbox/razorpay/checkout/${encodeURIComponent(order.order_id)}?${query}`);
    return null;
  }
  const Razorpay = await loadRazorpay();
  return new Promise((resolve) => {
    const modal = { ondismiss: () => resolve(null) };
    new Razorpay({ ...order, key: key_id, name: 'Underbid', handler: resolve, modal }).open();
  });
}
