import { conceptsOf, lexicon } from './text/lexicon.ts';
import type { Token } from './text/tokens.ts';
import { TOPICS, type Topic } from './types.ts';

const findTopicWords = lexicon<Topic>({
  availability: `
    availab*|avail|avl|avlbl, still have|there|selling|got, for sale, sold, in stock, bik gaya|gayi
    abhi bhi? hai
    उपलब्ध, बिक गया|गई, अभी भी? है`,
  condition: `
    condition, shape, working, does|do ~ work|run, battery, backup, halat, chalta|chalti|chalu, kaisa|kaisi
    हालत, कंडीशन, चलता|चलती|चालू, कैसा|कैसी, बैटरी`,
  defects: `
    scratch*|dent|dents|damage*|crack*|defect*|fault*|stain*|flaw*|blemish*|repair*|accident*|leak*, broken
    rust, problem|problems|issue|issues, wrong with, wear, tear|tears, kharab*|dikkat|tuta|tuti|kharoch
    खराब*|दिक्कत|टूटा|टूटी|खरोंच|स्क्रैच|समस्या`,
  price: `
    price|rate|negotia*|discount|lowest|cheaper|firm, how much for|is|are, go|come lower|down, daam|keemat
    kitne ka|ki|me, kam karo|kar|hoga|karoge, last kya|kitna|batao|bolo
    दाम|कीमत|रेट, कितने का|की|में, कम करो|कर|होगा|कीजिए`,
  details: `
    brand|model|spec|specs|specification*|feature*|details|size|dimension*|colour|color|material|storage|variant|capacity
    ram|gb|mah|watt|ton|inch|processor|mileage|km|kms|miles|weight|unlocked|edition|company
    how big|tall|wide|heavy|many, does it have|support|record, kaunsa|konsa|kaunsi|konsi|rang
    मॉडल|कंपनी|रंग|साइज|टन|कौनसा|किलोमीटर, कौन सा|सी`,
  age: `
    how old, how long ~ had|used|owned|use, when ~ buy|bought|purchase*, what|which year, age, purana|purani
    kab liya|li|kharida|kharidi, kitne saal|mahine
    पुराना|पुरानी, कब लिया|खरीदा|खरीदी, कितने साल|महीने`,
  bill_warranty: `
    bill|invoice|receipt|warranty|warrenty|guarantee|papers|rc|insurance|kagaz
    बिल|वारंटी|गारंटी|कागज`,
  accessories: `
    accessor*|charger|box|cable|cover|remote|earphones|adapter|dabba|included, come|comes with, sath me|kya
    चार्जर|डिब्बा|बॉक्स|रिमोट, साथ में|क्या`,
  location: `
    where, location|located|address|area|city, come ~ see|check, kahan|kidhar, kaha se|pe|ho|par
    कहाँ|किधर|पता|लोकेशन`,
  delivery: `deliver*|ship|shipping|courier|pickup|postage, pick ~ up, speed post, डिलीवरी|कूरियर|पार्सल`,
  payment: `
    payment|upi|gpay|phonepe|paytm|cod|emi|neft|imps|rtgs, how ~ pay, accept|take|only cash|card|cards
    bank transfer
    पेमेंट|भुगतान|यूपीआई`,
  reason_for_selling: `why ~ sell*|rid, reason, kyu bech*, bech* ~ kyu, क्यों बेच*, बेच* ~ क्यों|कारण|वजह`,
  greeting: `
    hello|helo|hey|hlo|hii|namaste|namaskar, good morning|afternoon|evening
    नमस्ते|नमस्कार|हेलो|हैलो`,
});

export function findTopics(tokens: Token[]): Topic[] {
  const found = conceptsOf(findTopicWords(tokens));
  // Anywhere but at the start, "hi" is the Hindi for "only".
  if (tokens[0]?.key === 'hi') found.add('greeting');
  return TOPICS.filter((topic) => found.has(topic));
}
