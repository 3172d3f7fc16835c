BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE chat_lines (
	room_id INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	code TEXT, 
	said_at DATETIME NOT NULL, 
	CONSTRAINT pk_chat_lines PRIMARY KEY (room_id, number), 
	CONSTRAINT fk_chat_lines_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_chat_lines_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "chat_lines" VALUES(3,1,'38T1JTBVWYBYPQ','Ẹ káàbọ̀',NULL,'2026-12-30 07:55:03.461604');
CREATE TABLE downtimes (
	began_at DATETIME NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_downtimes PRIMARY KEY (began_at)
);
CREATE TABLE friends (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	met_at DATETIME NOT NULL, 
	name_key TEXT, 
	CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id)
);
INSERT INTO "friends" VALUES('38T1JTBVWYBYPQ','9C7JPA19YVE6W3','2026-12-30 07:55:03.586927','olaoluwa');
INSERT INTO "friends" VALUES('38T1JTBVWYBYPQ','E7J7FN4W36AH5W','2026-12-30 07:54:58.162110',NULL);
INSERT INTO "friends" VALUES('9C7JPA19YVE6W3','38T1JTBVWYBYPQ','2026-12-30 07:55:03.586927','ada');
INSERT INTO "friends" VALUES('9C7JPA19YVE6W3','E7J7FN4W36AH5W','2026-12-30 07:54:58.162110',NULL);
INSERT INTO "friends" VALUES('E7J7FN4W36AH5W','38T1JTBVWYBYPQ','2026-12-30 07:54:58.162110','ada');
INSERT INTO "friends" VALUES('E7J7FN4W36AH5W','9C7JPA19YVE6W3','2026-12-30 07:54:58.162110','olaoluwa');
CREATE TABLE journal (
	room_id INTEGER NOT NULL, 
	seq BIGINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	move TEXT NOT NULL, 
	stand_in BOOLEAN NOT NULL, waiting SMALLINT, 
	CONSTRAINT pk_journal PRIMARY KEY (room_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "journal" VALUES(1,2,1,'{"type":"cut","at":25}',0,1);
INSERT INTO "journal" VALUES(1,3,0,'{"type":"capture","card":"KC","cards":["KD"]}',0,2);
INSERT INTO "journal" VALUES(1,4,1,'{"type":"trail","card":"KH"}',0,4);
INSERT INTO "journal" VALUES(1,5,2,'{"type":"trail","card":"5C"}',0,1);
INSERT INTO "journal" VALUES(1,6,0,'{"type":"trail","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(1,7,1,'{"type":"capture","card":"5D","cards":["5C"]}',0,4);
INSERT INTO "journal" VALUES(1,8,2,'{"type":"trail","card":"4S"}',0,1);
INSERT INTO "journal" VALUES(1,9,0,'{"type":"trail","card":"3S"}',0,2);
INSERT INTO "journal" VALUES(1,10,1,'{"type":"capture","card":"4H","cards":["4S"]}',0,4);
INSERT INTO "journal" VALUES(1,11,2,'{"type":"capture","card":"5H","cards":["2S","3S"]}',0,1);
INSERT INTO "journal" VALUES(1,12,0,'{"type":"trail","card":"TD"}',0,2);
INSERT INTO "journal" VALUES(1,13,1,'{"type":"trail","card":"8S"}',0,4);
INSERT INTO "journal" VALUES(1,14,2,'{"type":"trail","card":"4D"}',0,1);
INSERT INTO "journal" VALUES(1,15,0,'{"type":"capture","card":"QS","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(1,16,1,'{"type":"capture","card":"KS","cards":["KH"]}',0,4);
INSERT INTO "journal" VALUES(1,17,2,'{"type":"capture","card":"JC","cards":["JD"]}',0,1);
INSERT INTO "journal" VALUES(1,18,0,'{"type":"trail","card":"7D"}',0,2);
INSERT INTO "journal" VALUES(1,19,1,'{"type":"capture","card":"8D","cards":["8S"]}',0,4);
INSERT INTO "journal" VALUES(1,20,2,'{"type":"capture","card":"7C","cards":["7D"]}',0,1);
INSERT INTO "journal" VALUES(1,21,0,'{"type":"trail","card":"AH"}',0,2);
INSERT INTO "journal" VALUES(1,22,1,'{"type":"build","card":"2D","cards":["4D"]}',0,4);
INSERT INTO "journal" VALUES(1,23,2,'{"type":"capture","card":"AS","cards":["AH"]}',0,1);
INSERT INTO "journal" VALUES(1,24,0,'{"type":"capture","card":"XX","cards":["9D","TD","2D","4D"]}',0,2);
INSERT INTO "journal" VALUES(1,25,1,'{"type":"trail","card":"6D"}',0,4);
INSERT INTO "journal" VALUES(1,26,2,'{"type":"trail","card":"TC"}',0,1);
INSERT INTO "journal" VALUES(1,27,0,'{"type":"trail","card":"JH"}',0,2);
INSERT INTO "journal" VALUES(1,28,1,'{"type":"trail","card":"7S"}',0,4);
INSERT INTO "journal" VALUES(1,29,2,'{"type":"build","card":"AC","cards":["7S"]}',0,1);
INSERT INTO "journal" VALUES(1,30,0,'{"type":"trail","card":"AD"}',0,2);
INSERT INTO "journal" VALUES(1,31,1,'{"type":"capture","card":"7H","cards":["6D","AD"]}',0,4);
INSERT INTO "journal" VALUES(1,32,2,'{"type":"capture","card":"8H","cards":["AC","7S"]}',0,1);
INSERT INTO "journal" VALUES(1,33,0,'{"type":"trail","card":"9C"}',0,2);
INSERT INTO "journal" VALUES(1,34,1,'{"type":"trail","card":"3D"}',0,4);
INSERT INTO "journal" VALUES(1,35,2,'{"type":"capture","card":"TS","cards":["TC"]}',0,1);
INSERT INTO "journal" VALUES(1,36,0,'{"type":"capture","card":"XX","cards":["JH","9C","3D"]}',0,2);
INSERT INTO "journal" VALUES(1,37,1,'{"type":"trail","card":"3C"}',0,4);
INSERT INTO "journal" VALUES(1,38,2,'{"type":"trail","card":"2C"}',0,1);
INSERT INTO "journal" VALUES(1,39,0,'{"type":"build","card":"6H","cards":["3C"]}',0,2);
INSERT INTO "journal" VALUES(1,40,1,'{"type":"capture","card":"9H","cards":["6H","3C"]}',0,4);
INSERT INTO "journal" VALUES(1,41,2,'{"type":"build","card":"3H","cards":["2C"]}',0,1);
INSERT INTO "journal" VALUES(1,42,0,'{"type":"trail","card":"6C"}',0,2);
INSERT INTO "journal" VALUES(1,43,1,'{"type":"build","card":"4C","cards":["6C"]}',0,4);
INSERT INTO "journal" VALUES(1,44,2,'{"type":"capture","card":"5S","cards":["3H","2C"]}',0,1);
INSERT INTO "journal" VALUES(1,45,0,'{"type":"trail","card":"8C"}',0,2);
INSERT INTO "journal" VALUES(1,46,1,'{"type":"capture","card":"TH","cards":["4C","6C"]}',0,4);
INSERT INTO "journal" VALUES(1,47,2,'{"type":"trail","card":"JS"}',0,1);
INSERT INTO "journal" VALUES(1,48,0,'{"type":"trail","card":"9S"}',0,2);
INSERT INTO "journal" VALUES(1,49,1,'{"type":"trail","card":"2H"}',0,4);
INSERT INTO "journal" VALUES(1,50,2,'{"type":"trail","card":"6S"}',0,0);
INSERT INTO "journal" VALUES(2,2,0,'{"type":"cut","at":25}',0,1);
INSERT INTO "journal" VALUES(2,3,0,'{"type":"capture","card":"9C","cards":["9D"]}',0,2);
INSERT INTO "journal" VALUES(2,4,1,'{"type":"capture","card":"QS","cards":["QD"]}',0,1);
INSERT INTO "journal" VALUES(2,5,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(3,2,1,'{"type":"cut","at":50}',0,2);
INSERT INTO "journal" VALUES(3,3,1,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"keep"}',0,1);
INSERT INTO "journal" VALUES(3,6,0,'{"type":"discard","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(3,7,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,8,1,'{"type":"discard","card":"JC"}',0,1);
INSERT INTO "journal" VALUES(3,9,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,10,0,'{"type":"discard","card":"3S"}',0,2);
INSERT INTO "journal" VALUES(3,11,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,12,1,'{"type":"discard","card":"2S"}',0,1);
INSERT INTO "journal" VALUES(3,13,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,14,0,'{"type":"discard","card":"AH"}',0,2);
INSERT INTO "journal" VALUES(3,15,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,16,1,'{"type":"discard","card":"4H"}',0,1);
INSERT INTO "journal" VALUES(3,17,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,18,0,'{"type":"discard","card":"3C"}',0,2);
INSERT INTO "journal" VALUES(3,19,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,20,1,'{"type":"discard","card":"7D"}',0,1);
INSERT INTO "journal" VALUES(3,21,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,22,0,'{"type":"discard","card":"JD"}',0,2);
INSERT INTO "journal" VALUES(3,23,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,24,1,'{"type":"discard","card":"AC"}',0,1);
INSERT INTO "journal" VALUES(3,25,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,26,0,'{"type":"discard","card":"9S"}',0,2);
INSERT INTO "journal" VALUES(3,27,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,28,1,'{"type":"discard","card":"TH"}',0,1);
INSERT INTO "journal" VALUES(3,29,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,30,0,'{"type":"discard","card":"QH"}',0,2);
INSERT INTO "journal" VALUES(3,31,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,32,1,'{"type":"discard","card":"JH"}',0,1);
INSERT INTO "journal" VALUES(3,33,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,34,0,'{"type":"discard","card":"8C"}',0,2);
INSERT INTO "journal" VALUES(3,35,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,36,1,'{"type":"discard","card":"TS"}',0,1);
INSERT INTO "journal" VALUES(3,37,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,38,0,'{"type":"discard","card":"AS"}',0,2);
INSERT INTO "journal" VALUES(3,39,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,40,1,'{"type":"discard","card":"3D"}',0,1);
INSERT INTO "journal" VALUES(3,41,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,42,0,'{"type":"discard","card":"4D"}',0,2);
INSERT INTO "journal" VALUES(3,43,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,44,1,'{"type":"discard","card":"TS"}',0,1);
INSERT INTO "journal" VALUES(3,45,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,46,0,'{"type":"go_out","discard":"QH","tricks":[["5C","5D","5H"],["6C","6D","6S"],["KC","KD","KH"],["9C","TC","JC","QC"]],"lay_offs":[],"pairs":[]}',0,0);
INSERT INTO "journal" VALUES(3,48,1,'{"type":"cut","at":56}',0,2);
INSERT INTO "journal" VALUES(3,49,1,'{"type":"call","call":"up"}',0,3);
INSERT INTO "journal" VALUES(3,50,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,51,1,'{"type":"keep"}',0,1);
INSERT INTO "journal" VALUES(3,52,0,'{"type":"discard","card":"KD"}',0,2);
INSERT INTO "journal" VALUES(4,2,1,'{"type":"cut","at":25}',0,2);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, practice BOOLEAN DEFAULT 0 NOT NULL, stale BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "matches" VALUES('TEXN86ED96R4G2J0',1,'elewenjewe','finished','2026-12-30 07:54:58.162110','2026-12-30 07:54:58.686447',0,0);
INSERT INTO "matches" VALUES('A4AFM21S6J0T2Y8S',2,'elewenjewe','abandoned','2026-12-30 07:55:02.488769','2026-12-30 07:55:02.545163',1,0);
INSERT INTO "matches" VALUES('6YYW73B0062VP4RA',3,'conquer','finished','2026-12-30 07:55:02.711840','2026-12-30 07:55:03.429004',0,0);
INSERT INTO "matches" VALUES('00HPAKHWKX4YFPY2',4,'elewenjewe','playing','2026-12-30 07:55:03.539631',NULL,0,0);
INSERT INTO "matches" VALUES('Z80RC8X2E3C6TACV',3,'conquer','playing','2026-12-30 07:55:03.586927',NULL,0,0);
CREATE TABLE meetings (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	match_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	lead INTEGER, 
	CONSTRAINT pk_meetings PRIMARY KEY (player_id, friend_id, started_at, match_id, game)
)
 WITHOUT ROWID

;
INSERT INTO "meetings" VALUES('38T1JTBVWYBYPQ','9C7JPA19YVE6W3','2026-12-30 07:54:58.162110','TEXN86ED96R4G2J0','elewenjewe',1,0,4);
INSERT INTO "meetings" VALUES('38T1JTBVWYBYPQ','9C7JPA19YVE6W3','2026-12-30 07:55:02.711840','6YYW73B0062VP4RA','conquer',3,0,2);
INSERT INTO "meetings" VALUES('38T1JTBVWYBYPQ','9C7JPA19YVE6W3','2026-12-30 07:55:03.539631','00HPAKHWKX4YFPY2','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('38T1JTBVWYBYPQ','9C7JPA19YVE6W3','2026-12-30 07:55:03.586927','Z80RC8X2E3C6TACV','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('38T1JTBVWYBYPQ','E7J7FN4W36AH5W','2026-12-30 07:54:58.162110','TEXN86ED96R4G2J0','elewenjewe',1,0,0);
INSERT INTO "meetings" VALUES('9C7JPA19YVE6W3','38T1JTBVWYBYPQ','2026-12-30 07:54:58.162110','TEXN86ED96R4G2J0','elewenjewe',1,0,-4);
INSERT INTO "meetings" VALUES('9C7JPA19YVE6W3','38T1JTBVWYBYPQ','2026-12-30 07:55:02.711840','6YYW73B0062VP4RA','conquer',3,0,-2);
INSERT INTO "meetings" VALUES('9C7JPA19YVE6W3','38T1JTBVWYBYPQ','2026-12-30 07:55:03.539631','00HPAKHWKX4YFPY2','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('9C7JPA19YVE6W3','38T1JTBVWYBYPQ','2026-12-30 07:55:03.586927','Z80RC8X2E3C6TACV','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('9C7JPA19YVE6W3','E7J7FN4W36AH5W','2026-12-30 07:54:58.162110','TEXN86ED96R4G2J0','elewenjewe',1,0,-4);
INSERT INTO "meetings" VALUES('E7J7FN4W36AH5W','38T1JTBVWYBYPQ','2026-12-30 07:54:58.162110','TEXN86ED96R4G2J0','elewenjewe',1,0,0);
INSERT INTO "meetings" VALUES('E7J7FN4W36AH5W','9C7JPA19YVE6W3','2026-12-30 07:54:58.162110','TEXN86ED96R4G2J0','elewenjewe',1,0,4);
CREATE TABLE parts (
	id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	rules JSON NOT NULL, 
	rules_version INTEGER NOT NULL, 
	seed BLOB NOT NULL, 
	first_dealer SMALLINT, 
	room_id INTEGER NOT NULL, 
	first_seq BIGINT NOT NULL, 
	last_seq BIGINT, 
	waiting SMALLINT NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_parts PRIMARY KEY (id), 
	CONSTRAINT fk_parts_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "parts" VALUES('TEXN86ED96R4G2J0','TEXN86ED96R4G2J0','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'B9140CAF5BBB88F4E2CAA888B05F89E2FEFBE15F698633CACCFFAFC103213267',NULL,1,1,50,2,'2026-12-30 07:54:58.162110','2026-12-30 07:54:58.686329');
INSERT INTO "parts" VALUES('A4AFM21S6J0T2Y8S','A4AFM21S6J0T2Y8S','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'B3F615CD102363DC54439B8CD2999D3FF6A517AC6D7AB30518A6FA807415AAFE',NULL,2,1,6,1,'2026-12-30 07:55:02.488769','2026-12-30 07:55:02.545002');
INSERT INTO "parts" VALUES('6YYW73B0062VP4RA','6YYW73B0062VP4RA','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'061BABFA8F1857FF80D3C0E8D1B01492178F89CAC4F6668DC73A41704C80AA27',NULL,3,1,46,2,'2026-12-30 07:55:02.711840','2026-12-30 07:55:03.428913');
INSERT INTO "parts" VALUES('00HPAKHWKX4YFPY2','00HPAKHWKX4YFPY2','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'FF525980948A3CC6B56CAE07A02CAE1B32E95435EB612DD22D5569E19658AF6D',NULL,4,1,NULL,2,'2026-12-30 07:55:03.539631',NULL);
INSERT INTO "parts" VALUES('Z80RC8X2E3C6TACV','Z80RC8X2E3C6TACV','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'A03C8144E6A8E129859C1B90A8A0C5A71B68EC7EAC1D6E66D6BD7060DD2FBD95',NULL,3,47,NULL,2,'2026-12-30 07:55:03.586927',NULL);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('f8c645b6b303734d4e79ed7ac8324b966053c120b08aa0f87e677484c39bb994','38T1JTBVWYBYPQ','recovery',NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	created_at DATETIME NOT NULL, 
	changed_at DATETIME, 
	merged_into TEXT, face SMALLINT, named_at DATETIME, revision INTEGER DEFAULT '0' NOT NULL, banned_at DATETIME, visited_at DATETIME, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_merged_into FOREIGN KEY(merged_into) REFERENCES players (id)
);
INSERT INTO "players" VALUES('38T1JTBVWYBYPQ','Ada','ada','2026-12-30 07:54:57.822570','2026-12-30 07:55:03.737112',NULL,3,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('9C7JPA19YVE6W3','Ọláolúwa','olaoluwa','2026-12-30 07:54:57.839751',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('D2JR9QF6H2X0FT',NULL,NULL,'2026-12-30 07:54:57.846486','2026-12-30 07:55:02.224760','38T1JTBVWYBYPQ',NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('E7J7FN4W36AH5W',NULL,NULL,'2026-12-30 07:54:57.853955','2026-12-30 07:55:02.119932',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('XS5E0F9ZPXSWC3','Latecomer','latecomer','2026-12-30 07:55:03.600645',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('0KS7MXM6W6X1HG','Pest','pest','2026-12-30 07:55:03.825366','2026-12-30 07:55:04.380305',NULL,NULL,NULL,1,'2026-12-30 07:55:04.380309',NULL);
CREATE TABLE push_keys (
	id SMALLINT NOT NULL, 
	private_key TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	CONSTRAINT pk_push_keys PRIMARY KEY (id)
);
INSERT INTO "push_keys" VALUES(1,'private','public');
CREATE TABLE push_subscriptions (
	device TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	site TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_push_subscriptions PRIMARY KEY (device), 
	CONSTRAINT fk_push_subscriptions_device FOREIGN KEY(device) REFERENCES tokens (hash) ON DELETE CASCADE, 
	CONSTRAINT uq_push_subscriptions_endpoint UNIQUE (endpoint)
);
INSERT INTO "push_subscriptions" VALUES('22ceb3d1ea83d613cfe6e8df2e52bbafb96e507256a993639d5baa902e8a5d5e','https://push.invalid/1','key','secret','en','localhost','2026-12-30 07:54:57.824769');
CREATE TABLE puzzle_results (
	player_id TEXT NOT NULL, 
	puzzle_id TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	last_try TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	tried_at DATETIME NOT NULL, 
	CONSTRAINT pk_puzzle_results PRIMARY KEY (player_id, puzzle_id), 
	CONSTRAINT fk_puzzle_results_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_puzzle_results_puzzle_id FOREIGN KEY(puzzle_id) REFERENCES puzzles (id)
);
INSERT INTO "puzzle_results" VALUES('38T1JTBVWYBYPQ','P',1,'','solved','2026-12-30 07:54:57.824769');
CREATE TABLE puzzles (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	date DATE, 
	level SMALLINT, 
	rules_version INTEGER NOT NULL, 
	rules JSON NOT NULL, 
	position JSON NOT NULL, 
	goal JSON NOT NULL, 
	CONSTRAINT pk_puzzles PRIMARY KEY (id), 
	CONSTRAINT uq_puzzles_game_date UNIQUE (game, date)
);
INSERT INTO "puzzles" VALUES('P','conquer',NULL,1,1,'{}','{}','{}');
CREATE TABLE receipts (
	room_id INTEGER NOT NULL, 
	slot SMALLINT NOT NULL, 
	digest TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (room_id, slot)
);
INSERT INTO "receipts" VALUES(1,0,'11cfc812031ee517 32059653627d37ef','2026-12-30 07:54:58.125009');
INSERT INTO "receipts" VALUES(1,1,'75da0282cd8adcd8 32059653627d37ef','2026-12-30 07:54:58.131319');
INSERT INTO "receipts" VALUES(1,2,'11cfc812031ee517 0638677847541f6d','2026-12-30 07:54:58.146306');
INSERT INTO "receipts" VALUES(1,3,'75da0282cd8adcd8 0638677847541f6d','2026-12-30 07:54:58.153753');
INSERT INTO "receipts" VALUES(1,4,'c78eb2fd2ab71d60 adf8fb34e87129fc','2026-12-30 07:54:58.162923');
INSERT INTO "receipts" VALUES(1,5,'75da0282cd8adcd8 9a1b74adfb184f10','2026-12-30 07:54:58.230546');
INSERT INTO "receipts" VALUES(2,0,'fa2e3c7a7dacff78 53ae442a21984d73','2026-12-30 07:55:02.483858');
INSERT INTO "receipts" VALUES(2,1,'fa2e3c7a7dacff78 c40412daf8dcc384','2026-12-30 07:55:02.489717');
INSERT INTO "receipts" VALUES(2,2,'fa2e3c7a7dacff78 9a52c726350446c7','2026-12-30 07:55:02.523977');
INSERT INTO "receipts" VALUES(2,3,'fa2e3c7a7dacff78 aba25872a8bf5c5a','2026-12-30 07:55:02.545208');
INSERT INTO "receipts" VALUES(3,0,'c78eb2fd2ab71d60 32059653627d37ef','2026-12-30 07:55:02.677562');
INSERT INTO "receipts" VALUES(3,1,'c78eb2fd2ab71d60 0638677847541f6d','2026-12-30 07:55:02.699178');
INSERT INTO "receipts" VALUES(3,2,'fa2e3c7a7dacff78 adf8fb34e87129fc','2026-12-30 07:55:02.713750');
INSERT INTO "receipts" VALUES(3,3,'fa2e3c7a7dacff78 deb9607574289001','2026-12-30 07:55:03.436424');
INSERT INTO "receipts" VALUES(3,4,'fa2e3c7a7dacff78 59546d5277692e53','2026-12-30 07:55:03.443284');
INSERT INTO "receipts" VALUES(3,5,'fa2e3c7a7dacff78 45c3cb59908c3e72','2026-12-30 07:55:03.454044');
INSERT INTO "receipts" VALUES(3,6,'fa2e3c7a7dacff78 4c628a24cf4bc961','2026-12-30 07:55:03.461698');
INSERT INTO "receipts" VALUES(4,0,'c78eb2fd2ab71d60 32059653627d37ef','2026-12-30 07:55:03.518334');
INSERT INTO "receipts" VALUES(4,1,'c78eb2fd2ab71d60 0638677847541f6d','2026-12-30 07:55:03.528492');
INSERT INTO "receipts" VALUES(4,2,'fa2e3c7a7dacff78 adf8fb34e87129fc','2026-12-30 07:55:03.540180');
INSERT INTO "receipts" VALUES(3,7,'c78eb2fd2ab71d60 4c825bf57b04219d','2026-12-30 07:55:03.577112');
INSERT INTO "receipts" VALUES(3,8,'fa2e3c7a7dacff78 4cd1ef7b1e0a3270','2026-12-30 07:55:03.587771');
INSERT INTO "receipts" VALUES(3,9,'7313bba4650ca1f6 a9e511b54aea269c','2026-12-30 07:55:03.637533');
INSERT INTO "receipts" VALUES(3,10,'fa2e3c7a7dacff78 cc9fcc7941128525','2026-12-30 07:55:04.454651');
CREATE TABLE reminder_choices (
	player_id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	friends BOOLEAN NOT NULL, 
	turn BOOLEAN NOT NULL, 
	time BOOLEAN NOT NULL, 
	CONSTRAINT pk_reminder_choices PRIMARY KEY (player_id, room_id), 
	CONSTRAINT fk_reminder_choices_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_reminder_choices_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "reminder_choices" VALUES('38T1JTBVWYBYPQ',3,1,1,0);
CREATE TABLE results (
	match_id TEXT NOT NULL, 
	number SMALLINT NOT NULL, 
	player_id TEXT, 
	line TEXT, 
	bot TEXT, 
	room_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	result TEXT, 
	points INTEGER, 
	doubles SMALLINT, 
	CONSTRAINT pk_results PRIMARY KEY (match_id, number)
);
INSERT INTO "results" VALUES('TEXN86ED96R4G2J0',0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',NULL,1,'elewenjewe',0,'2026-12-30 07:54:58.162110','2026-12-30 07:54:58.686447','won',17,0);
INSERT INTO "results" VALUES('TEXN86ED96R4G2J0',1,'E7J7FN4W36AH5W','E7J7FN4W36AH5W',NULL,1,'elewenjewe',0,'2026-12-30 07:54:58.162110','2026-12-30 07:54:58.686447','won',17,0);
INSERT INTO "results" VALUES('TEXN86ED96R4G2J0',2,'9C7JPA19YVE6W3','9C7JPA19YVE6W3',NULL,1,'elewenjewe',0,'2026-12-30 07:54:58.162110','2026-12-30 07:54:58.686447','lost',13,0);
INSERT INTO "results" VALUES('A4AFM21S6J0T2Y8S',0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',NULL,2,'elewenjewe',1,'2026-12-30 07:55:02.488769','2026-12-30 07:55:02.545163',NULL,NULL,NULL);
INSERT INTO "results" VALUES('A4AFM21S6J0T2Y8S',1,NULL,NULL,'easy',2,'elewenjewe',1,'2026-12-30 07:55:02.488769','2026-12-30 07:55:02.545163',NULL,NULL,NULL);
INSERT INTO "results" VALUES('6YYW73B0062VP4RA',0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',NULL,3,'conquer',0,'2026-12-30 07:55:02.711840','2026-12-30 07:55:03.429004','won',1,0);
INSERT INTO "results" VALUES('6YYW73B0062VP4RA',1,'9C7JPA19YVE6W3','9C7JPA19YVE6W3',NULL,3,'conquer',0,'2026-12-30 07:55:02.711840','2026-12-30 07:55:03.429004','lost',-1,0);
INSERT INTO "results" VALUES('00HPAKHWKX4YFPY2',0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',NULL,4,'elewenjewe',0,'2026-12-30 07:55:03.539631',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('00HPAKHWKX4YFPY2',1,'9C7JPA19YVE6W3','9C7JPA19YVE6W3',NULL,4,'elewenjewe',0,'2026-12-30 07:55:03.539631',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('Z80RC8X2E3C6TACV',0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',NULL,3,'conquer',0,'2026-12-30 07:55:03.586927',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('Z80RC8X2E3C6TACV',1,'9C7JPA19YVE6W3','9C7JPA19YVE6W3',NULL,3,'conquer',0,'2026-12-30 07:55:03.586927',NULL,NULL,NULL,NULL);
CREATE TABLE reviews (
	part_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, edition SMALLINT DEFAULT '1' NOT NULL, player_id TEXT, made_at DATETIME, 
	CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat), 
	CONSTRAINT fk_reviews_part_id FOREIGN KEY(part_id) REFERENCES parts (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('TEXN86ED96R4G2J0',1,0,'{"moves": [{"number": 14, "loss": 2.85, "better": {"type": "capture", "card": "XX", "cards": ["QD", "JD", "9D", "KH", "TD", "8S", "4D"]}, "why": {"code": "coach_bigger_scoop", "message": "The \ud83c\udccf would have won more than the Q\u2660, by scooping Q\u2666 J\u2666 9\u2666 K\u2665 10\u2666 8\u2660 4\u2666.", "params": {"card": "Q\u2660", "other": "\ud83c\udccf", "cards": "Q\u2666 J\u2666 9\u2666 K\u2665 10\u2666 8\u2660 4\u2666"}}}, {"number": 17, "loss": 1.85, "better": {"type": "capture", "card": "XX", "cards": ["9D", "TD", "8S", "4D"]}, "why": {"code": "coach_missed_scoop", "message": "The \ud83c\udccf could have scooped 9\u2666 10\u2666 8\u2660 4\u2666, instead of playing the 7\u2666.", "params": {"card": "7\u2666", "other": "\ud83c\udccf", "cards": "9\u2666 10\u2666 8\u2660 4\u2666"}}}, {"number": 20, "loss": 1.27, "better": {"type": "capture", "card": "XX", "cards": ["9D", "TD", "4D"]}, "why": {"code": "coach_missed_scoop", "message": "The \ud83c\udccf could have scooped 9\u2666 10\u2666 4\u2666, instead of playing the A\u2665.", "params": {"card": "A\u2665", "other": "\ud83c\udccf", "cards": "9\u2666 10\u2666 4\u2666"}}}, {"number": 26, "loss": 0.47, "better": {"type": "capture", "card": "XX", "cards": ["6D", "TC"]}, "why": {"code": "coach_missed_scoop", "message": "The \ud83c\udccf could have scooped 6\u2666 10\u2663, instead of playing the J\u2665.", "params": {"card": "J\u2665", "other": "\ud83c\udccf", "cards": "6\u2666 10\u2663"}}}, {"number": 29, "loss": 2.85, "better": {"type": "capture", "card": "XX", "cards": ["6D", "TC", "JH", "AC", "7S"]}, "why": {"code": "coach_missed_scoop", "message": "The \ud83c\udccf could have scooped 6\u2666 10\u2663 J\u2665 A\u2663 7\u2660, instead of playing the A\u2666.", "params": {"card": "A\u2666", "other": "\ud83c\udccf", "cards": "6\u2666 10\u2663 J\u2665 A\u2663 7\u2660"}}}, {"number": 38, "loss": 3.62, "better": {"type": "build", "card": "6H", "cards": ["2C"]}, "why": {"code": "coach_build", "message": "Building the 6\u2665 onto 2\u2663 would have come to more than this 6\u2665.", "params": {"card": "6\u2665", "other": "6\u2665", "cards": "2\u2663"}}}, {"number": 41, "loss": 1.2, "better": {"type": "trail", "card": "9S"}, "why": {"code": "coach_safer_trail", "message": "The 6\u2663 gave the others more to scoop than trailing the 9\u2660.", "params": {"card": "6\u2663", "other": "9\u2660"}}}], "fine": []}',1,NULL,NULL);
CREATE TABLE "room_members" (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	colour SMALLINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	seen_at DATETIME NOT NULL, 
	connected BOOLEAN DEFAULT 0 NOT NULL, 
	missed_turns SMALLINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_room_members_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "room_members" VALUES(1,'9C7JPA19YVE6W3',0,'2026-12-30 07:54:57.896419','2026-12-30 07:54:58.733186',0,0);
INSERT INTO "room_members" VALUES(1,'38T1JTBVWYBYPQ',1,'2026-12-30 07:54:58.106147','2026-12-30 07:54:58.899905',0,0);
INSERT INTO "room_members" VALUES(1,'E7J7FN4W36AH5W',2,'2026-12-30 07:54:58.119697','2026-12-30 07:55:03.062324',0,0);
INSERT INTO "room_members" VALUES(2,'38T1JTBVWYBYPQ',0,'2026-12-30 07:55:02.420877','2026-12-30 07:55:02.484066',1,0);
INSERT INTO "room_members" VALUES(3,'38T1JTBVWYBYPQ',0,'2026-12-30 07:55:02.574064','2026-12-30 07:55:02.665488',1,0);
INSERT INTO "room_members" VALUES(3,'9C7JPA19YVE6W3',1,'2026-12-30 07:55:02.665277','2026-12-30 07:55:02.665502',1,0);
INSERT INTO "room_members" VALUES(4,'38T1JTBVWYBYPQ',0,'2026-12-30 07:55:03.481931','2026-12-30 07:55:03.574134',0,0);
INSERT INTO "room_members" VALUES(4,'9C7JPA19YVE6W3',1,'2026-12-30 07:55:03.510678','2026-12-30 07:55:03.579812',0,0);
INSERT INTO "room_members" VALUES(3,'XS5E0F9ZPXSWC3',2,'2026-12-30 07:55:03.622178','2026-12-30 07:55:03.622376',1,0);
INSERT INTO "room_members" VALUES(5,'0KS7MXM6W6X1HG',0,'2026-12-30 07:55:03.841611','2026-12-30 07:55:03.841611',0,0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	epoch BIGINT NOT NULL, 
	epoch_at DATETIME NOT NULL, 
	lobby JSON NOT NULL, 
	match_id TEXT, 
	created_at DATETIME NOT NULL, 
	active_at DATETIME NOT NULL, name TEXT, name_key TEXT, wake_at DATETIME, closed_at DATETIME, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'9ASQR2VZMV3K',1,'2026-12-30 07:54:58.027235','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "9C7JPA19YVE6W3", "bot": null, "character": 0, "ready": false}, {"player_id": "38T1JTBVWYBYPQ", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "normal", "character": 2, "ready": false}, null, null], "queue": [], "leaving": [], "arrivals": ["9C7JPA19YVE6W3", "38T1JTBVWYBYPQ"]}, "roles": {"host": "9C7JPA19YVE6W3", "owner": "9C7JPA19YVE6W3", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','TEXN86ED96R4G2J0','2026-12-30 07:54:57.896419','2026-12-30 07:55:03.038158',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'97K92W1CHAK2',1,'2026-12-30 07:55:02.465088','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "38T1JTBVWYBYPQ", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "easy", "character": 1, "ready": false}, null, null, null], "queue": [], "leaving": [], "arrivals": ["38T1JTBVWYBYPQ"]}, "roles": {"host": "38T1JTBVWYBYPQ", "owner": "38T1JTBVWYBYPQ", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','A4AFM21S6J0T2Y8S','2026-12-30 07:55:02.420877','2026-12-30 07:55:02.545347',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'JW1VHKQ15PCQ',1,'2026-12-30 07:55:02.613335','{"settings": {"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": "Friday", "open_table": true, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "38T1JTBVWYBYPQ", "bot": null, "character": 0, "ready": false}, {"player_id": "9C7JPA19YVE6W3", "bot": null, "character": 0, "ready": false}], "queue": ["XS5E0F9ZPXSWC3"], "leaving": [], "arrivals": ["38T1JTBVWYBYPQ", "9C7JPA19YVE6W3"]}, "roles": {"host": "38T1JTBVWYBYPQ", "owner": "38T1JTBVWYBYPQ", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": true}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','Z80RC8X2E3C6TACV','2026-12-30 07:55:02.574064','2026-12-30 07:55:04.454809','Friday','friday',NULL,NULL);
INSERT INTO "rooms" VALUES(4,'1P1NVSPWGSK1',1,'2026-12-30 07:55:03.492517','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 259200, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "38T1JTBVWYBYPQ", "bot": null, "character": 0, "ready": false}, {"player_id": "9C7JPA19YVE6W3", "bot": null, "character": 0, "ready": false}], "queue": [], "leaving": [], "arrivals": ["38T1JTBVWYBYPQ", "9C7JPA19YVE6W3"]}, "roles": {"host": "38T1JTBVWYBYPQ", "owner": "38T1JTBVWYBYPQ", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": {"wait": "00HPAKHWKX4YFPY2 1 9C7JPA19YVE6W3", "due_at": "2027-01-02T07:55:03.564284Z", "paused_at": null, "is_warned": false, "is_missed": false}, "wake_at": "2027-01-01T19:55:03.564284Z"}, "interval": null}','00HPAKHWKX4YFPY2','2026-12-30 07:55:03.481931','2026-12-30 07:55:03.564379',NULL,NULL,'2027-01-01 19:55:03.564284',NULL);
INSERT INTO "rooms" VALUES(5,'GFSX0WHYNTN8',1,'2026-12-30 07:55:04.327284','{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "0KS7MXM6W6X1HG", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "0KS7MXM6W6X1HG", "owner": "0KS7MXM6W6X1HG", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}',NULL,'2026-12-30 07:55:03.841611','2026-12-30 07:55:03.841611',NULL,NULL,NULL,'2026-12-30 07:55:04.327284');
CREATE TABLE rounds (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	part_id TEXT NOT NULL, 
	last_seq BIGINT NOT NULL, 
	is_double BOOLEAN NOT NULL, 
	room_id INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	sitting INTEGER NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (match_id, round), 
	CONSTRAINT fk_rounds_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "rounds" VALUES('TEXN86ED96R4G2J0',1,'TEXN86ED96R4G2J0',50,0,1,1,1,'2026-12-30 07:54:58.686216');
INSERT INTO "rounds" VALUES('6YYW73B0062VP4RA',1,'6YYW73B0062VP4RA',46,0,3,1,1,'2026-12-30 07:55:03.428816');
CREATE TABLE scores (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	participant TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	penalty INTEGER NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (match_id, round, seat), 
	CONSTRAINT fk_scores_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "scores" VALUES('TEXN86ED96R4G2J0',1,0,'9C7JPA19YVE6W3',13,0);
INSERT INTO "scores" VALUES('TEXN86ED96R4G2J0',1,1,'D2JR9QF6H2X0FT',17,0);
INSERT INTO "scores" VALUES('TEXN86ED96R4G2J0',1,2,'E7J7FN4W36AH5W',17,0);
INSERT INTO "scores" VALUES('6YYW73B0062VP4RA',1,0,'38T1JTBVWYBYPQ',1,0);
INSERT INTO "scores" VALUES('6YYW73B0062VP4RA',1,1,'9C7JPA19YVE6W3',-1,0);
CREATE TABLE seatings (
	part_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seat SMALLINT NOT NULL, 
	holder TEXT NOT NULL, 
	counts_for TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	move INTEGER, 
	CONSTRAINT pk_seatings PRIMARY KEY (part_id, number), 
	CONSTRAINT fk_seatings_part_id FOREIGN KEY(part_id) REFERENCES parts (id)
);
INSERT INTO "seatings" VALUES('TEXN86ED96R4G2J0',0,0,'9C7JPA19YVE6W3','9C7JPA19YVE6W3',0,NULL);
INSERT INTO "seatings" VALUES('TEXN86ED96R4G2J0',1,1,'D2JR9QF6H2X0FT','D2JR9QF6H2X0FT',0,NULL);
INSERT INTO "seatings" VALUES('TEXN86ED96R4G2J0',2,2,'E7J7FN4W36AH5W','E7J7FN4W36AH5W',0,NULL);
INSERT INTO "seatings" VALUES('TEXN86ED96R4G2J0',3,2,'normal/2','normal/2',1,2);
INSERT INTO "seatings" VALUES('A4AFM21S6J0T2Y8S',0,0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',0,NULL);
INSERT INTO "seatings" VALUES('A4AFM21S6J0T2Y8S',1,1,'easy/1','easy/1',0,NULL);
INSERT INTO "seatings" VALUES('6YYW73B0062VP4RA',0,0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',0,NULL);
INSERT INTO "seatings" VALUES('6YYW73B0062VP4RA',1,1,'9C7JPA19YVE6W3','9C7JPA19YVE6W3',0,NULL);
INSERT INTO "seatings" VALUES('00HPAKHWKX4YFPY2',0,0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',0,NULL);
INSERT INTO "seatings" VALUES('00HPAKHWKX4YFPY2',1,1,'9C7JPA19YVE6W3','9C7JPA19YVE6W3',0,NULL);
INSERT INTO "seatings" VALUES('Z80RC8X2E3C6TACV',0,0,'38T1JTBVWYBYPQ','38T1JTBVWYBYPQ',0,NULL);
INSERT INTO "seatings" VALUES('Z80RC8X2E3C6TACV',1,1,'9C7JPA19YVE6W3','9C7JPA19YVE6W3',0,NULL);
CREATE TABLE sign_in_requests (
	id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	number SMALLINT NOT NULL, 
	status TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_in_requests PRIMARY KEY (id), 
	CONSTRAINT fk_sign_in_requests_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_sign_in_requests_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT uq_sign_in_requests_hash UNIQUE (hash)
);
INSERT INTO "sign_in_requests" VALUES('7G1Q2PBSD52FVE','0f24229c7d72594b608219ad27660823479f96ad43b17cc1042a06722d658050','9C7JPA19YVE6W3',3,803,'waiting','2026-12-30 07:55:03.758968');
CREATE TABLE site (
	id TEXT NOT NULL, 
	running_at DATETIME NOT NULL, 
	backed_up_at DATETIME, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('5a3fc2ce','2026-12-30 07:54:57.472763',NULL);
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
INSERT INTO "site_notices" VALUES('RYZNJV72J7CD','Back at nine','2026-12-30 07:55:04.444344');
CREATE TABLE sitting_sums (
	room_id INTEGER NOT NULL, 
	sitting INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	participant TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	CONSTRAINT pk_sitting_sums PRIMARY KEY (room_id, sitting, season, game, participant)
);
CREATE TABLE tally_entries (
	room_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	entered_at DATETIME NOT NULL, 
	entered_by TEXT, 
	player_id TEXT, 
	former_id TEXT, 
	game TEXT, 
	points INTEGER, 
	note TEXT, 
	CONSTRAINT pk_tally_entries PRIMARY KEY (room_id, "key"), 
	CONSTRAINT fk_tally_entries_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_tally_entries_entered_by FOREIGN KEY(entered_by) REFERENCES players (id), 
	CONSTRAINT fk_tally_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_tally_entries_former_id FOREIGN KEY(former_id) REFERENCES players (id)
);
INSERT INTO "tally_entries" VALUES(3,'season','season',2,'2026-12-30 07:55:03.443257','38T1JTBVWYBYPQ',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'book','adjustment',2,'2026-12-30 07:55:03.453989','38T1JTBVWYBYPQ','9C7JPA19YVE6W3',NULL,'conquer',-4,'From the book');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('22ceb3d1ea83d613cfe6e8df2e52bbafb96e507256a993639d5baa902e8a5d5e','38T1JTBVWYBYPQ','2026-12-30 07:54:57.824769');
INSERT INTO "tokens" VALUES('78c352cd13d05f77251b4469de2d5bb3dddbceb332f8e109aba5b005bba7be03','9C7JPA19YVE6W3','2026-12-30 07:54:57.840317');
INSERT INTO "tokens" VALUES('83d446bce0c6a543078451419612c2103c4e240717e419a84cb80911c5e2931a','38T1JTBVWYBYPQ','2026-12-30 07:54:57.847116');
INSERT INTO "tokens" VALUES('c74ef8e187113f27b11e6c8ca3a1c8ec1da43bbb317b2dd873bcb773abd4357a','38T1JTBVWYBYPQ','2026-12-30 07:55:02.270878');
INSERT INTO "tokens" VALUES('2787527156625721ad6a18bf08b8a3cec0668b2d2688d2f9fd393200817e8951','XS5E0F9ZPXSWC3','2026-12-30 07:55:03.601130');
INSERT INTO "tokens" VALUES('9400a6548accfca513735a09cbf8394ab3ac93cb6217f92bde928992ef6433b2','0KS7MXM6W6X1HG','2026-12-30 07:55:03.826011');
CREATE INDEX ix_friends_player_id_met_at_friend_id_name_key ON friends (player_id, met_at, friend_id, name_key);
CREATE INDEX ix_players_changed_at ON players (changed_at);
CREATE INDEX ix_rooms_epoch_at ON rooms (epoch_at);
CREATE INDEX ix_matches_room_id_game_started_at_id ON matches (room_id, game, started_at, id);
CREATE INDEX ix_matches_room_id_started_at_id ON matches (room_id, started_at, id);
CREATE INDEX ix_matches_status ON matches (status);
CREATE INDEX ix_passes_player_id ON passes (player_id);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_sign_in_requests_created_at ON sign_in_requests (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON sign_in_requests (player_id, created_at);
CREATE INDEX ix_tally_entries_room_id_season ON tally_entries (room_id, season);
CREATE INDEX ix_tally_entries_entered_by ON tally_entries (entered_by);
CREATE INDEX ix_tally_entries_player_id ON tally_entries (player_id);
CREATE INDEX ix_tally_entries_former_id ON tally_entries (former_id);
CREATE INDEX ix_rooms_name_key_id ON rooms (name_key, id);
CREATE INDEX ix_players_merged_into ON players (merged_into);
CREATE INDEX ix_reminder_choices_room_id ON reminder_choices (room_id);
CREATE INDEX ix_chat_lines_player_id ON chat_lines (player_id);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_parts_match_id ON parts (match_id);
CREATE INDEX ix_rounds_room_id_sitting_ended_at ON rounds (room_id, sitting, ended_at);
CREATE INDEX ix_results_player_id_started_at_match_id ON results (player_id, started_at, match_id);
CREATE INDEX ix_results_player_id_game_started_at_match_id ON results (player_id, game, started_at, match_id);
CREATE INDEX ix_results_player_id_room_id_started_at_match_id_game ON results (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_results_of_player ON results (player_id, game, with_bots, ended_at, result, points, doubles);
CREATE INDEX ix_results_in_room ON results (line, room_id, game, with_bots, result, points, doubles);
CREATE INDEX ix_meetings ON meetings (player_id, started_at, match_id, friend_id, game, room_id);
CREATE INDEX ix_meetings_leads ON meetings (player_id, friend_id, game, with_bots, lead);
CREATE INDEX ix_room_members_player_id ON room_members (player_id);
CREATE INDEX ix_matches_stale ON matches (started_at) WHERE stale;
CREATE INDEX ix_puzzles_game_level_date_id ON puzzles (game, level, date, id);
CREATE INDEX ix_puzzle_results_puzzle_id ON puzzle_results (puzzle_id);
CREATE INDEX ix_reviews_player_id_made_at ON reviews (player_id, made_at);
COMMIT;
