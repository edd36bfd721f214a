import { MAX_UPI_PAISE } from '../../shared/deal/caps.ts';
import { formatPaise, type Paise } from '../../shared/money.ts';

interface Checkout {
  amountPaise: Paise;
  closedBecause: string | null;
  hasFailed?: boolean;
  backUrl: string;
}

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: light-dark(#f4f4f2, #16181a) }
main { box-sizing: border-box; width: min(26rem, 100% - 2rem); padding: 1.75rem; border-radius: 14px; background: Canvas; border: 1px solid #8884 }
a { color: light-dark(#0b6b55, #6fd3b6) }
h1 { margin: 0; font-size: 1.125rem }
.test { margin: 0.75rem 0; padding: 0.6rem 0.8rem; border-radius: 8px; background: #fdf0c8; color: #523b00 }
.amount { margin: 1rem 0; font-size: 2.25rem; font-weight: 650; font-variant-numeric: tabular-nums }
label { padding: 0.25rem 0 }
form { display: grid; gap: 0.6rem; margin-bottom: 1rem }
button { padding: 0.75rem; border: 1px solid #888; border-radius: 8px; background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer }
button[value=captured] { border-color: #0b6b55; background: #0b6b55; color: #fff }`;

const BUTTONS = `<form method="post">
<label><input type="radio" name="method" value="card" checked> Card</label>
<label><input type="radio" name="method" value="upi"> UPI, up to ${formatPaise(MAX_UPI_PAISE)}</label>
<button name="outcome" value="captured">Pay</button>
<button name="outcome" value="failed">Fail this payment</button>
</form>`;

function page(content: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Test checkout</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main>
<h1>Test checkout</h1>
<p class="test">This page stands in for Razorpay. No money moves.</p>
${content}
</main>
</html>`;
}

export function checkoutPage({ amountPaise, closedBecause, hasFailed, backUrl }: Checkout): string {
  const failure = hasFailed ? '<p role="alert">The payment failed. You can try again.</p>' : '';
  return page(`<p class="amount">${formatPaise(amountPaise)}</p>
${closedBecause === null ? failure + BUTTONS : `<p>${closedBecause}</p>`}
<a href="${encodeURI(backUrl)}">Go back</a>`);
}

/** Posts the result to Checkout's `callback_url`. The fields are the sandbox's own, so none needs escaping. */
export function callbackPage(callbackUrl: string, fields: Record<string, string>): string {
  const inputs = Object.entries(fields).map(
    ([name, value]) => `<input type="hidden" name="${name}" value="${value}">`,
  );
  return page(
    `<form method="post" action="${encodeURI(callbackUrl)}">${inputs.join('')}<button>Return to the site</button></form>`,
  );
}
