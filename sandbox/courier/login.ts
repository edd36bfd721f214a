import { createHmac } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { Book, inTurn, nowSeconds } from '../books.ts';
import type { SandboxContext } from '../context.ts';
import { Refusal } from '../refusal.ts';

// Shiprocket publishes neither figure.
const FAILURES_THAT_LOCK = 5;
const LOCK_SECONDS = 30 * 60;

export const failedLogins = new Book<{ id: string; count: number; atSeconds: number }>('courier_logins');
export const FAILED_LOGINS = 'courier_failed_logins';

export const signed = ({ courier }: SandboxContext, text: string): string =>
  createHmac('sha256', courier.password).update(text).digest('hex');

/** Hands out the token, and refuses every later route without it. */
export function login(context: SandboxContext): Router {
  const { db, switches, courier } = context;
  const token = signed(context, courier.email);
  const router = Router();

  router.post('/auth/login', async (request, response) => {
    const { email, password } = z.object({ email: z.string(), password: z.string() }).parse(request.body);
    const isChanged = (await switches.read(db)).courier_password_changed;
    const isRight = email === courier.email && password === courier.password && !isChanged;
    await inTurn(db, async (tx) => {
      const failed = await failedLogins.find(tx, FAILED_LOGINS);
      const count = failed && nowSeconds() < failed.atSeconds + LOCK_SECONDS ? failed.count : 0;
      if (count >= FAILURES_THAT_LOCK)
        throw new Refusal('User blocked due to too many failed login attempts.', 403);
      await failedLogins.save(tx, {
        id: FAILED_LOGINS,
        count: isRight ? 0 : count + 1,
        atSeconds: nowSeconds(),
      });
    });
    if (!isRight) throw new Refusal('Invalid email and password combination');
    response.json({ token });
  });

  return router.use(async (request, _response, next) => {
    if (
      request.headers.authorization !== `Bearer ${token}` ||
      (await switches.read(db)).courier_password_changed
    )
      throw new Refusal('Token has expired', 401);
    next();
  });
}
