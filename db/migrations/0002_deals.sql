-- Format 1 kept a deal in pieces. Its tables step aside, the new ones are made and filled, and the old ones go.
CREATE SCHEMA format1;--> statement-breakpoint
ALTER TABLE deals SET SCHEMA format1;--> statement-breakpoint
ALTER TABLE payments SET SCHEMA format1;--> statement-breakpoint
ALTER TABLE delivery_addresses SET SCHEMA format1;--> statement-breakpoint
ALTER TABLE pickups SET SCHEMA format1;--> statement-breakpoint
ALTER TABLE shipments SET SCHEMA format1;--> statement-breakpoint
ALTER TABLE holds SET SCHEMA format1;--> statement-breakpoint
CREATE TABLE format1.chats AS SELECT id, unseen, buyer_phone, seller_phone FROM conversations;--> statement-breakpoint
CREATE TABLE format1.held AS SELECT id, status, held_by, deal_id, deal_paise, held_at FROM listings WHERE deal_id IS NOT NULL;--> statement-breakpoint

CREATE TABLE "deal_events" (
	"deal_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"request_id" uuid,
	"event" jsonb NOT NULL,
	CONSTRAINT "deal_events_deal_id_seq_pk" PRIMARY KEY("deal_id","seq"),
	CONSTRAINT "deal_events_dealId_requestId_unique" UNIQUE("deal_id","request_id")
);
--> statement-breakpoint
CREATE TABLE "deals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"negotiation_id" uuid,
	"conversation_id" uuid,
	"listing_id" uuid,
	"handling" text NOT NULL,
	"buyer_name" text NOT NULL,
	"seller_name" text NOT NULL,
	"is_demo" boolean NOT NULL,
	"goods" jsonb NOT NULL,
	"quantity" integer NOT NULL,
	"amount_paise" bigint NOT NULL,
	"promises" jsonb NOT NULL,
	"buyer_id" text,
	"seller_id" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"buyer_phone" text,
	"seller_phone" text,
	"order_id" text,
	"link_id" text,
	"status" text NOT NULL,
	"is_open" boolean NOT NULL,
	"due_at" timestamp (3) with time zone,
	"shipment_id" uuid,
	"awb" text,
	"is_unheard" boolean DEFAULT false NOT NULL,
	CONSTRAINT "deals_negotiationId_unique" UNIQUE("negotiation_id"),
	CONSTRAINT "deals_orderId_unique" UNIQUE("order_id"),
	CONSTRAINT "deals_linkId_unique" UNIQUE("link_id"),
	CONSTRAINT "deals_shipmentId_unique" UNIQUE("shipment_id"),
	CONSTRAINT "deals_awb_unique" UNIQUE("awb")
);
--> statement-breakpoint
CREATE TABLE "delivery_addresses" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"address" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" text PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"amount_paise" bigint NOT NULL,
	"refund_reason" text,
	"refund_failed_at" timestamp (3) with time zone,
	"refunded_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pickups" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"date" text NOT NULL,
	"address" jsonb NOT NULL,
	"parcel" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reservations" (
	"deal_id" uuid PRIMARY KEY NOT NULL,
	"source_id" uuid NOT NULL,
	"stock_key" text NOT NULL,
	"item_id" uuid NOT NULL,
	"quantity" integer NOT NULL,
	"state" text DEFAULT 'reserved' NOT NULL,
	"client_address" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"lapsed_at" timestamp (3) with time zone,
	"collected_at" timestamp (3) with time zone,
	"returned_at" timestamp (3) with time zone,
	CONSTRAINT "some_units" CHECK (quantity > 0)
);
--> statement-breakpoint
CREATE TABLE "notices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"key" text NOT NULL,
	"user_id" text NOT NULL,
	"kind" text NOT NULL,
	"deal_id" uuid,
	"conversation_id" uuid,
	"title" text NOT NULL,
	"text" text NOT NULL,
	"ask" text,
	"due_at" timestamp (3) with time zone,
	"is_open" boolean NOT NULL,
	"is_seen" boolean DEFAULT false NOT NULL,
	"is_mail_due" boolean NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	CONSTRAINT "notices_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "requests" (
	"key_hash" text PRIMARY KEY NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"fingerprint" text NOT NULL,
	"leased_until" timestamp (3) with time zone NOT NULL,
	"sealed_answer" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "messages" ALTER COLUMN "conversation_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "negotiations" ADD COLUMN "is_bidding" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "negotiations" ADD COLUMN "market" jsonb;--> statement-breakpoint
