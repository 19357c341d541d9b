CREATE INDEX "reports_shown_index" ON "reports" USING btree ("company_id","created_at","standing") WHERE "reports"."hidden_at" is null;--> statement-breakpoint
DO $$ BEGIN
	CREATE EXTENSION IF NOT EXISTS pg_trgm;
	CREATE INDEX "proceedings_search_text_index" ON proceedings USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 64);
	CREATE INDEX "reports_search_text_index" ON reports USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 64);
EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_file OR undefined_object THEN
	-- Searches give the same answers without it, by reading every row.
	RAISE WARNING 'pg_trgm is not available: %', SQLERRM;
END $$;
