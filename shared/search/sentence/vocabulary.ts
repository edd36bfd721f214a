import { keysOf } from './tokens.ts';

/** After a number, these say what the goods are like, and neither how many nor how dear. */
export const MEASURES = keysOf(`
  gb tb mb mah mp megapixel hz ghz mbps w watt watts kw va kva v volt volts amp amps hp cc rpm fps dpi ton tons tonne
  star kg kgs kilo kilos g gm gms gram grams mg litre litres liter liters ltr ltrs lt l ml inch inches cm mm m ft feet
  foot meter meters metre metres mtr yard yards gaj sq sqft km kms kmpl gsm tc lumen lumens carat karat kt tola gauge
  micron degree percent sec second seconds min mins minute minutes hour hours hr hrs day days week weeks month months
  year years yr yrs din mahine saal seater seat burner burners bhk ply tier layer way pin phase speed gear stroke
  wheeler channel core gen generation series pro plus ultra mini number no size xl uk pages page player person people
  fold stage step zone mode in-1 sim band axis point pole string d k
  जीबी टन स्टार किलो ग्राम लीटर इंच फुट वाट मीटर साल महीने दिन नंबर बर्नर सीटर`);

/** These count a thing's parts when more words follow: "3 jar mixer", but "3 jars" and "2 door mats". */
export const PARTS = keysOf(`
  door doors drawer drawers jar jars shelf shelves blade blades slice port ports socket slot wheel cup egg key keys
  button compartment compartments pocket panel rack light head line place thread colour color shade shades
  bottle cell room man leg arm face mukhi`);

/** Before any other word, these say how a thing is packed: "6 pack vests". */
export const PACKINGS = keysOf('pack piece pieces pc pcs');

/** What a buyer says before the goods. */
export const ASKING = keysOf(`
  need needs needed want wants wanted require required buy order get find send show search purchase looking like me us
  mujhe muje hame hamein humein humko mereko chahiye chaiye chahie chahiyen liye मुझे हमें चाहिए चाहिये लिए`);

/** These may stand between a count and the goods. */
export const PRAISE = keysOf(`
  best cheap cheapest nice decent latest sasta sasti saste accha acha achha achhi acchi badhiya sa अच्छा सस्ता`);

/** These name no goods, wherever they stand. */
export const CHATTER = keysOf(`
  need needs needed want wants wanted require required buy purchase looking please urgent urgently asap jaldi turant
  deliver delivered delivery arrive arrives arriving reach shipped budget price priced cost costing total overall
  mujhe muje hame hamein humein humko mereko chahiye chaiye chahie chahiyen dikhao dikha batao bhejo bhej dena dedo
  dijiye lena leni lene kharidna khareedna mangwana mangana milega milegi jaye jana hai hona bhai yaar koi kuch
  मुझे हमें चाहिए चाहिये दिखाओ भेजो खरीदना लेना है बजट कोई जल्दी`);

/** Nor do these, at either end of the words. */
export const EDGES = keysOf(`
  i i'm i'd im we am is are it it's its that them they this my our me us you do have has could would should must will
  be to for of the an some any and but or with at by in on from only just also all hi hello hey thanks get find send show
  search order like
  ka ki ke ko se tak aur wala wali wale mera meri mere par mil aa de ho का की के को से तक में और वाला वाली वाले`);

/** Nor these, at the start. At the end they do: "vitamin a", "water can". */
export const OPENERS = keysOf('a can');
