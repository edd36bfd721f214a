/** Words that scammers misspell to get past filters. */
const TELLING_WORDS = `
  otp qr pin upi cvv scan code password approve accept request receive refund deposit payment money screenshot
  anydesk teamviewer quicksupport rustdesk whatsapp telegram gift card link click bitcoin verification install share`
  .trim()
  .split(/\s+/);

const STAND_INS = '01l!34@5$7';
const LETTERS = 'oiiieaasst';

const unmasked = (word: string): string =>
  word.replace(/[^a-km-z]/g, (character) => LETTERS[STAND_INS.indexOf(character)] ?? '');
const consonants = (word: string): string => word.replace(/(?<!^)[aeiou]/g, '').replace(/(.)\1+/g, '$1');

const BY_LETTERS = new Map(TELLING_WORDS.map((word) => [unmasked(word), word]));
// Only long words are still themselves without their vowels.
const BY_CONSONANTS = new Map(
  TELLING_WORDS.filter((word) => consonants(word).length >= 5).map((word) => [consonants(word), word]),
);

const SPACED_LETTERS = /(?<![\w'’])[a-z\d](?:[ .*_/-]{1,3}[a-z\d](?!\w))+/g;
const MARKED_WORD = /[a-z\d@$]+(?:[!.*_-][a-z\d@$]+)*/g;
// As one word, so that its "pay" is not taken for an order.
const TWO_WORD_WALLET = /\b(?:google|g|amazon|apple|samsung|phone) pay\b/g;
const HINDI_OTP = /\bo[ .-]{1,2}ti[ .-]{1,2}pi\b\.?/g;
const ANY_TELLING_WORD = new RegExp([...BY_LETTERS.keys()].join('|'), 'g');

function joinLetters(run: string): string {
  const words = unmasked(run).match(ANY_TELLING_WORD);
  return words ? words.map((word) => BY_LETTERS.get(word)).join(' ') : run;
}

function restoreWord(written: string): string {
  if (written.length < 2 || !/[a-z]/.test(written)) return written;
  if (/^[a-z]+$/.test(written))
    return (written.length > 4 && BY_CONSONANTS.get(consonants(written))) || written;
  return (
    BY_LETTERS.get(unmasked(written)) ??
    written.replace(/[a-z\d@$]+/g, (part) => BY_LETTERS.get(unmasked(part)) ?? part)
  );
}

/** Restores "O T P", "0tp", "any-desk" and "scrnshot". */
export function undisguise(plain: string): string {
  return plain
    .replace(TWO_WORD_WALLET, 'gpay')
    .replace(HINDI_OTP, 'otp')
    .replace(SPACED_LETTERS, joinLetters)
    .replace(MARKED_WORD, restoreWord);
}
