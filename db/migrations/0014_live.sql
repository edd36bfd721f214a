CREATE TABLE "live_since" (
	"is_live" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "is_live" boolean DEFAULT false NOT NULL;