ALTER TABLE "deals" ADD COLUMN "stars_from_buyer" integer;--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "stars_from_seller" integer;--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "was_shipped_on_time" boolean;