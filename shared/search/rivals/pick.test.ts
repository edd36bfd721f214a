import { expect, test } from 'vitest';
import { cluesFor } from './clues.ts';
import { pickRivals } from './pick.ts';

const item = (shopId, title, looks = {}) => ({
  id: title,
  shopId,
  title,
  description: '',
  looks,
  pricePaise: 100_000,
});
const sameAs = (ours, ...others) => pickRivals({ ...ours, id: 'ours' }, others).same;

/** Model-labelled. Each pair is judged alone, so rarity says nothing. */
const pairs = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' = '));
const isSame = ([a, b]) => sameAs(item('a', a), item('b', b)).length === 1;
const bothWays = (all) => [...all, ...all.map((pair) => pair.toReversed())];

const SAME = pairs(`
  Prestige Iris 750W Mixer Grinder = Prestige Iris Mixer Grinder 750 Watt with 3 Stainless Steel Jars
  Hawkins Contura Pressure Cooker 3 Litre = HAWKINS 3L Contura pressure cooker
  boAt Rockerz 450 Bluetooth Headphones, Black = Boat Rockerz 450 on-ear wireless headphone (Black)
  Samsung Galaxy M34 5G (6GB, 128GB, Blue) = Samsung Galaxy M34 5G 128 GB, 6 GB RAM, Blue
  Apple iPhone 15 (128 GB) - Black = iPhone 15 128GB Black
  Milton Thermosteel Flask 1000 ml = Milton Thermosteel 1 litre flask
  Tata Salt 1 kg = Tata Salt, 1000 g
  Aashirvaad Whole Wheat Atta 5kg = Aashirvaad Atta (Whole Wheat) 5 Kg
  Philips HL7756/00 Mixer Grinder = Philips Daily Collection mixie HL7756
  Sony WH-1000XM5 Wireless Headphones = Sony WH1000XM5 noise cancelling headset
  Mi 43 inch 4K Smart TV = Mi 4K Smart Television 43"
  Jockey Men's Cotton T-Shirt, Grey, L = Jockey cotton tshirt for men - Gray / Large
  Havells Ambrose Ceiling Fan 1200mm White = Havells Ambrose 120 cm ceiling fan (white)
  Classmate Notebook 172 pages, pack of 6 = Classmate notebooks, 172 pages (6 pack)
  Voltas 1.5 Ton 3 Star Split AC = Voltas Split AC 1.5 ton, 3 star
  Kettle = Kettle
  Noise ColorFit Pulse 2 Smart Watch Black = Noise Colorfit Pulse 2 Smartwatch (Jet Black)
  Pigeon Amaze Kettle 1.5 L = Pigeon Amaze Electric Kettle 1.5 L
  सूती कुर्ता नीला = नीला सूती कुर्ता
  Dell Inspiron 3520 i5 8GB 512GB Laptop = Dell Inspiron 3520 Core i5, 512 GB SSD, 8 GB RAM
  Bajaj Majesty DX6 Dry Iron 1000W = Bajaj DX-6 Majesty 1000 watt dry iron
  Parachute Coconut Oil 500ml = Parachute 100% pure coconut oil, 500 ml bottle
  Dove Soap 4 x 100g = Dove Soap 100 g (Pack of 4)
  Dove Soap 100g x 2 = Dove Soap 100g twin pack
  Philips 9W LED Bulb = Philips LED Bulb 9 W, pack of 1
  Solo Manila Folders, box of 50 = Solo Manila Folders 50/box
  Solo Binder Pockets 3 pack = Solo Binder Pockets, 3 pockets per pack
  Kodak GP180 Photo Paper = Kodak GP180 Glossy Photo Paper, 20 sheets
  BenQ MW632 Projector = BenQ MW632 1280x800 Ultra Short Throw Projector
  Usha Mist Air Table Fan = Usha Mist Air UM400X High Speed Oscillating Table Fan
  Refurbished Apple iPhone 15 128GB = Apple iPhone 15 128GB (Renewed)
  Apple iPhone 15 128GB Black = iPhone 15 Smartphone (Black, 128 GB)`);

