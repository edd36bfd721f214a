ALTER TABLE "deals" DROP CONSTRAINT "deals_negotiationId_unique";--> statement-breakpoint
ALTER TABLE "auction_results" ADD COLUMN "seller_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "auction_results" ADD COLUMN "quantity" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
CREATE INDEX "deals_negotiation_id_index" ON "deals" USING btree ("negotiation_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_deal_for_a_negotiation" ON "deals" USING btree ("negotiation_id") WHERE status <> 'DECLINED';--> statement-breakpoint
UPDATE negotiations SET request = request || '{"quantity": 1}';--> statement-breakpoint
UPDATE auction_results SET seller_name = settings ->> 'name' FROM shops WHERE shops.id = shop_id;
