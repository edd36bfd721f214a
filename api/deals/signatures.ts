import { createHash, createHmac, timingSafeEqual } from 'node:crypto';

/** Compares digests, so the time taken tells nothing of the secret's content or length. */
export function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

/** Razorpay's SDK has this check too, but compares with `===`. */
export function isSignedWith(secret: string, message: string | Buffer, signature: string): boolean {
  return isSameSecret(signature, createHmac('sha256', secret).update(message).digest('hex'));
}
