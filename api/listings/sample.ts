import type { Appraisal } from '../../shared/listing/draft.ts';
import { resize, type StoredPhoto } from '../photos/resize.ts';

export const SAMPLE_NOTES = 'Bought 10 months ago. Comes with the box, charger and bill.';

export const SAMPLE_FACTS: Appraisal['facts'] = {
  brand: 'Sample',
  model: 'Phone 128 GB',
  category: 'mobiles',
  condition: 'like_new',
  defects: ['A faint scratch on the lower left of the screen'],
  original_price: 56_000_00,
};

const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="900">
<defs><linearGradient id="screen" x2="1" y2="1"><stop stop-color="#17907a"/><stop offset="1" stop-color="#123a52"/></linearGradient></defs>
<rect width="1200" height="900" fill="#e9e4da"/>
<g transform="rotate(-8 600 450)">
<rect x="438" y="112" width="350" height="710" rx="56" fill="#000" opacity=".12"/>
<rect x="425" y="95" width="350" height="710" rx="56" fill="#22262b"/>
<rect x="440" y="110" width="320" height="680" rx="43" fill="url(#screen)"/>
<rect x="555" y="130" width="90" height="24" rx="12" fill="#22262b"/>
<rect x="545" y="768" width="110" height="6" rx="3" fill="#fff" opacity=".7"/>
<path d="M468 700l52 34" stroke="#fff" stroke-width="2" opacity=".5"/>
</g></svg>`;

export async function samplePhoto(): Promise<StoredPhoto> {
  const { default: sharp } = await import('sharp');
  return resize(sharp(Buffer.from(DRAWING)));
}
