// The state that goods are delivered to, which decides between CGST with SGST, and IGST.
import type { Address } from '../address.ts';
import { STATE_NAMES } from './states.ts';

/** Abbreviations, former names and Hindi. Misspellings need no entry. */
const OTHER_NAMES: Record<string, string> = {
  '01': 'jk, kashmir, जम्मू और कश्मीर, जम्मू कश्मीर',
  '02': 'hp, himachal, हिमाचल प्रदेश',
  '03': 'pb, पंजाब',
  '04': 'ch, chd, चंडीगढ़',
  '05': 'uk, ua, uttaranchal, उत्तराखंड',
  '06': 'hr, हरियाणा',
  '07': 'dl, new delhi, nct of delhi, dilli, दिल्ली, नई दिल्ली',
  '08': 'rj, raj, राजस्थान',
  '09': 'up, उत्तर प्रदेश',
  '10': 'br, बिहार',
  '11': 'sk, सिक्किम',
  '12': 'ar, arunachal, अरुणाचल प्रदेश',
  '13': 'nl, नागालैंड',
  '14': 'mn, मणिपुर',
  '15': 'mz, मिज़ोरम',
  '16': 'tr, त्रिपुरा',
  '17': 'ml, मेघालय',
  '18': 'as, असम',
  '19': 'wb, bengal, पश्चिम बंगाल',
  '20': 'jh, झारखंड',
  '21': 'od, or, orissa, ओडिशा',
  '22': 'cg, ct, छत्तीसगढ़',
  '23': 'mp, मध्य प्रदेश',
  '24': 'gj, guj, गुजरात',
  '26': 'dn, dd, dh, dnh, daman, diu, daman and diu, dadra and nagar haveli',
  '27': 'mh, महाराष्ट्र',
  '29': 'ka, कर्नाटक',
  '30': 'ga, गोवा',
  '31': 'ld, लक्षद्वीप',
  '32': 'kl, केरल',
  '33': 'tn, तमिलनाडु',
  '34': 'py, pondicherry, पुडुचेरी',
  '35': 'an, andaman, andaman and nicobar',
  '36': 'ts, tg, तेलंगाना',
  '37': 'ap, andhra, आंध्र प्रदेश',
  '38': 'la, लद्दाख',
};

/** How PIN codes start. The longest match counts, so a border district can be an exception to its circle. */
const PIN_STARTS: Record<string, string> = {
  '01': '18 19',
  '02': '17',
  '03': '14 15 160055 160059 160062 160071',
  '04': '160',
  '05': '246 248 249 263 24471 24765 24766 24767 26230 26231 26240 2625',
  '06': '12 13',
  '07': '11',
  '08': '30 31 32 33 34',
  '09': '20 21 22 23 24 25 26 27 28 2467',
  '10': '80 81 82 84 85',
  '11': '737',
  '12': '790 791 792',
  '13': '797 798',
  '14': '795',
  '15': '796',
  '16': '799',
  '17': '793 794',
  '18': '78',
  '19': '70 71 72 73 74',
  '20': '814 815 816 822 825 826 827 828 829 83',
  '21': '75 76 77',
  '22': '49',
  '23': '45 46 47 48',
  '24': '36 37 38 39',
  '26': '3962 362520',
  '27': '40 41 42 43 44',
  '29': '56 57 58 59',
  '30': '403',
  '31': '68255',
  '32': '67 68 69',
  '33': '60 61 62 63 64',
  '34': '6050 6096 533464 673310',
  '35': '744',
  '36': '50',
  '37': '51 52 53',
  '38': '194',
};

function lettersOf(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/^in-|\b(and|india|state|of)\b/g, '')
    .replace(/[^\p{L}\p{M}]/gu, '');
}

const NAMES = Object.entries(STATE_NAMES).flatMap(([code, name]) =>
  [name, ...(OTHER_NAMES[code]?.split(', ') ?? [])].map((each) => ({ code, letters: lettersOf(each) })),
);

const PINS = Object.entries(PIN_STARTS)
  .flatMap(([code, starts]) => starts.split(' ').map((start) => ({ code, start })))
  .sort((a, b) => b.start.length - a.start.length);

/** After its start, a name's vowels, aitches and doubled letters vary: Gujrat, Maharastra, Chattisgarh. */
function soundOf(letters: string): string {
  return letters.replace(/(?<=..)[aeiouyh]/g, '').replace(/(.)\1+/g, '$1');
}

export function stateNamed(typed: string): string | null {
  const letters = lettersOf(typed);
  const sound = soundOf(letters);
  const found =
    NAMES.find((name) => name.letters === letters) ??
    NAMES.find((name) => sound.length >= 3 && soundOf(name.letters) === sound);
  return found?.code ?? null;
}

/** Its code: by the name as typed or, when that says nothing, by the PIN code. Null for the army's post. */
export function deliveryState({ state, pincode }: Pick<Address, 'state' | 'pincode'>): string | null {
  return stateNamed(state) ?? PINS.find(({ start }) => pincode.startsWith(start))?.code ?? null;
}
