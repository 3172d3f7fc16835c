BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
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
INSERT INTO "chat_lines" VALUES(3,1,'G0SKZ5PBCVEVJQ','Ẹ káàbọ̀',NULL,'2026-12-30 08:08:05.589229');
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
INSERT INTO "friends" VALUES('3YRCH3AR3AG78D','G0SKZ5PBCVEVJQ','2026-12-30 08:08:02.629522','ada');
INSERT INTO "friends" VALUES('3YRCH3AR3AG78D','RP5FVDZCQH4MGS','2026-12-30 08:08:02.629522','olaoluwa');
INSERT INTO "friends" VALUES('G0SKZ5PBCVEVJQ','3YRCH3AR3AG78D','2026-12-30 08:08:02.629522',NULL);
INSERT INTO "friends" VALUES('G0SKZ5PBCVEVJQ','RP5FVDZCQH4MGS','2026-12-30 08:08:05.719153','olaoluwa');
INSERT INTO "friends" VALUES('RP5FVDZCQH4MGS','3YRCH3AR3AG78D','2026-12-30 08:08:02.629522',NULL);
INSERT INTO "friends" VALUES('RP5FVDZCQH4MGS','G0SKZ5PBCVEVJQ','2026-12-30 08:08:05.719153','ada');
INSERT INTO "friends" VALUES('G0SKZ5PBCVEVJQ','VRSGD5XDM2JZ1A','2026-12-30 08:08:05.001995','iya');
INSERT INTO "friends" VALUES('VRSGD5XDM2JZ1A','G0SKZ5PBCVEVJQ','2026-12-30 08:08:05.001995','ada');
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
INSERT INTO "journal" VALUES(1,2,2,'{"type":"cut","at":25}',0,2);
INSERT INTO "journal" VALUES(1,3,1,'{"type":"trail","card":"2H"}',0,4);
INSERT INTO "journal" VALUES(1,4,2,'{"type":"capture","card":"JC","cards":["JD"]}',0,1);
INSERT INTO "journal" VALUES(1,5,0,'{"type":"capture","card":"QH","cards":["QD"]}',0,2);
INSERT INTO "journal" VALUES(1,6,1,'{"type":"trail","card":"AD"}',0,4);
INSERT INTO "journal" VALUES(1,7,2,'{"type":"capture","card":"3D","cards":["2H","AD"]}',0,1);
INSERT INTO "journal" VALUES(1,8,0,'{"type":"trail","card":"3H"}',0,2);
INSERT INTO "journal" VALUES(1,9,1,'{"type":"trail","card":"5S"}',0,4);
INSERT INTO "journal" VALUES(1,10,2,'{"type":"capture","card":"8S","cards":["3H","5S"]}',0,1);
INSERT INTO "journal" VALUES(1,11,0,'{"type":"trail","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(1,12,1,'{"type":"trail","card":"6H"}',0,4);
INSERT INTO "journal" VALUES(1,13,2,'{"type":"capture","card":"9H","cards":["9D"]}',0,1);
INSERT INTO "journal" VALUES(1,14,0,'{"type":"capture","card":"XX","cards":["KD","4S","6H"]}',0,2);
INSERT INTO "journal" VALUES(1,15,1,'{"type":"trail","card":"AS"}',0,4);
INSERT INTO "journal" VALUES(1,16,2,'{"type":"build","card":"8D","cards":["AS"]}',0,1);
INSERT INTO "journal" VALUES(1,17,0,'{"type":"trail","card":"7D"}',0,2);
INSERT INTO "journal" VALUES(1,18,1,'{"type":"trail","card":"JS"}',0,4);
INSERT INTO "journal" VALUES(1,19,2,'{"type":"capture","card":"9S","cards":["8D","AS"]}',0,1);
INSERT INTO "journal" VALUES(1,20,0,'{"type":"capture","card":"7S","cards":["7D"]}',0,2);
INSERT INTO "journal" VALUES(1,21,1,'{"type":"trail","card":"4C"}',0,4);
INSERT INTO "journal" VALUES(1,22,2,'{"type":"trail","card":"5C"}',0,1);
INSERT INTO "journal" VALUES(1,23,0,'{"type":"capture","card":"4D","cards":["4C"]}',0,2);
INSERT INTO "journal" VALUES(1,24,1,'{"type":"trail","card":"TH"}',0,4);
INSERT INTO "journal" VALUES(1,25,2,'{"type":"capture","card":"TS","cards":["TH"]}',0,1);
INSERT INTO "journal" VALUES(1,26,0,'{"type":"trail","card":"QC"}',0,2);
INSERT INTO "journal" VALUES(1,27,1,'{"type":"capture","card":"QS","cards":["QC"]}',0,4);
INSERT INTO "journal" VALUES(1,28,2,'{"type":"trail","card":"KC"}',0,1);
INSERT INTO "journal" VALUES(1,29,0,'{"type":"trail","card":"AH"}',0,2);
INSERT INTO "journal" VALUES(1,30,1,'{"type":"capture","card":"KH","cards":["KC"]}',0,4);
INSERT INTO "journal" VALUES(1,31,2,'{"type":"capture","card":"6C","cards":["5C","AH"]}',0,1);
INSERT INTO "journal" VALUES(1,32,0,'{"type":"trail","card":"AC"}',0,2);
INSERT INTO "journal" VALUES(1,33,1,'{"type":"trail","card":"4H"}',0,4);
INSERT INTO "journal" VALUES(1,34,2,'{"type":"trail","card":"2D"}',0,1);
INSERT INTO "journal" VALUES(1,35,0,'{"type":"trail","card":"9C"}',0,2);
INSERT INTO "journal" VALUES(1,36,1,'{"type":"capture","card":"TC","cards":["AC","9C"]}',0,4);
INSERT INTO "journal" VALUES(1,37,2,'{"type":"trail","card":"8C"}',0,1);
INSERT INTO "journal" VALUES(1,38,0,'{"type":"capture","card":"XX","cards":["JS","4H","2D","8C"]}',0,2);
INSERT INTO "journal" VALUES(1,39,1,'{"type":"trail","card":"3S"}',0,4);
INSERT INTO "journal" VALUES(1,40,2,'{"type":"build","card":"2S","cards":["3S"]}',0,1);
INSERT INTO "journal" VALUES(1,41,0,'{"type":"capture","card":"5D","cards":["2S","3S"]}',0,2);
INSERT INTO "journal" VALUES(1,42,1,'{"type":"trail","card":"JH"}',0,4);
INSERT INTO "journal" VALUES(1,43,2,'{"type":"trail","card":"5H"}',0,1);
INSERT INTO "journal" VALUES(1,44,0,'{"type":"trail","card":"6S"}',0,2);
INSERT INTO "journal" VALUES(1,45,1,'{"type":"trail","card":"KS"}',0,4);
INSERT INTO "journal" VALUES(1,46,2,'{"type":"capture","card":"6D","cards":["6S"]}',0,1);
INSERT INTO "journal" VALUES(1,47,0,'{"type":"trail","card":"7C"}',0,2);
INSERT INTO "journal" VALUES(1,48,1,'{"type":"trail","card":"TD"}',0,4);
INSERT INTO "journal" VALUES(1,49,2,'{"type":"capture","card":"7H","cards":["7C"]}',0,1);
INSERT INTO "journal" VALUES(1,50,0,'{"type":"trail","card":"8H"}',0,0);
INSERT INTO "journal" VALUES(2,2,0,'{"type":"cut","at":25}',0,1);
INSERT INTO "journal" VALUES(2,3,0,'{"type":"capture","card":"KS","cards":["KD"]}',0,2);
INSERT INTO "journal" VALUES(2,4,1,'{"type":"capture","card":"9S","cards":["9D"]}',0,1);
INSERT INTO "journal" VALUES(2,5,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(3,2,1,'{"type":"cut","at":50}',0,2);
INSERT INTO "journal" VALUES(3,3,1,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"keep"}',0,1);
INSERT INTO "journal" VALUES(3,6,0,'{"type":"discard","card":"2C"}',0,2);
INSERT INTO "journal" VALUES(3,7,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,8,1,'{"type":"discard","card":"AS"}',0,1);
INSERT INTO "journal" VALUES(3,9,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,10,0,'{"type":"discard","card":"4S"}',0,2);
INSERT INTO "journal" VALUES(3,11,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,12,1,'{"type":"discard","card":"2H"}',0,1);
INSERT INTO "journal" VALUES(3,13,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,14,0,'{"type":"go_out","discard":"5D","tricks":[["TS","JS","QS"]],"lay_offs":[],"pairs":[["JH","JD"],["9D","9H"],["KH","KD"],["TD","TH"],["9S","7S"]]}',0,0);
INSERT INTO "journal" VALUES(3,16,0,'{"type":"cut","at":27}',0,1);
INSERT INTO "journal" VALUES(3,17,0,'{"type":"call","call":"opposite"}',0,3);
INSERT INTO "journal" VALUES(3,18,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,19,1,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,20,1,'{"type":"meld","tricks":[["JD","QD","KD"],["6H","XX=7H","7H=8H","9H"]]}',0,2);
INSERT INTO "journal" VALUES(3,21,1,'{"type":"discard","card":"9D"}',0,1);
INSERT INTO "journal" VALUES(4,2,1,'{"type":"cut","at":25}',0,2);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	room_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, practice BOOLEAN DEFAULT 0 NOT NULL, stale BOOLEAN DEFAULT 0 NOT NULL, real_cards BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "matches" VALUES('PYP5C7HVT70MNZKW',1,'elewenjewe','finished','2026-12-30 08:08:02.629522','2026-12-30 08:08:03.071901',0,0,0);
INSERT INTO "matches" VALUES('XJYFMW3YNMA053G1',2,'elewenjewe','abandoned','2026-12-30 08:08:04.941259','2026-12-30 08:08:05.099935',1,0,0);
INSERT INTO "matches" VALUES('YKW3J02QSXVMSWWJ',2,'elewenjewe','finished','2026-12-30 08:08:05.001995','2026-12-30 08:08:05.001995',0,0,1);
INSERT INTO "matches" VALUES('K9C5NP7N0FES3ZFJ',3,'conquer','finished','2026-12-30 08:08:05.248917','2026-12-30 08:08:05.505545',0,0,0);
INSERT INTO "matches" VALUES('307NR9MRQ97CG0RX',4,'elewenjewe','playing','2026-12-30 08:08:05.682345',NULL,0,0,0);
INSERT INTO "matches" VALUES('5NJYZ40CNW2W8KDS',3,'conquer','playing','2026-12-30 08:08:05.719153',NULL,0,0,0);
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
INSERT INTO "meetings" VALUES('3YRCH3AR3AG78D','G0SKZ5PBCVEVJQ','2026-12-30 08:08:02.629522','PYP5C7HVT70MNZKW','elewenjewe',1,0,15);
INSERT INTO "meetings" VALUES('3YRCH3AR3AG78D','RP5FVDZCQH4MGS','2026-12-30 08:08:02.629522','PYP5C7HVT70MNZKW','elewenjewe',1,0,4);
INSERT INTO "meetings" VALUES('G0SKZ5PBCVEVJQ','3YRCH3AR3AG78D','2026-12-30 08:08:02.629522','PYP5C7HVT70MNZKW','elewenjewe',1,0,-15);
INSERT INTO "meetings" VALUES('G0SKZ5PBCVEVJQ','RP5FVDZCQH4MGS','2026-12-30 08:08:02.629522','PYP5C7HVT70MNZKW','elewenjewe',1,0,-11);
INSERT INTO "meetings" VALUES('G0SKZ5PBCVEVJQ','RP5FVDZCQH4MGS','2026-12-30 08:08:05.248917','K9C5NP7N0FES3ZFJ','conquer',3,0,4);
INSERT INTO "meetings" VALUES('G0SKZ5PBCVEVJQ','RP5FVDZCQH4MGS','2026-12-30 08:08:05.682345','307NR9MRQ97CG0RX','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('G0SKZ5PBCVEVJQ','RP5FVDZCQH4MGS','2026-12-30 08:08:05.719153','5NJYZ40CNW2W8KDS','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('G0SKZ5PBCVEVJQ','VRSGD5XDM2JZ1A','2026-12-30 08:08:05.001995','YKW3J02QSXVMSWWJ','elewenjewe',2,0,-21);
INSERT INTO "meetings" VALUES('RP5FVDZCQH4MGS','3YRCH3AR3AG78D','2026-12-30 08:08:02.629522','PYP5C7HVT70MNZKW','elewenjewe',1,0,-4);
INSERT INTO "meetings" VALUES('RP5FVDZCQH4MGS','G0SKZ5PBCVEVJQ','2026-12-30 08:08:02.629522','PYP5C7HVT70MNZKW','elewenjewe',1,0,11);
INSERT INTO "meetings" VALUES('RP5FVDZCQH4MGS','G0SKZ5PBCVEVJQ','2026-12-30 08:08:05.248917','K9C5NP7N0FES3ZFJ','conquer',3,0,-4);
INSERT INTO "meetings" VALUES('RP5FVDZCQH4MGS','G0SKZ5PBCVEVJQ','2026-12-30 08:08:05.682345','307NR9MRQ97CG0RX','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('RP5FVDZCQH4MGS','G0SKZ5PBCVEVJQ','2026-12-30 08:08:05.719153','5NJYZ40CNW2W8KDS','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('VRSGD5XDM2JZ1A','G0SKZ5PBCVEVJQ','2026-12-30 08:08:05.001995','YKW3J02QSXVMSWWJ','elewenjewe',2,0,21);
CREATE TABLE night_answers (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	night_at DATETIME NOT NULL, 
	CONSTRAINT pk_night_answers PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_night_answers_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "night_answers" VALUES(3,'G0SKZ5PBCVEVJQ','2026-12-30 08:08:05.128388');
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
INSERT INTO "nights" VALUES(3,'2027-03-02T19:30','Africa/Lagos',1,NULL,1,'2026-12-30 08:08:05.128388');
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
INSERT INTO "parts" VALUES('PYP5C7HVT70MNZKW','PYP5C7HVT70MNZKW','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'607B86A7F1C71FC5085BEC87A9C8A8226F74335F4003590131E59BB5D5405FC0',NULL,1,1,50,4,'2026-12-30 08:08:02.629522','2026-12-30 08:08:03.071809');
INSERT INTO "parts" VALUES('XJYFMW3YNMA053G1','XJYFMW3YNMA053G1','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'FEFEA41A9FF800A76735D7873113E1020122CFC950B6941B6EF55F160A1CE8B3',NULL,2,1,6,1,'2026-12-30 08:08:04.941259','2026-12-30 08:08:05.099767');
INSERT INTO "parts" VALUES('YKW3J02QSXVMSWWJ','YKW3J02QSXVMSWWJ','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'',NULL,2,0,0,0,'2026-12-30 08:08:05.001995','2026-12-30 08:08:05.001995');
INSERT INTO "parts" VALUES('K9C5NP7N0FES3ZFJ','K9C5NP7N0FES3ZFJ','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'0668708FDD50A6568B82D2A5858342DD8106F27A3D8575CE0C3A012A54794251',NULL,3,1,14,2,'2026-12-30 08:08:05.248917','2026-12-30 08:08:05.505430');
INSERT INTO "parts" VALUES('307NR9MRQ97CG0RX','307NR9MRQ97CG0RX','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'45035E5B26F0B94B03124C9EE16B1A39B7C17C713046D62F8041892198A70153',NULL,4,1,NULL,2,'2026-12-30 08:08:05.682345',NULL);
INSERT INTO "parts" VALUES('5NJYZ40CNW2W8KDS','5NJYZ40CNW2W8KDS','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'B4A9C925F02F22533E3BAA1585AA77EFF97BBA71D20CEF4EF3F3516FFEEFDBFF',NULL,3,15,NULL,1,'2026-12-30 08:08:05.719153',NULL);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('77fa9079b9479cccc4cc7357237ec819efa2bcd81ee73800464aa892ad0da4c3','G0SKZ5PBCVEVJQ','recovery',NULL,NULL);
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
INSERT INTO "players" VALUES('G0SKZ5PBCVEVJQ','Ada','ada','2026-12-30 08:08:02.341814','2026-12-30 08:08:05.802031',NULL,3,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('RP5FVDZCQH4MGS','Ọláolúwa','olaoluwa','2026-12-30 08:08:02.357777',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('FX8SVMJWZY956F',NULL,NULL,'2026-12-30 08:08:02.368693','2026-12-30 08:08:04.747098','G0SKZ5PBCVEVJQ',NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('3YRCH3AR3AG78D',NULL,NULL,'2026-12-30 08:08:02.379909','2026-12-30 08:08:04.671291',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('VRSGD5XDM2JZ1A','Ìyá','iya','2026-12-30 08:08:04.989494',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('QN5K2E2Z2A5VN0','Latecomer','latecomer','2026-12-30 08:08:05.734992',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('G3BA3KN7CW1DTM','Pest','pest','2026-12-30 08:08:05.837246','2026-12-30 08:08:06.231219',NULL,NULL,NULL,1,'2026-12-30 08:08:06.231226',NULL);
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
INSERT INTO "push_subscriptions" VALUES('a481d761ba0947b3482461a77bf0f7cc4ea7b1d252173fa5d571b0ff995ebac7','https://push.invalid/1','key','secret','en','localhost','2026-12-30 08:08:02.345075');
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
INSERT INTO "puzzle_results" VALUES('G0SKZ5PBCVEVJQ','P',1,'','solved','2026-12-30 08:08:02.345075');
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
INSERT INTO "receipts" VALUES(1,0,'6522ffb550961980 32059653627d37ef','2026-12-30 08:08:02.585967');
INSERT INTO "receipts" VALUES(1,1,'48770fadd8bb7cd7 32059653627d37ef','2026-12-30 08:08:02.599573');
INSERT INTO "receipts" VALUES(1,2,'6522ffb550961980 0638677847541f6d','2026-12-30 08:08:02.612707');
INSERT INTO "receipts" VALUES(1,3,'48770fadd8bb7cd7 0638677847541f6d','2026-12-30 08:08:02.618301');
INSERT INTO "receipts" VALUES(1,4,'cf561dbbdb416d8a adf8fb34e87129fc','2026-12-30 08:08:02.630371');
INSERT INTO "receipts" VALUES(1,5,'48770fadd8bb7cd7 290ea7a595cb220e','2026-12-30 08:08:02.693404');
INSERT INTO "receipts" VALUES(2,0,'1a69d0ff44613669 53ae442a21984d73','2026-12-30 08:08:04.935760');
INSERT INTO "receipts" VALUES(2,1,'1a69d0ff44613669 c40412daf8dcc384','2026-12-30 08:08:04.942323');
INSERT INTO "receipts" VALUES(2,2,'1a69d0ff44613669 9a52c726350446c7','2026-12-30 08:08:04.977955');
INSERT INTO "receipts" VALUES(2,3,'1a69d0ff44613669 da1912fc511cdb4a','2026-12-30 08:08:05.099982');
INSERT INTO "receipts" VALUES(3,0,'cf561dbbdb416d8a 32059653627d37ef','2026-12-30 08:08:05.223081');
INSERT INTO "receipts" VALUES(3,1,'cf561dbbdb416d8a 0638677847541f6d','2026-12-30 08:08:05.233034');
INSERT INTO "receipts" VALUES(3,2,'1a69d0ff44613669 adf8fb34e87129fc','2026-12-30 08:08:05.249595');
INSERT INTO "receipts" VALUES(3,3,'1a69d0ff44613669 5b5c49e8334c9509','2026-12-30 08:08:05.530784');
INSERT INTO "receipts" VALUES(3,4,'1a69d0ff44613669 59546d5277692e53','2026-12-30 08:08:05.536356');
INSERT INTO "receipts" VALUES(3,5,'1a69d0ff44613669 4c628a24cf4bc961','2026-12-30 08:08:05.589353');
INSERT INTO "receipts" VALUES(4,0,'cf561dbbdb416d8a 32059653627d37ef','2026-12-30 08:08:05.664968');
INSERT INTO "receipts" VALUES(4,1,'cf561dbbdb416d8a 0638677847541f6d','2026-12-30 08:08:05.673337');
INSERT INTO "receipts" VALUES(4,2,'1a69d0ff44613669 adf8fb34e87129fc','2026-12-30 08:08:05.683074');
INSERT INTO "receipts" VALUES(3,6,'cf561dbbdb416d8a 0e989c72933ec748','2026-12-30 08:08:05.708384');
INSERT INTO "receipts" VALUES(3,7,'1a69d0ff44613669 fbefd0a236f0a338','2026-12-30 08:08:05.719833');
INSERT INTO "receipts" VALUES(3,8,'bef0ccd40ca49b40 a9e511b54aea269c','2026-12-30 08:08:05.749365');
INSERT INTO "receipts" VALUES(3,9,'1a69d0ff44613669 4abde49c16b0c19b','2026-12-30 08:08:06.315918');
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
INSERT INTO "reminder_choices" VALUES('G0SKZ5PBCVEVJQ',3,1,1,0);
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
INSERT INTO "results" VALUES('PYP5C7HVT70MNZKW',0,'3YRCH3AR3AG78D','3YRCH3AR3AG78D',NULL,1,'elewenjewe',0,'2026-12-30 08:08:02.629522','2026-12-30 08:08:03.071901','won',22,0);
INSERT INTO "results" VALUES('PYP5C7HVT70MNZKW',1,'RP5FVDZCQH4MGS','RP5FVDZCQH4MGS',NULL,1,'elewenjewe',0,'2026-12-30 08:08:02.629522','2026-12-30 08:08:03.071901','lost',18,0);
INSERT INTO "results" VALUES('PYP5C7HVT70MNZKW',2,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',NULL,1,'elewenjewe',0,'2026-12-30 08:08:02.629522','2026-12-30 08:08:03.071901','lost',7,0);
INSERT INTO "results" VALUES('YKW3J02QSXVMSWWJ',0,'VRSGD5XDM2JZ1A','VRSGD5XDM2JZ1A',NULL,2,'elewenjewe',0,'2026-12-30 08:08:05.001995','2026-12-30 08:08:05.001995','won',30,0);
INSERT INTO "results" VALUES('YKW3J02QSXVMSWWJ',1,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',NULL,2,'elewenjewe',0,'2026-12-30 08:08:05.001995','2026-12-30 08:08:05.001995','lost',9,0);
INSERT INTO "results" VALUES('XJYFMW3YNMA053G1',0,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',NULL,2,'elewenjewe',1,'2026-12-30 08:08:04.941259','2026-12-30 08:08:05.099935',NULL,NULL,NULL);
INSERT INTO "results" VALUES('XJYFMW3YNMA053G1',1,NULL,NULL,'easy',2,'elewenjewe',1,'2026-12-30 08:08:04.941259','2026-12-30 08:08:05.099935',NULL,NULL,NULL);
INSERT INTO "results" VALUES('K9C5NP7N0FES3ZFJ',0,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',NULL,3,'conquer',0,'2026-12-30 08:08:05.248917','2026-12-30 08:08:05.505545','won',2,1);
INSERT INTO "results" VALUES('K9C5NP7N0FES3ZFJ',1,'RP5FVDZCQH4MGS','RP5FVDZCQH4MGS',NULL,3,'conquer',0,'2026-12-30 08:08:05.248917','2026-12-30 08:08:05.505545','lost',-2,0);
INSERT INTO "results" VALUES('307NR9MRQ97CG0RX',0,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',NULL,4,'elewenjewe',0,'2026-12-30 08:08:05.682345',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('307NR9MRQ97CG0RX',1,'RP5FVDZCQH4MGS','RP5FVDZCQH4MGS',NULL,4,'elewenjewe',0,'2026-12-30 08:08:05.682345',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('5NJYZ40CNW2W8KDS',0,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',NULL,3,'conquer',0,'2026-12-30 08:08:05.719153',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('5NJYZ40CNW2W8KDS',1,'RP5FVDZCQH4MGS','RP5FVDZCQH4MGS',NULL,3,'conquer',0,'2026-12-30 08:08:05.719153',NULL,NULL,NULL,NULL);
CREATE TABLE reviews (
	part_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, edition SMALLINT DEFAULT '1' NOT NULL, player_id TEXT, made_at DATETIME, 
	CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat), 
	CONSTRAINT fk_reviews_part_id FOREIGN KEY(part_id) REFERENCES parts (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('PYP5C7HVT70MNZKW',1,0,'{"moves": [{"number": 28, "loss": 0.71, "better": {"type": "capture", "card": "XX", "cards": ["JS", "5C", "KC"]}, "why": {"code": "coach_missed_scoop", "message": "The \ud83c\udccf could have scooped J\u2660 5\u2663 K\u2663, instead of playing the A\u2665.", "params": {"card": "A\u2665", "other": "\ud83c\udccf", "cards": "J\u2660 5\u2663 K\u2663"}}}, {"number": 34, "loss": 1.31, "better": {"type": "capture", "card": "XX", "cards": ["JS", "AC", "4H", "2D"]}, "why": {"code": "coach_missed_scoop", "message": "The \ud83c\udccf could have scooped J\u2660 A\u2663 4\u2665 2\u2666, instead of playing the 9\u2663.", "params": {"card": "9\u2663", "other": "\ud83c\udccf", "cards": "J\u2660 A\u2663 4\u2665 2\u2666"}}}, {"number": 46, "loss": 0.79, "better": {"type": "trail", "card": "8H"}, "why": {"code": "coach_safer_trail", "message": "The 7\u2663 gave the others more to scoop than trailing the 8\u2665.", "params": {"card": "7\u2663", "other": "8\u2665"}}}], "fine": [{"number": 10, "gain": 1.96, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the 4\u2660 came to more.", "params": {"card": "4\u2660", "other": "\ud83c\udccf"}}}, {"number": 31, "gain": 4.74, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the A\u2663 came to more.", "params": {"card": "A\u2663", "other": "\ud83c\udccf"}}}]}',1,NULL,NULL);
CREATE TABLE "room_members" (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	colour SMALLINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	seen_at DATETIME NOT NULL, 
	connected BOOLEAN DEFAULT 0 NOT NULL, 
	missed_turns SMALLINT DEFAULT '0' NOT NULL, has_device BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_members_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_room_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "room_members" VALUES(1,'RP5FVDZCQH4MGS',0,'2026-12-30 08:08:02.451066','2026-12-30 08:08:03.081927',0,0,1);
INSERT INTO "room_members" VALUES(1,'G0SKZ5PBCVEVJQ',1,'2026-12-30 08:08:02.532035','2026-12-30 08:08:03.130155',0,0,1);
INSERT INTO "room_members" VALUES(1,'3YRCH3AR3AG78D',2,'2026-12-30 08:08:02.572561','2026-12-30 08:08:05.403809',0,0,1);
INSERT INTO "room_members" VALUES(2,'G0SKZ5PBCVEVJQ',0,'2026-12-30 08:08:04.904510','2026-12-30 08:08:04.935951',1,0,1);
INSERT INTO "room_members" VALUES(2,'VRSGD5XDM2JZ1A',1,'2026-12-30 08:08:04.989494','2026-12-30 08:08:04.989494',0,0,0);
INSERT INTO "room_members" VALUES(3,'G0SKZ5PBCVEVJQ',0,'2026-12-30 08:08:05.128388','2026-12-30 08:08:05.205696',1,0,1);
INSERT INTO "room_members" VALUES(3,'RP5FVDZCQH4MGS',1,'2026-12-30 08:08:05.205505','2026-12-30 08:08:05.205708',1,0,1);
INSERT INTO "room_members" VALUES(4,'G0SKZ5PBCVEVJQ',0,'2026-12-30 08:08:05.615031','2026-12-30 08:08:05.705997',0,0,1);
INSERT INTO "room_members" VALUES(4,'RP5FVDZCQH4MGS',1,'2026-12-30 08:08:05.648010','2026-12-30 08:08:05.711517',0,0,1);
INSERT INTO "room_members" VALUES(3,'QN5K2E2Z2A5VN0',2,'2026-12-30 08:08:05.743399','2026-12-30 08:08:05.743595',1,0,1);
INSERT INTO "room_members" VALUES(5,'G3BA3KN7CW1DTM',0,'2026-12-30 08:08:05.846684','2026-12-30 08:08:05.846684',0,0,1);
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
INSERT INTO "rooms" VALUES(1,'4MX367YNXGQP',1,'2026-12-30 08:08:02.464623','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "RP5FVDZCQH4MGS", "bot": null, "character": 0, "ready": false}, {"player_id": "G0SKZ5PBCVEVJQ", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "normal", "character": 2, "ready": false}, null, null], "queue": [], "leaving": [], "arrivals": ["RP5FVDZCQH4MGS", "G0SKZ5PBCVEVJQ"]}, "roles": {"host": "RP5FVDZCQH4MGS", "owner": "RP5FVDZCQH4MGS", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": null}','PYP5C7HVT70MNZKW','2026-12-30 08:08:02.451066','2026-12-30 08:08:05.387736',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'YFWTJD8PZ0MF',1,'2026-12-30 08:08:04.923449','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "G0SKZ5PBCVEVJQ", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "easy", "character": 1, "ready": false}, null, null, null], "queue": [], "leaving": [], "arrivals": ["G0SKZ5PBCVEVJQ"]}, "roles": {"host": "G0SKZ5PBCVEVJQ", "owner": "G0SKZ5PBCVEVJQ", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": {"match_id": "YKW3J02QSXVMSWWJ", "is_ended": false}}','XJYFMW3YNMA053G1','2026-12-30 08:08:04.904510','2026-12-30 08:08:05.100131',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'FQ20JCMT3T82',1,'2026-12-30 08:08:05.158534','{"settings": {"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": "Friday", "open_table": true, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "G0SKZ5PBCVEVJQ", "bot": null, "character": 0, "ready": false}, {"player_id": "RP5FVDZCQH4MGS", "bot": null, "character": 0, "ready": false}], "queue": ["QN5K2E2Z2A5VN0"], "leaving": [], "arrivals": ["G0SKZ5PBCVEVJQ", "RP5FVDZCQH4MGS"]}, "roles": {"host": "G0SKZ5PBCVEVJQ", "owner": "G0SKZ5PBCVEVJQ", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": true, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": null}','5NJYZ40CNW2W8KDS','2026-12-30 08:08:05.128388','2026-12-30 08:08:06.316087','Friday','friday',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(4,'E8KJPA1KGGHG',1,'2026-12-30 08:08:05.625757','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 259200, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "G0SKZ5PBCVEVJQ", "bot": null, "character": 0, "ready": false}, {"player_id": "RP5FVDZCQH4MGS", "bot": null, "character": 0, "ready": false}], "queue": [], "leaving": [], "arrivals": ["G0SKZ5PBCVEVJQ", "RP5FVDZCQH4MGS"]}, "roles": {"host": "G0SKZ5PBCVEVJQ", "owner": "G0SKZ5PBCVEVJQ", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": {"wait": "307NR9MRQ97CG0RX 1 RP5FVDZCQH4MGS", "due_at": "2027-01-02T08:08:05.697227Z", "paused_at": null, "is_warned": false, "is_missed": false}, "wake_at": "2027-01-01T20:08:05.697227Z"}, "interval": null, "pad": null}','307NR9MRQ97CG0RX','2026-12-30 08:08:05.615031','2026-12-30 08:08:05.697354',NULL,NULL,'2027-01-01 20:08:05.697227',NULL,NULL);
INSERT INTO "rooms" VALUES(5,'18RMC806VMP6',1,'2026-12-30 08:08:06.145662','{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "G3BA3KN7CW1DTM", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "G3BA3KN7CW1DTM", "owner": "G3BA3KN7CW1DTM", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": null}',NULL,'2026-12-30 08:08:05.846684','2026-12-30 08:08:05.846684',NULL,NULL,NULL,'2026-12-30 08:08:06.145662',NULL);
CREATE TABLE rounds (
	match_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	part_id TEXT NOT NULL, 
	last_seq BIGINT NOT NULL, 
	is_double BOOLEAN NOT NULL, 
	room_id INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	sitting INTEGER NOT NULL, 
	ended_at DATETIME NOT NULL, struck BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (match_id, round), 
	CONSTRAINT fk_rounds_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "rounds" VALUES('PYP5C7HVT70MNZKW',1,'PYP5C7HVT70MNZKW',50,0,1,1,1,'2026-12-30 08:08:03.071724',0);
INSERT INTO "rounds" VALUES('YKW3J02QSXVMSWWJ',1,'YKW3J02QSXVMSWWJ',1,0,2,1,1,'2026-12-30 08:08:05.001995',1);
INSERT INTO "rounds" VALUES('YKW3J02QSXVMSWWJ',2,'YKW3J02QSXVMSWWJ',1,0,2,1,1,'2026-12-30 08:08:05.001995',0);
INSERT INTO "rounds" VALUES('K9C5NP7N0FES3ZFJ',1,'K9C5NP7N0FES3ZFJ',14,1,3,1,1,'2026-12-30 08:08:05.505307',0);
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
INSERT INTO "scores" VALUES('PYP5C7HVT70MNZKW',1,0,'RP5FVDZCQH4MGS',18,0);
INSERT INTO "scores" VALUES('PYP5C7HVT70MNZKW',1,1,'FX8SVMJWZY956F',7,0);
INSERT INTO "scores" VALUES('PYP5C7HVT70MNZKW',1,2,'3YRCH3AR3AG78D',22,0);
INSERT INTO "scores" VALUES('YKW3J02QSXVMSWWJ',1,0,'VRSGD5XDM2JZ1A',9,0);
INSERT INTO "scores" VALUES('YKW3J02QSXVMSWWJ',1,1,'G0SKZ5PBCVEVJQ',30,0);
INSERT INTO "scores" VALUES('YKW3J02QSXVMSWWJ',2,0,'VRSGD5XDM2JZ1A',30,0);
INSERT INTO "scores" VALUES('YKW3J02QSXVMSWWJ',2,1,'G0SKZ5PBCVEVJQ',9,0);
INSERT INTO "scores" VALUES('K9C5NP7N0FES3ZFJ',1,0,'G0SKZ5PBCVEVJQ',2,0);
INSERT INTO "scores" VALUES('K9C5NP7N0FES3ZFJ',1,1,'RP5FVDZCQH4MGS',-2,0);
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
INSERT INTO "seatings" VALUES('PYP5C7HVT70MNZKW',0,0,'RP5FVDZCQH4MGS','RP5FVDZCQH4MGS',0,NULL);
INSERT INTO "seatings" VALUES('PYP5C7HVT70MNZKW',1,1,'FX8SVMJWZY956F','FX8SVMJWZY956F',0,NULL);
INSERT INTO "seatings" VALUES('PYP5C7HVT70MNZKW',2,2,'3YRCH3AR3AG78D','3YRCH3AR3AG78D',0,NULL);
INSERT INTO "seatings" VALUES('PYP5C7HVT70MNZKW',3,2,'normal/2','normal/2',1,2);
INSERT INTO "seatings" VALUES('XJYFMW3YNMA053G1',0,0,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',0,NULL);
INSERT INTO "seatings" VALUES('XJYFMW3YNMA053G1',1,1,'easy/1','easy/1',0,NULL);
INSERT INTO "seatings" VALUES('YKW3J02QSXVMSWWJ',0,0,'VRSGD5XDM2JZ1A','VRSGD5XDM2JZ1A',0,NULL);
INSERT INTO "seatings" VALUES('YKW3J02QSXVMSWWJ',1,1,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',0,NULL);
INSERT INTO "seatings" VALUES('K9C5NP7N0FES3ZFJ',0,0,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',0,NULL);
INSERT INTO "seatings" VALUES('K9C5NP7N0FES3ZFJ',1,1,'RP5FVDZCQH4MGS','RP5FVDZCQH4MGS',0,NULL);
INSERT INTO "seatings" VALUES('307NR9MRQ97CG0RX',0,0,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',0,NULL);
INSERT INTO "seatings" VALUES('307NR9MRQ97CG0RX',1,1,'RP5FVDZCQH4MGS','RP5FVDZCQH4MGS',0,NULL);
INSERT INTO "seatings" VALUES('5NJYZ40CNW2W8KDS',0,0,'G0SKZ5PBCVEVJQ','G0SKZ5PBCVEVJQ',0,NULL);
INSERT INTO "seatings" VALUES('5NJYZ40CNW2W8KDS',1,1,'RP5FVDZCQH4MGS','RP5FVDZCQH4MGS',0,NULL);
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
INSERT INTO "sign_in_requests" VALUES('DD4CEHWHZVEWS0','a7dd535cdaeeb8fd76f45bbce587c619522bf40e063825a2d251b18d60712ba7','RP5FVDZCQH4MGS',3,834,'waiting','2026-12-30 08:08:05.808148');
CREATE TABLE site (
	id TEXT NOT NULL, 
	running_at DATETIME NOT NULL, 
	backed_up_at DATETIME, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('7cb8be35','2026-12-30 08:08:02.317029',NULL);
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
INSERT INTO "site_notices" VALUES('WDFHF7FYYFT0','Back at nine','2026-12-30 08:08:06.310921');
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
	note TEXT, match_id TEXT, round SMALLINT, struck_by TEXT, 
	CONSTRAINT pk_tally_entries PRIMARY KEY (room_id, "key"), 
	CONSTRAINT fk_tally_entries_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_tally_entries_entered_by FOREIGN KEY(entered_by) REFERENCES players (id), 
	CONSTRAINT fk_tally_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_tally_entries_former_id FOREIGN KEY(former_id) REFERENCES players (id)
);
INSERT INTO "tally_entries" VALUES(2,'YKW3J02QSXVMSWWJ','round',1,'2026-12-30 08:08:05.001995','G0SKZ5PBCVEVJQ',NULL,NULL,'elewenjewe',NULL,NULL,'YKW3J02QSXVMSWWJ',1,'G0SKZ5PBCVEVJQ');
INSERT INTO "tally_entries" VALUES(2,'MMR0K3RVQ9GFE8HV','round',1,'2026-12-30 08:08:05.045364','G0SKZ5PBCVEVJQ',NULL,NULL,'elewenjewe',NULL,NULL,'YKW3J02QSXVMSWWJ',2,NULL);
INSERT INTO "tally_entries" VALUES(3,'season','season',2,'2026-12-30 08:08:05.536324','G0SKZ5PBCVEVJQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'book','adjustment',2,'2026-12-30 08:08:05.565600','G0SKZ5PBCVEVJQ','RP5FVDZCQH4MGS',NULL,'conquer',-4,'From the book',NULL,NULL,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('a481d761ba0947b3482461a77bf0f7cc4ea7b1d252173fa5d571b0ff995ebac7','G0SKZ5PBCVEVJQ','2026-12-30 08:08:02.345075');
INSERT INTO "tokens" VALUES('42ee1e9feddae87da18855191dd637bf36524ac8c11571e2cf96cfcb95ce464f','RP5FVDZCQH4MGS','2026-12-30 08:08:02.360130');
INSERT INTO "tokens" VALUES('f831fd27f30ec51dad52218590529fef16b8873c9527f24a412cd8f9d2ceebc7','G0SKZ5PBCVEVJQ','2026-12-30 08:08:02.371378');
INSERT INTO "tokens" VALUES('581efca0f0f44fde3b47f2eabd1e9c5a4b13bff6b3387dae78154975fbac706b','G0SKZ5PBCVEVJQ','2026-12-30 08:08:04.778383');
INSERT INTO "tokens" VALUES('25bd445952fc9128c556eeaa7ed514a7849d71b134cb548c65121e1ed3443d7b','QN5K2E2Z2A5VN0','2026-12-30 08:08:05.735533');
INSERT INTO "tokens" VALUES('b7d9b355388a60810b2cdeec1cfc5fd1534d014ccfde0e0b7f6bc888604044e9','G3BA3KN7CW1DTM','2026-12-30 08:08:05.839726');
CREATE TABLE tournament_stages (
	tournament_id TEXT NOT NULL, 
	stage SMALLINT NOT NULL, 
	sitting_out JSON NOT NULL, 
	seated_at DATETIME NOT NULL, 
	CONSTRAINT pk_tournament_stages PRIMARY KEY (tournament_id, stage), 
	CONSTRAINT fk_tournament_stages_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_stages" VALUES('T',1,'[]','2026-12-30 08:08:05.128388');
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
INSERT INTO "tournaments" VALUES('T',3,1,'league',4,3,0,'G0SKZ5PBCVEVJQ','[]',NULL,'[]','[]',1,'2026-12-30 08:08:05.128388','2026-12-30 08:08:05.128388','2026-12-30 08:08:05.128388',NULL);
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