const DIFFERENT = pairs(`
  Prestige Iris 750W Mixer Grinder = Prestige Delight 750W Mixer Grinder
  Prestige Iris 750W Mixer Grinder = Prestige Iris 500W Mixer Grinder
  Prestige Iris PX750 Mixer Grinder = Prestige Delight Mixer Grinder
  Prestige Electric Kettle 1.5 L = Pigeon Electric Kettle 1.5 L
  Hawkins Contura Pressure Cooker 3 Litre = Hawkins Contura Pressure Cooker 5 Litre
  Hawkins Contura Pressure Cooker 3 Litre = Gasket for Hawkins Contura Pressure Cooker 3 Litre
  boAt Rockerz 450 Headphones, Black = boAt Rockerz 450 Headphones, Blue
  boAt Airdopes 141 = boAt Airdopes 131
  Apple iPhone 15 128GB Black = Apple iPhone 15 256GB Black
  Apple iPhone 15 128GB Black = Apple iPhone 14 128GB Black
  Apple iPhone 15 128GB Black = Apple iPhone 15 Pro 128GB Black
  Apple iPhone 15 = Apple iPhone 15 back cover
  Samsung Galaxy S23 256GB = Samsung Galaxy S23+ 256GB
  Samsung Galaxy M34 (6GB, 128GB) = Samsung Galaxy M34 (8GB, 128GB)
  Sony WH-1000XM5 Headphones = Sony WH-1000XM4 Headphones
  Sony WH-1000XM5 Headphones = Carrying case for Sony WH-1000XM5 Headphones
  Dell Inspiron 3520 i5 8GB Laptop = Dell Inspiron 3520 i3 8GB Laptop
  Jockey Cotton T-Shirt, Grey, L = Jockey Cotton T-Shirt, Grey, XL
  Puma Running Shoes for Men = Puma Running Shoes for Women
  Bata Derby Shoes size 8 = Bata Derby Shoes size 9
  Classmate Notebook, pack of 6 = Classmate Notebook, pack of 12
  Voltas 1.5 Ton 3 Star Split AC = Voltas 1.5 Ton 5 Star Split AC
  Voltas 1.5 Ton 3 Star Split AC = Voltas 1.5 Ton 3 Star Window AC
  OnePlus Nord CE 3 128GB = OnePlus Nord 3 128GB
  Tata Salt 1 kg = Tata Tea 1 kg
  Everest Garam Masala 100 g = Everest Chaat Masala 100 g
  Kettle = Prestige Electric Kettle 1.5 L
  Steel Water Bottle = Copper Water Bottle
  Sony PlayStation 5 = Sony PlayStation 5 DualSense Controller
  Sony WH-1000XM5 Headphones = Sony WH-1000XM5 Ear Pads
  Sony WH-1000XM5 Headphones = Sony WH-1000XM5 Headphones Ear Pads
  Philips HL7756 Mixer Grinder = Philips HL7756 Chutney Jar
  Kent Grand RO Purifier = Kent Grand RO Purifier Filter Kit
  Tata Tea Gold 500g = Tata Tea 500g
  Tata Tea Gold = Tata Tea
  Sony PlayStation 5 = Sony PlayStation 5 Headset
  Philips Mixer Grinder HL7756 = Philips Chutney Jar HL7756
  Tata Tea Premium = Tata Tea
  Coca-Cola 750ml = Coca-Cola Zero 750ml
  Boat Airdopes 141 = Boat Airdopes 141 ANC
  Amul Butter 500g = Amul Garlic Butter 500g
  Garlic butter = Butter
  Philips 9W LED Bulb = Philips 9W LED Bulb Pack of 10
  Dove Soap 100g = Dove Soap 4 x 100g
  Dove Soap 100g = Dove Soap 100gx4
  Philips HL7756 Mixer Grinder = Philips HL7756 Plus Mixer Grinder
  Kodak GP180 Photo Paper 50 per box = Kodak GP180 Photo Paper 20 per box
  Cello Bottle 1000ml = Cello Bottle 1000ml Set of six
  Sony WH-1000XM5 Headphones = Sony WH-1000XM5 Headphones (Renewed)
  Sony WH-1000XM5 Headphones = Open box Sony WH-1000XM5 Headphones
  Apple iPhone 15 128GB Black = Used Apple iPhone 15 128GB Black
  Apple iPhone 15 128GB Black = Apple iPhone 15
  Allen Solly Men Slim Fit Cotton Formal Shirt Blue = Allen Solly Men Slim Fit Cotton Formal Shirt Light Blue
  Nike Revolution 6 Black = Nike Revolution 6 Black/White
  MMTC Gold Coin 10 g = MMTC Gold Coin 10.5 g
  सूती कुर्ता नीला = सूती कुर्ता लाल`);

test('one product under two titles is the same, even in shops of one item', () => {
  expect(bothWays(SAME).filter((pair) => !isSame(pair))).toEqual([]);
});

test('another size, colour, capacity, model or brand is another product, and so is an accessory', () => {
  expect(bothWays(DIFFERENT).filter(isSame)).toEqual([]);
});

