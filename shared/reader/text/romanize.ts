// Hindi is written in two scripts. Reading both in Latin letters lets every word list name a word once.
import { normalize } from './normalize.ts';

const pairs = (table: string): string[][] => table.split(/[,\n]/).map((entry) => entry.trim().split(' '));

const SOUNDS = new Map(
  pairs(`k क, kh ख, g ग, gh घ, ch च, chh छ, j ज, jh झ, t ट त, th ठ थ, d ड द, dh ढ ध, n ण न ं ँ, p प, f फ, b ब
    bh भ, m म, y य, r र, l ल, v व, sh श ष, s स, h ह ः, a अ ा, aa आ, i इ ई ि ी, u उ ऊ ु ू, ri ऋ ृ, e ए े
    ai ऐ ै, o ओ ो ऑ ॉ, au औ ौ`).flatMap(([sound = '', ...letters]) =>
    letters.map((letter) => [letter, sound]),
  ),
);
const CONSONANT = /[क-ह]/;
const VOWEL_SIGN = /[\u093e-\u094d]/;
const NO_VOWEL = '\u094d';
const OPEN_SYLLABLE = /^(?:chh|[^aeiou]h?)[aeiou]/;
const FAINT_NASAL = /(?<!\u093e)[\u0901\u0902]$/;
const WORD = /[\u0900-\u0963]{1,24}/g;

/** A consonant carries an "a", which is silent at the end of a word and between two open syllables: "karna". */
function bySound(written: string): string {
  const word = written.replace(FAINT_NASAL, '').replace(/(?<=.)ए/g, 'ये');
  let sound = '';
  for (let at = word.length - 1; at >= 0; at -= 1) {
    const [letter, next] = [word.charAt(at), word.charAt(at + 1)];
    const isBetween = word[at - 1] !== NO_VOWEL && CONSONANT.test(next) && OPEN_SYLLABLE.test(sound);
    const isSilent = VOWEL_SIGN.test(next) || (at > 0 && (next === '' || isBetween));
    sound = (SOUNDS.get(letter) ?? '') + (CONSONANT.test(letter) && !isSilent ? 'a' : '') + sound;
  }
  return sound;
}

/** Words whose usual Latin spelling is not their sound. Most are borrowed from English. */
const RESPELLED = new Map(
  pairs(`tha थे, ye यह, wo वह, scan स्कैन स्केन, scanner स्कैनर, qr क्यूआर, barcode बारकोड, code कोड, otp ओटीपी
    upi यूपीआई, cvv सीवीवी, atm एटीएम, card कार्ड, bank बैंक, banking बैंकिंग, account अकाउंट, number नंबर नम्बर
    payment पेमेंट भुगतान, transfer ट्रांसफर आरटीजीएस एनईएफटी, advance एडवांस, token टोकन, cash कैश नकद नगद, fee फीस शुल्क, tax टैक्स
    charge चार्ज, gst जीएसटी, refund रिफंड, request रिक्वेस्ट अनुरोध, approve अप्रूव, accept एक्सेप्ट स्वीकार
    click क्लिक, button बटन, app ऐप एप, download डाउनलोड, install इंस्टॉल इनस्टॉल, anydesk एनीडेस्क, form फॉर्म
    screen स्क्रीन, screenshot स्क्रीनशॉट, share शेयर, message मैसेज एसएमएस, password पासवर्ड, details डिटेल जानकारी
    photo फोटो, phone फोन मोबाइल, gpay फोनपे पेटीएम, whatsapp व्हाट्सएप व्हाट्सऐप, voucher वाउचर, army आर्मी सेना
    verify वेरिफाई वेरिफिकेशन सत्यापन, registration रजिस्ट्रेशन, security सिक्योरिटी, pending पेंडिंग होल्ड
    server सर्वर, courier कूरियर, parcel पार्सल, driver ड्राइवर, tempo टेम्पो टेंपो, delivery डिलीवरी, rto आरटीओ
    rc आरसी, police पुलिस, offer ऑफर, budget बजट, final फाइनल, last लास्ट, rate रेट, ok ओके, done डन, deal डील
    discount डिस्काउंट, online ऑनलाइन, showroom शोरूम, model मॉडल, km किलोमीटर किमी, litre लीटर, ton टन, gb जीबी
    inch इंच, minute मिनट, percent प्रतिशत परसेंट, rs रु रू, bill बिल, warranty वारंटी गारंटी, charger चार्जर
    battery बैटरी, condition कंडीशन, location लोकेशन, video वीडियो, check चेक, receive रिसीव, hello हेलो हैलो`).flatMap(
    ([latin = '', ...words]) => words.map((word) => [bySound(word), latin]),
  ),
);

/** Normalised text, with Devanagari spelled as a chat in Latin letters would spell it. */
export function romanize(text: string): string {
  return normalize(text).replace(WORD, (word) => {
    const sound = bySound(word);
    return RESPELLED.get(sound) ?? sound;
  });
}
