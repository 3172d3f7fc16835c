SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.friends (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    met_at timestamp with time zone NOT NULL,
    name_key text
);
CREATE TABLE public.handovers (
    match_id text NOT NULL,
    number integer NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    from_player_id text,
    from_bot text,
    to_player_id text,
    to_bot text
);
CREATE TABLE public.journal (
    room_id bigint NOT NULL,
    seq bigint NOT NULL,
    seat smallint NOT NULL,
    move text NOT NULL,
    stand_in boolean NOT NULL
);
CREATE TABLE public.match_players (
    match_id text NOT NULL,
    player_id text NOT NULL,
    seat smallint NOT NULL,
    room_id bigint NOT NULL,
    game text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    total integer,
    won boolean,
    doubles smallint
);
CREATE TABLE public.match_seats (
    match_id text NOT NULL,
    seat smallint NOT NULL,
    player_id text,
    bot text
);
CREATE TABLE public.matches (
    id text NOT NULL,
    room_id bigint NOT NULL,
    game text NOT NULL,
    rules json NOT NULL,
    rules_version integer NOT NULL,
    seed bytea NOT NULL,
    status text NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint,
    winners json NOT NULL,
    with_bots boolean NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE public.meetings (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    match_id text NOT NULL,
    game text NOT NULL,
    room_id bigint NOT NULL
);
CREATE TABLE public.passes (
    hash text NOT NULL,
    player_id text NOT NULL,
    kind text NOT NULL,
    expires_at timestamp with time zone
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text,
    name_key text,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone,
    merged_into text
);
CREATE TABLE public.records (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    ahead integer NOT NULL,
    behind integer NOT NULL,
    level integer NOT NULL
);
CREATE TABLE public.room_standings (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    points integer NOT NULL,
    doubles integer NOT NULL
);
CREATE TABLE public.rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    epoch bigint NOT NULL,
    epoch_at timestamp with time zone NOT NULL,
    lobby json NOT NULL,
    match_id text,
    created_at timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.rooms_id_seq OWNED BY public.rooms.id;
CREATE TABLE public.round_scores (
    match_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    score integer NOT NULL,
    total integer NOT NULL,
    penalty integer NOT NULL,
    is_double boolean NOT NULL,
    last_seq bigint NOT NULL
);
CREATE TABLE public.standings (
    player_id text NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    points integer NOT NULL,
    doubles integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.rooms ALTER COLUMN id SET DEFAULT nextval('public.rooms_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0001');
INSERT INTO public.friends VALUES
	('WDEF2PB6G9CX5N', 'C47YJ95CTB24YX', '2026-12-25 02:05:18.709773+00', 'olaoluwa'),
	('C47YJ95CTB24YX', 'WDEF2PB6G9CX5N', '2026-12-25 02:05:18.709773+00', NULL),
	('FVTVJ9N9SW5HCH', 'WDEF2PB6G9CX5N', '2026-12-25 02:05:18.709773+00', NULL),
	('WDEF2PB6G9CX5N', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:18.709773+00', 'ada'),
	('C47YJ95CTB24YX', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:20.427098+00', 'ada'),
	('FVTVJ9N9SW5HCH', 'C47YJ95CTB24YX', '2026-12-25 02:05:20.427098+00', 'olaoluwa');
INSERT INTO public.handovers VALUES
	('AVB5ZCHTCRDWWE5T', 0, 1, 2, 'WDEF2PB6G9CX5N', NULL, NULL, 'normal');
INSERT INTO public.journal VALUES
	(1, 2, 1, '{"type":"cut","at":25}', false),
	(1, 3, 0, '{"type":"trail","card":"3S"}', false),
	(1, 4, 1, '{"type":"capture","card":"3C","cards":["3S"]}', false),
	(1, 5, 2, '{"type":"build","card":"AC","cards":["9D"]}', false),
	(1, 6, 0, '{"type":"trail","card":"4D"}', false),
	(1, 7, 1, '{"type":"capture","card":"4S","cards":["4D"]}', false),
	(1, 8, 2, '{"type":"capture","card":"TC","cards":["AC","9D"]}', false),
	(1, 9, 0, '{"type":"trail","card":"5C"}', false),
	(1, 10, 1, '{"type":"trail","card":"AD"}', false),
	(1, 11, 2, '{"type":"trail","card":"2C"}', false),
	(1, 12, 0, '{"type":"capture","card":"8S","cards":["5C","AD","2C"]}', false),
	(1, 13, 1, '{"type":"trail","card":"7D"}', false),
	(1, 14, 2, '{"type":"capture","card":"XX","cards":["KD","QD","JD","7D"]}', false),
	(1, 15, 0, '{"type":"trail","card":"AH"}', false),
	(1, 16, 1, '{"type":"build","card":"7C","cards":["AH"]}', false),
	(1, 17, 2, '{"type":"trail","card":"QS"}', false),
	(1, 18, 0, '{"type":"trail","card":"2S"}', false),
	(1, 19, 1, '{"type":"capture","card":"8H","cards":["7C","AH"]}', false),
	(1, 20, 2, '{"type":"trail","card":"JS"}', false),
	(1, 21, 0, '{"type":"trail","card":"KH"}', false),
	(1, 22, 1, '{"type":"trail","card":"3D"}', false),
	(1, 23, 2, '{"type":"build","card":"4C","cards":["3D"]}', false),
	(1, 24, 0, '{"type":"trail","card":"9S"}', false),
	(1, 25, 1, '{"type":"capture","card":"XX","cards":["QS","2S","JS","KH","9S","4C","3D"]}', false),
	(1, 26, 2, '{"type":"trail","card":"7S"}', false),
	(1, 27, 0, '{"type":"trail","card":"JH"}', false),
	(1, 28, 1, '{"type":"capture","card":"JC","cards":["JH"]}', false),
	(1, 29, 2, '{"type":"capture","card":"7H","cards":["7S"]}', false),
	(1, 30, 0, '{"type":"trail","card":"2D"}', false),
	(1, 31, 1, '{"type":"build","card":"3H","cards":["2D"]}', false),
	(1, 32, 2, '{"type":"capture","card":"5H","cards":["3H","2D"]}', false),
	(1, 33, 0, '{"type":"trail","card":"KC"}', false),
	(1, 34, 1, '{"type":"trail","card":"4H"}', false),
	(1, 35, 2, '{"type":"trail","card":"2H"}', false),
	(1, 36, 0, '{"type":"trail","card":"8C"}', false),
	(1, 37, 1, '{"type":"trail","card":"5S"}', false),
	(1, 38, 2, '{"type":"capture","card":"TD","cards":["2H","8C"]}', false),
	(1, 39, 0, '{"type":"capture","card":"KS","cards":["KC"]}', false),
	(1, 40, 1, '{"type":"build","card":"AS","cards":["5S"]}', false),
	(1, 41, 2, '{"type":"capture","card":"6H","cards":["AS","5S"]}', false),
	(1, 42, 0, '{"type":"trail","card":"QC"}', false),
	(1, 43, 1, '{"type":"capture","card":"QH","cards":["QC"]}', false),
	(1, 44, 2, '{"type":"trail","card":"9H"}', false),
	(1, 45, 0, '{"type":"trail","card":"6C"}', false),
	(1, 46, 1, '{"type":"capture","card":"TS","cards":["4H","6C"]}', false),
	(1, 47, 2, '{"type":"capture","card":"9C","cards":["9H"]}', false),
	(1, 48, 0, '{"type":"trail","card":"8D"}', false),
	(1, 49, 1, '{"type":"trail","card":"6S"}', false),
	(1, 50, 2, '{"type":"trail","card":"TH"}', false),
	(2, 2, 1, '{"type":"cut","at":16}', false),
	(2, 3, 1, '{"type":"capture","card":"9S","cards":["9D"]}', false),
	(3, 2, 0, '{"type":"cut","at":50}', false),
	(3, 3, 0, '{"type":"call","call":"down"}', false),
	(3, 4, 0, '{"type":"keep"}', false),
	(3, 5, 1, '{"type":"monte"}', false),
	(3, 6, 0, '{"type":"vote","agree":false}', false),
	(3, 7, 1, '{"type":"discard","card":"TH"}', false),
	(3, 8, 0, '{"type":"draw"}', false),
	(3, 9, 0, '{"type":"discard","card":"JS"}', false),
	(3, 10, 1, '{"type":"draw"}', false),
	(3, 11, 1, '{"type":"discard","card":"5H"}', false),
	(3, 12, 0, '{"type":"draw"}', false),
	(3, 13, 0, '{"type":"discard","card":"QH"}', false),
	(3, 14, 1, '{"type":"draw"}', false),
	(3, 15, 1, '{"type":"discard","card":"2D"}', false),
	(3, 16, 0, '{"type":"take","tricks":[["6C","6D","6H"],["9C","9D","9H"]]}', false),
	(3, 17, 0, '{"type":"meld","tricks":[["2C","2D","2S"]]}', false),
	(3, 18, 0, '{"type":"discard","card":"8S"}', false),
	(3, 19, 1, '{"type":"draw"}', false),
	(3, 20, 1, '{"type":"lay_off","card":"9S","trick":1}', false),
	(3, 21, 1, '{"type":"discard","card":"XX"}', false),
	(3, 22, 0, '{"type":"draw"}', false),
	(3, 23, 0, '{"type":"discard","card":"TC"}', false),
	(3, 24, 1, '{"type":"draw"}', false),
	(3, 25, 1, '{"type":"discard","card":"TC"}', false),
	(3, 26, 0, '{"type":"draw"}', false),
	(3, 27, 0, '{"type":"discard","card":"8S"}', false),
	(3, 28, 1, '{"type":"draw"}', false),
	(3, 29, 1, '{"type":"discard","card":"AH"}', false),
	(3, 30, 0, '{"type":"draw"}', false),
	(3, 31, 0, '{"type":"discard","card":"AD"}', false),
	(3, 32, 1, '{"type":"draw"}', false),
	(3, 33, 1, '{"type":"discard","card":"AC"}', false),
	(3, 34, 0, '{"type":"draw"}', false),
	(3, 35, 0, '{"type":"discard","card":"KC"}', false),
	(3, 36, 1, '{"type":"draw"}', false),
	(3, 37, 1, '{"type":"discard","card":"9D"}', false),
	(3, 38, 0, '{"type":"draw"}', false),
	(3, 39, 0, '{"type":"discard","card":"XX"}', false),
	(3, 40, 1, '{"type":"draw"}', false),
	(3, 41, 1, '{"type":"discard","card":"6C"}', false),
	(3, 42, 0, '{"type":"draw"}', false),
	(3, 43, 0, '{"type":"discard","card":"AC"}', false),
	(3, 44, 1, '{"type":"draw"}', false),
	(3, 45, 1, '{"type":"discard","card":"4S"}', false),
	(3, 46, 0, '{"type":"draw"}', false),
	(3, 47, 0, '{"type":"discard","card":"KH"}', false),
	(3, 48, 1, '{"type":"draw"}', false),
	(3, 49, 1, '{"type":"discard","card":"2H"}', false),
	(3, 50, 0, '{"type":"go_out","discard":"5C","tricks":[["3H","3S=4H","5H"]],"lay_offs":[{"card":"2H","trick":2}],"pairs":[]}', false),
	(3, 52, 1, '{"type":"cut","at":65}', false),
	(3, 53, 1, '{"type":"call","call":"down"}', false),
	(3, 54, 0, '{"type":"keep"}', false),
	(3, 55, 1, '{"type":"keep"}', false),
	(3, 56, 0, '{"type":"discard","card":"KC"}', false);
INSERT INTO public.match_players VALUES
	('AVB5ZCHTCRDWWE5T', 'C47YJ95CTB24YX', 0, 1, 'elewenjewe', '2026-12-25 02:05:18.709773+00', 6, false, 0),
	('AVB5ZCHTCRDWWE5T', 'WDEF2PB6G9CX5N', 2, 1, 'elewenjewe', '2026-12-25 02:05:18.709773+00', 21, false, 0),
	('AVB5ZCHTCRDWWE5T', 'FVTVJ9N9SW5HCH', 1, 1, 'elewenjewe', '2026-12-25 02:05:18.709773+00', 22, true, 0),
	('5ZJG43PTAEHAMR0Y', 'FVTVJ9N9SW5HCH', 0, 2, 'elewenjewe', '2026-12-25 02:05:19.577589+00', NULL, NULL, NULL),
	('H3JQ06CNAPBTC0JR', 'FVTVJ9N9SW5HCH', 0, 3, 'conquer', '2026-12-25 02:05:19.728386+00', 1, true, 0),
	('H3JQ06CNAPBTC0JR', 'C47YJ95CTB24YX', 1, 3, 'conquer', '2026-12-25 02:05:19.728386+00', -1, false, 0),
	('Z186HZ21SWQ9PGP0', 'FVTVJ9N9SW5HCH', 0, 3, 'conquer', '2026-12-25 02:05:20.427098+00', NULL, NULL, NULL),
	('Z186HZ21SWQ9PGP0', 'C47YJ95CTB24YX', 1, 3, 'conquer', '2026-12-25 02:05:20.427098+00', NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES
	('AVB5ZCHTCRDWWE5T', 0, 'C47YJ95CTB24YX', NULL),
	('AVB5ZCHTCRDWWE5T', 2, NULL, 'normal'),
	('AVB5ZCHTCRDWWE5T', 1, 'FVTVJ9N9SW5HCH', NULL),
	('5ZJG43PTAEHAMR0Y', 0, 'FVTVJ9N9SW5HCH', NULL),
	('5ZJG43PTAEHAMR0Y', 1, NULL, 'easy'),
	('H3JQ06CNAPBTC0JR', 0, 'FVTVJ9N9SW5HCH', NULL),
	('H3JQ06CNAPBTC0JR', 1, 'C47YJ95CTB24YX', NULL),
	('Z186HZ21SWQ9PGP0', 0, 'FVTVJ9N9SW5HCH', NULL),
	('Z186HZ21SWQ9PGP0', 1, 'C47YJ95CTB24YX', NULL);
INSERT INTO public.matches VALUES
	('AVB5ZCHTCRDWWE5T', 1, 'elewenjewe', '{"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}}', 1, '\xf4ba55a55853e756a8625b5a7697c704947f61516a5e33157eb37de40c7e5be5', 'finished', 1, 50, '[1]', false, '2026-12-25 02:05:18.709773+00', '2026-12-25 02:05:19.179648+00'),
	('5ZJG43PTAEHAMR0Y', 2, 'elewenjewe', '{"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}}', 1, '\x2d949c0de37cf73a41bc712829c2e8613b630f8afce950de24c45a623ea88f23', 'abandoned', 1, 4, '[]', true, '2026-12-25 02:05:19.577589+00', '2026-12-25 02:05:19.617847+00'),
	('H3JQ06CNAPBTC0JR', 3, 'conquer', '{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false}', 1, '\x83ea93eb6734ec3425907ee86ac738daf67fd12f4f256a66e974d06c8069be51', 'finished', 1, 50, '[0]', false, '2026-12-25 02:05:19.728386+00', '2026-12-25 02:05:20.381978+00'),
	('Z186HZ21SWQ9PGP0', 3, 'conquer', '{"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false}', 1, '\xb61a62e7e6f2e4b36e4e46cb11cc88690aab97c1f68eefcd34f3a9c843840da6', 'playing', 51, NULL, '[]', false, '2026-12-25 02:05:20.427098+00', NULL);
INSERT INTO public.meetings VALUES
	('C47YJ95CTB24YX', 'WDEF2PB6G9CX5N', '2026-12-25 02:05:18.709773+00', 'AVB5ZCHTCRDWWE5T', 'elewenjewe', 1),
	('WDEF2PB6G9CX5N', 'C47YJ95CTB24YX', '2026-12-25 02:05:18.709773+00', 'AVB5ZCHTCRDWWE5T', 'elewenjewe', 1),
	('C47YJ95CTB24YX', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:18.709773+00', 'AVB5ZCHTCRDWWE5T', 'elewenjewe', 1),
	('WDEF2PB6G9CX5N', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:18.709773+00', 'AVB5ZCHTCRDWWE5T', 'elewenjewe', 1),
	('FVTVJ9N9SW5HCH', 'C47YJ95CTB24YX', '2026-12-25 02:05:18.709773+00', 'AVB5ZCHTCRDWWE5T', 'elewenjewe', 1),
	('FVTVJ9N9SW5HCH', 'WDEF2PB6G9CX5N', '2026-12-25 02:05:18.709773+00', 'AVB5ZCHTCRDWWE5T', 'elewenjewe', 1),
	('FVTVJ9N9SW5HCH', 'C47YJ95CTB24YX', '2026-12-25 02:05:19.728386+00', 'H3JQ06CNAPBTC0JR', 'conquer', 3),
	('C47YJ95CTB24YX', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:19.728386+00', 'H3JQ06CNAPBTC0JR', 'conquer', 3),
	('FVTVJ9N9SW5HCH', 'C47YJ95CTB24YX', '2026-12-25 02:05:20.427098+00', 'Z186HZ21SWQ9PGP0', 'conquer', 3),
	('C47YJ95CTB24YX', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:20.427098+00', 'Z186HZ21SWQ9PGP0', 'conquer', 3);
INSERT INTO public.passes VALUES
	('ebd631f29315d1449b0847951c42d31998fa8df2e25ba31618e4d63fec2c18f8', 'FVTVJ9N9SW5HCH', 'recovery', NULL);
INSERT INTO public.players VALUES
	('WDEF2PB6G9CX5N', NULL, NULL, '2026-12-25 02:05:18.528392+00', '2026-12-25 02:05:19.277388+00', NULL),
	('HV32CKYAX330Y0', NULL, NULL, '2026-12-25 02:05:18.522659+00', '2026-12-25 02:05:19.440406+00', 'FVTVJ9N9SW5HCH'),
	('C47YJ95CTB24YX', 'Ọláolúwa', 'olaoluwa', '2026-12-25 02:05:18.518791+00', NULL, NULL),
	('FVTVJ9N9SW5HCH', 'Ada', 'ada', '2026-12-25 02:05:18.512547+00', NULL, NULL);
INSERT INTO public.records VALUES
	('C47YJ95CTB24YX', 'WDEF2PB6G9CX5N', 'elewenjewe', false, 0, 1, 0),
	('WDEF2PB6G9CX5N', 'C47YJ95CTB24YX', 'elewenjewe', false, 1, 0, 0),
	('C47YJ95CTB24YX', 'FVTVJ9N9SW5HCH', 'elewenjewe', false, 0, 1, 0),
	('FVTVJ9N9SW5HCH', 'C47YJ95CTB24YX', 'elewenjewe', false, 1, 0, 0),
	('FVTVJ9N9SW5HCH', 'WDEF2PB6G9CX5N', 'elewenjewe', false, 1, 0, 0),
	('WDEF2PB6G9CX5N', 'FVTVJ9N9SW5HCH', 'elewenjewe', false, 0, 1, 0),
	('C47YJ95CTB24YX', 'FVTVJ9N9SW5HCH', 'conquer', false, 0, 1, 0),
	('FVTVJ9N9SW5HCH', 'C47YJ95CTB24YX', 'conquer', false, 1, 0, 0);
INSERT INTO public.room_standings VALUES
	(1, 'C47YJ95CTB24YX', 'elewenjewe', false, 1, 0, 6, 0),
	(1, 'WDEF2PB6G9CX5N', 'elewenjewe', false, 1, 0, 21, 0),
	(1, 'FVTVJ9N9SW5HCH', 'elewenjewe', false, 1, 1, 22, 0),
	(3, 'C47YJ95CTB24YX', 'conquer', false, 1, 0, -1, 0),
	(3, 'FVTVJ9N9SW5HCH', 'conquer', false, 1, 1, 1, 0);
INSERT INTO public.rooms VALUES
	(1, '2XM23PD1774Q', 3, '2026-12-25 02:05:19.570372+00', '{"game": "elewenjewe", "rules": {"rounds": 1, "jokers": true, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": true, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "C47YJ95CTB24YX", "seats": [{"player_id": "C47YJ95CTB24YX", "bot": null, "ready": false}, {"player_id": "FVTVJ9N9SW5HCH", "bot": null, "ready": false}, {"player_id": null, "bot": "normal", "ready": false}, null, null], "admitted": null, "removed": [], "paused_by": null}', 'AVB5ZCHTCRDWWE5T', '2026-12-25 02:05:18.541687+00', '2026-12-25 02:05:19.570372+00'),
	(2, 'KADVHCVXN0NN', 3, '2026-12-25 02:05:19.556249+00', '{"game": "elewenjewe", "rules": {"rounds": 1, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "FVTVJ9N9SW5HCH", "seats": [{"player_id": "FVTVJ9N9SW5HCH", "bot": null, "ready": false}, {"player_id": null, "bot": "easy", "ready": false}], "admitted": null, "removed": [], "paused_by": null}', '5ZJG43PTAEHAMR0Y', '2026-12-25 02:05:19.453133+00', '2026-12-25 02:05:19.577857+00'),
	(3, '81R18AM45JN6', 1, '2026-12-25 02:05:19.65774+00', '{"game": "conquer", "rules": {"rounds": 1, "opposite_suits": 2, "lay_off": "anyone", "own_runs_grow": false}, "rules_revision": 1, "turn_seconds": null, "hints": true, "host": "FVTVJ9N9SW5HCH", "seats": [{"player_id": "FVTVJ9N9SW5HCH", "bot": null, "ready": false}, {"player_id": "C47YJ95CTB24YX", "bot": null, "ready": false}], "admitted": null, "removed": [], "paused_by": null}', 'Z186HZ21SWQ9PGP0', '2026-12-25 02:05:19.625839+00', '2026-12-25 02:05:20.427384+00');
INSERT INTO public.round_scores VALUES
	('AVB5ZCHTCRDWWE5T', 1, 0, 6, 6, 0, false, 50),
	('AVB5ZCHTCRDWWE5T', 1, 1, 22, 22, 0, false, 50),
	('AVB5ZCHTCRDWWE5T', 1, 2, 21, 21, 0, false, 50),
	('H3JQ06CNAPBTC0JR', 1, 0, 1, 1, 0, false, 50),
	('H3JQ06CNAPBTC0JR', 1, 1, -1, -1, 0, false, 50);
INSERT INTO public.standings VALUES
	('C47YJ95CTB24YX', 'elewenjewe', false, 1, 0, 6, 0, 0, 0),
	('WDEF2PB6G9CX5N', 'elewenjewe', false, 1, 0, 21, 0, 0, 0),
	('FVTVJ9N9SW5HCH', 'elewenjewe', false, 1, 1, 22, 0, 1, 1),
	('C47YJ95CTB24YX', 'conquer', false, 1, 0, -1, 0, 0, 0),
	('FVTVJ9N9SW5HCH', 'conquer', false, 1, 1, 1, 0, 1, 1);
INSERT INTO public.tokens VALUES
	('c0f140377511416ebf002c522719bd5fc58887206ecd43fb62129d38d7517dc0', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:18.514574+00'),
	('932686907a9d35d91d372ecab7ea77009dac52265d16e572c0819393081e6550', 'C47YJ95CTB24YX', '2026-12-25 02:05:18.519619+00'),
	('feb1a6259935a90c201aaffd1d39188e970f41ff24ba78891e159d2504b66eeb', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:18.525597+00'),
	('a9282f5fac9063a151fcfca2772148b53faccec283123ed2002829499966708c', 'FVTVJ9N9SW5HCH', '2026-12-25 02:05:19.444055+00');
SELECT pg_catalog.setval('public.rooms_id_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.friends
    ADD CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT pk_handovers PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT pk_journal PRIMARY KEY (room_id, seq);
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT pk_match_players PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT pk_match_seats PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT pk_meetings PRIMARY KEY (player_id, friend_id, started_at, match_id, game);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT pk_passes PRIMARY KEY (hash);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT pk_records PRIMARY KEY (player_id, friend_id, game, with_bots);
ALTER TABLE ONLY public.room_standings
    ADD CONSTRAINT pk_room_standings PRIMARY KEY (room_id, player_id, game, with_bots);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT pk_rooms PRIMARY KEY (id);
ALTER TABLE ONLY public.round_scores
    ADD CONSTRAINT pk_round_scores PRIMARY KEY (match_id, round, seat);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (player_id, game, with_bots);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (hash);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT uq_rooms_code UNIQUE (code);
CREATE INDEX ix_friends_player_id_met_at_friend_id_name_key ON public.friends USING btree (player_id, met_at, friend_id, name_key);
CREATE INDEX ix_match_players_player_id_game_started_at_match_id ON public.match_players USING btree (player_id, game, started_at, match_id);
CREATE INDEX ix_match_players_player_id_room_id_started_at_match_id_game ON public.match_players USING btree (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_match_players_player_id_started_at_match_id ON public.match_players USING btree (player_id, started_at, match_id);
CREATE INDEX ix_matches_room_id_game_started_at_id ON public.matches USING btree (room_id, game, started_at, id);
CREATE INDEX ix_matches_room_id_started_at_id ON public.matches USING btree (room_id, started_at, id);
CREATE INDEX ix_matches_status ON public.matches USING btree (status);
CREATE INDEX ix_meetings ON public.meetings USING btree (player_id, started_at, match_id, friend_id, game, room_id);
CREATE INDEX ix_passes_player_id ON public.passes USING btree (player_id);
CREATE INDEX ix_players_changed_at ON public.players USING btree (changed_at);
CREATE INDEX ix_room_standings_player_id ON public.room_standings USING btree (player_id);
CREATE INDEX ix_rooms_epoch_at ON public.rooms USING btree (epoch_at);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT fk_handovers_from_player_id FOREIGN KEY (from_player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT fk_handovers_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT fk_handovers_to_player_id FOREIGN KEY (to_player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT fk_match_players_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT fk_match_players_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT fk_match_seats_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT fk_match_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT fk_passes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_merged_into FOREIGN KEY (merged_into) REFERENCES public.players(id);
ALTER TABLE ONLY public.round_scores
    ADD CONSTRAINT fk_round_scores_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
