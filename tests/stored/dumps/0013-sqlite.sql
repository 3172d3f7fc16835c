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
INSERT INTO "chat_lines" VALUES(3,1,'PHWH972AAWNFQM','Ẹ káàbọ̀',NULL,'2026-12-30 08:02:09.206651');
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
INSERT INTO "friends" VALUES('15NJCP3TQFFYVC','PHWH972AAWNFQM','2026-12-30 08:02:09.395489','ada');
INSERT INTO "friends" VALUES('15NJCP3TQFFYVC','SE976PWQGMQTSP','2026-12-30 08:02:04.397627',NULL);
INSERT INTO "friends" VALUES('PHWH972AAWNFQM','15NJCP3TQFFYVC','2026-12-30 08:02:09.395489','olaoluwa');
INSERT INTO "friends" VALUES('PHWH972AAWNFQM','SE976PWQGMQTSP','2026-12-30 08:02:04.397627',NULL);
INSERT INTO "friends" VALUES('SE976PWQGMQTSP','15NJCP3TQFFYVC','2026-12-30 08:02:04.397627','olaoluwa');
INSERT INTO "friends" VALUES('SE976PWQGMQTSP','PHWH972AAWNFQM','2026-12-30 08:02:04.397627','ada');
INSERT INTO "friends" VALUES('B6NAECE5ANF6B5','PHWH972AAWNFQM','2026-12-30 08:02:09.027582','ada');
INSERT INTO "friends" VALUES('PHWH972AAWNFQM','B6NAECE5ANF6B5','2026-12-30 08:02:09.027582','iya');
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
INSERT INTO "journal" VALUES(1,3,0,'{"type":"capture","card":"KH","cards":["KD"]}',0,2);
INSERT INTO "journal" VALUES(1,4,1,'{"type":"build","card":"AH","cards":["9D"]}',0,4);
INSERT INTO "journal" VALUES(1,5,2,'{"type":"capture","card":"TH","cards":["AH","9D"]}',0,1);
INSERT INTO "journal" VALUES(1,6,0,'{"type":"trail","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(1,7,1,'{"type":"build","card":"3H","cards":["2S"]}',0,4);
INSERT INTO "journal" VALUES(1,8,2,'{"type":"trail","card":"3D"}',0,1);
INSERT INTO "journal" VALUES(1,9,0,'{"type":"trail","card":"8H"}',0,2);
INSERT INTO "journal" VALUES(1,10,1,'{"type":"capture","card":"5H","cards":["3H","2S"]}',0,4);
INSERT INTO "journal" VALUES(1,11,2,'{"type":"trail","card":"4C"}',0,1);
INSERT INTO "journal" VALUES(1,12,0,'{"type":"trail","card":"9H"}',0,2);
INSERT INTO "journal" VALUES(1,13,1,'{"type":"trail","card":"TS"}',0,4);
INSERT INTO "journal" VALUES(1,14,2,'{"type":"capture","card":"XX","cards":["QD","JD","3D","8H","4C","9H","TS"]}',0,1);
INSERT INTO "journal" VALUES(1,15,0,'{"type":"trail","card":"JC"}',0,2);
INSERT INTO "journal" VALUES(1,16,1,'{"type":"capture","card":"JS","cards":["JC"]}',0,4);
INSERT INTO "journal" VALUES(1,17,2,'{"type":"trail","card":"5D"}',0,1);
INSERT INTO "journal" VALUES(1,18,0,'{"type":"trail","card":"KC"}',0,2);
INSERT INTO "journal" VALUES(1,19,1,'{"type":"build","card":"2H","cards":["5D"]}',0,4);
INSERT INTO "journal" VALUES(1,20,2,'{"type":"trail","card":"3C"}',0,1);
INSERT INTO "journal" VALUES(1,21,0,'{"type":"capture","card":"7H","cards":["2H","5D"]}',0,2);
INSERT INTO "journal" VALUES(1,22,1,'{"type":"trail","card":"AD"}',0,4);
INSERT INTO "journal" VALUES(1,23,2,'{"type":"trail","card":"QS"}',0,1);
INSERT INTO "journal" VALUES(1,24,0,'{"type":"trail","card":"6C"}',0,2);
INSERT INTO "journal" VALUES(1,25,1,'{"type":"capture","card":"7C","cards":["AD","6C"]}',0,4);
INSERT INTO "journal" VALUES(1,26,2,'{"type":"trail","card":"5S"}',0,1);
INSERT INTO "journal" VALUES(1,27,0,'{"type":"capture","card":"KS","cards":["KC"]}',0,2);
INSERT INTO "journal" VALUES(1,28,1,'{"type":"capture","card":"3S","cards":["3C"]}',0,4);
INSERT INTO "journal" VALUES(1,29,2,'{"type":"trail","card":"AS"}',0,1);
INSERT INTO "journal" VALUES(1,30,0,'{"type":"build","card":"4D","cards":["5S","AS"]}',0,2);
INSERT INTO "journal" VALUES(1,31,1,'{"type":"capture","card":"QC","cards":["QS"]}',0,4);
INSERT INTO "journal" VALUES(1,32,2,'{"type":"trail","card":"AC"}',0,1);
INSERT INTO "journal" VALUES(1,33,0,'{"type":"capture","card":"TD","cards":["4D","5S","AS"]}',0,2);
INSERT INTO "journal" VALUES(1,34,1,'{"type":"trail","card":"6S"}',0,4);
INSERT INTO "journal" VALUES(1,35,2,'{"type":"trail","card":"JH"}',0,1);
INSERT INTO "journal" VALUES(1,36,0,'{"type":"trail","card":"2C"}',0,2);
INSERT INTO "journal" VALUES(1,37,1,'{"type":"capture","card":"XX","cards":["AC","6S","JH","2C"]}',0,4);
INSERT INTO "journal" VALUES(1,38,2,'{"type":"trail","card":"4H"}',0,1);
INSERT INTO "journal" VALUES(1,39,0,'{"type":"build","card":"6H","cards":["4H"]}',0,2);
INSERT INTO "journal" VALUES(1,40,1,'{"type":"trail","card":"QH"}',0,4);
INSERT INTO "journal" VALUES(1,41,2,'{"type":"trail","card":"2D"}',0,1);
INSERT INTO "journal" VALUES(1,42,0,'{"type":"capture","card":"TC","cards":["6H","4H"]}',0,2);
INSERT INTO "journal" VALUES(1,43,1,'{"type":"build","card":"7S","cards":["2D"]}',0,4);
INSERT INTO "journal" VALUES(1,44,2,'{"type":"capture","card":"9S","cards":["7S","2D"]}',0,1);
INSERT INTO "journal" VALUES(1,45,0,'{"type":"trail","card":"7D"}',0,2);
INSERT INTO "journal" VALUES(1,46,1,'{"type":"trail","card":"8D"}',0,4);
INSERT INTO "journal" VALUES(1,47,2,'{"type":"capture","card":"8C","cards":["8D"]}',0,1);
INSERT INTO "journal" VALUES(1,48,0,'{"type":"trail","card":"8S"}',0,2);
INSERT INTO "journal" VALUES(1,49,1,'{"type":"trail","card":"9C"}',0,4);
INSERT INTO "journal" VALUES(1,50,2,'{"type":"trail","card":"6D"}',0,0);
INSERT INTO "journal" VALUES(2,2,0,'{"type":"cut","at":25}',0,1);
INSERT INTO "journal" VALUES(2,3,0,'{"type":"capture","card":"9H","cards":["9D"]}',0,2);
INSERT INTO "journal" VALUES(2,4,1,'{"type":"capture","card":"QS","cards":["QD"]}',0,1);
INSERT INTO "journal" VALUES(2,5,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(3,2,0,'{"type":"cut","at":50}',0,1);
INSERT INTO "journal" VALUES(3,3,0,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,6,1,'{"type":"discard","card":"2H"}',0,1);
INSERT INTO "journal" VALUES(3,7,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,8,0,'{"type":"discard","card":"2H"}',0,2);
INSERT INTO "journal" VALUES(3,9,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,10,1,'{"type":"discard","card":"TH"}',0,1);
INSERT INTO "journal" VALUES(3,11,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,12,0,'{"type":"discard","card":"2S"}',0,2);
INSERT INTO "journal" VALUES(3,13,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,14,1,'{"type":"discard","card":"QC"}',0,1);
INSERT INTO "journal" VALUES(3,15,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,16,0,'{"type":"discard","card":"KS"}',0,2);
INSERT INTO "journal" VALUES(3,17,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,18,1,'{"type":"discard","card":"4C"}',0,1);
INSERT INTO "journal" VALUES(3,19,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,20,0,'{"type":"discard","card":"XX"}',0,2);
INSERT INTO "journal" VALUES(3,21,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,22,1,'{"type":"discard","card":"8S"}',0,1);
INSERT INTO "journal" VALUES(3,23,0,'{"type":"take","tricks":[["4C","5C","6C"],["JC","JD","JH"]]}',0,1);
INSERT INTO "journal" VALUES(3,24,0,'{"type":"meld","tricks":[["3D","3H","3S"]]}',0,1);
INSERT INTO "journal" VALUES(3,25,0,'{"type":"meld","tricks":[["8D","8H","8S"]]}',0,1);
INSERT INTO "journal" VALUES(3,26,0,'{"type":"discard","card":"TH"}',0,2);
INSERT INTO "journal" VALUES(3,27,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,28,1,'{"type":"discard","card":"5C"}',0,1);
INSERT INTO "journal" VALUES(3,29,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,30,0,'{"type":"discard","card":"4D"}',0,2);
INSERT INTO "journal" VALUES(3,31,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,32,1,'{"type":"discard","card":"4H"}',0,1);
INSERT INTO "journal" VALUES(3,33,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,34,0,'{"type":"discard","card":"JD"}',0,2);
INSERT INTO "journal" VALUES(3,35,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,36,1,'{"type":"discard","card":"QH"}',0,1);
INSERT INTO "journal" VALUES(3,37,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,38,0,'{"type":"go_out","discard":"QC","tricks":[],"lay_offs":[{"card":"3C","trick":0,"end":"low"}],"pairs":[]}',0,0);
INSERT INTO "journal" VALUES(3,40,0,'{"type":"cut","at":70}',0,1);
INSERT INTO "journal" VALUES(3,41,0,'{"type":"call","call":"up"}',0,3);
INSERT INTO "journal" VALUES(3,42,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,43,1,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,44,1,'{"type":"discard","card":"7H"}',0,1);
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
INSERT INTO "matches" VALUES('2R8SSFMMJS6R6172',1,'elewenjewe','finished','2026-12-30 08:02:04.397627','2026-12-30 08:02:05.170102',0,0,0);
INSERT INTO "matches" VALUES('7VWDCXEMMGVTJ133',2,'elewenjewe','abandoned','2026-12-30 08:02:07.942169','2026-12-30 08:02:08.049880',1,0,0);
INSERT INTO "matches" VALUES('606EP5PBRCA4X6JY',3,'conquer','finished','2026-12-30 08:02:08.223764','2026-12-30 08:02:08.842645',0,0,0);
INSERT INTO "matches" VALUES('W9GAZPS7QHFNMYEK',3,'conquer','finished','2026-12-30 08:02:09.027582','2026-12-30 08:02:09.027582',0,0,1);
INSERT INTO "matches" VALUES('H9C9RNPQZ95MVPSF',4,'elewenjewe','playing','2026-12-30 08:02:09.327469',NULL,0,0,0);
INSERT INTO "matches" VALUES('DYACBWPF2FR001G7',3,'conquer','playing','2026-12-30 08:02:09.395489',NULL,0,0,0);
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
INSERT INTO "meetings" VALUES('15NJCP3TQFFYVC','PHWH972AAWNFQM','2026-12-30 08:02:04.397627','2R8SSFMMJS6R6172','elewenjewe',1,0,-3);
INSERT INTO "meetings" VALUES('15NJCP3TQFFYVC','PHWH972AAWNFQM','2026-12-30 08:02:08.223764','606EP5PBRCA4X6JY','conquer',3,0,-2);
INSERT INTO "meetings" VALUES('15NJCP3TQFFYVC','PHWH972AAWNFQM','2026-12-30 08:02:09.327469','H9C9RNPQZ95MVPSF','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('15NJCP3TQFFYVC','PHWH972AAWNFQM','2026-12-30 08:02:09.395489','DYACBWPF2FR001G7','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('15NJCP3TQFFYVC','SE976PWQGMQTSP','2026-12-30 08:02:04.397627','2R8SSFMMJS6R6172','elewenjewe',1,0,-2);
INSERT INTO "meetings" VALUES('B6NAECE5ANF6B5','PHWH972AAWNFQM','2026-12-30 08:02:09.027582','W9GAZPS7QHFNMYEK','conquer',3,0,4);
INSERT INTO "meetings" VALUES('PHWH972AAWNFQM','15NJCP3TQFFYVC','2026-12-30 08:02:04.397627','2R8SSFMMJS6R6172','elewenjewe',1,0,3);
INSERT INTO "meetings" VALUES('PHWH972AAWNFQM','15NJCP3TQFFYVC','2026-12-30 08:02:08.223764','606EP5PBRCA4X6JY','conquer',3,0,2);
INSERT INTO "meetings" VALUES('PHWH972AAWNFQM','15NJCP3TQFFYVC','2026-12-30 08:02:09.327469','H9C9RNPQZ95MVPSF','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('PHWH972AAWNFQM','15NJCP3TQFFYVC','2026-12-30 08:02:09.395489','DYACBWPF2FR001G7','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('PHWH972AAWNFQM','B6NAECE5ANF6B5','2026-12-30 08:02:09.027582','W9GAZPS7QHFNMYEK','conquer',3,0,-4);
INSERT INTO "meetings" VALUES('PHWH972AAWNFQM','SE976PWQGMQTSP','2026-12-30 08:02:04.397627','2R8SSFMMJS6R6172','elewenjewe',1,0,1);
INSERT INTO "meetings" VALUES('SE976PWQGMQTSP','15NJCP3TQFFYVC','2026-12-30 08:02:04.397627','2R8SSFMMJS6R6172','elewenjewe',1,0,2);
INSERT INTO "meetings" VALUES('SE976PWQGMQTSP','PHWH972AAWNFQM','2026-12-30 08:02:04.397627','2R8SSFMMJS6R6172','elewenjewe',1,0,-1);
CREATE TABLE night_answers (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	night_at DATETIME NOT NULL, 
	CONSTRAINT pk_night_answers PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_night_answers_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "night_answers" VALUES(3,'PHWH972AAWNFQM','2026-12-30 08:02:08.102357');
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
INSERT INTO "nights" VALUES(3,'2027-03-02T19:30','Africa/Lagos',1,NULL,1,'2026-12-30 08:02:08.102357');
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
INSERT INTO "parts" VALUES('2R8SSFMMJS6R6172','2R8SSFMMJS6R6172','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'BED9AFB75A810F82161CB9077521697B1D2CABEBE14F385C6DF305EE2DB4194A',NULL,1,1,50,2,'2026-12-30 08:02:04.397627','2026-12-30 08:02:05.169997');
INSERT INTO "parts" VALUES('7VWDCXEMMGVTJ133','7VWDCXEMMGVTJ133','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'AA09A9E0E7726B4A9910E457A50BB07CBAA351E88364640D2B6F4CC53DB991C0',NULL,2,1,6,1,'2026-12-30 08:02:07.942169','2026-12-30 08:02:08.049769');
INSERT INTO "parts" VALUES('606EP5PBRCA4X6JY','606EP5PBRCA4X6JY','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'BD1E86D3ABF31FA593261F37A3542E83BA40221A9BD7AA03FD2CBC60FFD36D3A',NULL,3,1,38,1,'2026-12-30 08:02:08.223764','2026-12-30 08:02:08.842521');
INSERT INTO "parts" VALUES('W9GAZPS7QHFNMYEK','W9GAZPS7QHFNMYEK','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'',NULL,3,0,0,0,'2026-12-30 08:02:09.027582','2026-12-30 08:02:09.027582');
INSERT INTO "parts" VALUES('H9C9RNPQZ95MVPSF','H9C9RNPQZ95MVPSF','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'F60E624E3D441074BB9C94D85F342B31D0D1BA1E9B2199A0873FEAC71C96675B',NULL,4,1,NULL,2,'2026-12-30 08:02:09.327469',NULL);
INSERT INTO "parts" VALUES('DYACBWPF2FR001G7','DYACBWPF2FR001G7','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'94003A6B469BFAE793E6D816D8E9F8DC3F19B4BA1FF00BB091EB6D33C0656784',NULL,3,39,NULL,1,'2026-12-30 08:02:09.395489',NULL);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('b8c5b0e61d4de77885a1e275c5c2214d2deef27b247039d63815fa8dca1b0d5e','PHWH972AAWNFQM','recovery',NULL,NULL);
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
INSERT INTO "players" VALUES('PHWH972AAWNFQM','Ada','ada','2026-12-30 08:02:03.991198','2026-12-30 08:02:09.499698',NULL,3,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('15NJCP3TQFFYVC','Ọláolúwa','olaoluwa','2026-12-30 08:02:04.016653',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('77AZRWHHE9BN4Q',NULL,NULL,'2026-12-30 08:02:04.026301','2026-12-30 08:02:07.623840','PHWH972AAWNFQM',NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('SE976PWQGMQTSP',NULL,NULL,'2026-12-30 08:02:04.041044','2026-12-30 08:02:07.578583',NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES('B6NAECE5ANF6B5','Ìyá','iya','2026-12-30 08:02:09.008517',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('P3EJQ28VBWEPKR','Latecomer','latecomer','2026-12-30 08:02:09.430723',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('FAS93AYYMZJQNB','Pest','pest','2026-12-30 08:02:09.543352','2026-12-30 08:02:10.165778',NULL,NULL,NULL,1,'2026-12-30 08:02:10.165782',NULL);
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
INSERT INTO "push_subscriptions" VALUES('3348c3e68dab05d23952d2dcbec4a67f0eb60987eaf50e32bd4c3f40714e32e8','https://push.invalid/1','key','secret','en','localhost','2026-12-30 08:02:03.994833');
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
INSERT INTO "puzzle_results" VALUES('PHWH972AAWNFQM','P',1,'','solved','2026-12-30 08:02:03.994833');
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
INSERT INTO "receipts" VALUES(1,0,'dc65488290926efa 32059653627d37ef','2026-12-30 08:02:04.341793');
INSERT INTO "receipts" VALUES(1,1,'338abf2620f9ef84 32059653627d37ef','2026-12-30 08:02:04.361457');
INSERT INTO "receipts" VALUES(1,2,'dc65488290926efa 0638677847541f6d','2026-12-30 08:02:04.371709');
INSERT INTO "receipts" VALUES(1,3,'338abf2620f9ef84 0638677847541f6d','2026-12-30 08:02:04.382551');
INSERT INTO "receipts" VALUES(1,4,'4b4aa9566649dfed adf8fb34e87129fc','2026-12-30 08:02:04.399309');
INSERT INTO "receipts" VALUES(1,5,'338abf2620f9ef84 9a1b74adfb184f10','2026-12-30 08:02:04.461741');
INSERT INTO "receipts" VALUES(2,0,'0119db538daaf9e5 53ae442a21984d73','2026-12-30 08:02:07.920904');
INSERT INTO "receipts" VALUES(2,1,'0119db538daaf9e5 c40412daf8dcc384','2026-12-30 08:02:07.943314');
INSERT INTO "receipts" VALUES(2,2,'0119db538daaf9e5 9a52c726350446c7','2026-12-30 08:02:08.021465');
INSERT INTO "receipts" VALUES(2,3,'0119db538daaf9e5 aba25872a8bf5c5a','2026-12-30 08:02:08.049914');
INSERT INTO "receipts" VALUES(3,0,'4b4aa9566649dfed 32059653627d37ef','2026-12-30 08:02:08.201733');
INSERT INTO "receipts" VALUES(3,1,'4b4aa9566649dfed 0638677847541f6d','2026-12-30 08:02:08.214711');
INSERT INTO "receipts" VALUES(3,2,'0119db538daaf9e5 adf8fb34e87129fc','2026-12-30 08:02:08.224197');
INSERT INTO "receipts" VALUES(3,3,'0119db538daaf9e5 f34815a917a80806','2026-12-30 08:02:08.913836');
INSERT INTO "receipts" VALUES(3,4,'0119db538daaf9e5 59546d5277692e53','2026-12-30 08:02:08.942773');
INSERT INTO "receipts" VALUES(3,5,'0119db538daaf9e5 4c628a24cf4bc961','2026-12-30 08:02:09.206792');
INSERT INTO "receipts" VALUES(4,0,'4b4aa9566649dfed 32059653627d37ef','2026-12-30 08:02:09.319209');
INSERT INTO "receipts" VALUES(4,1,'4b4aa9566649dfed 0638677847541f6d','2026-12-30 08:02:09.323641');
INSERT INTO "receipts" VALUES(4,2,'0119db538daaf9e5 adf8fb34e87129fc','2026-12-30 08:02:09.327941');
INSERT INTO "receipts" VALUES(3,6,'4b4aa9566649dfed c82648a0e2bce1ff','2026-12-30 08:02:09.369446');
INSERT INTO "receipts" VALUES(3,7,'0119db538daaf9e5 6293b2d38143e707','2026-12-30 08:02:09.395965');
INSERT INTO "receipts" VALUES(3,8,'6878e88bdf35968d a9e511b54aea269c','2026-12-30 08:02:09.464310');
INSERT INTO "receipts" VALUES(3,9,'0119db538daaf9e5 d1f21858005e6623','2026-12-30 08:02:10.259389');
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
INSERT INTO "reminder_choices" VALUES('PHWH972AAWNFQM',3,1,1,0);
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
INSERT INTO "results" VALUES('2R8SSFMMJS6R6172',0,'PHWH972AAWNFQM','PHWH972AAWNFQM',NULL,1,'elewenjewe',0,'2026-12-30 08:02:04.397627','2026-12-30 08:02:05.170102','won',17,0);
INSERT INTO "results" VALUES('2R8SSFMMJS6R6172',1,'SE976PWQGMQTSP','SE976PWQGMQTSP',NULL,1,'elewenjewe',0,'2026-12-30 08:02:04.397627','2026-12-30 08:02:05.170102','lost',16,0);
INSERT INTO "results" VALUES('2R8SSFMMJS6R6172',2,'15NJCP3TQFFYVC','15NJCP3TQFFYVC',NULL,1,'elewenjewe',0,'2026-12-30 08:02:04.397627','2026-12-30 08:02:05.170102','lost',14,0);
INSERT INTO "results" VALUES('7VWDCXEMMGVTJ133',0,'PHWH972AAWNFQM','PHWH972AAWNFQM',NULL,2,'elewenjewe',1,'2026-12-30 08:02:07.942169','2026-12-30 08:02:08.049880',NULL,NULL,NULL);
INSERT INTO "results" VALUES('7VWDCXEMMGVTJ133',1,NULL,NULL,'easy',2,'elewenjewe',1,'2026-12-30 08:02:07.942169','2026-12-30 08:02:08.049880',NULL,NULL,NULL);
INSERT INTO "results" VALUES('606EP5PBRCA4X6JY',0,'PHWH972AAWNFQM','PHWH972AAWNFQM',NULL,3,'conquer',0,'2026-12-30 08:02:08.223764','2026-12-30 08:02:08.842645','won',1,0);
INSERT INTO "results" VALUES('606EP5PBRCA4X6JY',1,'15NJCP3TQFFYVC','15NJCP3TQFFYVC',NULL,3,'conquer',0,'2026-12-30 08:02:08.223764','2026-12-30 08:02:08.842645','lost',-1,0);
INSERT INTO "results" VALUES('W9GAZPS7QHFNMYEK',0,'B6NAECE5ANF6B5','B6NAECE5ANF6B5',NULL,3,'conquer',0,'2026-12-30 08:02:09.027582','2026-12-30 08:02:09.027582','won',2,1);
INSERT INTO "results" VALUES('W9GAZPS7QHFNMYEK',1,'PHWH972AAWNFQM','PHWH972AAWNFQM',NULL,3,'conquer',0,'2026-12-30 08:02:09.027582','2026-12-30 08:02:09.027582','lost',-2,0);
INSERT INTO "results" VALUES('H9C9RNPQZ95MVPSF',0,'PHWH972AAWNFQM','PHWH972AAWNFQM',NULL,4,'elewenjewe',0,'2026-12-30 08:02:09.327469',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('H9C9RNPQZ95MVPSF',1,'15NJCP3TQFFYVC','15NJCP3TQFFYVC',NULL,4,'elewenjewe',0,'2026-12-30 08:02:09.327469',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('DYACBWPF2FR001G7',0,'PHWH972AAWNFQM','PHWH972AAWNFQM',NULL,3,'conquer',0,'2026-12-30 08:02:09.395489',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('DYACBWPF2FR001G7',1,'15NJCP3TQFFYVC','15NJCP3TQFFYVC',NULL,3,'conquer',0,'2026-12-30 08:02:09.395489',NULL,NULL,NULL,NULL);
CREATE TABLE reviews (
	part_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, edition SMALLINT DEFAULT '1' NOT NULL, player_id TEXT, made_at DATETIME, 
	CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat), 
	CONSTRAINT fk_reviews_part_id FOREIGN KEY(part_id) REFERENCES parts (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('2R8SSFMMJS6R6172',1,0,'{"moves": [{"number": 14, "loss": 1.06, "better": {"type": "trail", "card": "KC"}, "why": {"code": "coach_safer_trail", "message": "The J\u2663 gave the others more to scoop than trailing the K\u2663.", "params": {"card": "J\u2663", "other": "K\u2663"}}}, {"number": 26, "loss": 1.25, "better": {"type": "build", "card": "2C", "cards": ["3C", "5S"]}, "why": {"code": "coach_build", "message": "Building the 2\u2663 onto 3\u2663 5\u2660 would have come to more than this K\u2660.", "params": {"card": "K\u2660", "other": "2\u2663", "cards": "3\u2663 5\u2660"}}}], "fine": []}',1,NULL,NULL);
CREATE TABLE "room_members" (
	room_id INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	colour SMALLINT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	seen_at DATETIME NOT NULL, 
	connected BOOLEAN DEFAULT 0 NOT NULL, 
	missed_turns SMALLINT DEFAULT '0' NOT NULL, has_device BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_room_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_room_members_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "room_members" VALUES(1,'15NJCP3TQFFYVC',0,'2026-12-30 08:02:04.175469','2026-12-30 08:02:05.209258',0,0,1);
INSERT INTO "room_members" VALUES(1,'PHWH972AAWNFQM',1,'2026-12-30 08:02:04.290379','2026-12-30 08:02:05.334138',0,0,1);
INSERT INTO "room_members" VALUES(1,'SE976PWQGMQTSP',2,'2026-12-30 08:02:04.321196','2026-12-30 08:02:08.116006',0,0,1);
INSERT INTO "room_members" VALUES(2,'PHWH972AAWNFQM',0,'2026-12-30 08:02:07.834619','2026-12-30 08:02:07.921127',1,0,1);
INSERT INTO "room_members" VALUES(3,'PHWH972AAWNFQM',0,'2026-12-30 08:02:08.102357','2026-12-30 08:02:08.189564',1,0,1);
INSERT INTO "room_members" VALUES(3,'15NJCP3TQFFYVC',1,'2026-12-30 08:02:08.189402','2026-12-30 08:02:08.189555',1,0,1);
INSERT INTO "room_members" VALUES(3,'B6NAECE5ANF6B5',2,'2026-12-30 08:02:09.008517','2026-12-30 08:02:09.008517',0,0,0);
INSERT INTO "room_members" VALUES(4,'PHWH972AAWNFQM',0,'2026-12-30 08:02:09.234594','2026-12-30 08:02:09.365615',0,0,1);
INSERT INTO "room_members" VALUES(4,'15NJCP3TQFFYVC',1,'2026-12-30 08:02:09.314239','2026-12-30 08:02:09.379972',0,0,1);
INSERT INTO "room_members" VALUES(3,'P3EJQ28VBWEPKR',3,'2026-12-30 08:02:09.449597','2026-12-30 08:02:09.449765',1,0,1);
INSERT INTO "room_members" VALUES(5,'FAS93AYYMZJQNB',0,'2026-12-30 08:02:09.548985','2026-12-30 08:02:09.548985',0,0,1);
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
INSERT INTO "rooms" VALUES(1,'PWWQSPDKKB9C',1,'2026-12-30 08:02:04.202079','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "15NJCP3TQFFYVC", "bot": null, "character": 0, "ready": false}, {"player_id": "PHWH972AAWNFQM", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "normal", "character": 2, "ready": false}, null, null], "queue": [], "leaving": [], "arrivals": ["15NJCP3TQFFYVC", "PHWH972AAWNFQM"]}, "roles": {"host": "15NJCP3TQFFYVC", "owner": "15NJCP3TQFFYVC", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": null}','2R8SSFMMJS6R6172','2026-12-30 08:02:04.175469','2026-12-30 08:02:08.071265',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'K2F1EEP56AJ2',1,'2026-12-30 08:02:07.881877','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "PHWH972AAWNFQM", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "easy", "character": 1, "ready": false}, null, null, null], "queue": [], "leaving": [], "arrivals": ["PHWH972AAWNFQM"]}, "roles": {"host": "PHWH972AAWNFQM", "owner": "PHWH972AAWNFQM", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": null}','7VWDCXEMMGVTJ133','2026-12-30 08:02:07.834619','2026-12-30 08:02:08.050035',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'ATV2Z7P8FMY4',1,'2026-12-30 08:02:08.163199','{"settings": {"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": "Friday", "open_table": true, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "PHWH972AAWNFQM", "bot": null, "character": 0, "ready": false}, {"player_id": "15NJCP3TQFFYVC", "bot": null, "character": 0, "ready": false}], "queue": ["P3EJQ28VBWEPKR"], "leaving": [], "arrivals": ["PHWH972AAWNFQM", "15NJCP3TQFFYVC"]}, "roles": {"host": "PHWH972AAWNFQM", "owner": "PHWH972AAWNFQM", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": true, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": {"match_id": "W9GAZPS7QHFNMYEK", "is_ended": false}}','DYACBWPF2FR001G7','2026-12-30 08:02:08.102357','2026-12-30 08:02:10.259539','Friday','friday',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(4,'SEKVKC2ZT16W',1,'2026-12-30 08:02:09.269954','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 259200, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "PHWH972AAWNFQM", "bot": null, "character": 0, "ready": false}, {"player_id": "15NJCP3TQFFYVC", "bot": null, "character": 0, "ready": false}], "queue": [], "leaving": [], "arrivals": ["PHWH972AAWNFQM", "15NJCP3TQFFYVC"]}, "roles": {"host": "PHWH972AAWNFQM", "owner": "PHWH972AAWNFQM", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": {"wait": "H9C9RNPQZ95MVPSF 1 15NJCP3TQFFYVC", "due_at": "2027-01-02T08:02:09.356160Z", "paused_at": null, "is_warned": false, "is_missed": false}, "wake_at": "2027-01-01T20:02:09.356160Z"}, "interval": null, "pad": null}','H9C9RNPQZ95MVPSF','2026-12-30 08:02:09.234594','2026-12-30 08:02:09.356258',NULL,NULL,'2027-01-01 20:02:09.356160',NULL,NULL);
INSERT INTO "rooms" VALUES(5,'4ZMA4TNW2GS7',1,'2026-12-30 08:02:10.036043','{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "FAS93AYYMZJQNB", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "FAS93AYYMZJQNB", "owner": "FAS93AYYMZJQNB", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": null}',NULL,'2026-12-30 08:02:09.548985','2026-12-30 08:02:09.548985',NULL,NULL,NULL,'2026-12-30 08:02:10.036043',NULL);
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
INSERT INTO "rounds" VALUES('2R8SSFMMJS6R6172',1,'2R8SSFMMJS6R6172',50,0,1,1,1,'2026-12-30 08:02:05.169896',0);
INSERT INTO "rounds" VALUES('606EP5PBRCA4X6JY',1,'606EP5PBRCA4X6JY',38,0,3,1,1,'2026-12-30 08:02:08.842392',0);
INSERT INTO "rounds" VALUES('W9GAZPS7QHFNMYEK',1,'W9GAZPS7QHFNMYEK',1,0,3,2,1,'2026-12-30 08:02:09.027582',1);
INSERT INTO "rounds" VALUES('W9GAZPS7QHFNMYEK',2,'W9GAZPS7QHFNMYEK',1,1,3,2,1,'2026-12-30 08:02:09.027582',0);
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
INSERT INTO "scores" VALUES('2R8SSFMMJS6R6172',1,0,'15NJCP3TQFFYVC',14,0);
INSERT INTO "scores" VALUES('2R8SSFMMJS6R6172',1,1,'77AZRWHHE9BN4Q',17,0);
INSERT INTO "scores" VALUES('2R8SSFMMJS6R6172',1,2,'SE976PWQGMQTSP',16,0);
INSERT INTO "scores" VALUES('606EP5PBRCA4X6JY',1,0,'PHWH972AAWNFQM',1,0);
INSERT INTO "scores" VALUES('606EP5PBRCA4X6JY',1,1,'15NJCP3TQFFYVC',-1,0);
INSERT INTO "scores" VALUES('W9GAZPS7QHFNMYEK',1,0,'B6NAECE5ANF6B5',-1,0);
INSERT INTO "scores" VALUES('W9GAZPS7QHFNMYEK',1,1,'PHWH972AAWNFQM',1,0);
INSERT INTO "scores" VALUES('W9GAZPS7QHFNMYEK',2,0,'B6NAECE5ANF6B5',2,0);
INSERT INTO "scores" VALUES('W9GAZPS7QHFNMYEK',2,1,'PHWH972AAWNFQM',-2,0);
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
INSERT INTO "seatings" VALUES('2R8SSFMMJS6R6172',0,0,'15NJCP3TQFFYVC','15NJCP3TQFFYVC',0,NULL);
INSERT INTO "seatings" VALUES('2R8SSFMMJS6R6172',1,1,'77AZRWHHE9BN4Q','77AZRWHHE9BN4Q',0,NULL);
INSERT INTO "seatings" VALUES('2R8SSFMMJS6R6172',2,2,'SE976PWQGMQTSP','SE976PWQGMQTSP',0,NULL);
INSERT INTO "seatings" VALUES('2R8SSFMMJS6R6172',3,2,'normal/2','normal/2',1,2);
INSERT INTO "seatings" VALUES('7VWDCXEMMGVTJ133',0,0,'PHWH972AAWNFQM','PHWH972AAWNFQM',0,NULL);
INSERT INTO "seatings" VALUES('7VWDCXEMMGVTJ133',1,1,'easy/1','easy/1',0,NULL);
INSERT INTO "seatings" VALUES('606EP5PBRCA4X6JY',0,0,'PHWH972AAWNFQM','PHWH972AAWNFQM',0,NULL);
INSERT INTO "seatings" VALUES('606EP5PBRCA4X6JY',1,1,'15NJCP3TQFFYVC','15NJCP3TQFFYVC',0,NULL);
INSERT INTO "seatings" VALUES('W9GAZPS7QHFNMYEK',0,0,'B6NAECE5ANF6B5','B6NAECE5ANF6B5',0,NULL);
INSERT INTO "seatings" VALUES('W9GAZPS7QHFNMYEK',1,1,'PHWH972AAWNFQM','PHWH972AAWNFQM',0,NULL);
INSERT INTO "seatings" VALUES('H9C9RNPQZ95MVPSF',0,0,'PHWH972AAWNFQM','PHWH972AAWNFQM',0,NULL);
INSERT INTO "seatings" VALUES('H9C9RNPQZ95MVPSF',1,1,'15NJCP3TQFFYVC','15NJCP3TQFFYVC',0,NULL);
INSERT INTO "seatings" VALUES('DYACBWPF2FR001G7',0,0,'PHWH972AAWNFQM','PHWH972AAWNFQM',0,NULL);
INSERT INTO "seatings" VALUES('DYACBWPF2FR001G7',1,1,'15NJCP3TQFFYVC','15NJCP3TQFFYVC',0,NULL);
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
INSERT INTO "sign_in_requests" VALUES('67261A4BS4X9EX','ce5e3eb7b6aa6bc29773ed554570c50136ca387d6820762bc7cae99cace7b94a','15NJCP3TQFFYVC',3,440,'waiting','2026-12-30 08:02:09.506373');
CREATE TABLE site (
	id TEXT NOT NULL, 
	running_at DATETIME NOT NULL, 
	backed_up_at DATETIME, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
INSERT INTO "site" VALUES('1175a37c','2026-12-30 08:02:03.520167',NULL);
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
INSERT INTO "site_notices" VALUES('KYJDW6PAFHM6','Back at nine','2026-12-30 08:02:10.250800');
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
INSERT INTO "tally_entries" VALUES(3,'season','season',2,'2026-12-30 08:02:08.942735','PHWH972AAWNFQM',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'book','adjustment',2,'2026-12-30 08:02:08.997326','PHWH972AAWNFQM','15NJCP3TQFFYVC',NULL,'conquer',-4,'From the book',NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'W9GAZPS7QHFNMYEK','round',2,'2026-12-30 08:02:09.027582','PHWH972AAWNFQM',NULL,NULL,'conquer',NULL,NULL,'W9GAZPS7QHFNMYEK',1,'PHWH972AAWNFQM');
INSERT INTO "tally_entries" VALUES(3,'S0GQ1YMSDTYZ62E4','round',2,'2026-12-30 08:02:09.114342','PHWH972AAWNFQM',NULL,NULL,'conquer',NULL,NULL,'W9GAZPS7QHFNMYEK',2,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('3348c3e68dab05d23952d2dcbec4a67f0eb60987eaf50e32bd4c3f40714e32e8','PHWH972AAWNFQM','2026-12-30 08:02:03.994833');
INSERT INTO "tokens" VALUES('bf2fec86bec32bfe23ddf46841e8572ba015ca6b191bf0cffa9dfb07bdf0cfa6','15NJCP3TQFFYVC','2026-12-30 08:02:04.017051');
INSERT INTO "tokens" VALUES('ba84b1dc49e8baa718f0bf22f3fcd4260644a4c2ed02f74d473ca10b56c28cdf','PHWH972AAWNFQM','2026-12-30 08:02:04.026699');
INSERT INTO "tokens" VALUES('868f03a47b0fda8b5101211d86c1269d0f5805050675c8377c8b53e38fe05491','PHWH972AAWNFQM','2026-12-30 08:02:07.652983');
INSERT INTO "tokens" VALUES('350bf67c2822e3c7591dc2e76b8be6d3cc93f75cc871a5b538aa476fcd4e83a3','P3EJQ28VBWEPKR','2026-12-30 08:02:09.432745');
INSERT INTO "tokens" VALUES('2e5a062ec4cba4c20c113766c11423c19c8d4882b85bc24e1dd75ca5c88b27cb','FAS93AYYMZJQNB','2026-12-30 08:02:09.543820');
CREATE TABLE tournament_stages (
	tournament_id TEXT NOT NULL, 
	stage SMALLINT NOT NULL, 
	sitting_out JSON NOT NULL, 
	seated_at DATETIME NOT NULL, 
	CONSTRAINT pk_tournament_stages PRIMARY KEY (tournament_id, stage), 
	CONSTRAINT fk_tournament_stages_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_stages" VALUES('T',1,'[]','2026-12-30 08:02:08.102357');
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
INSERT INTO "tournaments" VALUES('T',3,1,'league',4,3,0,'PHWH972AAWNFQM','[]',NULL,'[]','[]',1,'2026-12-30 08:02:08.102357','2026-12-30 08:02:08.102357','2026-12-30 08:02:08.102357',NULL);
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
