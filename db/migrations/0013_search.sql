-- Written by hand, down to the first table. shared/search/terms.ts cuts a query into the same terms.
CREATE EXTENSION IF NOT EXISTS pg_trgm;--> statement-breakpoint
CREATE FUNCTION search_fold(words text) RETURNS text IMMUTABLE PARALLEL SAFE
RETURN lower(regexp_replace(CASE WHEN octet_length(words) = length(words) THEN words ELSE normalize(words, NFD) END,
  '[\u0300-\u036f\u093c\u200b-\u200d\u2019'']', '', 'g'));--> statement-breakpoint
-- Letters are given as ranges, because what a class such as [:alpha:] holds depends on the database's locale.
-- A term may have at most 2 kB.
CREATE FUNCTION search_split(folded text, mark text) RETURNS text[] IMMUTABLE PARALLEL SAFE
RETURN array_remove(string_to_array(mark || regexp_replace(
  CASE WHEN octet_length(folded) < 2000 THEN folded ELSE regexp_replace(folded, '[^ ]{200}', '\& ', 'g') END,
  '[^a-z0-9\u00df-\u00f6\u00f8-\u0963\u0966-\u1fff\u3040-\ud7ff]+', ' ' || mark, 'g'), ' '), mark);--> statement-breakpoint
-- A name's words, also with its hyphens closed up; the description's, marked ~; and what the filters ask for.
CREATE FUNCTION search_terms(names text, description text, brand text, category text) RETURNS text[] IMMUTABLE PARALLEL SAFE
RETURN search_split(CASE WHEN names ~ '\w[-/]\w' THEN names || ' ' || translate(names, '-/', '') ELSE names END, '')
  || search_split(search_fold(left(description, 200)), '~')
  || array_remove(ARRAY['brand:' || search_fold(brand), 'category:' || search_fold(category)], NULL);--> statement-breakpoint
CREATE FUNCTION item_terms(shop_id uuid, title text, sku text, description text, looks jsonb) RETURNS tsvector IMMUTABLE PARALLEL SAFE
RETURN array_to_tsvector(search_terms(
    search_fold(left(title, 500) || ' ' || coalesce(sku, '') || ' ' || coalesce(looks ->> 'brand', '') || ' ' || coalesce(looks ->> 'category', '')
      || ' ' || coalesce(jsonb_path_query_array(looks, '$.options[*].value')::text, '') || ' ' || coalesce(ltrim(looks ->> 'barcode', '0'), '')),
    description, looks ->> 'brand', looks ->> 'category')
  || ('shop:' || shop_id::text));--> statement-breakpoint
CREATE FUNCTION listing_terms(details jsonb) RETURNS tsvector IMMUTABLE PARALLEL SAFE
RETURN array_to_tsvector(search_terms(
  search_fold(coalesce(details ->> 'title', '') || ' ' || coalesce(details ->> 'brand', '') || ' ' || coalesce(details ->> 'model', '')
    || ' ' || coalesce(details ->> 'category', '') || ' ' || coalesce(details ->> 'city', '') || ' ' || coalesce(details ->> 'tags', '')),
  details ->> 'description', details ->> 'brand', details ->> 'category'));--> statement-breakpoint
CREATE TABLE "search_words" (
	"word" text PRIMARY KEY NOT NULL
);--> statement-breakpoint
ALTER TABLE "items" ADD COLUMN "looks" jsonb;--> statement-breakpoint
DROP INDEX "items_search_index";--> statement-breakpoint
ALTER TABLE "items" drop column "search";--> statement-breakpoint
ALTER TABLE "items" ADD COLUMN "search" "tsvector" GENERATED ALWAYS AS (item_terms(shop_id, title, sku, description, looks)) STORED;--> statement-breakpoint
CREATE INDEX "near_spellings" ON "search_words" USING gin ("word" gin_trgm_ops) WITH (gin_pending_list_limit=64);--> statement-breakpoint
CREATE INDEX "listing_terms" ON "listings" USING gin (listing_terms(draft -> 'details')) WITH (fastupdate=false) WHERE status in ('WAITING_FOR_BUYER', 'NEGOTIATING');--> statement-breakpoint
CREATE INDEX "variants" ON "items" USING btree ("shop_id",(looks ->> 'product_title')) WHERE looks ->> 'product_title' is not null;--> statement-breakpoint
CREATE INDEX "item_terms" ON "items" USING gin ("search") WITH (gin_pending_list_limit=512);--> statement-breakpoint
-- Written by hand. Words go in in order, so that two imports cannot deadlock.
CREATE FUNCTION learn_words(terms tsvector[]) RETURNS void
BEGIN ATOMIC
  INSERT INTO search_words SELECT word FROM (SELECT DISTINCT unnest(tsvector_to_array(each)) COLLATE "C" AS word FROM unnest(terms) each) seen
  WHERE word !~ '[0-9~:]' AND length(word) <= 30 ORDER BY word ON CONFLICT DO NOTHING;
END;--> statement-breakpoint
CREATE FUNCTION learn_new_words() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_TABLE_NAME = 'listings' THEN PERFORM learn_words(ARRAY[listing_terms(NEW.draft -> 'details')]);
  ELSIF TG_OP = 'UPDATE' THEN PERFORM learn_words(ARRAY[NEW.search]);
  ELSE PERFORM learn_words(ARRAY(SELECT search FROM added));
  END IF;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER words_of_new_items AFTER INSERT ON items REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION learn_new_words();--> statement-breakpoint
CREATE TRIGGER words_of_edited_item AFTER UPDATE OF title, looks ON items FOR EACH ROW EXECUTE FUNCTION learn_new_words();--> statement-breakpoint
CREATE TRIGGER words_of_listing AFTER INSERT OR UPDATE OF status, draft ON listings
FOR EACH ROW WHEN (NEW.status IN ('WAITING_FOR_BUYER', 'NEGOTIATING')) EXECUTE FUNCTION learn_new_words();--> statement-breakpoint
SELECT learn_words(array_agg(search)) FROM items GROUP BY shop_id;--> statement-breakpoint
SELECT learn_words(array_agg(listing_terms(draft -> 'details'))) FROM listings WHERE status IN ('WAITING_FOR_BUYER', 'NEGOTIATING');
