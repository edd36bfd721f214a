ALTER TABLE "photos" ADD COLUMN "look_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "photos" ADD COLUMN "was_unused" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "photos_look_at_index" ON "photos" USING btree ("look_at");--> statement-breakpoint
CREATE INDEX "pictured_items" ON "items" USING btree (substring(looks ->> 'image_url', '^/api/photos/(.{36})')) WHERE substring(looks ->> 'image_url', '^/api/photos/(.{36})') is not null;