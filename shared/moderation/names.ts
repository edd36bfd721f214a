import { normalize } from '../reader/text/normalize.ts';

const words = (list: string): string[] => list.split(/\s+/);

/** Letters and digits that pass for one another become one. */
function asSeen(word: string): string {
  const alike: Record<string, string> = {
    0: 'o',
    1: 'i',
    l: 'i',
    3: 'e',
    4: 'a',
    5: 's',
    $: 's',
    '@': 'a',
    rn: 'm',
    vv: 'w',
  };
  return word.replaceAll(/rn|vv|[01l345$@]/g, (letter) => alike[letter] ?? letter);
}

const SITE = asSeen('underbid');
const BRANDS =
  words(`apple samsung amazon flipkart myntra meesho snapdeal nykaa ajio croma reliance jio jiomart tata google microsoft
  sony lg dell hp lenovo asus acer xiaomi redmi mi oneplus oppo vivo realme motorola nokia boat jbl bose canon nikon philips dyson
  whirlpool godrej ikea nike adidas puma reebok bata decathlon zara levis rayban rolex titan tanishq casio gucci louisvuitton
  paytm phonepe razorpay shiprocket olx ebay airtel sbi hdfc icici rbi indiapost`).map(asSeen);
/** With any of these, a name claims to speak for the brand. */
const CLAIMS = words(
  'official authorised authorized verified certified genuine support helpdesk helpline',
).map(asSeen);
/** With nothing but these, a name is the brand's own. */
const FILLERS =
  words(`the india indian in com co online store stores shop outlet retail direct brand original exclusive factory
  customer care service centre center team deals sale seller pvt private ltd limited inc electronics mobiles digital`).map(
    asSeen,
  );

const oneOf = (list: string[]): string => `(?:${list.join('|')})`;
const PADDING = `${oneOf([...CLAIMS, ...FILLERS])}*`;
const ONLY_A_BRAND = new RegExp(`^${PADDING}${oneOf(BRANDS)}${PADDING}$`);

/** "Apple India" does, and "Apple Orchard Fresh" does not. */
export function passesOff(name: string): boolean {
  const parts = (normalize(name).match(/[\p{L}\d$@]+/gu) ?? []).map(asSeen);
  const joined = parts.join('');
  const isClaimed =
    parts.some((part) => BRANDS.includes(part)) && parts.some((part) => CLAIMS.includes(part));
  const namesSite = parts.some((_, at) => parts.slice(at).join('').startsWith(SITE));
  return namesSite || isClaimed || ONLY_A_BRAND.test(joined);
}
