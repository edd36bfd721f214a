CREATE TABLE "column_choices" (
	"shop_id" uuid PRIMARY KEY NOT NULL,
	"mapping" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "import_chunks" ALTER COLUMN "unlisted_keys" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "catalog_imports" ADD COLUMN "revision" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "catalog_imports" ADD COLUMN "mapping" json DEFAULT '{}'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "items" ADD COLUMN "is_price_by_hand" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "shops" ADD COLUMN "revision" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "shops" ADD COLUMN "is_paused" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "column_choices" ADD CONSTRAINT "column_choices_shop_id_shops_id_fk" FOREIGN KEY ("shop_id") REFERENCES "public"."shops"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- Written by hand. A chunk of 0.1.0 held a file's rows, to be merged as they were written. It now holds the merged items.
UPDATE import_chunks chunk SET unlisted_keys = NULL, items = (
  SELECT coalesce(jsonb_agg(item), '[]') FROM (
    SELECT given || jsonb_build_object(
      'id', coalesce(earlier.id, gen_random_uuid()), 'fileFloorPaise', given -> 'floorPaise', 'handFloorPaise', earlier.hand_floor_paise,
      'isListed', true, 'isHiddenByHand', coalesce(earlier.is_hidden_by_hand, false), 'isPriceByHand', false, 'fileStock', given -> 'stock',
      'countedStock', CASE WHEN same.counted_at IS NULL THEN (given ->> 'stock')::int ELSE same.counted_stock END,
      'countedAt', coalesce(same.counted_at, file.created_at)) AS item
    FROM jsonb_array_elements(chunk.items) given
    LEFT JOIN LATERAL (SELECT * FROM items WHERE shop_id = shop.id AND key = given ->> 'key' AND from_version <= shop.version
      AND coalesce(to_version > shop.version, true) LIMIT 1) earlier ON true
    LEFT JOIN LATERAL (SELECT counted_stock, counted_at FROM items WHERE shop_id = shop.id AND stock_key = given ->> 'stockKey'
      AND from_version <= shop.version AND coalesce(to_version > shop.version, true)
      AND file_stock IS NOT DISTINCT FROM (given ->> 'stock')::int LIMIT 1) same ON true
    UNION ALL
    SELECT jsonb_build_object(
      'id', id, 'key', key, 'stockKey', stock_key, 'title', title, 'description', description, 'sku', sku,
      'regularPricePaise', regular_price_paise, 'sale', sale, 'costPaise', cost_paise, 'fileFloorPaise', file_floor_paise,
      'handFloorPaise', hand_floor_paise, 'isListed', false, 'isHiddenByHand', is_hidden_by_hand, 'isPriceByHand', false,
      'fileStock', file_stock, 'countedStock', counted_stock, 'countedAt', counted_at)
    FROM items WHERE shop_id = shop.id AND key = ANY(chunk.unlisted_keys) AND from_version <= shop.version
      AND coalesce(to_version > shop.version, true)
  ) merged)
FROM catalog_imports file JOIN shops shop ON shop.id = file.shop_id
WHERE file.id = chunk.import_id AND NOT file.is_done;--> statement-breakpoint
UPDATE catalog_imports SET preview = preview || jsonb_build_object(
  'columns', '[]'::jsonb, 'unchanged_count', 0, 'changed_fields', '{}'::jsonb, 'kept_stock_count', 0,
  'notes', (preview -> 'notes') || '["This preview is from before an upgrade. Upload the file again to see what it changes."]'::jsonb,
  'items', (SELECT coalesce(jsonb_agg(item || jsonb_build_object('item_id', '', 'on_hand', item -> 'stock', 'held', 0, 'changes', '[]'::jsonb, 'notes', '[]'::jsonb)), '[]')
    FROM jsonb_array_elements(preview -> 'items') item),
  'outcomes', (SELECT jsonb_object_agg(outcome, '{"count": 0, "items": []}'::jsonb) FROM unnest(ARRAY['new', 'changed', 'off_sale', 'kept', 'absent']) outcome));
--> statement-breakpoint
-- Such a preview does not say what it would change, so it is outdated unless its import has begun.
UPDATE catalog_imports file SET revision = -1 WHERE NOT is_done AND NOT EXISTS (SELECT FROM shops WHERE importing_id = file.id);
