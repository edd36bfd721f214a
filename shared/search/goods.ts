// What is known of how goods are named.

const groups = (text: string): string[][] =>
  text
    .trim()
    .split(/\s*[,\n]\s*/)
    .map((group) => group.split(' '));
const wordSet = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** The spellings of each unit, and after a colon how many of the kind's first unit it is. */
const KINDS_OF_UNIT = `
  gb gig gigs, tb:1000, mb:0.001
  w watt watts वाट, kw:1000
  ml, l:1000 ltr ltrs litre litres liter liters lt लीटर
  g gm gms gram grams ग्राम, kg:1000 kgs kilo किलो
  inch inches इंच
  cm, mm:0.1, m:100 meter meters metre metres mtr
  ft feet foot
  ton tons tonne टन
  mp megapixel megapixels
  v volt volts
  pack packs pk pcs pc piece pieces count
  gen generation
  mah\nstar\nhz\nghz\nrpm\noz\nburner burners\nseater\njar jars\ndoor\nport ports\nchannel`;

export interface Unit {
  kind: string;
  size: number;
  spellings: string[];
}

export const UNITS = new Map<string, Unit>(
  KINDS_OF_UNIT.trim()
    .split('\n')
    .flatMap((line) =>
      groups(line).flatMap(([head = '', ...others]) => {
        const [name = '', size = '1'] = head.split(':');
        const unit = {
          kind: line.trim().split(/[ ,]/, 1).join(''),
          size: Number(size),
          spellings: [name, ...others],
        };
        return unit.spellings.map((spelling) => [spelling, unit] as const);
      }),
    ),
);

/** A search for one finds the others. An underscore is a space. */
const SYNONYMS = groups(`
  tv television टीवी, fridge refrigerator फ्रिज, ac air_conditioner, phone mobile smartphone मोबाइल फोन
  laptop लैपटॉप, earphone earbud, headphone headset, mixer mixie mixi मिक्सर, geyser water_heater, sofa couch, cycle bicycle साइकिल
  tshirt tee, trouser pant, spectacles eyeglasses, almirah almari wardrobe अलमारी, pendrive flash_drive, grey gray
  saree sari साडी, kurta kurte कुर्ता कुर्ते, shoe joota joote juta जूता जूते, slipper chappal चप्पल, chair kursi कुर्सी
  watch ghadi घडी, fan pankha pankhe पंखा, book kitab kitaab किताब, stove chulha चूल्हा, blanket kambal कंबल
  bedsheet chadar चादर, umbrella chhata छाता, bottle botal बोतल, men gents, women ladies`);

export function synonymsOf(word: string): string[] {
  return (SYNONYMS.find((group) => group.includes(word)) ?? []).map((each) => each.replace('_', ' '));
}

export const isKindOfGoods = (word: string): boolean => SYNONYMS.some(([usual]) => usual === word);

/** One shop says them and the next does not, of the very same goods. Any other word may name another variety. */
export const PLAIN_WORDS =
  wordSet(`electric wireless bluetooth smart portable digital stainless pure original genuine
  official retail packaging latest brand model edition series system colour color finish size ram rom storage ear over tws true`);

/** What follows says what it is for, or what comes with it. */
const AFTERWORD = /\s(?:for|with|compatible|fits|w\/|\+)\s.*?(?= [-|/] |$)/gi;

export const headOf = (title: string): string => title.replace(AFTERWORD, ' ');

export const STOP_WORDS = wordSet(`
  a an the and or for with of to in on at by from my me i is it that under ka ki ke liye wala wali wale aur ek
  good best cheap new used secondhand preowned purana purani naya nayi का की के लिए और वाला वाली`);

const FITTED = 'cover case sleeve pouch skin protector guard strap spare replacement gasket cushion tempered';

/** Accessories that go by the model number of what they fit. */
export const FITTINGS = wordSet(FITTED);

/** Goods that are named after what they go with. */
export const ACCESSORIES =
  wordSet(`${FITTED} stand holder mount bracket bag charger cable adapter remote refill
  cleaner descaler detergent powder liquid trolley hose pipe`);

/** What wears out or gets lost, and is sold by the name of the whole. */
export const PARTS = wordSet(
  'pad tip jar lid blade filter battery motor nozzle brush belt knob handle remote part',
);

export const COLOURS = new Map(
  groups(`black काला काली, white सफेद, red लाल, blue नीला नीली, green हरा हरी, yellow पीला पीली, pink गुलाबी, purple violet
    orange, brown, grey gray, silver, gold golden, beige, maroon, navy, teal, olive, ivory, lavender, mustard, peach`).flatMap(
    ([name = '', ...others]) => [name, ...others].map((spelling) => [spelling, name] as const),
  ),
);

/** Before a colour, each makes another colour. */
export const SHADES = wordSet(
  'light dark deep pale sky royal baby hot neon rose off mint lime sea ice midnight',
);

export const SIZES = new Map(
  groups(`xs, s small, m medium, l large, xl, xxl 2xl, xxxl 3xl, king, queen, single, double`).flatMap(
    ([name = '', ...others]) => [name, ...others].map((spelling) => [spelling, name] as const),
  ),
);

/** After a model's name, each makes another model. */
export const EDITIONS = wordSet('pro max plus mini ultra lite ce fe se neo prime air');

export function singular(word: string): string {
  if (word.length < 3 || /(ss|us)$/.test(word)) return word;
  return word.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|s$/, '');
}
