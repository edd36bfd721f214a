DROP INDEX "reservations_item_id_created_at_index";--> statement-breakpoint
CREATE INDEX "reservations_item_id_index" ON "reservations" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "reservations_lapsed_at_index" ON "reservations" USING btree ("lapsed_at");--> statement-breakpoint
CREATE INDEX "negotiations_client_address_created_at_index" ON "negotiations" USING btree ("client_address","created_at");--> statement-breakpoint
-- Earlier results take their list price from the request.
UPDATE auction_results SET result = result || jsonb_build_object('list_price', (
  SELECT bidder -> 'list_price' FROM negotiations, jsonb_array_elements(request -> 'sellers') bidder
  WHERE negotiations.id = negotiation_id AND EXISTS (SELECT FROM items WHERE items.id = (bidder ->> 'item_id')::uuid AND items.shop_id = auction_results.shop_id) LIMIT 1));