ALTER TABLE "deal_events" ADD CONSTRAINT "deal_events_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_negotiation_id_negotiations_id_fk" FOREIGN KEY ("negotiation_id") REFERENCES "public"."negotiations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_buyer_id_users_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_seller_id_users_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_addresses" ADD CONSTRAINT "delivery_addresses_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pickups" ADD CONSTRAINT "pickups_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reservations" ADD CONSTRAINT "reservations_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "deals_created_at_index" ON "deals" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "deals_buyer_id_created_at_id_index" ON "deals" USING btree ("buyer_id","created_at","id");--> statement-breakpoint
CREATE INDEX "deals_seller_id_created_at_id_index" ON "deals" USING btree ("seller_id","created_at","id");--> statement-breakpoint
CREATE INDEX "deals_conversation_id_index" ON "deals" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "deals_listing_id_index" ON "deals" USING btree ("listing_id");--> statement-breakpoint
CREATE INDEX "deals_under_way" ON "deals" USING btree ("id") WHERE is_open or is_unheard;--> statement-breakpoint
CREATE INDEX "delivery_addresses_deal_id_index" ON "delivery_addresses" USING btree ("deal_id");--> statement-breakpoint
CREATE INDEX "payments_deal_id_index" ON "payments" USING btree ("deal_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_payment_for_a_deal" ON "payments" USING btree ("deal_id") WHERE refund_reason is null;--> statement-breakpoint
CREATE INDEX "refunds_owed" ON "payments" USING btree ("created_at") WHERE refund_reason is not null and refunded_at is null;--> statement-breakpoint
CREATE INDEX "reservations_source_id_stock_key_index" ON "reservations" USING btree ("source_id","stock_key");--> statement-breakpoint
CREATE INDEX "reservations_item_id_created_at_index" ON "reservations" USING btree ("item_id","created_at");--> statement-breakpoint
CREATE INDEX "unpaid_reservations" ON "reservations" USING btree ("created_at") WHERE state = 'reserved';--> statement-breakpoint
CREATE UNIQUE INDEX "one_buyer_for_a_listing" ON "reservations" USING btree ("item_id") WHERE source_id = item_id and state in ('reserved', 'committed');--> statement-breakpoint
CREATE INDEX "notices_user_id_created_at_id_index" ON "notices" USING btree ("user_id","created_at","id");--> statement-breakpoint
CREATE INDEX "notices_waiting" ON "notices" USING btree ("user_id") WHERE is_open or not is_seen;--> statement-breakpoint
CREATE INDEX "notices_deal_id_index" ON "notices" USING btree ("deal_id");--> statement-breakpoint
CREATE INDEX "notices_conversation_id_index" ON "notices" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "mail_due" ON "notices" USING btree ("created_at") WHERE is_mail_due;--> statement-breakpoint
CREATE INDEX "requests_created_at_index" ON "requests" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "negotiations_bidding" ON "negotiations" USING btree ("id") WHERE is_bidding;--> statement-breakpoint
ALTER TABLE "conversations" DROP COLUMN "unseen";--> statement-breakpoint
ALTER TABLE "conversations" DROP COLUMN "buyer_phone";--> statement-breakpoint
ALTER TABLE "conversations" DROP COLUMN "seller_phone";--> statement-breakpoint
ALTER TABLE "listings" DROP COLUMN "held_at";--> statement-breakpoint

CREATE FUNCTION format1.iso(moment timestamptz) RETURNS text LANGUAGE sql
RETURN to_char(moment AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"');--> statement-breakpoint

CREATE FUNCTION format1.rupees(paise bigint) RETURNS text LANGUAGE sql
RETURN round(paise / 100.0, 2)::text;--> statement-breakpoint

CREATE FUNCTION format1.add(stream uuid, type text, deal uuid, moment timestamptz, facts jsonb, instance text DEFAULT '') RETURNS void LANGUAGE sql
RETURN append_events(stream, jsonb_build_array(jsonb_build_object(
  'key', type || '/' || coalesce(nullif(instance, ''), deal::text),
  'event', facts || jsonb_build_object('event_type', type, 'deal_id', deal, 'at', format1.iso(moment)))));--> statement-breakpoint

-- A workflow that was stopped between two writes left a row without its event. Each is added unless its key is there.
SELECT CASE WHEN chat.buyer_phone IS NULL
  THEN format1.add(held_by, 'DEAL_FOUND', deal_id, held_at, jsonb_build_object('amount', format1.rupees(deal_paise), 'expires_at', format1.iso(held_at + interval '30 minutes')))
  ELSE format1.add(held_by, 'HANDOVER_REQUESTED', deal_id, held_at, jsonb_build_object('amount', format1.rupees(deal_paise), 'expires_at', format1.iso(held_at + interval '24 hours'))) END
FROM format1.held JOIN format1.chats chat ON chat.id = held_by
WHERE NOT EXISTS (SELECT FROM events WHERE stream_id = held_by AND key IN ('DEAL_FOUND/' || deal_id, 'HANDOVER_REQUESTED/' || deal_id));--> statement-breakpoint

SELECT format1.add(held_by, 'HANDOVER_COMPLETED', deal_id, now(), '{}') FROM format1.held
WHERE status = 'DELIVERED' AND EXISTS (SELECT FROM events WHERE stream_id = held_by AND key = 'HANDOVER_REQUESTED/' || deal_id);--> statement-breakpoint

SELECT format1.add(stream_id, 'HANDOVER_ENDED', (event ->> 'deal_id')::uuid, now(), '{"cause": "It was called off."}') FROM events asked
WHERE key LIKE 'HANDOVER_REQUESTED/%'
  AND NOT EXISTS (SELECT FROM format1.held WHERE deal_id::text = asked.event ->> 'deal_id')
  AND NOT EXISTS (SELECT FROM events WHERE stream_id = asked.stream_id AND key = 'HANDOVER_COMPLETED/' || (asked.event ->> 'deal_id'));--> statement-breakpoint

SELECT format1.add(deal.stream_id, 'PAYMENT_VERIFIED', deal.id, payment.created_at, jsonb_build_object('payment_id', payment.id))
FROM format1.payments payment JOIN format1.deals deal ON deal.id = payment.deal_id
WHERE payment.refund_reason IS NULL;--> statement-breakpoint

SELECT format1.add(deal.stream_id, 'REFUND_STARTED', deal.id, now(), jsonb_build_object('refund', jsonb_build_object(
  'payment_id', payment.id, 'amount', format1.rupees(payment.amount_paise), 'reason', payment.refund_reason, 'status', 'started')), payment.id)
FROM format1.payments payment JOIN format1.deals deal ON deal.id = payment.deal_id
WHERE payment.refund_reason IS NOT NULL
  AND NOT EXISTS (SELECT FROM events WHERE stream_id = deal.stream_id AND event #>> '{refund,payment_id}' = payment.id);--> statement-breakpoint

SELECT format1.add(shipment.id, 'SHIPMENT_MOVED', shipment.deal_id, now(), '{"status": "CANCELLED"}')
FROM format1.shipments shipment JOIN format1.payments payment ON payment.deal_id = shipment.deal_id AND payment.refund_reason = 'undelivered'
WHERE NOT EXISTS (SELECT FROM events WHERE stream_id = shipment.id AND event ->> 'status' NOT IN ('AWAITING_SLOT', 'BOOKING', 'BOOKED', 'OUT_FOR_PICKUP'));--> statement-breakpoint

-- The doors' streams keep their numbers. Their events about a deal now say who acted, where that is known.
UPDATE events SET event = event || CASE
    WHEN event ->> 'cause' = 'It was called off.' THEN '{"event_type": "DEAL_DECLINED"}'::jsonb
    WHEN key LIKE 'HANDOVER_ENDED/%' THEN '{"event_type": "DEAL_EXPIRED"}'
    ELSE '{"event_type": "COURIER_DELAYED"}' END
WHERE key LIKE 'HANDOVER_ENDED/%' OR key LIKE 'ADDRESS_NOTED/%unknown';--> statement-breakpoint

UPDATE events SET event = event || jsonb_build_object('by', CASE
    WHEN event ->> 'cause' = 'An operator stopped it.' THEN 'operator'
    WHEN event ->> 'event_type' = 'DEAL_EXPIRED' THEN 'deadline'
    WHEN event ->> 'event_type' = 'DEAL_DECLINED' THEN 'unknown'
    WHEN event ->> 'event_type' = 'ADDRESS_NOTED' THEN 'courier'
    WHEN event ->> 'event_type' IN ('DEAL_FOUND', 'HANDOVER_REQUESTED') AND stream_id::text <> event ->> 'deal_id' THEN 'buyer'
    WHEN event ->> 'event_type' IN ('HANDOVER_CONFIRMED', 'HANDOVER_COMPLETED') THEN 'seller'
    WHEN event ->> 'event_type' IN ('PAYMENT_ORDER_CREATED', 'PAYMENT_LINK_CREATED', 'PAYMENT_FAILED', 'PAYMENT_VERIFIED') THEN 'razorpay'
    ELSE 'underbid' END)
WHERE event ->> 'deal_id' IS NOT NULL;--> statement-breakpoint

CREATE TABLE format1.told AS
SELECT (event ->> 'deal_id')::uuid AS deal_id, stream_id, seq, event ->> 'event_type' AS type, (event ->> 'at')::timestamptz AS at, event
FROM events WHERE event ->> 'deal_id' IS NOT NULL AND key NOT LIKE 'SHIPMENT_%';--> statement-breakpoint

CREATE INDEX ON format1.told (deal_id);--> statement-breakpoint

-- The contracts: an auction's, and then a chat's.
INSERT INTO deals (id, negotiation_id, handling, buyer_name, seller_name, is_demo, goods, quantity, amount_paise, promises, buyer_id, seller_id, created_at, status, is_open)
SELECT negotiation.id, negotiation.id, CASE WHEN hold.item_id IS NULL THEN 'simulated' ELSE 'courier' END, 'The buyer', offer ->> 'seller_name',
  coalesce((bidder ->> 'is_demo')::boolean, false),
  jsonb_build_object('title', coalesce(bidder ->> 'item_title', request ->> 'product'), 'description', coalesce(item.description, ''), 'sku', item.sku,
    'photoId', null, 'condition', null, 'defects', '[]'::jsonb, 'parcel', '{"length_cm": 30, "breadth_cm": 25, "height_cm": 20, "weight_kg": 2}'::jsonb),
  1, (found.event ->> 'amount')::numeric * 100,
  jsonb_build_object('deliveryDays', offer -> 'delivery_days', 'warrantyMonths', offer -> 'warranty_months', 'addons', offer -> 'addons'),
  negotiation.owner_id, shop.owner_id, found.at, 'DEAL_FOUND', true
FROM format1.told found
JOIN negotiations negotiation ON negotiation.id = found.stream_id
CROSS JOIN LATERAL (SELECT event -> 'offer' AS offer FROM events WHERE stream_id = negotiation.id AND key = 'WINNER_CHOSEN/') winner
LEFT JOIN LATERAL (SELECT bidder FROM jsonb_array_elements(request -> 'sellers') bidder WHERE bidder ->> 'seller_name' = offer ->> 'seller_name' LIMIT 1) bidders ON true
LEFT JOIN format1.holds hold ON hold.negotiation_id = negotiation.id
LEFT JOIN shops shop ON shop.id = hold.shop_id
LEFT JOIN LATERAL (SELECT sku, description FROM items WHERE id = hold.item_id AND from_version <= shop.version ORDER BY from_version DESC LIMIT 1) item ON true
WHERE found.type = 'DEAL_FOUND';--> statement-breakpoint

INSERT INTO deals (id, conversation_id, listing_id, handling, buyer_name, seller_name, is_demo, goods, quantity, amount_paise, promises, buyer_id, seller_id, created_at, buyer_phone, seller_phone, status, is_open)
SELECT found.deal_id, conversation.id, listing.id, CASE found.type WHEN 'DEAL_FOUND' THEN 'courier' ELSE 'in_person' END, 'Buyer ' || conversation.number,
  coalesce(nullif(details ->> 'seller_name', ''), 'The seller'), false,
  jsonb_build_object('title', coalesce(shipment.title, details ->> 'title'), 'description', details -> 'description', 'sku', null,
    'photoId', listing.photo_ids[1], 'condition', details -> 'condition', 'defects', details -> 'defects',
    'parcel', jsonb_build_object('length_cm', box.length_cm, 'breadth_cm', box.breadth_cm, 'height_cm', box.height_cm, 'weight_kg', box.weight_kg)),
  1, (found.event ->> 'amount')::numeric * 100, '{"deliveryDays": null, "warrantyMonths": null, "addons": []}',
  conversation.buyer_id, listing.owner_id, found.at,
  CASE WHEN found.type <> 'DEAL_FOUND' THEN chat.buyer_phone END, CASE WHEN found.type <> 'DEAL_FOUND' THEN chat.seller_phone END, 'DEAL_FOUND', true
FROM format1.told found
JOIN conversations conversation ON conversation.id = found.stream_id
JOIN format1.chats chat ON chat.id = conversation.id
JOIN listings listing ON listing.id = conversation.listing_id
CROSS JOIN LATERAL (SELECT listing.draft -> 'details' AS details) draft
JOIN (VALUES ('mobiles', 20, 12, 8, 0.5), ('electronics', 45, 35, 15, 3), ('appliances', 60, 50, 45, 15), ('furniture', 120, 70, 60, 25),
  ('clothing', 30, 25, 6, 0.6), ('books', 25, 20, 6, 1), ('vehicles', 180, 70, 110, 100), ('sports', 90, 30, 20, 4), ('toys', 35, 25, 20, 1.5),
  ('other', 30, 25, 20, 2)) box (category, length_cm, breadth_cm, height_cm, weight_kg) ON box.category = coalesce(details ->> 'category', 'other')
LEFT JOIN format1.shipments shipment ON shipment.deal_id = found.deal_id
WHERE found.type IN ('DEAL_FOUND', 'HANDOVER_REQUESTED');--> statement-breakpoint

UPDATE deals SET order_id = earlier.order_id, link_id = earlier.link_id FROM format1.deals earlier WHERE earlier.id = deals.id;--> statement-breakpoint

UPDATE deals SET shipment_id = shipment.id, awb = shipment.awb FROM format1.shipments shipment WHERE shipment.deal_id = deals.id;--> statement-breakpoint

INSERT INTO delivery_addresses (id, deal_id, address, created_at)
SELECT id, deal_id, address, created_at FROM format1.delivery_addresses WHERE deal_id IN (SELECT id FROM deals);--> statement-breakpoint

INSERT INTO pickups (id, deal_id, date, address, parcel)
SELECT pickup.id, shipment.deal_id, pickup.date, pickup.address, pickup.parcel
FROM format1.pickups pickup JOIN format1.shipments shipment ON shipment.id = pickup.shipment_id;--> statement-breakpoint

INSERT INTO payments (id, deal_id, amount_paise, refund_reason, refunded_at, created_at, refund_failed_at)
SELECT id, deal_id, amount_paise, refund_reason, refunded_at, created_at,
  (SELECT CASE WHEN type = 'REFUND_FAILED' THEN at END FROM format1.told
    WHERE told.deal_id = payment.deal_id AND event #>> '{refund,payment_id}' = payment.id ORDER BY seq DESC LIMIT 1)
FROM format1.payments payment;--> statement-breakpoint

-- Each deal's own stream: the way to its payment, its parcel, and then its refunds.
INSERT INTO deal_events (deal_id, seq, event)
SELECT deal_id, row_number() OVER (PARTITION BY deal_id ORDER BY part, place), event || jsonb_build_object('deal_id', deal_id)
FROM (
  -- A step that came after the ending was stored and then ignored, so it is left out.
  SELECT deal_id, 1 AS part, seq::numeric AS place, event FROM format1.told step
  WHERE type NOT LIKE '%REFUND%' AND type NOT IN ('ADDRESS_NOTED', 'COURIER_DELAYED') AND NOT EXISTS (
    SELECT FROM format1.told ending WHERE ending.deal_id = step.deal_id AND ending.seq < step.seq
      AND ending.type IN ('PAYMENT_VERIFIED', 'DEAL_DECLINED', 'DEAL_EXPIRED', 'HANDOVER_COMPLETED'))
  UNION ALL
  SELECT deal_id, 1, seq - 0.5, jsonb_build_object('event_type', 'ADDRESS_ACCEPTED', 'by', 'courier', 'at', event -> 'at', 'address_id', served.id)
  FROM format1.told
  CROSS JOIN LATERAL (SELECT id FROM format1.delivery_addresses given WHERE given.deal_id = told.deal_id AND is_served ORDER BY created_at LIMIT 1) served
  WHERE type = 'PAYMENT_AUTHORIZED'
  UNION ALL
  -- The last address of a deal that waits to be authorized is put to the courier again.
  SELECT deal_id, 1, seq + 0.5, jsonb_build_object('event_type', 'ADDRESS_GIVEN', 'by', 'buyer', 'at', format1.iso(latest.created_at), 'address_id', latest.id)
  FROM format1.told found
  CROSS JOIN LATERAL (SELECT id, created_at FROM format1.delivery_addresses given WHERE given.deal_id = found.deal_id ORDER BY created_at DESC LIMIT 1) latest
  WHERE type = 'DEAL_FOUND' AND NOT EXISTS (SELECT FROM format1.told WHERE deal_id = found.deal_id AND type IN ('PAYMENT_AUTHORIZED', 'DEAL_DECLINED', 'DEAL_EXPIRED'))
  UNION ALL
  SELECT shipment.deal_id, 2, seq, jsonb_build_object('at', event -> 'at') || CASE
    WHEN key = 'SHIPMENT_NOTED/slots' THEN jsonb_build_object('event_type', 'SHIPMENT_OPENED', 'by', 'underbid', 'shipment_id', shipment.id, 'slot_by', event -> 'expires_at',
      'pickup_by', format1.iso((event ->> 'at')::timestamptz + interval '120 hours'), 'deliver_by', format1.iso((event ->> 'at')::timestamptz + interval '840 hours'))
    WHEN event ->> 'status' = 'BOOKING' THEN jsonb_build_object('event_type', 'PICKUP_CHOSEN', 'by', 'seller', 'pickup_id', split_part(key, '/', 3), 'slot_id', event -> 'slot_id')
    WHEN event ->> 'status' = 'AWAITING_SLOT' THEN jsonb_build_object('event_type', 'PICKUP_REFUSED', 'by', 'courier', 'problem', event -> 'problem')
    WHEN event ->> 'status' = 'BOOKED' THEN jsonb_build_object('event_type', 'PICKUP_BOOKED', 'by', 'courier', 'awb', event -> 'awb', 'courier_name', event -> 'courier_name')
    WHEN event ->> 'status' = 'CANCELLED' THEN '{"event_type": "CANCELLED", "by": "unknown"}'
    WHEN event ->> 'status' = 'PICKUP_MISSED' THEN '{"event_type": "PICKUP_MISSED", "by": "deadline", "cause": "The parcel was not picked up in time."}'
    ELSE jsonb_build_object('event_type', event -> 'status', 'by', 'courier') END
  FROM format1.shipments shipment JOIN events ON stream_id = shipment.id
  WHERE key = 'SHIPMENT_NOTED/slots' OR key LIKE 'SHIPMENT_MOVED/%'
  UNION ALL
  SELECT deal_id, 3, seq, event FROM format1.told WHERE type LIKE '%REFUND%'
) parts
WHERE deal_id IN (SELECT id FROM deals);--> statement-breakpoint

UPDATE events SET event = event || jsonb_build_object('by', 'underbid', 'deal_id', shipment.deal_id)
FROM format1.shipments shipment WHERE key LIKE 'SHIPMENT_OPENED/%' AND shipment.id::text = event ->> 'shipment_id';--> statement-breakpoint

UPDATE deals SET status = (
  SELECT coalesce(renamed.status, event ->> 'event_type') FROM deal_events
  LEFT JOIN (VALUES ('PAYMENT_AUTHORIZED', 'AUTHORIZED'), ('PAYMENT_ORDER_CREATED', 'ORDER_CREATED'), ('PAYMENT_LINK_CREATED', 'ORDER_CREATED'),
    ('PAYMENT_VERIFIED', 'PAID'), ('DEAL_DECLINED', 'DECLINED'), ('DEAL_EXPIRED', 'EXPIRED'), ('HANDOVER_COMPLETED', 'HANDED_OVER'),
    ('SHIPMENT_OPENED', 'AWAITING_SLOT'), ('PICKUP_REFUSED', 'AWAITING_SLOT'), ('PICKUP_CHOSEN', 'BOOKING'), ('PICKUP_BOOKED', 'BOOKED')
  ) renamed (type, status) ON renamed.type = event ->> 'event_type'
  WHERE deal_id = deals.id AND event ->> 'event_type' !~ '^ADDRESS_|REFUND|^PAYMENT_FAILED|DELAYED'
  ORDER BY seq DESC LIMIT 1);--> statement-breakpoint

UPDATE deals SET is_open = false
WHERE status IN ('DELIVERED', 'HANDED_OVER', 'DECLINED', 'EXPIRED', 'CANCELLED', 'PICKUP_MISSED', 'RETURNED', 'LOST') OR (status = 'PAID' AND handling = 'simulated');--> statement-breakpoint

-- Reconciliation has each of these read, which writes its notices and frees a listing that a terminated run left held.
UPDATE deals SET is_unheard = true
WHERE is_open OR id IN (SELECT deal_id FROM format1.held WHERE status <> 'DELIVERED');--> statement-breakpoint

-- A unit's state follows from its deal. One that has left counts as gone from when it was paid for, as it did before.
INSERT INTO reservations (deal_id, source_id, stock_key, item_id, quantity, state, client_address, created_at, lapsed_at, collected_at, returned_at)
SELECT deals.id, coalesce(hold.shop_id, listing_id), coalesce(hold.stock_key, ''), coalesce(hold.item_id, listing_id), 1, units.state, negotiation.client_address,
  coalesce(hold.created_at, deals.created_at),
  CASE WHEN hold.state = 'lapsed' THEN hold.settled_at END,
  CASE WHEN units.state IN ('collected', 'returned') THEN coalesce(hold.settled_at, now()) END,
  CASE WHEN units.state = 'returned' THEN coalesce(hold.settled_at, now()) END
FROM deals
LEFT JOIN format1.holds hold ON hold.negotiation_id = deals.negotiation_id
LEFT JOIN negotiations negotiation ON negotiation.id = deals.negotiation_id
CROSS JOIN LATERAL (SELECT CASE
  WHEN status IN ('DEAL_FOUND', 'AUTHORIZED', 'ORDER_CREATED', 'HANDOVER_REQUESTED') THEN 'reserved'
  WHEN status IN ('PAID', 'AWAITING_SLOT', 'BOOKING', 'BOOKED', 'OUT_FOR_PICKUP', 'HANDOVER_CONFIRMED') THEN 'committed'
  WHEN status IN ('DECLINED', 'EXPIRED', 'CANCELLED', 'PICKUP_MISSED') THEN 'released'
  WHEN status = 'RETURNED' THEN 'returned'
  ELSE 'collected' END AS state) units
WHERE handling <> 'simulated';--> statement-breakpoint

-- An auction that had begun and has no result carries on from its stored rounds.
UPDATE negotiations SET is_bidding = true
WHERE (EXISTS (SELECT FROM events WHERE stream_id = negotiations.id) OR id IN (SELECT negotiation_id FROM auction_results) OR id IN (SELECT negotiation_id FROM format1.holds))
  AND NOT EXISTS (SELECT FROM events WHERE stream_id = negotiations.id AND key IN ('WINNER_CHOSEN/', 'NO_DEAL/'));--> statement-breakpoint

DELETE FROM auction_results WHERE negotiation_id IN (SELECT id FROM negotiations WHERE is_bidding);--> statement-breakpoint

-- What stood in sellers' inboxes.
INSERT INTO notices (key, user_id, kind, conversation_id, title, text, ask, due_at, is_open, is_mail_due, created_at)
SELECT conversation.id || '/' || waiting.instance, listing.owner_id, waiting.kind, conversation.id, listing.draft #>> '{details,title}',
  waiting.text, waiting.ask, waiting.due_at, waiting.ask IS NOT NULL, false, conversation.updated_at
FROM conversations conversation
JOIN format1.chats chat ON chat.id = conversation.id
JOIN listings listing ON listing.id = conversation.listing_id
CROSS JOIN LATERAL (
  SELECT 'escalation' AS kind, round(extract(epoch FROM escalated_until) * 1000)::text AS instance, 'Your agent has countered three times, and asks you.' AS text,
    'Accept, counter or decline, or the last counter stands.' AS ask, escalated_until AS due_at
  WHERE escalated_until IS NOT NULL
  UNION ALL
  SELECT chat.unseen, chat.unseen, CASE chat.unseen WHEN 'blocked' THEN 'Your agent blocked a message that looks like a scam.'
    ELSE 'They wrote something that your agent could not answer from the listing.' END, null, null
  WHERE chat.unseen IS NOT NULL AND listing.status IN ('WAITING_FOR_BUYER', 'NEGOTIATING')
) waiting;--> statement-breakpoint

DROP SCHEMA format1 CASCADE;
