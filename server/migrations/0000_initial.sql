CREATE TABLE "companies" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email_owner" text NOT NULL,
	"ip" jsonb NOT NULL,
	"origin" jsonb NOT NULL,
	"steps" jsonb NOT NULL,
	"settings" jsonb NOT NULL,
	"public_key" text NOT NULL,
	"encrypted_secret_key" text NOT NULL,
	"logo_file" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "companies_publicKey_unique" UNIQUE("public_key")
);
--> statement-breakpoint
CREATE TABLE "memberships" (
	"user_id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"role" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"generation" integer NOT NULL,
	"ip" text,
	"user_agent" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"refreshed_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"name" text NOT NULL,
	"last_name" text NOT NULL,
	"password_hash" text NOT NULL,
	"reset_requested_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "active_releases" (
	"name" text PRIMARY KEY NOT NULL,
	"digest" text NOT NULL,
	"enabled" boolean NOT NULL,
	"chosen_by" text NOT NULL,
	"activated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "releases" (
	"name" text NOT NULL,
	"digest" text NOT NULL,
	"manifest" jsonb NOT NULL,
	"files" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "releases_name_digest_pk" PRIMARY KEY("name","digest")
);
--> statement-breakpoint
CREATE TABLE "audit_events" (
	"document_id" text NOT NULL,
	"sequence" integer NOT NULL,
	"type" text NOT NULL,
	"time" timestamp (3) with time zone NOT NULL,
	"actor" text,
	"signer_id" text,
	"ip" text,
	"user_agent" text,
	"location" jsonb,
	"data" jsonb NOT NULL,
	"previous_hash" text NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "audit_events_document_id_sequence_pk" PRIMARY KEY("document_id","sequence")
);
--> statement-breakpoint
CREATE TABLE "codes" (
	"id" text PRIMARY KEY NOT NULL,
	"signer_id" text NOT NULL,
	"mac" text NOT NULL,
	"tries" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"used_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "documents" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"created_by" text,
	"name" text NOT NULL,
	"file_name" text NOT NULL,
	"type" text NOT NULL,
	"status" text NOT NULL,
	"ordered" boolean NOT NULL,
	"keep_open" boolean NOT NULL,
	"registration_open" boolean NOT NULL,
	"allow_all_pages" boolean NOT NULL,
	"send_email_to_user" boolean NOT NULL,
	"external_id" text,
	"template_id" text,
	"proceeding_id" text,
	"numero_solicitud" text,
	"nom151_wanted" boolean,
	"nom151" text DEFAULT 'none' NOT NULL,
	"pages" jsonb NOT NULL,
	"pages_info" jsonb,
	"document_fields" jsonb NOT NULL,
	"original_file" text NOT NULL,
	"original_sha256" text NOT NULL,
	"base_file" text NOT NULL,
	"revision" integer NOT NULL,
	"current_sha256" text NOT NULL,
	"audit_length" integer NOT NULL,
	"audit_head" text NOT NULL,
	"sealing_failures" integer DEFAULT 0 NOT NULL,
	"search_text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone,
	"completed_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "revisions" (
	"document_id" text NOT NULL,
	"sequence" integer NOT NULL,
	"kind" text NOT NULL,
	"file" text NOT NULL,
	"sha256" text NOT NULL,
	"adds_values" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "revisions_document_id_sequence_pk" PRIMARY KEY("document_id","sequence")
);
--> statement-breakpoint
CREATE TABLE "signatures" (
	"id" text PRIMARY KEY NOT NULL,
	"document_id" text NOT NULL,
	"signer_id" text NOT NULL,
	"revision" integer NOT NULL,
	"kind" text NOT NULL,
	"method" text,
	"mark_sha256" text,
	"served_sha256" text NOT NULL,
	"signed_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "signatures_signerId_unique" UNIQUE("signer_id")
);
--> statement-breakpoint
CREATE TABLE "signers" (
	"id" text PRIMARY KEY NOT NULL,
	"document_id" text NOT NULL,
	"company_id" text NOT NULL,
	"index" integer NOT NULL,
	"email" text,
	"name" text,
	"phone" text,
	"channel" text NOT NULL,
	"rfc" text,
	"curp" text,
	"capacity" text,
	"kyc_id" text,
	"redirect_url" text,
	"kinds" jsonb NOT NULL,
	"require_kyc" boolean NOT NULL,
	"places" jsonb NOT NULL,
	"fields" jsonb NOT NULL,
	"link_key" text NOT NULL,
	"invite_mail" text NOT NULL,
	"served" jsonb NOT NULL,
	"decline_reason" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"invited_at" timestamp (3) with time zone,
	"resent_at" timestamp (3) with time zone,
	"viewed_at" timestamp (3) with time zone,
	"signed_at" timestamp (3) with time zone,
	"declined_at" timestamp (3) with time zone,
	CONSTRAINT "signers_documentId_index_unique" UNIQUE("document_id","index"),
	CONSTRAINT "signers_documentId_email_unique" UNIQUE("document_id","email")
);
--> statement-breakpoint
CREATE TABLE "authority_keys" (
	"purpose" text PRIMARY KEY NOT NULL,
	"certificate" text NOT NULL,
	"encrypted_key" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "idempotency_keys" (
	"company_id" text NOT NULL,
	"key" text NOT NULL,
	"request_sha256" text NOT NULL,
	"created_id" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "idempotency_keys_company_id_key_pk" PRIMARY KEY("company_id","key")
);
--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "active_releases" ADD CONSTRAINT "active_releases_name_digest_releases_name_digest_fk" FOREIGN KEY ("name","digest") REFERENCES "public"."releases"("name","digest") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_events" ADD CONSTRAINT "audit_events_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "codes" ADD CONSTRAINT "codes_signer_id_signers_id_fk" FOREIGN KEY ("signer_id") REFERENCES "public"."signers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signatures" ADD CONSTRAINT "signatures_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signatures" ADD CONSTRAINT "signatures_signer_id_signers_id_fk" FOREIGN KEY ("signer_id") REFERENCES "public"."signers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signers" ADD CONSTRAINT "signers_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "memberships_company_id_index" ON "memberships" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "codes_signer_id_created_at_index" ON "codes" USING btree ("signer_id","created_at");--> statement-breakpoint
CREATE INDEX "documents_company_id_created_at_index" ON "documents" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "documents_company_id_status_created_at_index" ON "documents" USING btree ("company_id","status","created_at");--> statement-breakpoint
CREATE INDEX "revisions_sha256_index" ON "revisions" USING btree ("sha256");--> statement-breakpoint
CREATE INDEX "signatures_document_id_index" ON "signatures" USING btree ("document_id");