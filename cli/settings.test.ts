import { expect, test } from 'vitest';
import { parseSettings } from './settings.ts';

test('with nothing set, it listens on loopback and has 30-minute windows', () => {
  expect(parseSettings({ PORT: '', GROQ_API_KEY: ' ' })).toMatchObject({
    HOST: '127.0.0.1',
    PORT: 3000,
    PAYMENT_WINDOW: 1_800_000,
  });
  expect(parseSettings({ GROQ_API_KEY: '' }).GROQ_API_KEY).toBeUndefined();
});

test.each([
  [{ PORT: '80a' }, /^PORT must be a whole number/],
  [{ AUTHORIZE_WINDOW: '30' }, /^AUTHORIZE_WINDOW must be a duration/],
  [{ PAYMENT_WINDOW: '0s' }, /^PAYMENT_WINDOW must be a duration/],
  [{ PUBLIC_URL: 'example.com' }, /^PUBLIC_URL must be a URL/],
  [{ RAZORPAY_BASE_URL: 'https://api.razorpay.com/v1' }, /^RAZORPAY_BASE_URL must be an origin/],
  [{ RAZORPAY_KEY_ID: 'RZP_LIVE_abc', RAZORPAY_KEY_SECRET: 'x' }, /^RAZORPAY_KEY_ID must start with/],
  [{ RAZORPAY_KEY_ID: 'rzp_test_abc' }, /^RAZORPAY_KEY_SECRET is missing/],
  [{ DATABASE_URL: 'mysql://user:hunter2@host/db' }, /^DATABASE_URL (?!.*hunter2)/],
])('%j stops the start and is named', (environment, message) => {
  expect(() => parseSettings(environment)).toThrow(message);
});
