export interface DemoProduct {
  /** As each of the three shops words it. */
  titles: [string, string, string];
  /** Made up. */
  brand: string;
  category: string;
  rupees: number;
  description: string;
  sizes?: string[];
  /** A backdrop's hue, and SVG shapes on a square of 100 with the classes `body`, `line` and `light`. */
  drawing: [hue: number, shapes: string];
}

const HEADPHONES = `<path class="line" d="M24 58V48a26 26 0 0 1 52 0v10"/>
  <rect class="body" x="17" y="52" width="17" height="28" rx="8"/><rect class="body" x="66" y="52" width="17" height="28" rx="8"/>`;

export const DEMO_PRODUCTS: DemoProduct[] = [
  {
    titles: [
      'Taal NC-700 wireless headphones, over-ear',
      'Taal NC700 Over-Ear Wireless Headphones with Mic',
      'Wireless noise cancelling headphones, Taal NC-700',
    ],
    brand: 'Taal',
    category: 'Electronics',
    rupees: 6_999,
    description: 'Noise cancelling, with 40 hours of battery.',
    drawing: [255, HEADPHONES],
  },
  {
    titles: [
      'Taal Go G-220 wireless headphones, on-ear, foldable',
      'Taal Go G220 Foldable On-Ear Wireless Headphones',
      'Foldable wireless headphones for travel, Taal Go G-220',
    ],
    brand: 'Taal',
    category: 'Electronics',
    rupees: 2_499,
    description: 'Light enough for a commute, with 20 hours of battery.',
    drawing: [12, HEADPHONES],
  },
  {
    titles: [
      'Nayan V24F monitor, 24 inch',
      'Nayan V24F 24" Full HD Monitor',
      '24-inch IPS monitor, Nayan V24F',
    ],
    brand: 'Nayan',
    category: 'Electronics',
    rupees: 8_999,
    description: 'Full HD, with HDMI and a tilting foot.',
    drawing: [
      205,
      `<rect class="body" x="14" y="22" width="72" height="46" rx="4"/><rect class="light" x="18" y="26" width="64" height="36" rx="1"/>
      <path class="line" d="M50 68v10M36 79h28"/>`,
    ],
  },
  {
    titles: [
      'Nayan Book 14 laptop, 16 GB',
      'Nayan Book 14 Laptop (16GB)',
      'Thin laptop, Nayan Book 14, 16GB',
    ],
    brand: 'Nayan',
    category: 'Electronics',
    rupees: 58_990,
    description: 'A thin, light laptop with a 14 inch screen and a 512 GB drive.',
    drawing: [
      170,
      `<rect class="body" x="21" y="27" width="58" height="40" rx="4"/><rect class="light" x="25" y="31" width="50" height="32" rx="1"/>
      <path class="line" d="M14 72h72"/>`,
    ],
  },
  {
    titles: [
      'Angan Turbo mixer grinder, 750 W',
      'Angan Turbo 750W Mixer-Grinder with 3 Jars',
      'Mixer grinder 750 watt, Angan Turbo',
    ],
    brand: 'Angan',
    category: 'Appliances',
    rupees: 3_499,
    description: 'Three steel jars and overload protection.',
    drawing: [
      340,
      `<path class="light" d="M35 22h30l-5 33H40z"/><path class="line" d="M34 20h32M66 28h7l-3 16h-6"/>
      <path class="body" d="M37 55h26l7 28H30z"/><circle class="light" cx="50" cy="70" r="5"/>`,
    ],
  },
  {
    titles: [
      'Angan electric kettle, 1.5 litre',
      'Angan 1.5L Steel Electric Kettle',
      'Electric kettle 1500 ml, Angan',
    ],
    brand: 'Angan',
    category: 'Appliances',
    rupees: 1_299,
    description: 'Steel body, and switches itself off.',
    drawing: [
      38,
      `<path class="body" d="M22 28h42l5 46H29l3-34z"/><path class="line" d="M64 34h14v22l-10 8M28 80h42M44 24h10"/>
      <rect class="light" x="52" y="40" width="5" height="24" rx="2"/>`,
    ],
  },
  {
    titles: [
      'Aasan Ergo office chair with mesh back',
      'Aasan Ergo Mesh Office Chair',
      'Office chair with mesh back, Aasan Ergo',
    ],
    brand: 'Aasan',
    category: 'Furniture',
    rupees: 8_499,
    description: 'A mesh back, and adjustable height, arms and lumbar support.',
    drawing: [
      130,
      `<rect class="body" x="34" y="15" width="32" height="36" rx="9"/><rect class="body" x="28" y="54" width="44" height="9" rx="4"/>
      <path class="line" d="M50 63v14M33 84l17-7 17 7M25 44v10M75 44v10"/>`,
    ],
  },
  {
    titles: ['Taana cotton kurta, blue', 'Taana Blue Cotton Kurta', 'Blue handloom cotton kurta, Taana'],
    brand: 'Taana',
    category: 'Clothing',
    rupees: 899,
    description: 'Handloom, cut straight, with side pockets.',
    sizes: ['S', 'M', 'L'],
    drawing: [
      222,
      `<path class="body" d="M42 17l8 5 8-5 13 6 11 29-9 3-8-18 3 48H32l3-48-8 18-9-3 11-29z"/>
      <rect class="light" x="49" y="24" width="2" height="20"/>`,
    ],
  },
];

export function drawProduct({ drawing: [hue, shapes] }: DemoProduct): string {
  const ink = `hsl(${hue}, 45%, 34%)`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600" viewBox="0 0 100 100">
    <style>
      .body { fill: ${ink} } .light { fill: hsl(${hue}, 60%, 76%) }
      .line { fill: none; stroke: ${ink}; stroke-width: 5; stroke-linecap: round; stroke-linejoin: round }
    </style>
    <rect width="100" height="100" fill="hsl(${hue}, 60%, 93%)"/>${shapes}</svg>`;
}
