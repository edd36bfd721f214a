ALTER TABLE "conversations" ADD COLUMN "unanswered" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "folded" jsonb;--> statement-breakpoint
CREATE INDEX "unanswered_chats" ON "conversations" USING btree ("id") WHERE unanswered <> '{}';