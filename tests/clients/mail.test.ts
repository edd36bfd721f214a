import { createServer } from 'node:net';
import { test } from 'vitest';
import { createMailer } from '../../activities/mail.ts';
import { listen } from '../../cli/stack/ports.ts';

// Nodemailer's own time-outs are 30 s and 10 minutes, and an attempt has 15 s.
test.concurrent.for([
  ['never greets', ''],
  ['falls silent after its greeting', '220 ready\r\n'],
])(
  'a mail server that %s is given up',
  { timeout: 25_000 },
  async ([, greeting], { expect, onTestFinished }) => {
    const server = createServer((socket) => socket.resume().write(greeting));
    onTestFinished(() => void server.close());
    const url = `smtp://127.0.0.1:${await listen(server, '127.0.0.1', 0, 'PORT')}`;
    const sending = (await createMailer({ url, from: 'site@example.com' })).sendMail({
      to: 'buyer@example.com',
      text: 'Hello',
    });
    await expect(sending).rejects.toMatchObject({ code: 'ETIMEDOUT' });
  },
);
