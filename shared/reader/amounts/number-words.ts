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
    ek do teen char panch|pach chhe|che|chah|cheh|chhah saat aath nau das|dus
    gyarah|gyara barah|bara terah chaudah|chauda|choda pandrah|pandra solah|sola satrah|satra
    atharah|athara|attharah unnis bees
    ikkis bais teis chaubis|chobis pachis|pacchis|pachchis chhabbis|chabbis sattais atthais|athais untis tees
    iktis battis taintis|tetis chautis|chauntis paintis|pentis|paitis chhattis|chattis saintis adtis|artis
    untalis chalis
    iktalis bayalis|byalis taintalis chawalis|chauwalis paintalis|pentalis chhiyalis saintalis adtalis unchas
    pachas|pachchas
    ikyavan bavan tirpan chauvan pachpan chhappan sattavan atthavan unsath saath
    iksath basath tirsath chausath painsath chhiyasath sadsath adsath unhattar sattar
    ikhattar bahattar tihattar chauhattar pachhattar|pachattar chhihattar sathattar athhattar unasi assi
    ikyasi bayasi tirasi chaurasi pachasi chhiyasi sattasi atthasi navasi nabbe
    ikyanve banve tiranve chauranve pachanve chhiyanve sattanve atthanve ninyanve`),
  ...counted(`
    एक दो तीन चार पाँच छह|छः|छे|छ सात आठ नौ दस
    ग्यारह बारह तेरह चौदह पंद्रह|पन्द्रह सोलह सत्रह अठारह|अट्ठारह उन्नीस बीस
    इक्कीस बाईस तेईस चौबीस पच्चीस|पचीस छब्बीस सत्ताईस अट्ठाईस|अठाईस उनतीस तीस
    इकतीस बत्तीस तैंतीस चौंतीस पैंतीस छत्तीस सैंतीस अड़तीस उनतालीस चालीस
    इकतालीस बयालीस तैंतालीस चौवालीस पैंतालीस छियालीस सैंतालीस अड़तालीस उनचास पचास
    इक्यावन बावन तिरपन चौवन पचपन छप्पन सत्तावन अट्ठावन उनसठ साठ
    इकसठ बासठ तिरसठ चौंसठ पैंसठ छियासठ सड़सठ अड़सठ उनहत्तर सत्तर
    इकहत्तर बहत्तर तिहत्तर चौहत्तर पचहत्तर छिहत्तर सतहत्तर अठहत्तर उन्यासी अस्सी
    इक्यासी बयासी तिरासी चौरासी पचासी छियासी सत्तासी अट्ठासी नवासी नब्बे
    इक्यानवे बानवे तिरानवे चौरानवे पचानवे छियानवे सत्तानवे अट्ठानवे निन्यानवे`),
  ['dedh ded derh dhed डेढ़', 1.5],
  ['dhai dhaai adhai ढाई', 2.5],
]);

/** Added to the number that follows, or to one: "saade teen" is 3.5 and "sawa lakh" 1.25 lakh. */
export const FRACTIONS = valued([
  ['sade sadhe sare sarhe साढ़े साड़े', 0.5],
  ['sawa सवा', 0.25],
  ['paune pone pauna पौने', -0.25],
]);

export const SCALES = valued([
  ['hundred sau सौ', 100],
  ['k thousand thousands thousnd thosand grand hazar hazr hzr hzar हज़ार', 1_000],
  ['l lakh lakhs lac lacs lak लाख', 1_00_000],
  ['cr crore crores karod करोड़', 1_00_00_000],
]);

export const CURRENCY = wordSet(`
  rs inr rupee rupees rupay rupaye rupaiye rupya rupaya rupye rupe rupes dollar dollars buck bucks usd
  रु रुपये रुपए रुपया रुपय`);

/** After a number, these make it a measure, a count or a time. */
export const UNITS = wordSet(`
  gb tb mb gig gigs ram mah mp hz ghz w watt watts volt volts v hp cc rpm fps g p ton tons tonne star kg kgs lb lbs
  pounds gm gram grams litre liter litres liters ltr ml inch inches cm mm ft feet foot sq sqft meter meters
  km kms kmpl kilometer kilometers kilometre kilometres mile miles mi mpg mileage blocks
  sec seconds min mins minute minutes hour hours hr hrs day days week weeks month months year years yr yrs
  am pm oclock baje bje din hafte hafta mahine mahina saal sal ghante ghanta st nd rd th
  jan feb march april june july aug august sept september oct nov dec tarikh
  model series gen pro ultra edition version video display resolution recording screen support speed
  seater seat seats door doors drawer drawers bed beds bedroom bedrooms bath baths bhk burner owner owners cycles
  piece pieces pcs item items chairs tires tyres photo photos pic pics pictures kids children people times baar
  credit btu ssd hdd dpi ohm psi carat
  digit digits pages questions
  जीबी टन स्टार किलो लीटर इंच फुट किमी किलोमीटर वाट मिनट घंटे दिन हफ्ते महीने महीना साल बजे तारीख मॉडल फोटो बार`);

/** Before a number, these make it a name or an address. */
export const LABELS = wordSet(`
  iphone ipad galaxy pixel oneplus redmi note realme vivo oppo nokia xbox playstation ps windows android ios gtx rtx
  pulsar classic bullet apache duke alto canon nikon model series version gen size class sector block flat floor
  phase plot route highway pin pincode zip code number year id since imei serial
  आईफोन मॉडल सेक्टर पिन पिनकोड कोड नंबर साइज`);
