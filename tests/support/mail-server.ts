import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { listen } from '../../cli/stack/ports.ts';

/** A real SMTP server on loopback. While `isDown`, it turns every mail away for now. */
export async function startMailServer() {
  const mail = { url: '', received: [], refusals: 0, isDown: false };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onMailFrom(_from, _session, done) {
      mail.refusals += Number(mail.isDown);
      done(mail.isDown ? Object.assign(new Error('Try later'), { responseCode: 451 }) : null);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((raw) => PostalMime.parse(raw))
        .then((parsed) => done(null, `Stored as ${mail.received.push({ ...parsed, recipients })}`), done);
    },
  });
  mail.url = `smtp://127.0.0.1:${await listen(server.server, '127.0.0.1', 0, 'PORT')}`;
  return Object.assign(mail, {
    to: (address) => mail.received.filter(({ recipients }) => recipients.includes(address)),
    /** Without the link that every sign-up is sent. */
    newsTo: (address) => mail.to(address).filter(({ subject }) => subject !== 'Underbid: Confirm your email'),
    stop: () => server.close(),
  });
}
