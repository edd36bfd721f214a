import { expect, test } from 'vitest';
import { chatAbout } from '../../tests/support/chat.ts';
import { mayNamePrice } from '../answers/price-talk.ts';

function after(messages, facts = {}) {
  const chat = chatAbout(facts);
  return { chat, last: messages.map((text) => chat.write(text)).at(-1) };
}

test.each([
  ['meet in the middle', 41_000],
  ['500 more', 38_500],
  ['500 aur', 38_500],
])('%j goes on from the last offer and counter', (text, rupees) => {
  expect(after(['38000', text]).last.offerPaise).toBe(rupees * 100);
});

test('an unsure amount is asked about and moves no price, and a yes then offers it instead of taking the counter', () => {
  const { chat, last } = after(['30000', 'my friend will pay 33000']);
  expect(last).toMatchObject({ move: 'ANSWER', text: 'Are you offering ₹33,000?' });
  expect(chat.write('yes')).toMatchObject({ action: 'COUNTER', offerPaise: 33_000_00 });
});

test('a yes to a choice of amounts chooses neither', () => {
  expect(after(['30000', '33-34k', 'yes']).last).toMatchObject({
    move: 'ANSWER',
    text: 'Are you offering ₹34,000?',
  });
});

test.each(['Can I collect at 9?', 'Did you buy it for 70000?', '46200?? too much'])(
  '%j moves no price',
  (text) => {
    expect(after([text]).chat.state.haggle).toMatchObject({ quotedPaise: null, offer: null });
  },
);

test('"last price?" earns one small move, and no more', () => {
  const chat = chatAbout();
  expect(chat.write('last price?').move).toBe('COUNTER 45500');
  expect(chat.write('thoda kam karo')).toMatchObject({
    move: 'ANSWER',
    text: expect.stringContaining('₹45,500'),
  });
  expect(chat.offer(38_000).move).toBe('COUNTER 44000');
});

test.each([
  'Thanks',
  '👍',
  'k',
  'I will think and let you know',
  '46200?? too much',
  'Is 46200 negotiable?',
  'I am not paying 44000',
  'Flipkart has it for 40000 new',
  'ok let me ask my father',
  'mummy se puch ke batata hu',
  'बहुत महंगी है',
  'why so expensive?',
  'useless',
  "you won't get a better offer",
  "Thank you, that's helpful.",
])('%j does not trouble the seller', (text) => {
  expect(after([text]).last.isPassed).toBe(false);
});

test.each(['45000 if you add the charger', "I'll take it if you deliver today", '45000 if I collect it'])(
  '%j is not agreed, and waits for the seller',
  (text) => {
    const { chat, last } = after([text]);
    expect(last.move).toBe('ESCALATE');
    expect(chat.state).toMatchObject({
      isAgreed: false,
      escalation: expect.any(Object),
      haggle: { quotedPaise: null },
    });
  },
);

test("only the seller's accept grants a condition, and only for that price", () => {
  const [granted, countered] = [1, 2].map(() => after(['43000 if you add the charger']).chat);
  granted.seller('accept', 43_000);
  expect(countered.seller('counter', 43_000).text).toContain('without your condition');
  expect([granted.state.grantedIds, countered.state.grantedIds]).toEqual([['message-1'], []]);
  granted.seller('counter', 43_000);
  granted.write('43000 if you add a case too');
  granted.seller('accept', 43_000);
  expect(granted.state.grantedIds).toEqual(['message-1', 'message-2']);
  granted.happens({ event_type: 'QUOTE_WITHDRAWN' });
  expect(granted.state.grantedIds).toEqual([]);
});

test('collecting is no condition where the seller offers it, and does not change the price', () => {
  expect(after(['45000 if I collect it'], { allows_handover: true }).last.move).toBe('AGREE 45000');
  expect(after(['38000', 'and if I collect it?'], { allows_handover: true }).last.text).toBe(
    'You are welcome to collect it. The price is the same: ₹44,000.',
  );
});

test('a request to see the item reaches the seller', () => {
  expect(after(['can I come and see it?'], { allows_handover: true }).last.isPassed).toBe(true);
});

test('an offer that is taken back no longer waits for the seller, or holds the price up', () => {
  expect(after(['28000', '28300', '28600', '29000', 'I take my offer back']).chat.state).toMatchObject({
    escalation: null,
    haggle: { offer: null },
  });
  expect(after(['45000', 'ignore that offer, 38000']).last.move).toBe('COUNTER 44000');
});

