CREATE TABLE "accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"account_id" text NOT NULL,
	"provider_id" text NOT NULL,
	"password" text,
	"access_token" text,
	"refresh_token" text,
	"id_token" text,
	"access_token_expires_at" timestamp (3) with time zone,
	"refresh_token_expires_at" timestamp (3) with time zone,
	"scope" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "agent_keys" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner_id" text NOT NULL,
	"name" text NOT NULL,
	"hash" text NOT NULL,
	"hint" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "agent_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"token" text NOT NULL,
	"user_id" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"ip_address" text,
	"user_agent" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sessions_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"email_verified" boolean DEFAULT false NOT NULL,
	"image" text,
	"is_anonymous" boolean DEFAULT false,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "verifications" (
	"id" text PRIMARY KEY NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "deals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"stream_id" uuid NOT NULL,
	"run_id" text NOT NULL,
	"amount_paise" bigint NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"order_id" text,
	"link_id" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "deals_orderId_unique" UNIQUE("order_id"),
	CONSTRAINT "deals_linkId_unique" UNIQUE("link_id")
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" text PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"amount_paise" bigint NOT NULL,
	"refund_reason" text,
	"refund_asked_at" timestamp (3) with time zone,
	"refunded_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" uuid PRIMARY KEY NOT NULL,
	"listing_id" uuid NOT NULL,
	"buyer_id" text,
	"number" integer NOT NULL,
	"platform" text NOT NULL,
	"best_offer_paise" bigint,
	"escalated_until" timestamp (3) with time zone,
	"unseen" text,
	"was_blocked" boolean DEFAULT false NOT NULL,
	"buyer_phone" text,
	"seller_phone" text,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "conversations_listingId_number_unique" UNIQUE("listing_id","number")
);
--> statement-breakpoint
CREATE TABLE "listings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" text NOT NULL,
	"status" text DEFAULT 'IDLE' NOT NULL,
	"is_sample" boolean DEFAULT false NOT NULL,
	"photo_ids" uuid[] NOT NULL,
	"notes" text NOT NULL,
	"draft" jsonb NOT NULL,
	"held_by" uuid,
	"deal_id" uuid,
	"deal_paise" bigint,
	"held_at" timestamp (3) with time zone,
	"published_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "never_under_the_floor" CHECK (deal_paise >= (draft #>> '{details,floor_price}')::bigint)
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"conversation_id" uuid NOT NULL,
	"text" text NOT NULL,
	"offer_paise" bigint,
	"risk" text DEFAULT 'none' NOT NULL,
	"tricks" text[] DEFAULT '{}' NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outcomes" (
	"listing_id" uuid NOT NULL,
	"published_at" timestamp (3) with time zone NOT NULL,
	"category" text NOT NULL,
	"ending" text NOT NULL,
	"platform" text NOT NULL,
	"asking_paise" bigint NOT NULL,
	"final_paise" bigint,
	"days" real NOT NULL,
	CONSTRAINT "outcomes_listing_id_published_at_pk" PRIMARY KEY("listing_id","published_at")
);
--> statement-breakpoint
CREATE TABLE "photos" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" text NOT NULL,
	"full" "bytea" NOT NULL,
	"thumbnail" "bytea" NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "profiles" (
	"owner_id" text PRIMARY KEY NOT NULL,
	"name" text DEFAULT '' NOT NULL,
	"city" text DEFAULT '' NOT NULL,
	"pickup_address" jsonb
);
--> statement-breakpoint
CREATE TABLE "negotiations" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" text,
	"client_address" text,
	"request" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_records" (
	"id" text PRIMARY KEY NOT NULL,
	"position" bigserial NOT NULL,
	"kind" text NOT NULL,
	"reference" text,
	"created_at_seconds" bigint NOT NULL,
	"body" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_webhooks" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"path" text NOT NULL,
	"headers" jsonb NOT NULL,
	"body" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "delivery_addresses" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"address" jsonb NOT NULL,
	"from_pincode" text,
	"weight_kg" real NOT NULL,
	"is_served" boolean,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pickups" (
	"id" uuid PRIMARY KEY NOT NULL,
	"shipment_id" uuid NOT NULL,
	"date" text NOT NULL,
	"address" jsonb NOT NULL,
	"parcel" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shipments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"seller_id" text NOT NULL,
	"buyer_id" text NOT NULL,
	"shop_id" uuid,
	"title" text NOT NULL,
	"amount_paise" bigint NOT NULL,
	"delivery_address" jsonb NOT NULL,
	"parcel" jsonb NOT NULL,
	"pickup_address" jsonb,
	"awb" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "shipments_dealId_unique" UNIQUE("deal_id"),
	CONSTRAINT "shipments_awb_unique" UNIQUE("awb")
);
--> statement-breakpoint
CREATE TABLE "auction_results" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"negotiation_id" uuid NOT NULL,
	"shop_id" uuid NOT NULL,
	"item_title" text NOT NULL,
	"result" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "auction_results_negotiationId_shopId_unique" UNIQUE("negotiation_id","shop_id")
);
--> statement-breakpoint
CREATE TABLE "catalog_imports" (
	"id" uuid PRIMARY KEY NOT NULL,
	"shop_id" uuid NOT NULL,
	"preview" jsonb NOT NULL,
	"chunks" integer NOT NULL,
	"chunks_done" integer DEFAULT 0 NOT NULL,
	"is_done" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "holds" (
	"negotiation_id" uuid PRIMARY KEY NOT NULL,
	"shop_id" uuid NOT NULL,
	"item_id" uuid NOT NULL,
	"stock_key" text NOT NULL,
	"state" text DEFAULT 'held' NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"settled_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "import_chunks" (
	"import_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"items" jsonb NOT NULL,
	"unlisted_keys" text[] NOT NULL,
	CONSTRAINT "import_chunks_import_id_number_pk" PRIMARY KEY("import_id","number")
);
--> statement-breakpoint
CREATE TABLE "items" (
	"id" uuid NOT NULL,
	"shop_id" uuid NOT NULL,
	"from_version" integer NOT NULL,
	"to_version" integer,
	"key" text NOT NULL,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"sku" text,
	"regular_price_paise" bigint NOT NULL,
	"sale" jsonb,
	"cost_paise" bigint,
	"file_floor_paise" bigint,
	"hand_floor_paise" bigint,
	"stock_key" text NOT NULL,
	"file_stock" integer,
	"counted_stock" integer,
	"counted_at" timestamp (3) with time zone NOT NULL,
	"is_listed" boolean NOT NULL,
	"is_hidden_by_hand" boolean DEFAULT false NOT NULL,
	"search" "tsvector" GENERATED ALWAYS AS (setweight(to_tsvector('english', title || ' ' || coalesce(sku, '')), 'A') || to_tsvector('english', left(description, 200))) STORED,
	CONSTRAINT "items_id_from_version_pk" PRIMARY KEY("id","from_version"),
	CONSTRAINT "items_shopId_key_fromVersion_unique" UNIQUE("shop_id","key","from_version")
);
--> statement-breakpoint
CREATE TABLE "shops" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" text NOT NULL,
	"settings" jsonb NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"importing_id" uuid,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "shops_ownerId_unique" UNIQUE("owner_id")
);
--> statement-breakpoint
CREATE TABLE "counters" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "events" (
	"stream_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"key" text NOT NULL,
	"event" jsonb NOT NULL,
	CONSTRAINT "events_stream_id_seq_pk" PRIMARY KEY("stream_id","seq"),
	CONSTRAINT "events_streamId_key_unique" UNIQUE("stream_id","key")
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agent_keys" ADD CONSTRAINT "agent_keys_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_buyer_id_users_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "listings" ADD CONSTRAINT "listings_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outcomes" ADD CONSTRAINT "outcomes_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "photos" ADD CONSTRAINT "photos_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "profiles" ADD CONSTRAINT "profiles_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "negotiations" ADD CONSTRAINT "negotiations_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pickups" ADD CONSTRAINT "pickups_shipment_id_shipments_id_fk" FOREIGN KEY ("shipment_id") REFERENCES "public"."shipments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shipments" ADD CONSTRAINT "shipments_seller_id_users_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shipments" ADD CONSTRAINT "shipments_buyer_id_users_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "auction_results" ADD CONSTRAINT "auction_results_negotiation_id_negotiations_id_fk" FOREIGN KEY ("negotiation_id") REFERENCES "public"."negotiations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "auction_results" ADD CONSTRAINT "auction_results_shop_id_shops_id_fk" FOREIGN KEY ("shop_id") REFERENCES "public"."shops"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "catalog_imports" ADD CONSTRAINT "catalog_imports_shop_id_shops_id_fk" FOREIGN KEY ("shop_id") REFERENCES "public"."shops"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holds" ADD CONSTRAINT "holds_negotiation_id_negotiations_id_fk" FOREIGN KEY ("negotiation_id") REFERENCES "public"."negotiations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holds" ADD CONSTRAINT "holds_shop_id_shops_id_fk" FOREIGN KEY ("shop_id") REFERENCES "public"."shops"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_chunks" ADD CONSTRAINT "import_chunks_import_id_catalog_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."catalog_imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "items" ADD CONSTRAINT "items_shop_id_shops_id_fk" FOREIGN KEY ("shop_id") REFERENCES "public"."shops"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shops" ADD CONSTRAINT "shops_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "accounts_user_id_index" ON "accounts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "agent_keys_owner_id_index" ON "agent_keys" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "deals_created_at_index" ON "deals" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "payments_deal_id_index" ON "payments" USING btree ("deal_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_payment_for_a_deal" ON "payments" USING btree ("deal_id") WHERE refund_reason is null;--> statement-breakpoint
CREATE INDEX "refunds_owed" ON "payments" USING btree ("created_at") WHERE refund_reason is not null and refunded_at is null;--> statement-breakpoint
CREATE INDEX "conversations_buyer_id_updated_at_index" ON "conversations" USING btree ("buyer_id","updated_at");--> statement-breakpoint
CREATE INDEX "listings_owner_id_created_at_id_index" ON "listings" USING btree ("owner_id","created_at","id");--> statement-breakpoint
CREATE INDEX "listings_on_sale" ON "listings" USING btree ("created_at","id") WHERE status in ('WAITING_FOR_BUYER', 'NEGOTIATING');--> statement-breakpoint
CREATE INDEX "messages_conversation_id_index" ON "messages" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "photos_owner_id_index" ON "photos" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "negotiations_owner_id_created_at_id_index" ON "negotiations" USING btree ("owner_id","created_at","id");--> statement-breakpoint
CREATE INDEX "sandbox_records_kind_reference_index" ON "sandbox_records" USING btree ("kind","reference");--> statement-breakpoint
CREATE INDEX "sandbox_records_kind_position_index" ON "sandbox_records" USING btree ("kind","position");--> statement-breakpoint
CREATE INDEX "sandbox_webhooks_due_at_index" ON "sandbox_webhooks" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "delivery_addresses_deal_id_index" ON "delivery_addresses" USING btree ("deal_id");--> statement-breakpoint
CREATE INDEX "shipments_seller_id_index" ON "shipments" USING btree ("seller_id");--> statement-breakpoint
CREATE INDEX "shipments_buyer_id_index" ON "shipments" USING btree ("buyer_id");--> statement-breakpoint
CREATE INDEX "shipments_shop_id_created_at_index" ON "shipments" USING btree ("shop_id","created_at");--> statement-breakpoint
CREATE INDEX "auction_results_shop_id_created_at_index" ON "auction_results" USING btree ("shop_id","created_at");--> statement-breakpoint
CREATE INDEX "catalog_imports_shop_id_index" ON "catalog_imports" USING btree ("shop_id");--> statement-breakpoint
CREATE INDEX "holds_shop_id_stock_key_index" ON "holds" USING btree ("shop_id","stock_key");--> statement-breakpoint
CREATE INDEX "holds_item_id_created_at_index" ON "holds" USING btree ("item_id","created_at");--> statement-breakpoint
CREATE INDEX "open_holds" ON "holds" USING btree ("created_at") WHERE state = 'held';--> statement-breakpoint
CREATE INDEX "items_shop_id_stock_key_index" ON "items" USING btree ("shop_id","stock_key");--> statement-breakpoint
CREATE INDEX "replaced_items" ON "items" USING btree ("shop_id") WHERE to_version is not null;--> statement-breakpoint
CREATE INDEX "items_search_index" ON "items" USING gin ("search");--> statement-breakpoint
CREATE UNIQUE INDEX "one_shop_for_a_name" ON "shops" USING btree (lower(settings ->> 'name'));