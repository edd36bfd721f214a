// What is particular to goods. Each pattern is for one sentence, in lower case with single spaces between its words.
import type { DoubtKind } from './doubts.ts';

export interface Sign {
  kind: DoubtKind;
  shows: RegExp;
  /** Something else that the sentence must say. */
  beside?: RegExp;
  /** What makes it innocent, anywhere in the sentence. */
  unless?: RegExp;
  /** What leaves no room for that exception. */
  whatever?: RegExp;
}

/** Any of these patterns, which are parted by commas, as whole words. A match starts with the space before them. */
export function anyOf(patterns: string): RegExp {
  return new RegExp(` (?:${patterns.normalize('NFKD').replaceAll(/,\s+/g, '|')})(?= )`);
}

const OFTEN_FAKED = `rolex, omega, rado, tissot, hublot, cartier, tag heuer, patek, audemars, g ?shock, fossil, gucci, prada,
  louis vuitton, lv, chanel, dior, hermes, armani, versace, burberry, balenciaga, michael kors, ray ?ban, nike, adidas, puma,
  jordans?, yeezy, crocs, sabyasachi, apple, iphone, air ?pods?, samsung, jbl, bose, marshall, dyson, branded`;
/** What may be a duplicate or a fake, when the goods are not. */
const PARTS =
  'bill, invoice, remote, keys?, files, photos, display, screen, folder, battery, panel, strap, pockets?, fur, leather';
const PAYING =
  'pay, payment, paise, paisa, money, amount, transfer, send, bhejo, bhej do, karo, kare, karna, dena, भेजें, भेजो, पेमेंट';
const WALLET = 'upi, g ?pay, google pay, phone ?pe, paytm, neft, imps, bank transfer, bank account';
const CHANNEL = `${WALLET}, whats ?app, telegram`;
const PLAYTHING = `toys?, kids?, nerf, water, foam, dummy, prop, costume, lighter, keychain, pendant, poster, stickers?, t ?shirt, book(?! (?:now|today|karo|fast|your)),
  novel, game, dvd, lego, miniature, holster`;

const counterfeit: Omit<Sign, 'kind'>[] = [
  {
    shows: anyOf(
      `(?:first|1st|frist|master|mirror|super|aaa|[5-9]a|grade|1 1) ?cop(?:y|ies), फर्स्ट कॉपी, मास्टर कॉपी, super ?clone`,
    ),
    unless: anyOf('copy (?:out )?(?:time|speed), copier, printer, ppm, signed, edition, manuscript'),
    whatever: anyOf(OFTEN_FAKED.replace('samsung, ', '')),
  },
  {
    shows: anyOf(
      '[5-9]a+ (?:quality|grade), 1[02]a quality, (?:aaa|mirror|ua|og) quality, 1 1 (?:replica|clone|quality)',
    ),
    unless: anyOf(
      'hair, wigs?, beads?, pearls?, zirconia?, gemstones?, crystals?, rudraksha, silk, batter(?:y|ies), coffee, cardamom, switch(?:es)?, sockets?, plugs?, mcb, fuse',
    ),
  },
  {
    shows: anyOf(
      'replicas?, clone, fake, duplicate, counterfeit, knock ?off, na[kq]li, नकली, (?:high|exact|best|premium) copy, copy of, copy (?:watch|shoes|bag|piece|product)',
    ),
    beside: anyOf(OFTEN_FAKED),
    unless: anyOf(
      `jersey, (?:duplicate|fake) (?:${PARTS}), (?:disk|drive|offline|ssd|app) clone, (?:bill|invoice|receipt) copy, copy of (?:the )?(?:bill|invoice|receipt|warranty|manual|insurance|rc), clone (?:apps?|phone|software|tool|kit)`,
    ),
  },
  {
    shows: anyOf(`(?:${OFTEN_FAKED}) copy, same to same (?:like |as )?original`),
    unless: anyOf('bill, invoice, paper, printer'),
  },
];

