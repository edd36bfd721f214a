CREATE TABLE "item_takedowns" (
	"id" uuid PRIMARY KEY NOT NULL,
	"shop_id" uuid NOT NULL,
	"item_ids" uuid[] NOT NULL,
	"item_keys" text[] NOT NULL,
	"product_name" text NOT NULL,
	"reason" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"id" uuid PRIMARY KEY NOT NULL,
	"reporter_id" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"title" text NOT NULL,
	"reason" text NOT NULL,
	"words" text NOT NULL,
	"is_open" boolean DEFAULT true NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "suspended_for" text;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "taken_down_for" text;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "doubts" jsonb;--> statement-breakpoint
ALTER TABLE "items" ADD COLUMN "doubts" jsonb;--> statement-breakpoint
ALTER TABLE "shops" ADD COLUMN "taken_down_for" text;--> statement-breakpoint
ALTER TABLE "shops" ADD COLUMN "doubts" jsonb;--> statement-breakpoint
ALTER TABLE "item_takedowns" ADD CONSTRAINT "item_takedowns_shop_id_shops_id_fk" FOREIGN KEY ("shop_id") REFERENCES "public"."shops"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "item_takedowns_shop_id_index" ON "item_takedowns" USING btree ("shop_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_open_report" ON "reports" USING btree ("subject_id","reporter_id") WHERE is_open;--> statement-breakpoint
CREATE INDEX "reports_reporter_id_index" ON "reports" USING btree ("reporter_id");--> statement-breakpoint
CREATE INDEX "suspended" ON "users" USING btree ("id") WHERE suspended_for is not null;--> statement-breakpoint
CREATE INDEX "held_listings" ON "listings" USING btree ("created_at") WHERE doubts is not null;--> statement-breakpoint
CREATE INDEX "held_items" ON "items" USING btree ("shop_id") WHERE doubts is not null;