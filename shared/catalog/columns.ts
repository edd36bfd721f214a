import { UserError } from '../user-error.ts';

/** What a seller may say that a column holds. */
export const CHOOSABLE_FIELDS = [
  'title',
  'sku',
  'option',
  'description',
  'brand',
  'category',
  'barcode',
  'image',
  'price',
  'salePrice',
  'saleStarts',
  'saleEnds',
  'saleDates',
  'currency',
  'floor',
  'cost',
  'hsn',
  'gstRate',
  'stock',
  'availability',
  'status',
  'published',
] as const;

export const FIELD_LABELS = {
  title: 'title',
  sku: 'SKU',
  option: 'size, colour or other option',
  description: 'description',
  brand: 'brand',
  category: 'category',
  barcode: 'barcode',
  image: 'picture',
  price: 'price',
  salePrice: 'sale price',
  saleStarts: 'sale start',
  saleEnds: 'sale end',
  saleDates: 'sale dates',
  currency: 'currency',
  floor: 'floor',
  cost: 'cost',
  hsn: 'HSN code',
  gstRate: 'GST rate',
  cgstRate: 'CGST rate',
  stock: 'stock',
  availability: 'availability',
  status: 'status',
  published: 'published',
  code: 'code shown as the SKU',
  id: 'id',
  handle: 'handle',
  type: 'type',
  parent: 'parent',
  summary: 'short description',
  brands: 'brands',
  categories: 'categories',
  variantImage: "variant's picture",
  product: 'product that it is a variant of',
  options: 'options',
  giftCard: 'gift card',
  stockTracker: 'stock tracker',
  key: 'key',
  stockKey: 'shared stock',
  exportedStock: 'stock when exported',
};

export type Field = keyof typeof FIELD_LABELS;

/** A second column of one of these is left unread, and is no reason to refuse a file. */
export const LOOK_FIELDS: Field[] = [
  'brand',
  'brands',
  'category',
  'categories',
  'barcode',
  'image',
  'product',
];

/** A seller's choices, by heading. Null leaves a column unread, and a heading that a file lacks is ignored. */
export type ColumnMapping = Record<string, (typeof CHOOSABLE_FIELDS)[number] | null>;

export interface Column {
  heading: string;
  /** Null when it is not read. */
  field: Field | null;
  /** The seller's mapping decided it. */
  isChosen: boolean;
  /** Set on an unread column that the seller should be asked about. */
  looksLike: 'price' | 'floor' | 'stock' | null;
  /** Its first few values. */
  samples: string[];
}

/** A refusal that the seller can answer by saying which of these columns is which. */
export class ColumnsUnclear extends UserError {
  readonly columns: Column[];

  constructor(message: string, columns: Column[]) {
    super(message);
    this.columns = columns;
  }
}
