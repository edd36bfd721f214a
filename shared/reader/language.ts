import { wordSet } from './text/lexicon.ts';
import type { Token } from './text/tokens.ts';
import type { Language } from './types.ts';

// Words that both languages use, such as "me", "do", "to" and "price", are in neither list. Nor is "mein", which is keyed as "me".
const HINGLISH = wordSet(`
  hai hain h hu hun ho hoga tha thi kya kyu kyun kaise kaisa kaisi kitna kitne kitni kab kahan kaha kaun nahi nhi haan
  bhai bhaiya bhaisahab didi yaar ji aap aapka aapke aapko mera meri mere mujhe mai hum tum ye yeh wo woh isme
  iska ka ki ke ko se pe aur bhi toh abhi aaj kal kam jyada thoda bahut accha acha theek thik sahi karo kar kardo
  dena dedo dunga dungi doge lena lelo lunga lungi bolo batao bhejo chahiye chalega milega raha rahi rha wala wali
  paisa paise hazar hzr sau rupay rupaye pakka namaste chalo liye sakta sakte de le`);
const ENGLISH = wordSet(`
  i im ill you your it its is are was this that the an and for with of on have has does can could will would
  what how why when where which any still available please thanks thank hello take give pay want my not dont cant
  too much about there yes sorry interested less`);

const DEVANAGARI = { first: '\u0900', pastLast: '\u0980' };

export function detectLanguage(tokens: Token[]): Language | null {
  const count = (isOfLanguage: (key: string) => boolean): number =>
    tokens.filter(({ key }) => isOfLanguage(key)).length;
  const hindi = count((key) => key >= DEVANAGARI.first && key < DEVANAGARI.pastLast);
  const hinglish = count((key) => HINGLISH.has(key));
  const english = count((key) => ENGLISH.has(key) || /...ed$/.test(key));
  if (hindi > 0 && hindi >= Math.max(hinglish, english)) return 'hi';
  // Hinglish borrows English words freely, and English borrows few back.
  if (hinglish > 0 && hinglish * 2 >= english) return 'hinglish';
  return english > 0 ? 'en' : null;
}