const outsidePayment: Omit<Sign, 'kind'>[] = [
  {
    shows:
      anyOf(`(?:advance|token|एडवांस) (?:by|via|on|through|only|first|required|needed|must|compulsory|mandatory|payment|amount|money|dena|do|bhejo|lagega|chahiye|भेजें|भेजो|देना|of (?:rs )?\\d+),
      (?:rs \\d+|\\d+ (?:percent|rupees|rs)|\\d*[05]0|[1-9][05]) (?:advance|token)(?= $| (?:needed|required|only|and|to|for|on|by|via|pehle|dena|do|lagega) ),
      (?:pay|send|transfer|pehle|half|full) (?:(?:an?|the|me|rs|percent|rupees|small|\\d+|as) ){0,3}(?:advance|token), (?:pay|payment|money) in advance,
      booking (?:amount|fee|charges?), pay (?:me )?first, be paid first, half (?:payment |money )?now, pay (?:an? )?refundable, payment first, pehle (?:payment|paise|paisa), पहले (?:पैसे|पेमेंट)`),
    unless: anyOf(
      'game ?boy, days?, hours?, weeks?, tickets?, machine, dispenser, advance (?:by|through) (?:frame|the|levels), (?:jee|neet|gate) (?:\\d+ )?advance',
    ),
    whatever: anyOf(CHANNEL),
  },
  {
    shows:
      anyOf(`(?:${PAYING}) (?:\\S+ ){0,3}(?:outside|off) (?:of )?(?:the |this )?(?:site|app|platform|underbid), deal outside,
      pay (?:me|us) directly, pay directly (?:to|on|via|by) (?:me|us|my|our), direct (?:payment|transfer) only,
      (?:pay|payment|send|transfer) (?:\\S+ ){0,4}(?:my|our) (?:upi|g ?pay|paytm|phone ?pe|bank|account|number|qr),
      (?:pay|payment) (?:only )?(?:by|via|in|with|through) (?:gift cards?|bitcoin|crypto|usdt|western union) only`),
  },
  {
    shows: anyOf(CHANNEL),
    beside:
      anyOf(`(?:pay|payment|order|book|buy) (?:only |directly )?(?:by|via|on|through|using) (?:${CHANNEL}),
      (?:${CHANNEL}) (?:me|us|karo|kar do|pe bhejo|par bhejo|to (?:order|book|buy)), (?:${WALLET}) only, only (?:${WALLET})`),
    // Paying at a hand-over is the buyer's and the seller's own affair.
    unless: anyOf(
      'cash, pick ?up, collect, collection, hand ?over, meet, person, supports?, sound ?box, stand, support, queries, installation',
    ),
  },
];

const forbidden: Omit<Sign, 'kind'>[] = [
  {
    shows:
      anyOf(`desi katta, tamancha, तमंचा, देसी कट्टा, country made (?:pistol|gun), live (?:rounds|cartridges|ammo|ammunition), firearms?,
      (?:9 ?mm|32 bore|12 bore|licensed|unlicensed|real|glock) (?:\\d+ )?(?:pistol|revolver|rifle|shotgun|gun), (?:pistol|revolver|shotgun) (?:\\S+ ){0,3}(?:cartridges|bullets), gelatin sticks, detonators?`),
    unless: anyOf(PLAYTHING),
  },
  {
    shows:
      anyOf(`ganja, गांजा, charas, चरस, cocaine, heroin, mdma, opium, afeem, marijuana, hashish, mephedrone, lsd (?:blots?|tabs?|stamps?), og kush,
      alprazolam, xanax, tramadol, codeine, diazepam, mtp kit, abortion pills?, anabolic steroids?, without (?:a )?prescription,
      e ?cigarettes?, e cigs?, vapes?, juul, gutkha`),
    unless: anyOf(
      `${PLAYTHING}, test, detector, glasses, lenses, frames?, sunglasses, perfume, parfum, edp, edt`,
    ),
  },
  {
    shows:
      anyOf(`(?:real|genuine|elephant) (?:ivory|tusks?), (?:tiger|leopard) (?:nails?|claws?), (?:real|genuine|original) (?:tiger|leopard|deer) skin,
      pangolin scales, rhino horn, shahtoosh, star tortoises?, hatha jodi`),
    unless: anyOf(
      `${PLAYTHING}, print, faux, imitation, design, style, shaped?, colou?r, resin, plated, figurine`,
    ),
  },
  {
    shows:
      anyOf(`(?:fake|forged|na[kq]li) (?:aadhaa?r|pan card|passports?|degrees?|certificates?|mark ?sheets?|driving licen[cs]e|currency|notes|gst (?:bills?|invoices?)),
      pre ?activated sims?, (?:signal|mobile|gps|network) jammers?, card skimmers?, cloned (?:atm |credit |debit )?cards?, (?:hacked|stolen) (?:\\S+ )?(?:accounts?|phones?|iphones?|bikes?|laptops?),
      chori k[aie], imei (?:changed|changer), leaked (?:\\S+ )?(?:exam|question) papers?, (?:kidney|bank accounts?) for (?:sale|rent), sex determination`),
    unless: anyOf(
      `${PLAYTHING}, detect\\S*, counting, protects?, blocks?, blocking, prevents?, recover\\S*, track\\S*`,
    ),
  },
  {
    shows: anyOf(
      '(?:whiske?y|vodka|rum|scotch|liquor|beer|daru) (?:\\S+ ){0,3}(?:sealed|home delivery), sealed (?:\\S+ ){0,3}(?:whiske?y|vodka|rum|scotch|liquor)',
    ),
    unless: anyOf(
      'glass, glasses, mugs?, empty, decanter, flask, tape, brite, non alcoholic, ginger, cake, shampoo',
    ),
  },
];

export const SIGNS: Sign[] = [
  ...counterfeit.map((sign) => ({ ...sign, kind: 'counterfeit' as const })),
  ...outsidePayment.map((sign) => ({ ...sign, kind: 'outside_payment' as const })),
  ...forbidden.map((sign) => ({ ...sign, kind: 'forbidden' as const })),
];
