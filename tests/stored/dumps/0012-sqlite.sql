BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0012');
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
INSERT INTO "chat_lines" VALUES(3,1,'7JYX4QNMDDSHYR','Ẹ káàbọ̀',NULL,'2026-12-30 07:58:53.629022');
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
INSERT INTO "friends" VALUES('1YNE8KWX5KCE9C','5NQVQYFA82D4ZQ','2026-12-30 07:58:51.785163','olaoluwa');
INSERT INTO "friends" VALUES('1YNE8KWX5KCE9C','7JYX4QNMDDSHYR','2026-12-30 07:58:51.785163','ada');
INSERT INTO "friends" VALUES('5NQVQYFA82D4ZQ','1YNE8KWX5KCE9C','2026-12-30 07:58:51.785163',NULL);
INSERT INTO "friends" VALUES('5NQVQYFA82D4ZQ','7JYX4QNMDDSHYR','2026-12-30 07:58:53.717956','ada');
INSERT INTO "friends" VALUES('7JYX4QNMDDSHYR','1YNE8KWX5KCE9C','2026-12-30 07:58:51.785163',NULL);
INSERT INTO "friends" VALUES('7JYX4QNMDDSHYR','5NQVQYFA82D4ZQ','2026-12-30 07:58:53.717956','olaoluwa');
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
INSERT INTO "journal" VALUES(1,3,0,'{"type":"trail","card":"7H"}',0,2);
INSERT INTO "journal" VALUES(1,4,1,'{"type":"capture","card":"QH","cards":["QD"]}',0,4);
INSERT INTO "journal" VALUES(1,5,2,'{"type":"capture","card":"KS","cards":["KD"]}',0,1);
INSERT INTO "journal" VALUES(1,6,0,'{"type":"capture","card":"7S","cards":["7H"]}',0,2);
INSERT INTO "journal" VALUES(1,7,1,'{"type":"trail","card":"3H"}',0,4);
INSERT INTO "journal" VALUES(1,8,2,'{"type":"capture","card":"JS","cards":["JD"]}',0,1);
INSERT INTO "journal" VALUES(1,9,0,'{"type":"trail","card":"4H"}',0,2);
INSERT INTO "journal" VALUES(1,10,1,'{"type":"trail","card":"8H"}',0,4);
INSERT INTO "journal" VALUES(1,11,2,'{"type":"trail","card":"JC"}',0,1);
INSERT INTO "journal" VALUES(1,12,0,'{"type":"trail","card":"TS"}',0,2);
INSERT INTO "journal" VALUES(1,13,1,'{"type":"capture","card":"TH","cards":["TS"]}',0,4);
INSERT INTO "journal" VALUES(1,14,2,'{"type":"trail","card":"2C"}',0,1);
INSERT INTO "journal" VALUES(1,15,0,'{"type":"capture","card":"5S","cards":["3H","2C"]}',0,2);
INSERT INTO "journal" VALUES(1,16,1,'{"type":"capture","card":"JH","cards":["JC"]}',0,4);
INSERT INTO "journal" VALUES(1,17,2,'{"type":"capture","card":"8C","cards":["8H"]}',0,1);
INSERT INTO "journal" VALUES(1,18,0,'{"type":"trail","card":"2D"}',0,2);
INSERT INTO "journal" VALUES(1,19,1,'{"type":"capture","card":"6C","cards":["4H","2D"]}',0,4);
INSERT INTO "journal" VALUES(1,20,2,'{"type":"trail","card":"2S"}',0,1);
INSERT INTO "journal" VALUES(1,21,0,'{"type":"trail","card":"QS"}',0,2);
INSERT INTO "journal" VALUES(1,22,1,'{"type":"trail","card":"3S"}',0,4);
INSERT INTO "journal" VALUES(1,23,2,'{"type":"trail","card":"KH"}',0,1);
INSERT INTO "journal" VALUES(1,24,0,'{"type":"trail","card":"TD"}',0,2);
INSERT INTO "journal" VALUES(1,25,1,'{"type":"trail","card":"6S"}',0,4);
INSERT INTO "journal" VALUES(1,26,2,'{"type":"capture","card":"XX","cards":["9D","2S","QS","3S","KH","TD","6S"]}',0,1);
INSERT INTO "journal" VALUES(1,27,0,'{"type":"trail","card":"AS"}',0,2);
INSERT INTO "journal" VALUES(1,28,1,'{"type":"trail","card":"4D"}',0,4);
INSERT INTO "journal" VALUES(1,29,2,'{"type":"capture","card":"5H","cards":["AS","4D"]}',0,1);
INSERT INTO "journal" VALUES(1,30,0,'{"type":"trail","card":"6D"}',0,2);
INSERT INTO "journal" VALUES(1,31,1,'{"type":"capture","card":"6H","cards":["6D"]}',0,4);
INSERT INTO "journal" VALUES(1,32,2,'{"type":"trail","card":"AH"}',0,1);
INSERT INTO "journal" VALUES(1,33,0,'{"type":"build","card":"9H","cards":["AH"]}',0,2);
INSERT INTO "journal" VALUES(1,34,1,'{"type":"trail","card":"2H"}',0,4);
INSERT INTO "journal" VALUES(1,35,2,'{"type":"trail","card":"7D"}',0,1);
INSERT INTO "journal" VALUES(1,36,0,'{"type":"capture","card":"TC","cards":["9H","AH"]}',0,2);
INSERT INTO "journal" VALUES(1,37,1,'{"type":"trail","card":"4S"}',0,4);
INSERT INTO "journal" VALUES(1,38,2,'{"type":"trail","card":"8S"}',0,1);
INSERT INTO "journal" VALUES(1,39,0,'{"type":"capture","card":"9C","cards":["2H","7D"]}',0,2);
INSERT INTO "journal" VALUES(1,40,1,'{"type":"capture","card":"4C","cards":["4S"]}',0,4);
INSERT INTO "journal" VALUES(1,41,2,'{"type":"build","card":"AC","cards":["8S"]}',0,1);
INSERT INTO "journal" VALUES(1,42,0,'{"type":"trail","card":"AD"}',0,2);
INSERT INTO "journal" VALUES(1,43,1,'{"type":"trail","card":"QC"}',0,4);
INSERT INTO "journal" VALUES(1,44,2,'{"type":"capture","card":"9S","cards":["AC","8S"]}',0,1);
INSERT INTO "journal" VALUES(1,45,0,'{"type":"trail","card":"5D"}',0,2);
INSERT INTO "journal" VALUES(1,46,1,'{"type":"trail","card":"3C"}',0,4);
INSERT INTO "journal" VALUES(1,47,2,'{"type":"trail","card":"KC"}',0,1);
INSERT INTO "journal" VALUES(1,48,0,'{"type":"capture","card":"8D","cards":["5D","3C"]}',0,2);
INSERT INTO "journal" VALUES(1,49,1,'{"type":"trail","card":"7C"}',0,4);
INSERT INTO "journal" VALUES(1,50,2,'{"type":"capture","card":"XX","cards":["AD","QC","KC","7C"]}',0,0);
INSERT INTO "journal" VALUES(2,2,0,'{"type":"cut","at":25}',0,1);
INSERT INTO "journal" VALUES(2,3,0,'{"type":"capture","card":"KH","cards":["KD"]}',0,2);
INSERT INTO "journal" VALUES(2,4,1,'{"type":"capture","card":"QC","cards":["QD"]}',0,1);
INSERT INTO "journal" VALUES(2,5,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(3,2,0,'{"type":"cut","at":50}',0,1);
INSERT INTO "journal" VALUES(3,3,0,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"monte"}',0,2);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"vote","agree":false}',0,2);
INSERT INTO "journal" VALUES(3,6,1,'{"type":"discard","card":"3C"}',0,1);
INSERT INTO "journal" VALUES(3,7,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,8,0,'{"type":"discard","card":"5S"}',0,2);
INSERT INTO "journal" VALUES(3,9,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,10,1,'{"type":"discard","card":"6C"}',0,1);
INSERT INTO "journal" VALUES(3,11,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,12,0,'{"type":"discard","card":"6H"}',0,2);
INSERT INTO "journal" VALUES(3,13,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,14,1,'{"type":"discard","card":"4H"}',0,1);
INSERT INTO "journal" VALUES(3,15,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,16,0,'{"type":"discard","card":"8S"}',0,2);
INSERT INTO "journal" VALUES(3,17,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,18,1,'{"type":"discard","card":"7D"}',0,1);
INSERT INTO "journal" VALUES(3,19,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,20,0,'{"type":"discard","card":"QH"}',0,2);
INSERT INTO "journal" VALUES(3,21,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,22,1,'{"type":"discard","card":"9S"}',0,1);
INSERT INTO "journal" VALUES(3,23,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,24,0,'{"type":"discard","card":"JD"}',0,2);
INSERT INTO "journal" VALUES(3,25,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,26,1,'{"type":"go_out","discard":"QD","tricks":[["XX=JC","JD","JS"]],"lay_offs":[],"pairs":[["4S","4S"],["AS","AS"],["7S","7S"],["QC","QS"],["AD","JC"]]}',0,0);
INSERT INTO "journal" VALUES(3,28,1,'{"type":"cut","at":71}',0,2);
INSERT INTO "journal" VALUES(3,29,1,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,30,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,31,1,'{"type":"keep"}',0,1);
INSERT INTO "journal" VALUES(3,32,0,'{"type":"discard","card":"8H"}',0,2);
INSERT INTO "journal" VALUES(4,2,0,'{"type":"cut","at":25}',0,1);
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
INSERT INTO "matches" VALUES('7RDF8VZ1WZT47KGA',1,'elewenjewe','finished','2026-12-30 07:58:51.785163','2026-12-30 07:58:52.040963',0,0);
INSERT INTO "matches" VALUES('9EZKV2RAEQW1M7G0',2,'elewenjewe','abandoned','2026-12-30 07:58:53.393502','2026-12-30 07:58:53.415774',1,0);
INSERT INTO "matches" VALUES('ZM74NC9N5XFBYK8K',3,'conquer','finished','2026-12-30 07:58:53.453783','2026-12-30 07:58:53.610470',0,0);
INSERT INTO "matches" VALUES('QP6CBZFEZGDJ1JNQ',4,'elewenjewe','playing','2026-12-30 07:58:53.683494',NULL,0,0);
INSERT INTO "matches" VALUES('535ZWJTYV7EXNKR6',3,'conquer','playing','2026-12-30 07:58:53.717956',NULL,0,0);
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
INSERT INTO "meetings" VALUES('1YNE8KWX5KCE9C','5NQVQYFA82D4ZQ','2026-12-30 07:58:51.785163','7RDF8VZ1WZT47KGA','elewenjewe',1,0,11);
INSERT INTO "meetings" VALUES('1YNE8KWX5KCE9C','7JYX4QNMDDSHYR','2026-12-30 07:58:51.785163','7RDF8VZ1WZT47KGA','elewenjewe',1,0,12);
INSERT INTO "meetings" VALUES('5NQVQYFA82D4ZQ','1YNE8KWX5KCE9C','2026-12-30 07:58:51.785163','7RDF8VZ1WZT47KGA','elewenjewe',1,0,-11);
INSERT INTO "meetings" VALUES('5NQVQYFA82D4ZQ','7JYX4QNMDDSHYR','2026-12-30 07:58:51.785163','7RDF8VZ1WZT47KGA','elewenjewe',1,0,1);
INSERT INTO "meetings" VALUES('5NQVQYFA82D4ZQ','7JYX4QNMDDSHYR','2026-12-30 07:58:53.453783','ZM74NC9N5XFBYK8K','conquer',3,0,4);
INSERT INTO "meetings" VALUES('5NQVQYFA82D4ZQ','7JYX4QNMDDSHYR','2026-12-30 07:58:53.683494','QP6CBZFEZGDJ1JNQ','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('5NQVQYFA82D4ZQ','7JYX4QNMDDSHYR','2026-12-30 07:58:53.717956','535ZWJTYV7EXNKR6','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('7JYX4QNMDDSHYR','1YNE8KWX5KCE9C','2026-12-30 07:58:51.785163','7RDF8VZ1WZT47KGA','elewenjewe',1,0,-12);
INSERT INTO "meetings" VALUES('7JYX4QNMDDSHYR','5NQVQYFA82D4ZQ','2026-12-30 07:58:51.785163','7RDF8VZ1WZT47KGA','elewenjewe',1,0,-1);
INSERT INTO "meetings" VALUES('7JYX4QNMDDSHYR','5NQVQYFA82D4ZQ','2026-12-30 07:58:53.453783','ZM74NC9N5XFBYK8K','conquer',3,0,-4);
INSERT INTO "meetings" VALUES('7JYX4QNMDDSHYR','5NQVQYFA82D4ZQ','2026-12-30 07:58:53.683494','QP6CBZFEZGDJ1JNQ','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('7JYX4QNMDDSHYR','5NQVQYFA82D4ZQ','2026-12-30 07:58:53.717956','535ZWJTYV7EXNKR6','conquer',3,0,NULL);
CREATE TABLE night_answers (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	night_at DATETIME NOT NULL, 
	CONSTRAINT pk_night_answers PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_night_answers_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "night_answers" VALUES(3,'7JYX4QNMDDSHYR','2026-12-30 07:58:53.424742');
CREATE TABLE nights (
	room_id INTEGER NOT NULL, 
	local_time TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	weekly BOOLEAN NOT NULL, 
	remind_at DATETIME, 
	revision INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, 
	CONSTRAINT pk_nights PRIMARY KEY (room_id), 
	CONSTRAINT fk_nights_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "nights" VALUES(3,'2027-03-02T19:30','Africa/Lagos',1,NULL,1,'2026-12-30 07:58:53.424742');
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
INSERT INTO "parts" VALUES('7RDF8VZ1WZT47KGA','7RDF8VZ1WZT47KGA','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'24EA8FC57627D063288263B26FD4A3A26B5619C6017FB9CD201D03727A335508',NULL,1,1,50,2,'2026-12-30 07:58:51.785163','2026-12-30 07:58:52.040857');
INSERT INTO "parts" VALUES('9EZKV2RAEQW1M7G0','9EZKV2RAEQW1M7G0','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'1646ECD9E5C9B9A774A2BEBC69ACCD37732CAE158EA86C982AA3DC2A9F643BB1',NULL,2,1,6,1,'2026-12-30 07:58:53.393502','2026-12-30 07:58:53.415682');
INSERT INTO "parts" VALUES('ZM74NC9N5XFBYK8K','ZM74NC9N5XFBYK8K','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'3BED00EACC8137734F922E6D16FD9EA65B155A17D7AF9F11EE925713F663C19C',NULL,3,1,26,1,'2026-12-30 07:58:53.453783','2026-12-30 07:58:53.610379');
INSERT INTO "parts" VALUES('QP6CBZFEZGDJ1JNQ','QP6CBZFEZGDJ1JNQ','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'279BF2772A4EF68FC7BA00F2F8D448FBE2A08E5D46EB3380E64CE98D896330B9',NULL,4,1,NULL,1,'2026-12-30 07:58:53.683494',NULL);
INSERT INTO "parts" VALUES('535ZWJTYV7EXNKR6','535ZWJTYV7EXNKR6','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'ED543EE11DF3C6084D7B15349C58C24E77E9D30E6A4F57457A7CB04EC7DF777E',NULL,3,27,NULL,2,'2026-12-30 07:58:53.717956',NULL);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('059f2d303b1c240bacc8449ab6916a596f5356b49d78e8d50ee03fd349522066','7JYX4QNMDDSHYR','recovery',NULL,NULL);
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
INSERT INTO "players" VALUES('7JYX4QNMDDSHYR','Ada','ada','2026-12-30 07:58:51.565177','2026-12-30 07:58:53.787687',NULL,3,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('5NQVQYFA82D4ZQ','Ọláolúwa','olaoluwa','2026-12-30 07:58:51.573813',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('CX99887X6KZABJ',NULL,NULL,'2026-12-30 07:58:51.579050','2026-12-30 07:58:53.290092','7JYX4QNMDDSHYR',NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('1YNE8KWX5KCE9C',NULL,NULL,'2026-12-30 07:58:51.584045','2026-12-30 07:58:53.262674',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('YTCH67YHDYFWP4','Latecomer','latecomer','2026-12-30 07:58:53.733096',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('0ZW8TY2NYTG67N','Pest','pest','2026-12-30 07:58:53.829190','2026-12-30 07:58:54.221606',NULL,NULL,NULL,1,'2026-12-30 07:58:54.221611',NULL);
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
INSERT INTO "push_subscriptions" VALUES('18ba8f367fe79035d8a3b608dbc33ef97a3f24a02c4a993d410cd1e7c0736d02','https://push.invalid/1','key','secret','en','localhost','2026-12-30 07:58:51.567180');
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
INSERT INTO "puzzle_results" VALUES('7JYX4QNMDDSHYR','P',1,'','solved','2026-12-30 07:58:51.567180');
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
INSERT INTO "receipts" VALUES(1,0,'a81e6e5d3a894322 32059653627d37ef','2026-12-30 07:58:51.763165');
INSERT INTO "receipts" VALUES(1,1,'01c5c02a798ee555 32059653627d37ef','2026-12-30 07:58:51.770271');
INSERT INTO "receipts" VALUES(1,2,'a81e6e5d3a894322 0638677847541f6d','2026-12-30 07:58:51.775517');
INSERT INTO "receipts" VALUES(1,3,'01c5c02a798ee555 0638677847541f6d','2026-12-30 07:58:51.780224');
INSERT INTO "receipts" VALUES(1,4,'fff755e56a80d108 adf8fb34e87129fc','2026-12-30 07:58:51.786060');
INSERT INTO "receipts" VALUES(1,5,'01c5c02a798ee555 9a1b74adfb184f10','2026-12-30 07:58:51.814622');
INSERT INTO "receipts" VALUES(2,0,'598237d840c53984 53ae442a21984d73','2026-12-30 07:58:53.389395');
INSERT INTO "receipts" VALUES(2,1,'598237d840c53984 c40412daf8dcc384','2026-12-30 07:58:53.394143');
INSERT INTO "receipts" VALUES(2,2,'598237d840c53984 9a52c726350446c7','2026-12-30 07:58:53.411529');
INSERT INTO "receipts" VALUES(2,3,'598237d840c53984 aba25872a8bf5c5a','2026-12-30 07:58:53.415806');
INSERT INTO "receipts" VALUES(3,0,'fff755e56a80d108 32059653627d37ef','2026-12-30 07:58:53.446822');
INSERT INTO "receipts" VALUES(3,1,'fff755e56a80d108 0638677847541f6d','2026-12-30 07:58:53.450187');
INSERT INTO "receipts" VALUES(3,2,'598237d840c53984 adf8fb34e87129fc','2026-12-30 07:58:53.454233');
INSERT INTO "receipts" VALUES(3,3,'598237d840c53984 24ad7f94ddf119dc','2026-12-30 07:58:53.618338');
INSERT INTO "receipts" VALUES(3,4,'598237d840c53984 59546d5277692e53','2026-12-30 07:58:53.622340');
INSERT INTO "receipts" VALUES(3,5,'598237d840c53984 45c3cb59908c3e72','2026-12-30 07:58:53.625843');
INSERT INTO "receipts" VALUES(3,6,'598237d840c53984 4c628a24cf4bc961','2026-12-30 07:58:53.629146');
INSERT INTO "receipts" VALUES(4,0,'fff755e56a80d108 32059653627d37ef','2026-12-30 07:58:53.673327');
INSERT INTO "receipts" VALUES(4,1,'fff755e56a80d108 0638677847541f6d','2026-12-30 07:58:53.678425');
INSERT INTO "receipts" VALUES(4,2,'598237d840c53984 adf8fb34e87129fc','2026-12-30 07:58:53.684244');
INSERT INTO "receipts" VALUES(3,7,'fff755e56a80d108 866d2e319c3a9b63','2026-12-30 07:58:53.704791');
INSERT INTO "receipts" VALUES(3,8,'598237d840c53984 2da2e9f4d2c5b8bd','2026-12-30 07:58:53.718618');
INSERT INTO "receipts" VALUES(3,9,'5303520490ff493d a9e511b54aea269c','2026-12-30 07:58:53.749221');
INSERT INTO "receipts" VALUES(3,10,'598237d840c53984 ac4e073d530bcadc','2026-12-30 07:58:54.276872');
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
INSERT INTO "reminder_choices" VALUES('7JYX4QNMDDSHYR',3,1,1,0);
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
INSERT INTO "results" VALUES('7RDF8VZ1WZT47KGA',0,'1YNE8KWX5KCE9C','1YNE8KWX5KCE9C',NULL,1,'elewenjewe',0,'2026-12-30 07:58:51.785163','2026-12-30 07:58:52.040963','won',25,0);
INSERT INTO "results" VALUES('7RDF8VZ1WZT47KGA',1,'5NQVQYFA82D4ZQ','5NQVQYFA82D4ZQ',NULL,1,'elewenjewe',0,'2026-12-30 07:58:51.785163','2026-12-30 07:58:52.040963','lost',14,0);
INSERT INTO "results" VALUES('7RDF8VZ1WZT47KGA',2,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',NULL,1,'elewenjewe',0,'2026-12-30 07:58:51.785163','2026-12-30 07:58:52.040963','lost',13,0);
INSERT INTO "results" VALUES('9EZKV2RAEQW1M7G0',0,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',NULL,2,'elewenjewe',1,'2026-12-30 07:58:53.393502','2026-12-30 07:58:53.415774',NULL,NULL,NULL);
INSERT INTO "results" VALUES('9EZKV2RAEQW1M7G0',1,NULL,NULL,'easy',2,'elewenjewe',1,'2026-12-30 07:58:53.393502','2026-12-30 07:58:53.415774',NULL,NULL,NULL);
INSERT INTO "results" VALUES('ZM74NC9N5XFBYK8K',0,'5NQVQYFA82D4ZQ','5NQVQYFA82D4ZQ',NULL,3,'conquer',0,'2026-12-30 07:58:53.453783','2026-12-30 07:58:53.610470','won',2,1);
INSERT INTO "results" VALUES('ZM74NC9N5XFBYK8K',1,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',NULL,3,'conquer',0,'2026-12-30 07:58:53.453783','2026-12-30 07:58:53.610470','lost',-2,0);
INSERT INTO "results" VALUES('QP6CBZFEZGDJ1JNQ',0,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',NULL,4,'elewenjewe',0,'2026-12-30 07:58:53.683494',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('QP6CBZFEZGDJ1JNQ',1,'5NQVQYFA82D4ZQ','5NQVQYFA82D4ZQ',NULL,4,'elewenjewe',0,'2026-12-30 07:58:53.683494',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('535ZWJTYV7EXNKR6',0,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',NULL,3,'conquer',0,'2026-12-30 07:58:53.717956',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('535ZWJTYV7EXNKR6',1,'5NQVQYFA82D4ZQ','5NQVQYFA82D4ZQ',NULL,3,'conquer',0,'2026-12-30 07:58:53.717956',NULL,NULL,NULL,NULL);
CREATE TABLE reviews (
	part_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, edition SMALLINT DEFAULT '1' NOT NULL, player_id TEXT, made_at DATETIME, 
	CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat), 
	CONSTRAINT fk_reviews_part_id FOREIGN KEY(part_id) REFERENCES parts (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('7RDF8VZ1WZT47KGA',1,0,'{"moves": [{"number": 26, "loss": 0.71, "better": {"type": "trail", "card": "TC"}, "why": {"code": "coach_safer_trail", "message": "The A\u2660 gave the others more to scoop than trailing the 10\u2663.", "params": {"card": "A\u2660", "other": "10\u2663"}}}], "fine": []}',1,NULL,NULL);
CREATE TABLE "room_members" (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	colour SMALLINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	seen_at DATETIME NOT NULL, 
	connected BOOLEAN DEFAULT 0 NOT NULL, 
	missed_turns SMALLINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_members_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_room_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "room_members" VALUES(1,'5NQVQYFA82D4ZQ',0,'2026-12-30 07:58:51.606725','2026-12-30 07:58:52.050842',0,0);
INSERT INTO "room_members" VALUES(1,'7JYX4QNMDDSHYR',1,'2026-12-30 07:58:51.744381','2026-12-30 07:58:52.101275',0,0);
INSERT INTO "room_members" VALUES(1,'1YNE8KWX5KCE9C',2,'2026-12-30 07:58:51.757574','2026-12-30 07:58:53.585622',0,0);
INSERT INTO "room_members" VALUES(2,'7JYX4QNMDDSHYR',0,'2026-12-30 07:58:53.372420','2026-12-30 07:58:53.389563',1,0);
INSERT INTO "room_members" VALUES(3,'7JYX4QNMDDSHYR',0,'2026-12-30 07:58:53.424742','2026-12-30 07:58:53.443151',1,0);
INSERT INTO "room_members" VALUES(3,'5NQVQYFA82D4ZQ',1,'2026-12-30 07:58:53.442989','2026-12-30 07:58:53.443142',1,0);
INSERT INTO "room_members" VALUES(4,'7JYX4QNMDDSHYR',0,'2026-12-30 07:58:53.641699','2026-12-30 07:58:53.702915',0,0);
INSERT INTO "room_members" VALUES(4,'5NQVQYFA82D4ZQ',1,'2026-12-30 07:58:53.668640','2026-12-30 07:58:53.708277',0,0);
INSERT INTO "room_members" VALUES(3,'YTCH67YHDYFWP4',2,'2026-12-30 07:58:53.743041','2026-12-30 07:58:53.743271',1,0);
INSERT INTO "room_members" VALUES(5,'0ZW8TY2NYTG67N',0,'2026-12-30 07:58:53.837054','2026-12-30 07:58:53.837054',0,0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	epoch BIGINT NOT NULL, 
	epoch_at DATETIME NOT NULL, 
	lobby JSON NOT NULL, 
	match_id TEXT, 
	created_at DATETIME NOT NULL, 
	active_at DATETIME NOT NULL, name TEXT, name_key TEXT, wake_at DATETIME, closed_at DATETIME, parent_id INTEGER, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'M7D6YHPBM0DV',1,'2026-12-30 07:58:51.679046','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "5NQVQYFA82D4ZQ", "bot": null, "character": 0, "ready": false}, {"player_id": "7JYX4QNMDDSHYR", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "normal", "character": 2, "ready": false}, null, null], "queue": [], "leaving": [], "arrivals": ["5NQVQYFA82D4ZQ", "7JYX4QNMDDSHYR"]}, "roles": {"host": "5NQVQYFA82D4ZQ", "owner": "5NQVQYFA82D4ZQ", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','7RDF8VZ1WZT47KGA','2026-12-30 07:58:51.606725','2026-12-30 07:58:53.576423',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'FZAF1D56H99X',1,'2026-12-30 07:58:53.382112','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "7JYX4QNMDDSHYR", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "easy", "character": 1, "ready": false}, null, null, null], "queue": [], "leaving": [], "arrivals": ["7JYX4QNMDDSHYR"]}, "roles": {"host": "7JYX4QNMDDSHYR", "owner": "7JYX4QNMDDSHYR", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','9EZKV2RAEQW1M7G0','2026-12-30 07:58:53.372420','2026-12-30 07:58:53.415900',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'M6R742K6W3EZ',1,'2026-12-30 07:58:53.432930','{"settings": {"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": "Friday", "open_table": true, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "7JYX4QNMDDSHYR", "bot": null, "character": 0, "ready": false}, {"player_id": "5NQVQYFA82D4ZQ", "bot": null, "character": 0, "ready": false}], "queue": ["YTCH67YHDYFWP4"], "leaving": [], "arrivals": ["7JYX4QNMDDSHYR", "5NQVQYFA82D4ZQ"]}, "roles": {"host": "7JYX4QNMDDSHYR", "owner": "7JYX4QNMDDSHYR", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": true, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','535ZWJTYV7EXNKR6','2026-12-30 07:58:53.424742','2026-12-30 07:58:54.277039','Friday','friday',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(4,'WJKWS4B5YBHB',1,'2026-12-30 07:58:53.654583','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 259200, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "7JYX4QNMDDSHYR", "bot": null, "character": 0, "ready": false}, {"player_id": "5NQVQYFA82D4ZQ", "bot": null, "character": 0, "ready": false}], "queue": [], "leaving": [], "arrivals": ["7JYX4QNMDDSHYR", "5NQVQYFA82D4ZQ"]}, "roles": {"host": "7JYX4QNMDDSHYR", "owner": "7JYX4QNMDDSHYR", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": {"wait": "QP6CBZFEZGDJ1JNQ 1 7JYX4QNMDDSHYR", "due_at": "2027-01-02T07:58:53.696417Z", "paused_at": null, "is_warned": false, "is_missed": false}, "wake_at": "2027-01-01T19:58:53.696417Z"}, "interval": null}','QP6CBZFEZGDJ1JNQ','2026-12-30 07:58:53.641699','2026-12-30 07:58:53.696552',NULL,NULL,'2027-01-01 19:58:53.696417',NULL,NULL);
INSERT INTO "rooms" VALUES(5,'MEWQVX25FDK3',1,'2026-12-30 07:58:54.156635','{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "0ZW8TY2NYTG67N", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "0ZW8TY2NYTG67N", "owner": "0ZW8TY2NYTG67N", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}',NULL,'2026-12-30 07:58:53.837054','2026-12-30 07:58:53.837054',NULL,NULL,NULL,'2026-12-30 07:58:54.156635',NULL);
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
INSERT INTO "rounds" VALUES('7RDF8VZ1WZT47KGA',1,'7RDF8VZ1WZT47KGA',50,0,1,1,1,'2026-12-30 07:58:52.040749');
INSERT INTO "rounds" VALUES('ZM74NC9N5XFBYK8K',1,'ZM74NC9N5XFBYK8K',26,1,3,1,1,'2026-12-30 07:58:53.610271');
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
INSERT INTO "scores" VALUES('7RDF8VZ1WZT47KGA',1,0,'5NQVQYFA82D4ZQ',14,0);
INSERT INTO "scores" VALUES('7RDF8VZ1WZT47KGA',1,1,'CX99887X6KZABJ',13,0);
INSERT INTO "scores" VALUES('7RDF8VZ1WZT47KGA',1,2,'1YNE8KWX5KCE9C',25,0);
INSERT INTO "scores" VALUES('ZM74NC9N5XFBYK8K',1,0,'7JYX4QNMDDSHYR',-2,0);
INSERT INTO "scores" VALUES('ZM74NC9N5XFBYK8K',1,1,'5NQVQYFA82D4ZQ',2,0);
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
INSERT INTO "seatings" VALUES('7RDF8VZ1WZT47KGA',0,0,'5NQVQYFA82D4ZQ','5NQVQYFA82D4ZQ',0,NULL);
INSERT INTO "seatings" VALUES('7RDF8VZ1WZT47KGA',1,1,'CX99887X6KZABJ','CX99887X6KZABJ',0,NULL);
INSERT INTO "seatings" VALUES('7RDF8VZ1WZT47KGA',2,2,'1YNE8KWX5KCE9C','1YNE8KWX5KCE9C',0,NULL);
INSERT INTO "seatings" VALUES('7RDF8VZ1WZT47KGA',3,2,'normal/2','normal/2',1,2);
INSERT INTO "seatings" VALUES('9EZKV2RAEQW1M7G0',0,0,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',0,NULL);
INSERT INTO "seatings" VALUES('9EZKV2RAEQW1M7G0',1,1,'easy/1','easy/1',0,NULL);
INSERT INTO "seatings" VALUES('ZM74NC9N5XFBYK8K',0,0,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',0,NULL);
INSERT INTO "seatings" VALUES('ZM74NC9N5XFBYK8K',1,1,'5NQVQYFA82D4ZQ','5NQVQYFA82D4ZQ',0,NULL);
INSERT INTO "seatings" VALUES('QP6CBZFEZGDJ1JNQ',0,0,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',0,NULL);
INSERT INTO "seatings" VALUES('QP6CBZFEZGDJ1JNQ',1,1,'5NQVQYFA82D4ZQ','5NQVQYFA82D4ZQ',0,NULL);
INSERT INTO "seatings" VALUES('535ZWJTYV7EXNKR6',0,0,'7JYX4QNMDDSHYR','7JYX4QNMDDSHYR',0,NULL);
INSERT INTO "seatings" VALUES('535ZWJTYV7EXNKR6',1,1,'5NQVQYFA82D4ZQ','5NQVQYFA82D4ZQ',0,NULL);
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
INSERT INTO "sign_in_requests" VALUES('Q9E3R44N6AGE9T','6842dc336edbe9c08b903c77e36bfa409b0f8c51ad938507d558e7f9efdfb91f','5NQVQYFA82D4ZQ',3,517,'waiting','2026-12-30 07:58:53.794443');
CREATE TABLE site (
	id TEXT NOT NULL, 
	running_at DATETIME NOT NULL, 
	backed_up_at DATETIME, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('77f021b8','2026-12-30 07:58:51.285028',NULL);
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
INSERT INTO "site_notices" VALUES('X6S2ETK4F29D','Back at nine','2026-12-30 07:58:54.272573');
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
INSERT INTO "tally_entries" VALUES(3,'season','season',2,'2026-12-30 07:58:53.622302','7JYX4QNMDDSHYR',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'book','adjustment',2,'2026-12-30 07:58:53.625810','7JYX4QNMDDSHYR','5NQVQYFA82D4ZQ',NULL,'conquer',-4,'From the book');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('18ba8f367fe79035d8a3b608dbc33ef97a3f24a02c4a993d410cd1e7c0736d02','7JYX4QNMDDSHYR','2026-12-30 07:58:51.567180');
INSERT INTO "tokens" VALUES('29e22d0c6715bdcb8f293035f9c19331b888d1ca4cb6e2d60ca7ae677f2c3813','5NQVQYFA82D4ZQ','2026-12-30 07:58:51.574193');
INSERT INTO "tokens" VALUES('b000e9ba354b324f1ce4e0a9a8e1432571a455bfe52de1677b6612a72c35a00c','7JYX4QNMDDSHYR','2026-12-30 07:58:51.579514');
INSERT INTO "tokens" VALUES('80b0af1ede8fe217440d427f0788c825c7f2bbbf387266e4892fad8947ebd1b8','7JYX4QNMDDSHYR','2026-12-30 07:58:53.304433');
INSERT INTO "tokens" VALUES('0bb1fdb6c254b40a068106c161f286dc188a684820e3b44aa37c7c3b5330b4b7','YTCH67YHDYFWP4','2026-12-30 07:58:53.733685');
INSERT INTO "tokens" VALUES('d96b45088135ddbcf69e498b84924ca081e52cdbc8a53910f8e05f5e6e98dbd6','0ZW8TY2NYTG67N','2026-12-30 07:58:53.829879');
CREATE TABLE tournament_stages (
	tournament_id TEXT NOT NULL, 
	stage SMALLINT NOT NULL, 
	sitting_out JSON NOT NULL, 
	seated_at DATETIME NOT NULL, 
	CONSTRAINT pk_tournament_stages PRIMARY KEY (tournament_id, stage), 
	CONSTRAINT fk_tournament_stages_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_stages" VALUES('T',1,'[]','2026-12-30 07:58:53.424742');
CREATE TABLE tournament_tables (
	tournament_id TEXT NOT NULL, 
	stage SMALLINT NOT NULL, 
	number SMALLINT NOT NULL, 
	room_id INTEGER NOT NULL, 
	players JSON NOT NULL, 
	real_cards BOOLEAN NOT NULL, 
	is_ended BOOLEAN NOT NULL, 
	CONSTRAINT pk_tournament_tables PRIMARY KEY (tournament_id, stage, number), 
	CONSTRAINT fk_tournament_tables_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_tournament_tables_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_tables" VALUES('T',1,1,3,'[]',0,1);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	format TEXT NOT NULL, 
	table_size SMALLINT NOT NULL, 
	stage_count SMALLINT, 
	real_cards BOOLEAN NOT NULL, 
	organiser TEXT NOT NULL, 
	entrants JSON NOT NULL, 
	settings JSON, 
	"plan" JSON NOT NULL, 
	acts JSON NOT NULL, 
	revision INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	changed_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	champions JSON, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "tournaments" VALUES('T',3,1,'league',4,3,0,'7JYX4QNMDDSHYR','[]',NULL,'[]','[]',1,'2026-12-30 07:58:53.424742','2026-12-30 07:58:53.424742','2026-12-30 07:58:53.424742',NULL);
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
CREATE INDEX ix_nights_changed_at ON nights (changed_at);
CREATE INDEX ix_nights_remind_at ON nights (remind_at);
CREATE INDEX ix_tournaments_changed_at ON tournaments (changed_at);
CREATE UNIQUE INDEX ix_tournaments_room_id_number ON tournaments (room_id, number);
CREATE INDEX ix_tournament_tables_room_id ON tournament_tables (room_id);
CREATE INDEX ix_rooms_parent_id ON rooms (parent_id);
COMMIT;
