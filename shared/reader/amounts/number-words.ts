import { wordSet } from '../text/lexicon.ts';

function valued(entries: [words: string, value: number][]): Map<string, number> {
  return new Map(
    entries.flatMap(([words, value]) => [...wordSet(words)].map((word) => [word, value] as const)),
  );
}

/** Words in counting order, with the spellings of one number joined by "|". */
function counted(words: string, step = 1): [string, number][] {
  return words
    .trim()
    .split(/\s+/)
    .map((spellings, index) => [spellings.replaceAll('|', ' '), (index + 1) * step]);
}

export const ENGLISH_NUMBERS = valued([
  ...counted(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen`),
  ...counted('ten twenty thirty forty|fourty fifty sixty seventy eighty ninety', 10),
]);

export const HINDI_NUMBERS = valued([
  ...counted(`
    ek do teen char panch|pach chhe|che|chah|cheh|chhah|chha saat aath nau das|dus
    gyarah|gyara barah|bara terah chaudah|chauda|choda pandrah|pandra solah|sola satrah|satra
    atharah|athara|attharah unnis bees
    ikkis bais teis chaubis|chobis pachis|pacchis|pachchis chhabbis|chabbis sattais atthais|athais untis tees
    iktis battis taintis|tetis chautis|chauntis paintis|pentis|paitis chhattis|chattis saintis adtis|artis
    untalis chalis
    iktalis bayalis|byalis taintalis chawalis|chauwalis paintalis|pentalis chhiyalis saintalis adtalis unchas
    pachas|pachchas
    ikyavan bavan tirpan chauvan pachpan chhappan sattavan atthavan unsath saath
    iksath basath tirsath chausath|chaunsath painsath chhiyasath sadsath adsath unhattar sattar
    ikhattar bahattar tihattar chauhattar pachhattar|pachattar chhihattar sathattar athhattar unasi|unyasi assi
    ikyasi bayasi tirasi chaurasi pachasi chhiyasi sattasi atthasi navasi nabbe
    ikyanve banve tiranve chauranve pachanve chhiyanve sattanve atthanve ninyanve`),
  ['dedh ded derh dhed', 1.5],
  ['dhai dhaai adhai', 2.5],
]);

/** Added to the number that follows, or to one: "saade teen" is 3.5 and "sawa lakh" 1.25 lakh. */
export const FRACTIONS = valued([
  ['sade sadhe sare sarhe', 0.5],
  ['sawa', 0.25],
  ['paune pone pauna', -0.25],
]);

export const SCALES = valued([
  ['hundred sau', 100],
  ['k thousand thousands thousnd thosand grand hazar', 1_000],
  ['l lakh lakhs lac lacs lak', 1_00_000],
  ['cr crore crores karod', 1_00_00_000],
]);

export const CURRENCY = wordSet(`
  rs inr rupee rupees rupaye rupes dollar dollars buck bucks usd`);

/** After a number, these make it a measure, a count or a time. */
export const UNITS = wordSet(`
  gb tb mb gig gigs ram mah mp hz ghz w watt watts volt volts v hp cc rpm fps g p ton tons tonne star kg kgs lb lbs
  pounds gm gram grams litre liter litres liters ltr ml inch inches cm mm ft feet foot sq sqft meter meters
  kilo km kms kmpl kilometer kilometers kilometre kilometres mile miles mi mpg mileage blocks
  sec seconds min mins minute minutes hour hours hr hrs day days week weeks month months year years yr yrs
  am pm oclock baje bje manzil steps din hafte hafta mahine mahina saal sal ghante ghanta st nd rd th
  jan feb march april june july aug august sept september oct nov dec tarikh
  model series gen pro ultra edition version video display resolution recording screen support speed
  seater seat seats door doors drawer drawers bed beds bedroom bedrooms bath baths bhk burner owner owners cycles
  piece pieces pcs item items chairs tires tyres photo photos pic pics pictures kids children people times baar
  credit btu ssd hdd dpi ohm psi carat
  digit digits pages questions`);

/** Before a number, these make it a name or an address. */
export const LABELS = wordSet(`
  iphone ipad galaxy pixel oneplus redmi note realme vivo oppo nokia xbox playstation ps windows android ios gtx rtx
  pulsar classic bullet apache duke alto canon nikon model series version gen size class sector sektar block flat floor
  phase plot route highway pin pincode zip code number year id since imei serial`);
