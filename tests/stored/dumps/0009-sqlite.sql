BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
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
INSERT INTO "chat_lines" VALUES(3,1,'DCP8CN7BBA9NEP','Ẹ káàbọ̀',NULL,'2026-12-30 07:23:29.339975');
CREATE TABLE friends (
	player_id TEXT NOT NULL, 
	friend_id TEXT NOT NULL, 
	met_at DATETIME NOT NULL, 
	name_key TEXT, 
	CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id)
);
INSERT INTO "friends" VALUES('8QMES680E2XKY0','CPSB41PW1NRJC7','2026-12-30 07:23:28.007674',NULL);
INSERT INTO "friends" VALUES('8QMES680E2XKY0','DCP8CN7BBA9NEP','2026-12-30 07:23:29.388671','ada');
INSERT INTO "friends" VALUES('CPSB41PW1NRJC7','8QMES680E2XKY0','2026-12-30 07:23:28.007674','olaoluwa');
INSERT INTO "friends" VALUES('CPSB41PW1NRJC7','DCP8CN7BBA9NEP','2026-12-30 07:23:28.007674','ada');
INSERT INTO "friends" VALUES('DCP8CN7BBA9NEP','8QMES680E2XKY0','2026-12-30 07:23:29.388671','olaoluwa');
INSERT INTO "friends" VALUES('DCP8CN7BBA9NEP','CPSB41PW1NRJC7','2026-12-30 07:23:28.007674',NULL);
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
INSERT INTO "journal" VALUES(1,3,1,'{"type":"capture","card":"JC","cards":["JD"]}',0,4);
INSERT INTO "journal" VALUES(1,4,2,'{"type":"build","card":"AC","cards":["9D"]}',0,1);
INSERT INTO "journal" VALUES(1,5,0,'{"type":"capture","card":"TS","cards":["AC","9D"]}',0,2);
INSERT INTO "journal" VALUES(1,6,1,'{"type":"trail","card":"5D"}',0,4);
INSERT INTO "journal" VALUES(1,7,2,'{"type":"trail","card":"2S"}',0,1);
INSERT INTO "journal" VALUES(1,8,0,'{"type":"capture","card":"7D","cards":["5D","2S"]}',0,2);
INSERT INTO "journal" VALUES(1,9,1,'{"type":"trail","card":"9H"}',0,4);
INSERT INTO "journal" VALUES(1,10,2,'{"type":"trail","card":"3S"}',0,1);
INSERT INTO "journal" VALUES(1,11,0,'{"type":"trail","card":"2H"}',0,2);
INSERT INTO "journal" VALUES(1,12,1,'{"type":"capture","card":"XX","cards":["KD","QD","9H","3S","2H"]}',0,4);
INSERT INTO "journal" VALUES(1,13,2,'{"type":"trail","card":"TC"}',0,1);
INSERT INTO "journal" VALUES(1,14,0,'{"type":"capture","card":"XX","cards":["TC"]}',0,2);
INSERT INTO "journal" VALUES(1,15,1,'{"type":"trail","card":"4H"}',0,4);
INSERT INTO "journal" VALUES(1,16,2,'{"type":"trail","card":"QH"}',0,1);
INSERT INTO "journal" VALUES(1,17,0,'{"type":"build","card":"AS","cards":["4H"]}',0,2);
INSERT INTO "journal" VALUES(1,18,1,'{"type":"capture","card":"5C","cards":["AS","4H"]}',0,4);
INSERT INTO "journal" VALUES(1,19,2,'{"type":"trail","card":"2C"}',0,1);
INSERT INTO "journal" VALUES(1,20,0,'{"type":"build","card":"3H","cards":["2C"]}',0,2);
INSERT INTO "journal" VALUES(1,21,1,'{"type":"trail","card":"7S"}',0,4);
INSERT INTO "journal" VALUES(1,22,2,'{"type":"trail","card":"3C"}',0,1);
INSERT INTO "journal" VALUES(1,23,0,'{"type":"capture","card":"TD","cards":["7S","3C"]}',0,2);
INSERT INTO "journal" VALUES(1,24,1,'{"type":"trail","card":"8H"}',0,4);
INSERT INTO "journal" VALUES(1,25,2,'{"type":"capture","card":"8C","cards":["8H"]}',0,1);
INSERT INTO "journal" VALUES(1,26,0,'{"type":"capture","card":"5S","cards":["3H","2C"]}',0,2);
INSERT INTO "journal" VALUES(1,27,1,'{"type":"trail","card":"AD"}',0,4);
INSERT INTO "journal" VALUES(1,28,2,'{"type":"build","card":"7H","cards":["AD"]}',0,1);
INSERT INTO "journal" VALUES(1,29,0,'{"type":"capture","card":"8S","cards":["7H","AD"]}',0,2);
INSERT INTO "journal" VALUES(1,30,1,'{"type":"trail","card":"4S"}',0,4);
INSERT INTO "journal" VALUES(1,31,2,'{"type":"capture","card":"4C","cards":["4S"]}',0,1);
INSERT INTO "journal" VALUES(1,32,0,'{"type":"capture","card":"QC","cards":["QH"]}',0,2);
INSERT INTO "journal" VALUES(1,33,1,'{"type":"trail","card":"6D"}',0,4);
INSERT INTO "journal" VALUES(1,34,2,'{"type":"capture","card":"6C","cards":["6D"]}',0,1);
INSERT INTO "journal" VALUES(1,35,0,'{"type":"trail","card":"AH"}',0,2);
INSERT INTO "journal" VALUES(1,36,1,'{"type":"trail","card":"9S"}',0,4);
INSERT INTO "journal" VALUES(1,37,2,'{"type":"trail","card":"8D"}',0,1);
INSERT INTO "journal" VALUES(1,38,0,'{"type":"trail","card":"3D"}',0,2);
INSERT INTO "journal" VALUES(1,39,1,'{"type":"trail","card":"KH"}',0,4);
INSERT INTO "journal" VALUES(1,40,2,'{"type":"capture","card":"TH","cards":["AH","9S"]}',0,1);
INSERT INTO "journal" VALUES(1,41,0,'{"type":"build","card":"6S","cards":["3D"]}',0,2);
INSERT INTO "journal" VALUES(1,42,1,'{"type":"capture","card":"KC","cards":["KH"]}',0,4);
INSERT INTO "journal" VALUES(1,43,2,'{"type":"trail","card":"2D"}',0,1);
INSERT INTO "journal" VALUES(1,44,0,'{"type":"capture","card":"9C","cards":["6S","3D"]}',0,2);
INSERT INTO "journal" VALUES(1,45,1,'{"type":"trail","card":"KS"}',0,4);
INSERT INTO "journal" VALUES(1,46,2,'{"type":"trail","card":"6H"}',0,1);
INSERT INTO "journal" VALUES(1,47,0,'{"type":"trail","card":"QS"}',0,2);
INSERT INTO "journal" VALUES(1,48,1,'{"type":"trail","card":"JH"}',0,4);
INSERT INTO "journal" VALUES(1,49,2,'{"type":"trail","card":"7C"}',0,1);
INSERT INTO "journal" VALUES(1,50,0,'{"type":"trail","card":"5H"}',0,0);
INSERT INTO "journal" VALUES(2,2,1,'{"type":"cut","at":33}',0,2);
INSERT INTO "journal" VALUES(2,3,1,'{"type":"trail","card":"8C"}',0,1);
INSERT INTO "journal" VALUES(2,4,0,'{"type":"capture","card":"8S","cards":["8C"]}',0,2);
INSERT INTO "journal" VALUES(2,5,1,'{"type":"trail","card":"3D"}',0,1);
INSERT INTO "journal" VALUES(2,6,0,'{"type":"take_back","moves":2}',0,1);
INSERT INTO "journal" VALUES(3,2,0,'{"type":"cut","at":50}',0,1);
INSERT INTO "journal" VALUES(3,3,0,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,4,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,5,1,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,6,1,'{"type":"discard","card":"AD"}',0,1);
INSERT INTO "journal" VALUES(3,7,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,8,0,'{"type":"discard","card":"8D"}',0,2);
INSERT INTO "journal" VALUES(3,9,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,10,1,'{"type":"discard","card":"KS"}',0,1);
INSERT INTO "journal" VALUES(3,11,0,'{"type":"take","tricks":[["5S","6S","7S"],["KC","KD","KH"]]}',0,1);
INSERT INTO "journal" VALUES(3,12,0,'{"type":"lay_off","card":"KS","trick":1}',0,1);
INSERT INTO "journal" VALUES(3,13,0,'{"type":"discard","card":"6H"}',0,2);
INSERT INTO "journal" VALUES(3,14,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,15,1,'{"type":"discard","card":"5D"}',0,1);
INSERT INTO "journal" VALUES(3,16,0,'{"type":"take"}',0,1);
INSERT INTO "journal" VALUES(3,17,0,'{"type":"meld","tricks":[["3D","4D","5D"]]}',0,1);
INSERT INTO "journal" VALUES(3,18,0,'{"type":"discard","card":"JD"}',0,2);
INSERT INTO "journal" VALUES(3,19,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,20,1,'{"type":"discard","card":"3S"}',0,1);
INSERT INTO "journal" VALUES(3,21,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,22,0,'{"type":"discard","card":"8S"}',0,2);
INSERT INTO "journal" VALUES(3,23,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,24,1,'{"type":"discard","card":"6H"}',0,1);
INSERT INTO "journal" VALUES(3,25,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,26,0,'{"type":"discard","card":"3C"}',0,2);
INSERT INTO "journal" VALUES(3,27,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,28,1,'{"type":"discard","card":"TC"}',0,1);
INSERT INTO "journal" VALUES(3,29,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,30,0,'{"type":"discard","card":"TD"}',0,2);
INSERT INTO "journal" VALUES(3,31,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,32,1,'{"type":"discard","card":"TC"}',0,1);
INSERT INTO "journal" VALUES(3,33,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,34,0,'{"type":"discard","card":"AH"}',0,2);
INSERT INTO "journal" VALUES(3,35,1,'{"type":"draw"}',0,2);
INSERT INTO "journal" VALUES(3,36,1,'{"type":"discard","card":"JS"}',0,1);
INSERT INTO "journal" VALUES(3,37,0,'{"type":"draw"}',0,1);
INSERT INTO "journal" VALUES(3,38,0,'{"type":"go_out","discard":"TH","tricks":[["QC","QH","QS"]],"lay_offs":[],"pairs":[]}',0,0);
INSERT INTO "journal" VALUES(3,40,0,'{"type":"cut","at":94}',0,1);
INSERT INTO "journal" VALUES(3,41,0,'{"type":"call","call":"down"}',0,3);
INSERT INTO "journal" VALUES(3,42,0,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,43,1,'{"type":"keep"}',0,2);
INSERT INTO "journal" VALUES(3,44,1,'{"type":"meld","tricks":[["JC","4D=QC","KC"],["TH","JH","QH"]]}',0,2);
INSERT INTO "journal" VALUES(3,45,1,'{"type":"discard","card":"TS"}',0,1);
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
INSERT INTO "matches" VALUES('TP99XFZJN0A92C88',1,'elewenjewe','finished','2026-12-30 07:23:28.007674','2026-12-30 07:23:28.184982',0,0);
INSERT INTO "matches" VALUES('2JY9Z20EH1050MV0',2,'elewenjewe','abandoned','2026-12-30 07:23:29.135709','2026-12-30 07:23:29.156043',1,0);
INSERT INTO "matches" VALUES('3C6B2ND3VDSFRHMQ',3,'conquer','finished','2026-12-30 07:23:29.187578','2026-12-30 07:23:29.327702',0,0);
INSERT INTO "matches" VALUES('588C20G8DCSRSGA1',4,'elewenjewe','playing','2026-12-30 07:23:29.368246',NULL,0,0);
INSERT INTO "matches" VALUES('SZPSQJBARVC4E2CQ',3,'conquer','playing','2026-12-30 07:23:29.388671',NULL,0,0);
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
INSERT INTO "meetings" VALUES('8QMES680E2XKY0','CPSB41PW1NRJC7','2026-12-30 07:23:28.007674','TP99XFZJN0A92C88','elewenjewe',1,0,13);
INSERT INTO "meetings" VALUES('8QMES680E2XKY0','DCP8CN7BBA9NEP','2026-12-30 07:23:28.007674','TP99XFZJN0A92C88','elewenjewe',1,0,9);
INSERT INTO "meetings" VALUES('8QMES680E2XKY0','DCP8CN7BBA9NEP','2026-12-30 07:23:29.187578','3C6B2ND3VDSFRHMQ','conquer',3,0,-2);
INSERT INTO "meetings" VALUES('8QMES680E2XKY0','DCP8CN7BBA9NEP','2026-12-30 07:23:29.368246','588C20G8DCSRSGA1','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('8QMES680E2XKY0','DCP8CN7BBA9NEP','2026-12-30 07:23:29.388671','SZPSQJBARVC4E2CQ','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('CPSB41PW1NRJC7','8QMES680E2XKY0','2026-12-30 07:23:28.007674','TP99XFZJN0A92C88','elewenjewe',1,0,-13);
INSERT INTO "meetings" VALUES('CPSB41PW1NRJC7','DCP8CN7BBA9NEP','2026-12-30 07:23:28.007674','TP99XFZJN0A92C88','elewenjewe',1,0,-4);
INSERT INTO "meetings" VALUES('DCP8CN7BBA9NEP','8QMES680E2XKY0','2026-12-30 07:23:28.007674','TP99XFZJN0A92C88','elewenjewe',1,0,-9);
INSERT INTO "meetings" VALUES('DCP8CN7BBA9NEP','8QMES680E2XKY0','2026-12-30 07:23:29.187578','3C6B2ND3VDSFRHMQ','conquer',3,0,2);
INSERT INTO "meetings" VALUES('DCP8CN7BBA9NEP','8QMES680E2XKY0','2026-12-30 07:23:29.368246','588C20G8DCSRSGA1','elewenjewe',4,0,NULL);
INSERT INTO "meetings" VALUES('DCP8CN7BBA9NEP','8QMES680E2XKY0','2026-12-30 07:23:29.388671','SZPSQJBARVC4E2CQ','conquer',3,0,NULL);
INSERT INTO "meetings" VALUES('DCP8CN7BBA9NEP','CPSB41PW1NRJC7','2026-12-30 07:23:28.007674','TP99XFZJN0A92C88','elewenjewe',1,0,4);
CREATE TABLE parts (
	id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	rules JSON NOT NULL, 
	rules_version INTEGER NOT NULL, 
	seed BLOB NOT NULL, 
	first_dealer SMALLINT, 
	first_seq BIGINT NOT NULL, 
	last_seq BIGINT, 
	waiting SMALLINT NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_parts PRIMARY KEY (id), 
	CONSTRAINT fk_parts_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "parts" VALUES('TP99XFZJN0A92C88','TP99XFZJN0A92C88','{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'AB787DBC1FF4243AA55486DB1ED26FE2232CB08A4768FAA3D326E27A2FD477F4',NULL,1,50,4,'2026-12-30 07:23:28.007674','2026-12-30 07:23:28.184907');
INSERT INTO "parts" VALUES('2JY9Z20EH1050MV0','2JY9Z20EH1050MV0','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'ACCAE7E1A51DA52A5F4A2C8C5C34ECC57B102657DDC3ABB7ADCFC379E9B80CD8',NULL,1,7,2,'2026-12-30 07:23:29.135709','2026-12-30 07:23:29.155937');
INSERT INTO "parts" VALUES('3C6B2ND3VDSFRHMQ','3C6B2ND3VDSFRHMQ','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'697295BAA98171A0EBB087DAED2B3A8F477979F1ADA9FCC2DFB0B53512654D05',NULL,1,38,1,'2026-12-30 07:23:29.187578','2026-12-30 07:23:29.327635');
INSERT INTO "parts" VALUES('588C20G8DCSRSGA1','588C20G8DCSRSGA1','{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}',1,X'63F1EC3B00FFE7BEDAC87896C2E756AFC0F77A126CB6E38062DFA7DA891366F5',NULL,1,NULL,1,'2026-12-30 07:23:29.368246',NULL);
INSERT INTO "parts" VALUES('SZPSQJBARVC4E2CQ','SZPSQJBARVC4E2CQ','{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}',1,X'4875E55B56F8DC050EBE7A54A3C29F821368B8F3D41A8BF79F254A60D4EF3D96',NULL,39,NULL,1,'2026-12-30 07:23:29.388671',NULL);
CREATE TABLE passes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DATETIME, used_with TEXT, 
	CONSTRAINT pk_passes PRIMARY KEY (hash), 
	CONSTRAINT fk_passes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "passes" VALUES('2345bc4246c0fd31ab917e04bd615f13da19def259f4ecf9cfca9e8ee354fe30','DCP8CN7BBA9NEP','recovery',NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	created_at DATETIME NOT NULL, 
	changed_at DATETIME, 
	merged_into TEXT, face SMALLINT, named_at DATETIME, revision INTEGER DEFAULT '0' NOT NULL, banned_at DATETIME, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_merged_into FOREIGN KEY(merged_into) REFERENCES players (id)
);
INSERT INTO "players" VALUES('DCP8CN7BBA9NEP','Ada','ada','2026-12-30 07:23:27.820122','2026-12-30 07:23:29.428318',NULL,3,NULL,1,NULL);
INSERT INTO "players" VALUES('8QMES680E2XKY0','Ọláolúwa','olaoluwa','2026-12-30 07:23:27.831491',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('BAVH5CGEC3QWGW',NULL,NULL,'2026-12-30 07:23:27.839889','2026-12-30 07:23:29.064096','DCP8CN7BBA9NEP',NULL,NULL,1,NULL);
INSERT INTO "players" VALUES('CPSB41PW1NRJC7',NULL,NULL,'2026-12-30 07:23:27.844328','2026-12-30 07:23:29.042488',NULL,NULL,NULL,1,NULL);
INSERT INTO "players" VALUES('F1ERYR4SV0XGZX','Latecomer','latecomer','2026-12-30 07:23:29.399441',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES('E3YP9SD2BS9JG7','Pest','pest','2026-12-30 07:23:29.448174','2026-12-30 07:23:29.720482',NULL,NULL,NULL,1,'2026-12-30 07:23:29.720486');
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
INSERT INTO "push_subscriptions" VALUES('be6b7683f48049ae667cb1c947a8ff65de9dac130a58451d472fe6f4c5c18bbf','https://push.invalid/1','key','secret','en','localhost','2026-12-30 07:23:27.822550');
CREATE TABLE receipts (
	room_id INTEGER NOT NULL, 
	slot SMALLINT NOT NULL, 
	digest TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (room_id, slot)
);
INSERT INTO "receipts" VALUES(1,0,'7d2bb606d7c2647c 32059653627d37ef','2026-12-30 07:23:27.991728');
INSERT INTO "receipts" VALUES(1,1,'f1d029c1ec1e3b98 32059653627d37ef','2026-12-30 07:23:27.996137');
INSERT INTO "receipts" VALUES(1,2,'7d2bb606d7c2647c 0638677847541f6d','2026-12-30 07:23:28.000498');
INSERT INTO "receipts" VALUES(1,3,'f1d029c1ec1e3b98 0638677847541f6d','2026-12-30 07:23:28.004106');
INSERT INTO "receipts" VALUES(1,4,'fc26a1d16226e2cf adf8fb34e87129fc','2026-12-30 07:23:28.008418');
INSERT INTO "receipts" VALUES(1,5,'f1d029c1ec1e3b98 290ea7a595cb220e','2026-12-30 07:23:28.027013');
INSERT INTO "receipts" VALUES(2,0,'f8344e205daa317d 53ae442a21984d73','2026-12-30 07:23:29.132252');
INSERT INTO "receipts" VALUES(2,1,'f8344e205daa317d c40412daf8dcc384','2026-12-30 07:23:29.136471');
INSERT INTO "receipts" VALUES(2,2,'f8344e205daa317d ff173f1d5771e857','2026-12-30 07:23:29.151769');
INSERT INTO "receipts" VALUES(2,3,'f8344e205daa317d 39bb3800674bc385','2026-12-30 07:23:29.156078');
INSERT INTO "receipts" VALUES(3,0,'fc26a1d16226e2cf 32059653627d37ef','2026-12-30 07:23:29.182092');
INSERT INTO "receipts" VALUES(3,1,'fc26a1d16226e2cf 0638677847541f6d','2026-12-30 07:23:29.184896');
INSERT INTO "receipts" VALUES(3,2,'f8344e205daa317d adf8fb34e87129fc','2026-12-30 07:23:29.187940');
INSERT INTO "receipts" VALUES(3,3,'f8344e205daa317d f34815a917a80806','2026-12-30 07:23:29.332962');
INSERT INTO "receipts" VALUES(3,4,'f8344e205daa317d 59546d5277692e53','2026-12-30 07:23:29.335412');
INSERT INTO "receipts" VALUES(3,5,'f8344e205daa317d 45c3cb59908c3e72','2026-12-30 07:23:29.338031');
INSERT INTO "receipts" VALUES(3,6,'f8344e205daa317d 4c628a24cf4bc961','2026-12-30 07:23:29.340045');
INSERT INTO "receipts" VALUES(4,0,'fc26a1d16226e2cf 32059653627d37ef','2026-12-30 07:23:29.362472');
INSERT INTO "receipts" VALUES(4,1,'fc26a1d16226e2cf 0638677847541f6d','2026-12-30 07:23:29.365489');
INSERT INTO "receipts" VALUES(4,2,'f8344e205daa317d adf8fb34e87129fc','2026-12-30 07:23:29.368694');
INSERT INTO "receipts" VALUES(3,7,'fc26a1d16226e2cf c82648a0e2bce1ff','2026-12-30 07:23:29.380534');
INSERT INTO "receipts" VALUES(3,8,'f8344e205daa317d 9e231837a7f48fce','2026-12-30 07:23:29.389053');
INSERT INTO "receipts" VALUES(3,9,'d4962a74d01ebc3d a9e511b54aea269c','2026-12-30 07:23:29.407457');
INSERT INTO "receipts" VALUES(3,10,'f8344e205daa317d cc9fcc7941128525','2026-12-30 07:23:29.759989');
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
INSERT INTO "reminder_choices" VALUES('DCP8CN7BBA9NEP',3,1,1,0);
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
INSERT INTO "results" VALUES('TP99XFZJN0A92C88',0,'8QMES680E2XKY0','8QMES680E2XKY0',NULL,1,'elewenjewe',0,'2026-12-30 07:23:28.007674','2026-12-30 07:23:28.184982','won',22,0);
INSERT INTO "results" VALUES('TP99XFZJN0A92C88',1,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',NULL,1,'elewenjewe',0,'2026-12-30 07:23:28.007674','2026-12-30 07:23:28.184982','lost',13,0);
INSERT INTO "results" VALUES('TP99XFZJN0A92C88',2,'CPSB41PW1NRJC7','CPSB41PW1NRJC7',NULL,1,'elewenjewe',0,'2026-12-30 07:23:28.007674','2026-12-30 07:23:28.184982','lost',9,0);
INSERT INTO "results" VALUES('2JY9Z20EH1050MV0',0,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',NULL,2,'elewenjewe',1,'2026-12-30 07:23:29.135709','2026-12-30 07:23:29.156043',NULL,NULL,NULL);
INSERT INTO "results" VALUES('2JY9Z20EH1050MV0',1,NULL,NULL,'easy',2,'elewenjewe',1,'2026-12-30 07:23:29.135709','2026-12-30 07:23:29.156043',NULL,NULL,NULL);
INSERT INTO "results" VALUES('3C6B2ND3VDSFRHMQ',0,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',NULL,3,'conquer',0,'2026-12-30 07:23:29.187578','2026-12-30 07:23:29.327702','won',1,0);
INSERT INTO "results" VALUES('3C6B2ND3VDSFRHMQ',1,'8QMES680E2XKY0','8QMES680E2XKY0',NULL,3,'conquer',0,'2026-12-30 07:23:29.187578','2026-12-30 07:23:29.327702','lost',-1,0);
INSERT INTO "results" VALUES('588C20G8DCSRSGA1',0,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',NULL,4,'elewenjewe',0,'2026-12-30 07:23:29.368246',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('588C20G8DCSRSGA1',1,'8QMES680E2XKY0','8QMES680E2XKY0',NULL,4,'elewenjewe',0,'2026-12-30 07:23:29.368246',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('SZPSQJBARVC4E2CQ',0,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',NULL,3,'conquer',0,'2026-12-30 07:23:29.388671',NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('SZPSQJBARVC4E2CQ',1,'8QMES680E2XKY0','8QMES680E2XKY0',NULL,3,'conquer',0,'2026-12-30 07:23:29.388671',NULL,NULL,NULL,NULL);
CREATE TABLE reviews (
	part_id TEXT NOT NULL, 
	round SMALLINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat), 
	CONSTRAINT fk_reviews_part_id FOREIGN KEY(part_id) REFERENCES parts (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('TP99XFZJN0A92C88',1,0,'{"moves": [], "fine": [{"number": 4, "gain": 1.82, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the 10\u2660 came to more.", "params": {"card": "10\u2660", "other": "\ud83c\udccf"}}}, {"number": 7, "gain": 2.97, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the 7\u2666 came to more.", "params": {"card": "7\u2666", "other": "\ud83c\udccf"}}}]}');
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
INSERT INTO "room_members" VALUES(1,'8QMES680E2XKY0',0,'2026-12-30 07:23:27.863578','2026-12-30 07:23:28.193045',0,0);
INSERT INTO "room_members" VALUES(1,'DCP8CN7BBA9NEP',1,'2026-12-30 07:23:27.977591','2026-12-30 07:23:28.235292',0,0);
INSERT INTO "room_members" VALUES(1,'CPSB41PW1NRJC7',2,'2026-12-30 07:23:27.986687','2026-12-30 07:23:29.830565',0,0);
INSERT INTO "room_members" VALUES(2,'DCP8CN7BBA9NEP',0,'2026-12-30 07:23:29.119466','2026-12-30 07:23:29.132421',1,0);
INSERT INTO "room_members" VALUES(3,'DCP8CN7BBA9NEP',0,'2026-12-30 07:23:29.164996','2026-12-30 07:23:29.179164',1,0);
INSERT INTO "room_members" VALUES(3,'8QMES680E2XKY0',1,'2026-12-30 07:23:29.179017','2026-12-30 07:23:29.179153',1,0);
INSERT INTO "room_members" VALUES(4,'DCP8CN7BBA9NEP',0,'2026-12-30 07:23:29.345481','2026-12-30 07:23:29.379534',0,0);
INSERT INTO "room_members" VALUES(4,'8QMES680E2XKY0',1,'2026-12-30 07:23:29.359476','2026-12-30 07:23:29.382438',0,0);
INSERT INTO "room_members" VALUES(3,'F1ERYR4SV0XGZX',2,'2026-12-30 07:23:29.404514','2026-12-30 07:23:29.404664',1,0);
INSERT INTO "room_members" VALUES(5,'E3YP9SD2BS9JG7',0,'2026-12-30 07:23:29.452516','2026-12-30 07:23:29.452516',0,0);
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
INSERT INTO "rooms" VALUES(1,'N720M1HX3GVV',1,'2026-12-30 07:23:27.930720','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "8QMES680E2XKY0", "bot": null, "character": 0, "ready": false}, {"player_id": "DCP8CN7BBA9NEP", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "normal", "character": 2, "ready": false}, null, null], "queue": [], "leaving": [], "arrivals": ["8QMES680E2XKY0", "DCP8CN7BBA9NEP"]}, "roles": {"host": "8QMES680E2XKY0", "owner": "8QMES680E2XKY0", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','TP99XFZJN0A92C88','2026-12-30 07:23:27.863578','2026-12-30 07:23:29.825732',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(2,'XZWYH1PBQZ80',1,'2026-12-30 07:23:29.126519','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "DCP8CN7BBA9NEP", "bot": null, "character": 0, "ready": false}, {"player_id": null, "bot": "easy", "character": 1, "ready": false}, null, null, null], "queue": [], "leaving": [], "arrivals": ["DCP8CN7BBA9NEP"]}, "roles": {"host": "DCP8CN7BBA9NEP", "owner": "DCP8CN7BBA9NEP", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','2JY9Z20EH1050MV0','2026-12-30 07:23:29.119466','2026-12-30 07:23:29.156213',NULL,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES(3,'04W52RXA12Y7',1,'2026-12-30 07:23:29.171093','{"settings": {"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false, "packs": 2, "blind_call": false, "call_suits": 1, "more_calls": false, "one_wild_per_trick": false, "swap_wild": false, "protected_throws": false, "discard_counts": false, "base_card": false, "long_runs": false}, "rules_revision": 1, "turn_seconds": null, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": "Friday", "open_table": true, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "DCP8CN7BBA9NEP", "bot": null, "character": 0, "ready": false}, {"player_id": "8QMES680E2XKY0", "bot": null, "character": 0, "ready": false}], "queue": ["F1ERYR4SV0XGZX"], "leaving": [], "arrivals": ["DCP8CN7BBA9NEP", "8QMES680E2XKY0"]}, "roles": {"host": "DCP8CN7BBA9NEP", "owner": "DCP8CN7BBA9NEP", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": true}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}','SZPSQJBARVC4E2CQ','2026-12-30 07:23:29.164996','2026-12-30 07:23:29.760129','Friday','friday',NULL,NULL);
INSERT INTO "rooms" VALUES(4,'BWVPYNZYS243',1,'2026-12-30 07:23:29.351352','{"settings": {"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 259200, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "DCP8CN7BBA9NEP", "bot": null, "character": 0, "ready": false}, {"player_id": "8QMES680E2XKY0", "bot": null, "character": 0, "ready": false}], "queue": [], "leaving": [], "arrivals": ["DCP8CN7BBA9NEP", "8QMES680E2XKY0"]}, "roles": {"host": "DCP8CN7BBA9NEP", "owner": "DCP8CN7BBA9NEP", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": {"wait": "588C20G8DCSRSGA1 1 DCP8CN7BBA9NEP", "due_at": "2027-01-02T07:23:29.375829Z", "paused_at": null, "is_warned": false, "is_missed": false}, "wake_at": "2027-01-01T19:23:29.375829Z"}, "interval": null}','588C20G8DCSRSGA1','2026-12-30 07:23:29.345481','2026-12-30 07:23:29.375913',NULL,NULL,'2027-01-01 19:23:29.375829',NULL);
INSERT INTO "rooms" VALUES(5,'1B8RBABFRR9A',1,'2026-12-30 07:23:29.674134','{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "E3YP9SD2BS9JG7", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "E3YP9SD2BS9JG7", "owner": "E3YP9SD2BS9JG7", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}',NULL,'2026-12-30 07:23:29.452516','2026-12-30 07:23:29.452516',NULL,NULL,NULL,'2026-12-30 07:23:29.674134');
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
INSERT INTO "rounds" VALUES('TP99XFZJN0A92C88',1,'TP99XFZJN0A92C88',50,0,1,1,1,'2026-12-30 07:23:28.184831');
INSERT INTO "rounds" VALUES('3C6B2ND3VDSFRHMQ',1,'3C6B2ND3VDSFRHMQ',38,0,3,1,1,'2026-12-30 07:23:29.327568');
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
INSERT INTO "scores" VALUES('TP99XFZJN0A92C88',1,0,'8QMES680E2XKY0',22,0);
INSERT INTO "scores" VALUES('TP99XFZJN0A92C88',1,1,'BAVH5CGEC3QWGW',13,0);
INSERT INTO "scores" VALUES('TP99XFZJN0A92C88',1,2,'CPSB41PW1NRJC7',9,0);
INSERT INTO "scores" VALUES('3C6B2ND3VDSFRHMQ',1,0,'DCP8CN7BBA9NEP',1,0);
INSERT INTO "scores" VALUES('3C6B2ND3VDSFRHMQ',1,1,'8QMES680E2XKY0',-1,0);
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
INSERT INTO "seatings" VALUES('TP99XFZJN0A92C88',0,0,'8QMES680E2XKY0','8QMES680E2XKY0',0,NULL);
INSERT INTO "seatings" VALUES('TP99XFZJN0A92C88',1,1,'BAVH5CGEC3QWGW','BAVH5CGEC3QWGW',0,NULL);
INSERT INTO "seatings" VALUES('TP99XFZJN0A92C88',2,2,'CPSB41PW1NRJC7','CPSB41PW1NRJC7',0,NULL);
INSERT INTO "seatings" VALUES('TP99XFZJN0A92C88',3,2,'normal/2','normal/2',1,2);
INSERT INTO "seatings" VALUES('2JY9Z20EH1050MV0',0,0,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',0,NULL);
INSERT INTO "seatings" VALUES('2JY9Z20EH1050MV0',1,1,'easy/1','easy/1',0,NULL);
INSERT INTO "seatings" VALUES('3C6B2ND3VDSFRHMQ',0,0,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',0,NULL);
INSERT INTO "seatings" VALUES('3C6B2ND3VDSFRHMQ',1,1,'8QMES680E2XKY0','8QMES680E2XKY0',0,NULL);
INSERT INTO "seatings" VALUES('588C20G8DCSRSGA1',0,0,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',0,NULL);
INSERT INTO "seatings" VALUES('588C20G8DCSRSGA1',1,1,'8QMES680E2XKY0','8QMES680E2XKY0',0,NULL);
INSERT INTO "seatings" VALUES('SZPSQJBARVC4E2CQ',0,0,'DCP8CN7BBA9NEP','DCP8CN7BBA9NEP',0,NULL);
INSERT INTO "seatings" VALUES('SZPSQJBARVC4E2CQ',1,1,'8QMES680E2XKY0','8QMES680E2XKY0',0,NULL);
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
INSERT INTO "sign_in_requests" VALUES('6QWZ82SYKV6GMT','2925b7ef35a61129726cb8dfa9bb59ddb4667cee359fab99c27562a2d30bdab2','8QMES680E2XKY0',3,458,'waiting','2026-12-30 07:23:29.432835');
CREATE TABLE site_notices (
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	posted_at DATETIME NOT NULL, 
	CONSTRAINT pk_site_notices PRIMARY KEY ("key")
);
INSERT INTO "site_notices" VALUES('MQFS6CV5Z0QD','Back at nine','2026-12-30 07:23:29.756392');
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
INSERT INTO "tally_entries" VALUES(3,'season','season',2,'2026-12-30 07:23:29.335392','DCP8CN7BBA9NEP',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tally_entries" VALUES(3,'book','adjustment',2,'2026-12-30 07:23:29.338004','DCP8CN7BBA9NEP','8QMES680E2XKY0',NULL,'conquer',-4,'From the book');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('be6b7683f48049ae667cb1c947a8ff65de9dac130a58451d472fe6f4c5c18bbf','DCP8CN7BBA9NEP','2026-12-30 07:23:27.822550');
INSERT INTO "tokens" VALUES('5098368700bfb6be491cebdbf59ca42f7302859cbd0591ac63a9cc45bd5f1c99','8QMES680E2XKY0','2026-12-30 07:23:27.833467');
INSERT INTO "tokens" VALUES('b7f69ca1cb61f6e0b18ca0efbfb5a7c4f9a3d2b11e5b7eae3187e07e0c7eb55f','DCP8CN7BBA9NEP','2026-12-30 07:23:27.840172');
INSERT INTO "tokens" VALUES('fd348174cb2f69684f271f5881bcf1acab29416dfeedf7db654e10c8243ac68d','DCP8CN7BBA9NEP','2026-12-30 07:23:29.071394');
INSERT INTO "tokens" VALUES('f498e488e10cdd189e854ee75d09836d61c59cf3367c91fa5bcb91add229d056','F1ERYR4SV0XGZX','2026-12-30 07:23:29.399771');
INSERT INTO "tokens" VALUES('6e8505e64fed84b5734cbf0102ee8162c0b2752db5ff40c6846a7cf69af896e6','E3YP9SD2BS9JG7','2026-12-30 07:23:29.448513');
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
COMMIT;
