import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chatAbout } from '../../tests/support/chat.ts';
import { publicDetails } from '../listing/contacts.ts';
import { isDealtWith } from './closing.ts';
import { keepAnswer } from './keep.ts';
import { keyOf, statementsOf } from './statements.ts';

const ask = (facts, text) => chatAbout({ category: 'mobiles', ...facts }).write(text);

test('of the model-labelled questions at most 2% get a wrong reply, and 80% of the answerable are answered', () => {
  const file = readFileSync(new URL('../../tests/support/buyer-questions.jsonl', import.meta.url), 'utf8');
  const results = file
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .flatMap(({ facts, questions }) =>
      questions.map(({ text, answer }) => {
        const reply = chatAbout(facts).write(text);
        return {
          answer,
          isPassed: reply.isPassed,
          isRight: answer !== null && new RegExp(answer, 'i').test(reply.text),
        };
      }),
    );
  const count = (which) => results.filter(which).length;
  expect(count(({ isRight, isPassed }) => !isRight && !isPassed) / results.length).toBeLessThanOrEqual(0.02);
  expect(count(({ isRight }) => isRight) / count(({ answer }) => answer !== null)).toBeGreaterThanOrEqual(
    0.8,
  );
});

test.each([
  [
    { description: 'No bill, box or charger.' },
    'Is the charger included?',
    'The listing says: “No bill, box or charger.”',
  ],
  [
    { description: 'The back glass is cracked.' },
    'Any defects?',
    'The listing says: “The back glass is cracked.”',
  ],
  [{ facts: { bill: 'No' } }, 'do you have the invoice', 'The listing says: “Bill: No”'],
  [
    { defects: ['Cracked back.', 'A dent'] },
    'What condition is it in?',
    'It is in good condition. Known defects: Cracked back; A dent.',
  ],
  [{ description: 'Lens cap included.' }, 'is there a lens cap?', 'The listing says: “Lens cap included.”'],
  [{}, 'Is it new?', 'It is second-hand, in good condition.'],
  [
    { title: 'Corner sofa', description: '3 years old.' },
    'सोफा कितना पुराना है',
    'लिस्टिंग में लिखा है: “3 years old.”',
  ],
  [{ description: 'Stand included.' }, 'स्टैंड मिलेगा?', 'लिस्टिंग में लिखा है: “Stand included.”'],
  [
    { allows_courier: false, allows_handover: true },
    'Can you ship to Pune by Friday?',
    'There is no delivery: you collect it in person.',
  ],
  [{ description: 'Petrol, manual.' }, 'petrol or diesel?', 'The listing says: “Petrol, manual.”'],
  [
    { description: 'No scratches.', defects: ['A dent'] },
    'Any scratches?',
    'The listing says: “No scratches.” Known defects: A dent.',
  ],
  [{}, 'COD available?', 'There is no cash on delivery. You pay online before it is sent.'],
  [
    { allows_courier: false, allows_handover: true },
    'Do you deliver?',
    'There is no delivery: you collect it in person.',
  ],
])('with %j, %j is answered in full', (facts, text, reply) => {
  expect(ask(facts, text)).toMatchObject({ text: reply, isPassed: false });
});

test.each([
  [{}, 'What is the battery health?'],
  [{}, 'Any defects?'],
  [{}, 'Where are you?'],
  [{ description: 'No termites.' }, 'Any termites or bugs?'],
  [{}, 'Can you ship to Pune by Friday?'],
  [{ description: 'Battery replaced 2 months ago.' }, 'How old is it?'],
  [{ description: 'Compressor warranty till 2029.' }, 'How old is the compressor?'],
  [{ description: 'Comes with a charger.' }, 'Is the charger original?'],
  [{ description: 'Comes with the box.' }, 'box and bill?'],
  [{ defects: ['A scratch on the frame'] }, 'Any scratches on the camera?'],
  [{ defects: ['A scratch on the frame'] }, 'Any dents or cracks?'],
  [{ description: 'Small dent on the lens cap.' }, 'does it come with lens?'],
  [{ description: 'New seat cover.' }, 'How is the seat?'],
  [{}, 'is the 38-55 lens included'],
  [{}, '38000? Is it under warranty?'],
])('with %j, %j goes to the seller', (facts, text) => {
  expect(ask(facts, text)).toMatchObject({
    text: expect.stringContaining('passed your message'),
    isPassed: true,
  });
});

test.each([
  ['Strings need changing.', 'I have 2 kids learning, need it by 5 jan'],
  ['Takes two hours to charge.', 'can I take it on a flight?'],
  ['Makes a humming sound.', 'can you make a video?'],
  ['Keeps good time.', 'can you keep it for me?'],
  ['Holds six plates.', 'can you hold it?'],
])('%j is not quoted for %j, with which it shares only an everyday verb', (description, text) => {
  const reply = ask({ description }, text);
  expect(reply.isPassed).toBe(true);
  expect(reply.text).not.toContain(description);
});

