import type { Deal } from '../../shared/deal/deal.ts';
import type { PaymentProof } from '../../shared/deal/payment-schemas.ts';
import { Problem } from '../http/problem.ts';
import { isSignedWith } from './signatures.ts';

/** Made from our own ids, so a good signature from another deal is worth nothing. */
function signedText({ id, orderId, link }: Deal, proof: PaymentProof): string | null {
  if (proof.razorpay_payment_link_status !== undefined)
    return link && [link.id, id, proof.razorpay_payment_link_status, proof.razorpay_payment_id].join('|');
  return proof.razorpay_order_id === orderId ? `${orderId}|${proof.razorpay_payment_id}` : null;
}

/** The deal whose order or link Razorpay has signed this proof for. */
export function dealSignedFor<Candidate extends { deal: Deal }>(
  candidates: Candidate[],
  proof: PaymentProof,
  keySecret: string,
): Candidate {
  if (!candidates.some(({ deal }) => deal.orderId ?? deal.link))
    throw new Problem(409, 'This deal has no order or payment link.');
  const signed = candidates.find(({ deal }) => {
    const text = signedText(deal, proof);
    return text !== null && isSignedWith(keySecret, text, proof.razorpay_signature);
  });
  if (!signed) throw new Problem(400, "razorpay_signature does not match this deal's order or link.");
  return signed;
}