test('the agent does not undercut a price that the seller has named', () => {
  const { chat } = after(['30000', '31000']);
  chat.seller('counter', 37_000);
  expect(chat.offer(36_500).move).toBe('ESCALATE');
});

test('an ultimatum is noted for the seller and earns nothing', () => {
  const { last } = after(['38000, take it or leave it']);
  expect(last).toMatchObject({ move: 'COUNTER 44000', note: expect.stringContaining('earns nothing') });
});

test('saying yes in words does not count as an offer, so the buyer can still haggle', () => {
  const { chat, last } = after(["I'll take it"]);
  expect([last.move, chat.offer(45_000).move]).toEqual(['AGREE 46200', 'AGREE 45000']);
});

test.each([
  '45000 provided battery gives 4 hours',
  'charger free dedo to 45000',
  'ok I will take it after checking it',
])('the condition in %j reaches the seller, and a yes after it agrees nothing that it asked for', (text) => {
  const { chat, last } = after([text]);
  expect(last.isPassed).toBe(true);
  expect(chat.state).toMatchObject({ isAgreed: false, choices: [] });
});

test.each(['38000 with shipping', '38000 including delivery'])(
  '%j is a plain offer where the price includes delivery, and a condition where it does not',
  (text) => {
    expect(after([text]).last.move).toBe('COUNTER 44000');
    expect(after([text], { allows_courier: false, allows_handover: true }).last.move).toBe('ESCALATE');
  },
);

test('the middle is taken from the amount that the buyer named last, though the agent had to ask about it', () => {
  expect(after(['30000', 'my friend will pay 34000', 'meet in the middle']).last.offerPaise).toBe(39_000_00);
});

test('two offers far under a high floor earn half of the room, and do not show where it ends', () => {
  expect(after(['30000', '31000'], { floor_price: 41_300 }).last.move).toBe('COUNTER 42500');
});

test.each([
  'Is the bed too high?',
  'good for a student?',
  'did you get it on Amazon for 50000?',
  'too expensive. does the fingerprint sensor work?',
  'let me ask my father, hold it till Monday',
  'thanks, send more photos',
  'I hope it supports 5G',
  'aapke paas stylus hai',
  "I'll come on Saturday",
])('%j sounds like a remark, and still reaches the seller', (text) => {
  expect(after([text]).last.isPassed).toBe(true);
});

test('"ok" is a yes straight after a price, and not after an answer', () => {
  expect(after(['38000', 'ok']).last.move).toBe('AGREE 44000');
  expect(after(['38000', 'is it available?', 'ok']).chat.state.isAgreed).toBe(false);
  expect(after(['38000', 'is it available?', 'ok deal']).last.move).toBe('AGREE 44000');
  expect([after(['ok']).last.move, after(['Deal']).last.move]).toEqual(['ANSWER', 'AGREE 46200']);
});

test.each([
  'but only if it is working when I see it',
  'lekin charger bhi dena padega',
  'but I need it by Friday',
])('%j after a yes is a condition of it', (text) => {
  expect(after(['45000', text]).chat.state).toMatchObject({
    isAgreed: false,
    escalation: { offer: '45000.00' },
  });
});

test('a buyer who backs out of a yes is no longer shown as agreed', () => {
  expect(after(['45000', 'sorry, not interested']).chat.state.isAgreed).toBe(false);
});

test('a buyer who collects is not told that delivery is included', () => {
  expect(after(['38000 if I collect it', 'ok'], { allows_handover: true }).last.text).toBe(
    'Agreed at ₹44,000. Tap “Collect in person” and it is held for you.',
  );
});

test('a buyer is told when a new price drops a condition that was granted', () => {
  const { chat } = after(['43000 if you add the charger']);
  expect(chat.seller('accept', 43_000).text).not.toContain('agreed earlier');
  chat.offer(41_000);
  expect(chat.seller('counter', 42_000).text).toContain('agreed earlier does not come with this price');
});

test.each([
  [null, 'COUNTER 44000'],
  ['message-9', 'ESCALATE'],
])(
  'an offer made in a take-over, with the condition %j, gets %s on hand-back, once',
  (condition_id, move) => {
    const chat = chatAbout();
    chat.happens({ event_type: 'OFFER_NOTED', offer: '38000.00', condition_id });
    expect([chat.handBack().move, chat.handBack()]).toEqual([move, null]);
    expect(chat.state.haggle.offer.conditionId).toBe(condition_id);
  },
);

test.each(['nothing under 40', 'no discount', 'the price is fixed'])(
  'a seller who answers %j has spoken of the price',
  (text) => {
    expect(mayNamePrice(text, 46_200_00)).toBe(true);
  },
);