test('an everyday verb still counts beside its object', () => {
  expect(ask({ description: 'Keeps good time.' }, 'does it keep time?')).toMatchObject({
    text: 'The listing says: “Keeps good time.”',
    isPassed: false,
  });
});

test("a model's pick is quoted, and spares the seller only while they still say it and it bears on the question", () => {
  const chat = chatAbout({ description: 'Runs Android 14. Comes with a charger.' });
  const pick = (word) =>
    statementsOf(chat.details)
      .filter(({ text }) => text.includes(word))
      .map(keyOf);
  const [android, charger] = [pick('Android'), pick('charger')];
  expect(chat.write('which Android version?', android).isPassed).toBe(false);
  expect(chat.write('which OS?', android)).toMatchObject({
    text: expect.stringContaining('Android 14'),
    isPassed: true,
  });
  for (const text of ['any warranty?', 'has it been dropped?', 'is the charger original?'])
    expect(chat.write(text, charger).isPassed).toBe(true);
  chat.details.description = 'Runs Android 13.';
  expect(chat.write('which Android version?', android).isPassed).toBe(true);
});

test('a kept answer serves the same question only, and a newer one replaces it', () => {
  const chat = chatAbout();
  const keep = (text, answer) => (chat.details = keepAnswer(chat.details, { text, risk: 'none' }, answer));
  keep('Any scratches on the screen?', 'A few');
  keep('scratches on screen?', 'None');
  expect(chat.write('screen pe scratch hai kya')).toMatchObject({
    text: expect.stringMatching(/^“scratches on screen\?” .* “None”$/),
    isPassed: false,
  });
  expect(chat.write('Any scratches?').isPassed).toBe(true);
});

test('an answer that gives a count can be kept, and one that gives a price cannot', () => {
  const details = { ...chatAbout().details, asking_price: 22_400_00 };
  const keep = (answer) => keepAnswer(details, { text: 'Shutter count?', risk: 'none' }, answer);
  expect(keep('About 8,200 clicks.').answers).toMatchObject([{ answer: 'About 8,200 clicks.' }]);
  for (const answer of ['Low. For you 20000', 'Low. You can pay 8,200'])
    expect(keep(answer)).toContain('talk of a price');
});

test.each(['Acme One', 'Old Name'])(
  'a stored line that calls %s good is not repeated once the item is fair',
  (name) => {
    const stored = chatAbout({
      brand: 'Acme',
      model: 'One',
      condition: 'fair',
      description: `${name} in good condition.\nMuch loved.`,
    });
    stored.details = publicDetails(stored.details);
    expect(stored.write('What condition is it in?').text).toBe('It is in fair condition.');
  },
);

test.each([
  ['What is the battery health?', false, 'Battery is at 87%', true],
  ['What is the battery health?', true, '87%', true],
  ['What is the battery health?', false, 'Hello', false],
  ['What is the battery health?', true, 'Let me check', false],
  ['What is the battery health?', true, 'Nothing under 40000', false],
  ['What is the battery health?', true, 'I have the bill', false],
  ['38000? Is it under warranty?', true, null, false],
  ['I can pay 38000', true, null, true],
])('%j (the latest: %s) is dealt with by %j: %s', (text, isLatest, words, isClosed) => {
  expect(isDealtWith({ text, isLatest }, words, chatAbout().details)).toBe(isClosed);
});

const GREEN = { title: 'Acme One 128GB, green', description: 'Acme One in green. 8 GB RAM.' };

test.each([
  ['is it 256gb?', '128GB'],
  ['12gb ram?', '8 GB RAM'],
  ['can I return if I dont like it?', 'A change of mind is no ground'],
  ['return policy?', 'until the seller is paid'],
  ['shipping charges extra?', 'the price includes that'],
  ['who pays for shipping?', 'the price includes that'],
])('%j is answered without the seller', (text, words) => {
  expect(ask(GREEN, text)).toMatchObject({ text: expect.stringContaining(words), isPassed: false });
});

test.each(['green line issue?', 'any green lines?', 'any black marks?', 'does it take a 256gb card?'])(
  '%j goes to the seller, and is not taken for a question on the colour',
  (text) => {
    expect(ask(GREEN, text)).toMatchObject({ text: expect.not.stringContaining('green'), isPassed: true });
  },
);

test('a defect that is told only in the description is never passed over', () => {
  expect(
    ask({ description: 'No scratches. Back glass has a small crack.' }, 'Any scratches?').text,
  ).toContain('crack');
  expect(ask({ description: 'The screen flickers.' }, 'Any defects?').text).not.toContain('not mention');
});
