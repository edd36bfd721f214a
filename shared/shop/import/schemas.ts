import { z } from 'zod';
import { CHOOSABLE_FIELDS, FIELD_LABELS, type Field } from '../../catalog/columns.ts';
import { rupeesField, textField } from '../../fields.ts';
import { LOOKS } from '../looks.ts';

export const CHANGED_FIELDS = [
  'title',
  'sku',
  'description',
  ...LOOKS,
  'price',
  'sale_price',
  'sale_starts',
  'sale_ends',
  'floor',
  'cost',
  'hsn',
  'gst_rate_percent',
  'on_hand',
  'is_listed',
] as const;
export type ChangedField = (typeof CHANGED_FIELDS)[number];
export const AMOUNT_FIELDS: ChangedField[] = ['price', 'sale_price', 'floor', 'cost'];

const notChoices = 'must be a JSON object such as {"Rate B": "price", "MRP": null}';

export const importQuerySchema = z.object({
  columns: z
    .string(notChoices)
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue(notChoices);
        return z.NEVER;
      }
    })
    .pipe(
      z.record(
        textField(500),
        z.enum(CHOOSABLE_FIELDS, `must be null or one of ${CHOOSABLE_FIELDS.join(', ')}`).nullable(),
        notChoices,
      ),
    )
    .optional()
    .describe(
      `JSON that says, by heading, what a column holds: null for nothing, or one of ${CHOOSABLE_FIELDS.join(', ')}. Remembered once the file is imported`,
    ),
  recount: z
    .enum(['true', 'false'], 'must be true or false')
    .optional()
    .describe("Takes the file's counts even where they repeat the last file's"),
});

const columnSchema = z.object({
  heading: z.string(),
  field: z
    .enum(Object.keys(FIELD_LABELS) as Field[])
    .nullable()
    .describe('Null when it is not read'),
  is_chosen: z.boolean().describe('You chose it, for this file or an earlier one'),
  looks_like: z
    .enum(['price', 'floor', 'stock'])
    .nullable()
    .describe('Of an unread column that you should look at'),
  samples: z.array(z.string()),
});

const valueField = z.union([z.string(), z.int(), z.boolean()]).nullable();

const plannedItemSchema = z
  .object({
    item_id: z.string(),
    line: z.int().nullable().describe('Null when the file does not mention it'),
    title: z.string(),
    sku: z.string().nullable(),
    price: rupeesField,
    floor: rupeesField.nullable().describe("Null when it is left to the shop's percentage"),
    stock: z.int().nullable().describe('What buyers can have'),
    on_hand: z.int().nullable(),
    held: z.int().describe('Reserved or committed'),
    changes: z.array(z.object({ field: z.enum(CHANGED_FIELDS), from: valueField, to: valueField })),
    notes: z.array(z.string()),
  })
  .meta({ id: 'PlannedItem', description: 'An item as it will be after the import' });

const listSchema = z.object({
  count: z.int(),
  items: z.array(plannedItemSchema).describe('The first 200, starting with those that have notes'),
});

const previewSchema = z.object({
  format: z.enum(['shopify', 'woocommerce', 'plain']),
  item_count: z.int(),
  skipped_count: z.int(),
  items: z.array(plannedItemSchema).describe("The file's first 200"),
  skipped: z.array(z.object({ line: z.int(), reason: z.string() })).describe('The first 1,000'),
  notes: z.array(z.string()),
  columns: z.array(columnSchema),
  outcomes: z.object({
    new: listSchema,
    changed: listSchema,
    off_sale: listSchema,
    kept: listSchema.describe('Left as they are, though the file says otherwise'),
    absent: listSchema.describe('Not in the file, and left as they are'),
  }),
  unchanged_count: z.int(),
  changed_fields: z.partialRecord(z.enum(CHANGED_FIELDS), z.int()).describe('How many items change in each'),
  kept_stock_count: z.int().describe('Items whose stock in the file is taken only with `recount`'),
});

export const catalogImportSchema = previewSchema.extend({
  import_id: z.string(),
  status: z.enum(['PREVIEW', 'IMPORTING', 'DONE']),
  is_stale: z.boolean().describe('The catalogue has changed since this preview, so it cannot be applied'),
  progress: z.number().describe('From 0 to 1'),
});

export type FileColumn = z.infer<typeof columnSchema>;
export type PlannedItem = z.infer<typeof plannedItemSchema>;
export type Preview = z.infer<typeof previewSchema>;
export type Outcome = keyof Preview['outcomes'];
export type CatalogImport = z.infer<typeof catalogImportSchema>;