test('a model number counts where a description gives it as the item’s own, and not as what it fits', () => {
  const [ours, theirs] = ['Usha Mist Table Fan', 'Usha Mist Oscillating Desk Fan'];
  const matches = (description, a = ours, b = theirs) =>
    sameAs({ ...item('a', a), description }, { ...item('b', b), description }).length;
  expect(['Quiet. Model no: UM-400X', 'UM-400X'].map((text) => matches(text))).toEqual([1, 1]);
  expect(['', 'Fits model UM-400X', 'SS304 guard', '1200mm'].map((text) => matches(text))).toEqual([
    0, 0, 0, 0,
  ]);
  expect(matches('Model: UM-400X', 'Usha Fan UM400X', 'Usha Fan UM500X')).toBe(0);
  expect(matches('Model: UM-400X', ours, `${ours} Cover`)).toBe(0);
});

test('a shared barcode settles it whatever the titles, and two barcodes part even equal titles', () => {
  const ours = item('a', 'Chai patti 500 g', { barcode: '012345678905' });
  const theirs = [
    item('b', 'Premium leaf tea', { barcode: '0012345678905' }),
    item('b', 'Chai patti 500 g'),
    item('c', 'Chai patti 500 g', { barcode: '8901234567890' }),
  ];
  expect(sameAs(ours, ...theirs)).toEqual(['Premium leaf tea']);
});

test('a book’s two ISBNs are one barcode, by either of which it is looked for', () => {
  for (const [short, long] of [
    ['1847941834', '9781847941831'],
    ['080442957X', '9780804429573'],
  ]) {
    const [ours, theirs] = [item('a', 'A book', { barcode: short }), item('b', 'Kitab', { barcode: long })];
    expect(sameAs(ours, theirs)).toEqual(['Kitab']);
    expect(cluesFor(ours).narrow).toContain(`'${long}'`);
    expect(cluesFor(theirs).narrow).toContain(`'${short.replace(/^0/, '').toLowerCase()}'`);
  }
});

test('under half or over double the price is only similar, unless a barcode says otherwise', () => {
  const priced = (pricePaise, looks, title = 'Tawa') =>
    sameAs(item('a', 'Tawa', looks), { ...item('b', title, looks), pricePaise }).length;
  expect([49_000, 50_000, 200_000, 201_000].map((paise) => priced(paise))).toEqual([0, 1, 1, 0]);
  const looks = { barcode: '8901234567890' };
  expect(['Tawa', 'Tawa, used', 'Tawa, set of 4'].map((title) => priced(400_000, looks, title))).toEqual([
    1, 0, 0,
  ]);
});

test('a shade is another colour, also as an option', () => {
  const shirt = (shop, value) =>
    item(shop, 'Allen Solly Men Slim Fit Cotton Formal Shirt', { options: [{ name: 'Color', value }] });
  const shades = ['blue', 'Light Blue', 'Powder Blue', 'Cobalt Blue', 'Navy / Blue'];
  expect(shades.filter((shade) => sameAs(shirt('a', 'Blue'), shirt('b', shade)).length)).toEqual(['blue']);
});

test('picks that differ from each other are not ticked together', () => {
  const [ours, black, pink] = ['', ' Black', ' Pink'].map((colour) =>
    item(colour, `iPhone 15 128GB${colour}`),
  );
  expect(sameAs(ours, black)).toEqual([black.id]);
  expect(sameAs(ours, black, pink)).toEqual([]);
  expect(sameAs(black, ours)).toEqual([]);
});

test('of a rival’s variants only the one with the same options is ticked, and none when ours does not say', () => {
  const kurta = (shop, size, shade) =>
    item(shop, `Cotton kurta - ${size} / ${shade}`, {
      options: [
        { name: 'Size', value: size },
        { name: 'Colour', value: shade },
      ],
    });
  const theirs = ['S', 'M'].flatMap((size) => [kurta('b', size, 'Rust'), kurta('b', size, 'Sage')]);
  expect(sameAs(kurta('a', 'M', 'Sage'), ...theirs)).toEqual(['Cotton kurta - M / Sage']);
  expect(sameAs(kurta('a', 'M', 'Ochre'), ...theirs)).toEqual([]);
  expect(sameAs(item('a', 'Cotton kurta'), ...theirs)).toEqual([]);
});

test('when the true match is sold out, the next best does not take its place', () => {
  const theirs = [
    { ...item('b', 'Milton Thermosteel flask'), isSoldOut: true },
    item('b', 'Milton Thermosteel Duo flask'),
  ];
  expect(pickRivals({ ...item('a', 'Milton Thermosteel flask'), id: 'ours' }, theirs)).toEqual({
    same: [],
    similar: ['Milton Thermosteel Duo flask'],
  });
});
