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
form { display: grid; gap: 0.6rem; margin-bottom: 1rem }
button { padding: 0.75rem; border: 1px solid #888; border-radius: 8px; background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer }
button[value=captured] { border-color: #0b6b55; background: #0b6b55; color: #fff }`;

const BUTTONS = `<form method="post">
<button name="outcome" value="captured">Pay</button>
<button name="outcome" value="failed">Fail this payment</button>
</form>`;

export function checkoutPage({ amountPaise, closedBecause, hasFailed, backUrl }: Checkout): string {
  const failure = hasFailed ? '<p role="alert">The payment failed. You can try again.</p>' : '';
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
<p class="amount">${formatPaise(amountPaise)}</p>
${closedBecause === null ? failure + BUTTONS : `<p>${closedBecause}</p>`}
<a href="${encodeURI(backUrl)}">Go back</a>
</main>
</html>`;
}
