CREATE TABLE `changes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`batch` integer,
	`table_id` integer,
	`user_id` text,
	`owner_id` text,
	`at` integer NOT NULL,
	`era` integer NOT NULL,
	`audience` text NOT NULL,
	`undo` text,
	`roll_id` integer,
	`subject` text NOT NULL,
	`key` text NOT NULL,
	`summary` text NOT NULL,
	`before` text,
	`after` text,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `changes_table` ON `changes` (`table_id`);--> statement-breakpoint
CREATE INDEX `changes_user` ON `changes` (`user_id`,`table_id`);--> statement-breakpoint
CREATE INDEX `changes_owner` ON `changes` (`owner_id`) WHERE "changes"."owner_id" is not null;--> statement-breakpoint
CREATE INDEX `changes_batch` ON `changes` (`batch`) WHERE "changes"."batch" is not null;--> statement-breakpoint
CREATE TABLE `channels` (
	`id` text PRIMARY KEY NOT NULL,
	`table_id` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `channels_table` ON `channels` (`table_id`);--> statement-breakpoint
CREATE TABLE `characters` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`owner_id` text,
	`table_id` integer,
	`fight_id` integer,
	`era` integer NOT NULL,
	`system` text NOT NULL,
	`name` text NOT NULL,
	`recency` integer NOT NULL,
	`revision` integer NOT NULL,
	`sheet` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`fight_id`) REFERENCES `fights`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `characters_owner` ON `characters` (`owner_id`,`table_id`,`recency`);--> statement-breakpoint
CREATE INDEX `characters_table` ON `characters` (`table_id`);--> statement-breakpoint
CREATE INDEX `characters_fight` ON `characters` (`fight_id`) WHERE "characters"."fight_id" is not null;--> statement-breakpoint
CREATE TABLE `difficulties` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`home_id` text NOT NULL,
	`era` integer NOT NULL,
	`rating` real NOT NULL,
	`hidden` integer NOT NULL,
	`skill` text,
	`ability` text,
	`lasts` text NOT NULL,
	`note` text,
	`set_at` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `difficulties_channel` ON `difficulties` (`channel_id`);--> statement-breakpoint
CREATE INDEX `difficulties_table` ON `difficulties` (`table_id`);--> statement-breakpoint
CREATE TABLE `fights` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`home_id` text NOT NULL,
	`message_id` text,
	`round` integer NOT NULL,
	`turn` integer,
	`step` integer NOT NULL,
	`combatants` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `fights_scene` ON `fights` (`channel_id`,`table_id`);--> statement-breakpoint
CREATE INDEX `fights_table` ON `fights` (`table_id`);--> statement-breakpoint
CREATE TABLE `gms` (
	`table_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`eras` text NOT NULL,
	`active` integer NOT NULL,
	PRIMARY KEY(`table_id`, `user_id`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `gms_user` ON `gms` (`user_id`);--> statement-breakpoint
CREATE TABLE `pending` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`at` integer NOT NULL,
	`conversation` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `pending_user` ON `pending` (`user_id`);--> statement-breakpoint
CREATE TABLE `receipts` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `requests` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`table_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`home_id` text NOT NULL,
	`message_id` text,
	`era` integer NOT NULL,
	`skill` text NOT NULL,
	`label` text NOT NULL,
	`ability` text,
	`rating` real,
	`difficulty_id` integer,
	`hidden` integer NOT NULL,
	`visibility` text NOT NULL,
	`note` text,
	`closed` integer NOT NULL,
	`created_at` integer NOT NULL,
	`house_rules` text NOT NULL,
	`scale` text,
	`sides` text,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `requests_scene` ON `requests` (`channel_id`,`skill`,`closed`,`kind`);--> statement-breakpoint
CREATE INDEX `requests_table` ON `requests` (`table_id`,`closed`);--> statement-breakpoint
CREATE TABLE `rolls` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_id` integer,
	`user_id` text,
	`owner_id` text,
	`character_id` integer,
	`name` text,
	`note` text,
	`target_name` text,
	`target_owner_id` text,
	`request_id` integer,
	`difficulty_id` integer,
	`at` integer NOT NULL,
	`visibility` text NOT NULL,
	`revealed` integer NOT NULL,
	`voided` integer NOT NULL,
	`applied` integer NOT NULL,
	`shared` integer NOT NULL,
	`detail` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `rolls_table` ON `rolls` (`table_id`);--> statement-breakpoint
CREATE INDEX `rolls_user` ON `rolls` (`user_id`,`table_id`);--> statement-breakpoint
CREATE INDEX `rolls_owner` ON `rolls` (`owner_id`) WHERE "rolls"."owner_id" is not null;--> statement-breakpoint
CREATE INDEX `rolls_target` ON `rolls` (`target_owner_id`) WHERE "rolls"."target_owner_id" is not null;--> statement-breakpoint
CREATE INDEX `rolls_difficulty` ON `rolls` (`difficulty_id`) WHERE "rolls"."difficulty_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `rolls_request` ON `rolls` (`request_id`,`character_id`) WHERE "rolls"."request_id" is not null and "rolls"."voided" = 0;--> statement-breakpoint
CREATE TABLE `saved_rolls` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`dice` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `saved_rolls_user` ON `saved_rolls` (`user_id`);--> statement-breakpoint
CREATE TABLE `settings` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `tables` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`name` text NOT NULL,
	`system` text NOT NULL,
	`era` integer NOT NULL,
	`closed_at` integer,
	`removed_at` integer,
	`house_rules` text NOT NULL,
	`homebrew` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `tables_guild` ON `tables` (`guild_id`,`removed_at`);