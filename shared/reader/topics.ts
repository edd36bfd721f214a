import { conceptsOf, lexicon } from './text/lexicon.ts';
import type { Token } from './text/tokens.ts';
import { TOPICS, type Topic } from './types.ts';

const findTopicWords = lexicon<Topic>({
  availability: `
    availab*|avail|avl|avlbl|sold|uplabdh, still have|there|selling|got, for sale, in stock, bik gaya|gayi
    abhi bhi? hai`,
  condition: `condition|shape|working|battery|backup|halat|chalta|chalti|chalu|kaisa|kaisi, does|do ~ work|run`,
  defects: `
    scratch*|dent|dents|damage*|crack*|defect*|fault*|stain*|flaw*|repair*|accident*|leak*|broken|rust
    problem*|issue*|wear|tear|kharab*|dikkat|tuta|tuti|kharoch|kharonch|samasya, wrong with`,
  price: `
    price|rate|negotia*|discount|lowest|cheaper|firm|daam|keemat, how much for|is|are, go|come lower|down
    kitne ka|ki|me, kam kar*|hoga|kijiye, last kya|kitna|batao|bolo`,
  details: `
    brand|model|spec*|feature*|details|size|dimension*|colour|color|material|storage|variant|capacity|rang
    ram|gb|mah|watt|ton|inch|processor|mileage|km|weight|company, how big|tall|wide|heavy|many`,
  age: `how old|long, when ~ buy|bought|purchase*, what|which year, age|purana|purani, kitne saal|mahine`,
  bill_warranty: `bill|invoice|receipt|warranty|warrenty|guarantee|papers|rc|insurance|kagaz`,
  accessories: `accessor*|charger|box|cable|cover|remote|earphones|adapter|dabba|dibba|included, come|comes with`,
  location: `where|location|located|address|area|city|kahan|kidhar, come ~ see|check`,
  delivery: `deliver*|ship|shipping|courier|parcel|pickup|postage, pick ~ up, speed post`,
  payment: `payment|upi|gpay|phonepe|paytm|cod|emi|neft|imps|rtgs, accept|take|only cash|card, bank transfer`,
  reason_for_selling: `why ~ sell*|rid, reason, kyu bech*, bech* ~ kyu`,
  greeting: `hello|helo|hey|hlo|hii|namaste|namaskar, good morning|afternoon|evening`,
});

export function findTopics(tokens: Token[]): Topic[] {
  const found = conceptsOf(findTopicWords(tokens));
  // Anywhere but at the start, "hi" is the Hindi for "only".
  if (tokens[0]?.key === 'hi') found.add('greeting');
  return TOPICS.filter((topic) => found.has(topic));
}
