import { LABELS } from '../../reader/amounts/number-words.ts';
import { spellingKey } from '../../reader/text/normalize.ts';
import { romanize } from '../../reader/text/romanize.ts';

export const keyOf = (word: string): string => spellingKey(romanize(word));

export const keysOf = (words: string): Set<string> =>
  new Set(
    words
      .trim()
      .split(/[\s|]+/)
      .map(keyOf),
  );

/** Two words, here written as one, that name goods and mean nothing apart. */
export const NAMES = keysOf(`
  airmax promax airpodsmax underarmour pricetag pricegun deliverybag bestseller indiatoday oneplus 1plus 24mantra 3roses
  7up 100cotton 100pure 2xl 3xl gshock keychain keyring doormat footmat lightbulb simcard seatcover wheelchair facewash
  facemask headphone`);

/** Units that come in hundreds and thousands, as prices do. */
export const LARGE_MEASURES = keysOf(`
  gb mb mah mp megapixel hz mbps w watt watts va v volt volts cc rpm fps dpi kg kgs kilo kilos g gm gms gram grams mg
  litre litres liter liters ltr ltrs lt l ml cm mm m ft feet meter meters metre metres mtr gaj sq sqft km kms gsm tc lumen
  lumens micron degree percent hour hours hr hrs days pages page वाट मीटर`);

/** After a number, these say what the goods are like, and neither how many nor how dear. */
export const MEASURES = new Set([
  ...LARGE_MEASURES,
  ...keysOf(`
    tb ghz kw kva amp amps ton tons tonne star inch inches foot yard yards kmpl carat karat kt tola gauge sec second
    seconds min mins minute minutes day week weeks month months year years yr yrs din mahine saal sal am pm seater burner
    burners bhk ply tier layer way pin phase speed stroke wheeler channel core gen generation series number no size waist
    chest ram colour color shade shades uk class std standard player person people log logo logon fold stage step zone mode in-1 axis point pole string
    d k बर्नर सीटर`),
]);

/** These count a thing's parts when one thing follows: "3 jar mixer", but "3 jars" and "2 gear cycles". */
export const PARTS = keysOf(`
  door doors drawer drawers jar jars shelf shelves blade blades slice port ports socket slot wheel cup egg key keys
  button compartment compartments pocket panel rack light head line place thread
  bottle cell room man leg arm face mukhi seat gear sim band`);

/** After these a number is a model's. */
export const MODELS = new Set([
  ...LABELS,
  ...keysOf(`rx radeon geforce ryzen amd intel i3 i5 i7 i9 airdopes rockerz eos hp latitude inspiron vostro optiplex
    precision deskjet laserjet poco nord moto iqoo air airmax no of`),
]);

const CLOTHING = `shirt tshirt t-shirt kurta kurte kurti jeans pant trouser jacket hoodie sweater dress top blazer bra
  शर्ट कुर्ता कुर्ते`;
export const CLOTHES = keysOf(CLOTHING);

/** Everyday goods. Unlike a brand's name, these are seldom followed by a model number. */
export const GOODS = keysOf(`${CLOTHING}
  phone mobile smartphone laptop tablet tv monitor printer keyboard mouse controller charger cable cover case speaker
  headphone earphone earbud headset watch smartwatch camera router fridge ac cooler fan heater geyser machine mixer
  grinder kettle cooker stove iron trimmer dryer purifier bulb lamp sofa bed mattress pillow bedsheet blanket
  curtain towel chair table desk bottle mug plate bag backpack wallet belt shoe sneaker sandal slipper sock saree lehenga
  perfume helmet tyre cycle bat ball racket toy gift pen notebook kursi joote chappal ghadi pankha kambal
  साड़ी`);

/** Before any other word, these say how a thing is packed: "6 pack vests". */
export const PACKINGS = keysOf('pack piece pieces pc pcs');

/** What a buyer says before the goods. */
export const ASKING = keysOf(`
  need needs needed want wants wanted require required buy order get find send show search purchase looking like me us
  mujhe muje hame hamein humein humko mereko chahiye chaiye chahie chahiyen liye`);

/** These may stand between a count and the goods. */
export const PRAISE = keysOf(`
  best cheap cheapest affordable nice decent latest sabse अच्छी sasta sasti saste accha acha achha achhi acchi badhiya sa`);

/** These name no goods, wherever they stand. */
export const CHATTER = keysOf(`
  need needs needed want wants wanted require required buy purchase looking please urgent urgently asap jaldi turant
  deliver delivered delivery arrive arrives arriving reach shipped budget price priced cost costing total overall
  mujhe muje hame hamein humein humko mereko chahiye chaiye chahie chahiyen dikhao dikha batao bhejo bhej dena dedo
  dijiye lena leni lene kharidna khareedna mangwana mangana milega jaye jana hai hona bhai yaar koi kuch
  suggest recommend dila dilao dilado dilwa dilwao dikhado dikhaiye bata bataiye bhejdo mangwa karo karna kardo chahta chahti
  pahunch pahuch pahunchna jayega jayegi milegi kya kul yar bro sir bhaiya mujhko`);

/** Nor do these, at either end of the words. */
export const EDGES = keysOf(`
  i i'm i'd im we am is are it it's its that them they this my our me us you do have has could would should must will
  be to for of the an some any and but or with at by in on from only just also all both dono hi hello hey thanks get find send show
  search order like
  ka ki ke ko se tak aur wala wali wale mera meri mere par mil aa de ho`);

/** Nor these, at the start. At the end they do: "vitamin a", "water can". */
export const OPENERS = keysOf('a can');
