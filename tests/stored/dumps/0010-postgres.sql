SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.chat_lines (
    room_id bigint NOT NULL,
    number bigint NOT NULL,
    player_id text NOT NULL,
    text text NOT NULL,
    code text,
    said_at timestamp with time zone NOT NULL
);
CREATE TABLE public.downtimes (
    began_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.friends (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    met_at timestamp with time zone NOT NULL,
    name_key text
);
CREATE TABLE public.journal (
    room_id bigint NOT NULL,
    seq bigint NOT NULL,
    seat smallint NOT NULL,
    move text NOT NULL,
    stand_in boolean NOT NULL,
    waiting smallint
);
CREATE TABLE public.matches (
    id text NOT NULL,
    room_id bigint NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    practice boolean DEFAULT false NOT NULL,
    stale boolean DEFAULT false NOT NULL
);
CREATE TABLE public.meetings (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    match_id text NOT NULL,
    game text NOT NULL,
    room_id bigint NOT NULL,
    with_bots boolean NOT NULL,
    lead integer
);
CREATE TABLE public.parts (
    id text NOT NULL,
    match_id text NOT NULL,
    rules json NOT NULL,
    rules_version integer NOT NULL,
    seed bytea NOT NULL,
    first_dealer smallint,
    room_id bigint NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint,
    waiting smallint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE public.passes (
    hash text NOT NULL,
    player_id text NOT NULL,
    kind text NOT NULL,
    expires_at timestamp with time zone,
    used_with text
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text,
    name_key text,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone,
    merged_into text,
    face smallint,
    named_at timestamp with time zone,
    revision integer DEFAULT 0 NOT NULL,
    banned_at timestamp with time zone,
    visited_at timestamp with time zone
);
CREATE TABLE public.push_keys (
    id smallint NOT NULL,
    private_key text NOT NULL,
    public_key text NOT NULL
);
CREATE TABLE public.push_subscriptions (
    device text NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    language text NOT NULL,
    site text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.receipts (
    room_id bigint NOT NULL,
    slot smallint NOT NULL,
    digest text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.reminder_choices (
    player_id text NOT NULL,
    room_id bigint NOT NULL,
    friends boolean NOT NULL,
    turn boolean NOT NULL,
    "time" boolean NOT NULL
);
CREATE TABLE public.results (
    match_id text NOT NULL,
    number smallint NOT NULL,
    player_id text,
    line text,
    bot text,
    room_id bigint NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    result text,
    points integer,
    doubles smallint
);
CREATE TABLE public.reviews (
    part_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    review json NOT NULL
);
CREATE TABLE public.room_members (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    colour smallint NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    connected boolean DEFAULT false NOT NULL,
    missed_turns smallint DEFAULT '0'::smallint NOT NULL
);
CREATE TABLE public.rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    epoch bigint NOT NULL,
    epoch_at timestamp with time zone NOT NULL,
    lobby json NOT NULL,
    match_id text,
    created_at timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL,
    name text,
    name_key text,
    wake_at timestamp with time zone,
    closed_at timestamp with time zone
);
CREATE SEQUENCE public.rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.rooms_id_seq OWNED BY public.rooms.id;
CREATE TABLE public.rounds (
    match_id text NOT NULL,
    round smallint NOT NULL,
    part_id text NOT NULL,
    last_seq bigint NOT NULL,
    is_double boolean NOT NULL,
    room_id bigint NOT NULL,
    season integer NOT NULL,
    sitting integer NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.scores (
    match_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    participant text NOT NULL,
    points integer NOT NULL,
    penalty integer NOT NULL
);
CREATE TABLE public.seatings (
    part_id text NOT NULL,
    number integer NOT NULL,
    seat smallint NOT NULL,
    holder text NOT NULL,
    counts_for text NOT NULL,
    round smallint NOT NULL,
    move integer
);
CREATE TABLE public.sign_in_requests (
    id text NOT NULL,
    hash text NOT NULL,
    player_id text NOT NULL,
    room_id bigint NOT NULL,
    number smallint NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.site (
    id text NOT NULL,
    running_at timestamp with time zone NOT NULL,
    backed_up_at timestamp with time zone
);
CREATE TABLE public.site_notices (
    key text NOT NULL,
    text text NOT NULL,
    posted_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sitting_sums (
    room_id bigint NOT NULL,
    sitting integer NOT NULL,
    season integer NOT NULL,
    game text NOT NULL,
    participant text NOT NULL,
    points integer NOT NULL,
    rounds integer NOT NULL
);
CREATE TABLE public.tally_entries (
    room_id bigint NOT NULL,
    key text NOT NULL,
    kind text NOT NULL,
    season integer NOT NULL,
    entered_at timestamp with time zone NOT NULL,
    entered_by text,
    player_id text,
    former_id text,
    game text,
    points integer,
    note text
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.rooms ALTER COLUMN id SET DEFAULT nextval('public.rooms_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0010');
INSERT INTO public.chat_lines VALUES
	(3, 1, 'E5H7MMKZ62YAYY', 'Ẹ káàbọ̀', NULL, '2026-12-30 07:51:21.025915+00');
INSERT INTO public.friends VALUES
	('DDNKV1E9FHJRNF', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:19.121433+00', 'ada'),
	('DDNKV1E9FHJRNF', 'VD3ZW3H1XQ89G6', '2026-12-30 07:51:19.121433+00', 'olaoluwa'),
	('E5H7MMKZ62YAYY', 'DDNKV1E9FHJRNF', '2026-12-30 07:51:19.121433+00', NULL),
	('VD3ZW3H1XQ89G6', 'DDNKV1E9FHJRNF', '2026-12-30 07:51:19.121433+00', NULL),
	('E5H7MMKZ62YAYY', 'VD3ZW3H1XQ89G6', '2026-12-30 07:51:21.060513+00', 'olaoluwa'),
	('VD3ZW3H1XQ89G6', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:21.060513+00', 'ada');
INSERT INTO public.journal VALUES
	(1, 2, 0, '{"type":"cut","at":25}', false, 4),
	(1, 3, 2, '{"type":"trail","card":"6D"}', false, 1),
	(1, 4, 0, '{"type":"trail","card":"AH"}', false, 2),
	(1, 5, 1, '{"type":"capture","card":"7H","cards":["6D","AH"]}', false, 4),
	(1, 6, 2, '{"type":"trail","card":"5D"}', false, 1),
	(1, 7, 0, '{"type":"trail","card":"AC"}', false, 2),
	(1, 8, 1, '{"type":"capture","card":"5S","cards":["5D"]}', false, 4),
	(1, 9, 2, '{"type":"capture","card":"TD","cards":["9D","AC"]}', false, 1),
	(1, 10, 0, '{"type":"trail","card":"4S"}', false, 2),
	(1, 11, 1, '{"type":"trail","card":"2H"}', false, 4),
	(1, 12, 2, '{"type":"capture","card":"6S","cards":["4S","2H"]}', false, 1),
	(1, 13, 0, '{"type":"trail","card":"8H"}', false, 2),
	(1, 14, 1, '{"type":"trail","card":"5C"}', false, 4),
	(1, 15, 2, '{"type":"capture","card":"8D","cards":["8H"]}', false, 1),
	(1, 16, 0, '{"type":"capture","card":"JC","cards":["JD"]}', false, 2),
	(1, 17, 1, '{"type":"capture","card":"KS","cards":["KD"]}', false, 4),
	(1, 18, 2, '{"type":"trail","card":"6H"}', false, 1),
	(1, 19, 0, '{"type":"capture","card":"5H","cards":["5C"]}', false, 2),
	(1, 20, 1, '{"type":"capture","card":"QH","cards":["QD"]}', false, 4),
	(1, 21, 2, '{"type":"trail","card":"7C"}', false, 1),
	(1, 22, 0, '{"type":"trail","card":"2S"}', false, 2),
	(1, 23, 1, '{"type":"capture","card":"7D","cards":["7C"]}', false, 4),
	(1, 24, 2, '{"type":"capture","card":"XX","cards":["6H","2S"]}', false, 1),
	(1, 25, 0, '{"type":"trail","card":"4H"}', false, 2),
	(1, 26, 1, '{"type":"trail","card":"TC"}', false, 4),
	(1, 27, 2, '{"type":"capture","card":"TH","cards":["TC"]}', false, 1),
	(1, 28, 0, '{"type":"capture","card":"4C","cards":["4H"]}', false, 2),
	(1, 29, 1, '{"type":"trail","card":"4D"}', false, 4),
	(1, 30, 2, '{"type":"trail","card":"AD"}', false, 1),
	(1, 31, 0, '{"type":"build","card":"8S","cards":["AD"]}', false, 2),
	(1, 32, 1, '{"type":"capture","card":"9C","cards":["8S","AD"]}', false, 4),
	(1, 33, 2, '{"type":"trail","card":"3H"}', false, 1),
	(1, 34, 0, '{"type":"build","card":"2C","cards":["4D","3H"]}', false, 2),
	(1, 35, 1, '{"type":"trail","card":"3C"}', false, 4),
	(1, 36, 2, '{"type":"capture","card":"XX","cards":["3C","2C","4D","3H"]}', false, 1),
	(1, 37, 0, '{"type":"trail","card":"9S"}', false, 2),
	(1, 38, 1, '{"type":"trail","card":"JS"}', false, 4),
	(1, 39, 2, '{"type":"build","card":"AS","cards":["9S"]}', false, 1),
	(1, 40, 0, '{"type":"capture","card":"JH","cards":["JS"]}', false, 2),
	(1, 41, 1, '{"type":"trail","card":"3D"}', false, 4),
	(1, 42, 2, '{"type":"capture","card":"TS","cards":["AS","9S"]}', false, 1),
	(1, 43, 0, '{"type":"trail","card":"QC"}', false, 2),
	(1, 44, 1, '{"type":"build","card":"6C","cards":["3D"]}', false, 4),
	(1, 45, 2, '{"type":"capture","card":"QS","cards":["QC"]}', false, 1),
	(1, 46, 0, '{"type":"trail","card":"2D"}', false, 2),
	(1, 47, 1, '{"type":"capture","card":"9H","cards":["6C","3D"]}', false, 4),
	(1, 48, 2, '{"type":"trail","card":"KC"}', false, 1),
	(1, 49, 0, '{"type":"trail","card":"7S"}', false, 2),
	(1, 50, 1, '{"type":"trail","card":"8C"}', false, 0),
	(2, 2, 1, '{"type":"cut","at":45}', false, 2),
	(2, 3, 1, '{"type":"capture","card":"JS","cards":["JD"]}', false, 1),
	(2, 4, 0, '{"type":"capture","card":"9C","cards":["9D"]}', false, 2),
	(2, 5, 1, '{"type":"trail","card":"6S"}', false, 1),
	(2, 6, 0, '{"type":"take_back","moves":2}', false, 1),
	(3, 2, 1, '{"type":"cut","at":50}', false, 2),
	(3, 3, 1, '{"type":"call","call":"down"}', false, 3),
	(3, 4, 0, '{"type":"keep"}', false, 2),
	(3, 5, 1, '{"type":"keep"}', false, 1),
	(3, 6, 0, '{"type":"discard","card":"QC"}', false, 2),
	(3, 7, 1, '{"type":"draw"}', false, 2),
	(3, 8, 1, '{"type":"discard","card":"8S"}', false, 1),
	(3, 9, 0, '{"type":"draw"}', false, 1),
	(3, 10, 0, '{"type":"discard","card":"TH"}', false, 2),
	(3, 11, 1, '{"type":"draw"}', false, 2),
	(3, 12, 1, '{"type":"discard","card":"5C"}', false, 1),
	(3, 13, 0, '{"type":"draw"}', false, 1),
	(3, 14, 0, '{"type":"discard","card":"KH"}', false, 2),
	(3, 15, 1, '{"type":"draw"}', false, 2),
	(3, 16, 1, '{"type":"discard","card":"JS"}', false, 1),
	(3, 17, 0, '{"type":"draw"}', false, 1),
	(3, 18, 0, '{"type":"discard","card":"AH"}', false, 2),
	(3, 19, 1, '{"type":"draw"}', false, 2),
	(3, 20, 1, '{"type":"go_out","discard":"AH","tricks":[["4D=3C","3H","3S"]],"lay_offs":[],"pairs":[["2D","2H"],["TD","TD"],["6H","6H"],["6S","6S"],["4H","XX"]]}', false, 0),
	(4, 2, 0, '{"type":"cut","at":25}', false, 1),
	(3, 22, 0, '{"type":"cut","at":66}', false, 1),
	(3, 23, 0, '{"type":"call","call":"down"}', false, 3),
	(3, 24, 0, '{"type":"keep"}', false, 2),
	(3, 25, 1, '{"type":"keep"}', false, 2),
	(3, 26, 1, '{"type":"meld","tricks":[["6C","6D","6S"],["KC","KD","KH"]]}', false, 2),
	(3, 27, 1, '{"type":"discard","card":"7C"}', false, 1);
INSERT INTO public.matches VALUES
	('3VDNFZ7FMWMJ2F6E', 1, 'elewenjewe', 'finished', '2026-12-30 07:51:19.121433+00', '2026-12-30 07:51:19.326216+00', false, false),
	('J2K65078TCE5P3B7', 2, 'elewenjewe', 'abandoned', '2026-12-30 07:51:20.870826+00', '2026-12-30 07:51:20.887325+00', true, false),
	('FZ8RQX2QVY39W70M', 3, 'conquer', 'finished', '2026-12-30 07:51:20.914594+00', '2026-12-30 07:51:21.015011+00', false, false),
	('RGPTC5JZPEJA0Y66', 4, 'elewenjewe', 'playing', '2026-12-30 07:51:21.047628+00', NULL, false, false),
	('ZPRVM3NSM6KSGGN3', 3, 'conquer', 'playing', '2026-12-30 07:51:21.060513+00', NULL, false, false);
INSERT INTO public.meetings VALUES
	('DDNKV1E9FHJRNF', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:19.121433+00', '3VDNFZ7FMWMJ2F6E', 'elewenjewe', 1, false, 6),
	('DDNKV1E9FHJRNF', 'VD3ZW3H1XQ89G6', '2026-12-30 07:51:19.121433+00', '3VDNFZ7FMWMJ2F6E', 'elewenjewe', 1, false, 15),
	('E5H7MMKZ62YAYY', 'DDNKV1E9FHJRNF', '2026-12-30 07:51:19.121433+00', '3VDNFZ7FMWMJ2F6E', 'elewenjewe', 1, false, -6),
	('E5H7MMKZ62YAYY', 'VD3ZW3H1XQ89G6', '2026-12-30 07:51:19.121433+00', '3VDNFZ7FMWMJ2F6E', 'elewenjewe', 1, false, 9),
	('VD3ZW3H1XQ89G6', 'DDNKV1E9FHJRNF', '2026-12-30 07:51:19.121433+00', '3VDNFZ7FMWMJ2F6E', 'elewenjewe', 1, false, -15),
	('VD3ZW3H1XQ89G6', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:19.121433+00', '3VDNFZ7FMWMJ2F6E', 'elewenjewe', 1, false, -9),
	('VD3ZW3H1XQ89G6', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:20.914594+00', 'FZ8RQX2QVY39W70M', 'conquer', 3, false, 4),
	('E5H7MMKZ62YAYY', 'VD3ZW3H1XQ89G6', '2026-12-30 07:51:20.914594+00', 'FZ8RQX2QVY39W70M', 'conquer', 3, false, -4),
	('E5H7MMKZ62YAYY', 'VD3ZW3H1XQ89G6', '2026-12-30 07:51:21.047628+00', 'RGPTC5JZPEJA0Y66', 'elewenjewe', 4, false, NULL),
	('VD3ZW3H1XQ89G6', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:21.047628+00', 'RGPTC5JZPEJA0Y66', 'elewenjewe', 4, false, NULL),
	('E5H7MMKZ62YAYY', 'VD3ZW3H1XQ89G6', '2026-12-30 07:51:21.060513+00', 'ZPRVM3NSM6KSGGN3', 'conquer', 3, false, NULL),
	('VD3ZW3H1XQ89G6', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:21.060513+00', 'ZPRVM3NSM6KSGGN3', 'conquer', 3, false, NULL);
INSERT INTO public.parts VALUES
	('3VDNFZ7FMWMJ2F6E', '3VDNFZ7FMWMJ2F6E', '{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x428682d1678063f6aa7ddfa10c1bb1caf297a72d6070f86140a28e0e65f68fd7', NULL, 1, 1, 50, 1, '2026-12-30 07:51:19.121433+00', '2026-12-30 07:51:19.32614+00'),
	('J2K65078TCE5P3B7', 'J2K65078TCE5P3B7', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x3e2e83400033a24d728fa88c57d15b2da5281cb72352550ef6efc7edf06b73b9', NULL, 2, 1, 7, 2, '2026-12-30 07:51:20.870826+00', '2026-12-30 07:51:20.887256+00'),
	('FZ8RQX2QVY39W70M', 'FZ8RQX2QVY39W70M', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\xacb6d52ebc42e94d9d2646f3ccfefdac946c6e7286e854ac41333ec9182d60d0', NULL, 3, 1, 20, 2, '2026-12-30 07:51:20.914594+00', '2026-12-30 07:51:21.014941+00'),
	('RGPTC5JZPEJA0Y66', 'RGPTC5JZPEJA0Y66', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x17b210ffc7f806bb2fe7bc4e53091b82ad8a02a47e745df1f78adf8b07550d46', NULL, 4, 1, NULL, 1, '2026-12-30 07:51:21.047628+00', NULL),
	('ZPRVM3NSM6KSGGN3', 'ZPRVM3NSM6KSGGN3', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\xb108eca5ca24ee17f73a8b1464a0b2c74d544203a67b34001de1b9b64fd8532d', NULL, 3, 21, NULL, 1, '2026-12-30 07:51:21.060513+00', NULL);
INSERT INTO public.passes VALUES
	('31ba9aaedccc7b97a882091aa4ca385192315f288d02b5e28ac8e1d100bf2e80', 'E5H7MMKZ62YAYY', 'recovery', NULL, NULL);
INSERT INTO public.players VALUES
	('5NBW2BV8TW0D5X', NULL, NULL, '2026-12-30 07:51:18.964183+00', '2026-12-30 07:51:20.818556+00', 'E5H7MMKZ62YAYY', NULL, NULL, 1, NULL, NULL),
	('DDNKV1E9FHJRNF', NULL, NULL, '2026-12-30 07:51:18.970921+00', '2026-12-30 07:51:20.777205+00', NULL, NULL, NULL, 1, NULL, NULL),
	('VD3ZW3H1XQ89G6', 'Ọláolúwa', 'olaoluwa', '2026-12-30 07:51:18.955735+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('5QDPKSXQY7SVTV', 'Latecomer', 'latecomer', '2026-12-30 07:51:21.068052+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('E5H7MMKZ62YAYY', 'Ada', 'ada', '2026-12-30 07:51:18.936152+00', '2026-12-30 07:51:21.090297+00', NULL, 3, NULL, 1, NULL, NULL),
	('P593CJGB4HHTGW', 'Pest', 'pest', '2026-12-30 07:51:21.132682+00', '2026-12-30 07:51:21.261008+00', NULL, NULL, NULL, 1, '2026-12-30 07:51:21.261012+00', NULL);
INSERT INTO public.push_keys VALUES
	(1, 'private', 'public');
INSERT INTO public.push_subscriptions VALUES
	('cd00ef44ee1eb6e7d631ff5452d929592437b342e54374ac83918ebd67af89af', 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', '2026-12-30 07:51:18.945316+00');
INSERT INTO public.receipts VALUES
	(1, 0, '04255d94c334a731 32059653627d37ef', '2026-12-30 07:51:19.100214+00'),
	(1, 1, '670a6616ca1241e5 32059653627d37ef', '2026-12-30 07:51:19.108965+00'),
	(1, 2, '04255d94c334a731 0638677847541f6d', '2026-12-30 07:51:19.114168+00'),
	(1, 3, '670a6616ca1241e5 0638677847541f6d', '2026-12-30 07:51:19.116118+00'),
	(1, 4, '1fddb687bea02084 adf8fb34e87129fc', '2026-12-30 07:51:19.121978+00'),
	(1, 5, '670a6616ca1241e5 9a1b74adfb184f10', '2026-12-30 07:51:19.153334+00'),
	(2, 0, '83faa869fa7a5b54 53ae442a21984d73', '2026-12-30 07:51:20.869123+00'),
	(2, 1, '83faa869fa7a5b54 c40412daf8dcc384', '2026-12-30 07:51:20.871338+00'),
	(2, 2, '83faa869fa7a5b54 ff173f1d5771e857', '2026-12-30 07:51:20.885265+00'),
	(2, 3, '83faa869fa7a5b54 39bb3800674bc385', '2026-12-30 07:51:20.887351+00'),
	(3, 0, '1fddb687bea02084 32059653627d37ef', '2026-12-30 07:51:20.911064+00'),
	(3, 1, '1fddb687bea02084 0638677847541f6d', '2026-12-30 07:51:20.912808+00'),
	(3, 2, '83faa869fa7a5b54 adf8fb34e87129fc', '2026-12-30 07:51:20.91496+00'),
	(3, 3, '83faa869fa7a5b54 f640048741549491', '2026-12-30 07:51:21.020066+00'),
	(3, 4, '83faa869fa7a5b54 59546d5277692e53', '2026-12-30 07:51:21.022808+00'),
	(3, 5, '83faa869fa7a5b54 45c3cb59908c3e72', '2026-12-30 07:51:21.024639+00'),
	(3, 6, '83faa869fa7a5b54 4c628a24cf4bc961', '2026-12-30 07:51:21.025977+00'),
	(4, 0, '1fddb687bea02084 32059653627d37ef', '2026-12-30 07:51:21.044451+00'),
	(4, 1, '1fddb687bea02084 0638677847541f6d', '2026-12-30 07:51:21.045859+00'),
	(4, 2, '83faa869fa7a5b54 adf8fb34e87129fc', '2026-12-30 07:51:21.048013+00'),
	(3, 7, '1fddb687bea02084 1d1f58c46777a12d', '2026-12-30 07:51:21.0586+00'),
	(3, 8, '83faa869fa7a5b54 88c7107a151c2477', '2026-12-30 07:51:21.060882+00'),
	(3, 9, 'df610751c3de56a8 a9e511b54aea269c', '2026-12-30 07:51:21.07519+00'),
	(3, 10, '83faa869fa7a5b54 e2c8e40d097df395', '2026-12-30 07:51:21.32663+00');
INSERT INTO public.reminder_choices VALUES
	('E5H7MMKZ62YAYY', 3, true, true, false);
INSERT INTO public.results VALUES
	('3VDNFZ7FMWMJ2F6E', 0, 'DDNKV1E9FHJRNF', 'DDNKV1E9FHJRNF', NULL, 1, 'elewenjewe', false, '2026-12-30 07:51:19.121433+00', '2026-12-30 07:51:19.326216+00', 'won', 23, 0),
	('3VDNFZ7FMWMJ2F6E', 1, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', NULL, 1, 'elewenjewe', false, '2026-12-30 07:51:19.121433+00', '2026-12-30 07:51:19.326216+00', 'lost', 17, 0),
	('3VDNFZ7FMWMJ2F6E', 2, 'VD3ZW3H1XQ89G6', 'VD3ZW3H1XQ89G6', NULL, 1, 'elewenjewe', false, '2026-12-30 07:51:19.121433+00', '2026-12-30 07:51:19.326216+00', 'lost', 8, 0),
	('J2K65078TCE5P3B7', 0, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', NULL, 2, 'elewenjewe', true, '2026-12-30 07:51:20.870826+00', '2026-12-30 07:51:20.887325+00', NULL, NULL, NULL),
	('J2K65078TCE5P3B7', 1, NULL, NULL, 'easy', 2, 'elewenjewe', true, '2026-12-30 07:51:20.870826+00', '2026-12-30 07:51:20.887325+00', NULL, NULL, NULL),
	('FZ8RQX2QVY39W70M', 0, 'VD3ZW3H1XQ89G6', 'VD3ZW3H1XQ89G6', NULL, 3, 'conquer', false, '2026-12-30 07:51:20.914594+00', '2026-12-30 07:51:21.015011+00', 'won', 2, 1),
	('FZ8RQX2QVY39W70M', 1, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', NULL, 3, 'conquer', false, '2026-12-30 07:51:20.914594+00', '2026-12-30 07:51:21.015011+00', 'lost', -2, 0),
	('RGPTC5JZPEJA0Y66', 0, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', NULL, 4, 'elewenjewe', false, '2026-12-30 07:51:21.047628+00', NULL, NULL, NULL, NULL),
	('RGPTC5JZPEJA0Y66', 1, 'VD3ZW3H1XQ89G6', 'VD3ZW3H1XQ89G6', NULL, 4, 'elewenjewe', false, '2026-12-30 07:51:21.047628+00', NULL, NULL, NULL, NULL),
	('ZPRVM3NSM6KSGGN3', 0, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', NULL, 3, 'conquer', false, '2026-12-30 07:51:21.060513+00', NULL, NULL, NULL, NULL),
	('ZPRVM3NSM6KSGGN3', 1, 'VD3ZW3H1XQ89G6', 'VD3ZW3H1XQ89G6', NULL, 3, 'conquer', false, '2026-12-30 07:51:21.060513+00', NULL, NULL, NULL, NULL);
INSERT INTO public.reviews VALUES
	('3VDNFZ7FMWMJ2F6E', 1, 0, '{"moves": [{"number": 42, "loss": 1.14, "better": {"type": "trail", "card": "2D"}, "why": {"code": "coach_safer_trail", "message": "The Q\u2663 gave the others more to scoop than trailing the 2\u2666.", "params": {"card": "Q\u2663", "other": "2\u2666"}}}], "fine": []}');
INSERT INTO public.room_members VALUES
	(1, 'VD3ZW3H1XQ89G6', 0, '2026-12-30 07:51:18.991453+00', '2026-12-30 07:51:19.335875+00', false, 0),
	(2, 'E5H7MMKZ62YAYY', 0, '2026-12-30 07:51:20.858487+00', '2026-12-30 07:51:20.869238+00', true, 0),
	(3, 'E5H7MMKZ62YAYY', 0, '2026-12-30 07:51:20.894837+00', '2026-12-30 07:51:20.909152+00', true, 0),
	(3, 'VD3ZW3H1XQ89G6', 1, '2026-12-30 07:51:20.909037+00', '2026-12-30 07:51:20.90916+00', true, 0),
	(1, 'E5H7MMKZ62YAYY', 1, '2026-12-30 07:51:19.067621+00', '2026-12-30 07:51:19.405826+00', false, 0),
	(1, 'DDNKV1E9FHJRNF', 2, '2026-12-30 07:51:19.090912+00', '2026-12-30 07:51:20.965623+00', false, 0),
	(4, 'E5H7MMKZ62YAYY', 0, '2026-12-30 07:51:21.03009+00', '2026-12-30 07:51:21.056118+00', false, 0),
	(4, 'VD3ZW3H1XQ89G6', 1, '2026-12-30 07:51:21.042684+00', '2026-12-30 07:51:21.057523+00', false, 0),
	(3, '5QDPKSXQY7SVTV', 2, '2026-12-30 07:51:21.07297+00', '2026-12-30 07:51:21.073094+00', true, 0),
	(5, 'P593CJGB4HHTGW', 0, '2026-12-30 07:51:21.136501+00', '2026-12-30 07:51:21.136501+00', false, 0);
INSERT INTO public.rooms VALUES
	(2, 'AAHJYCYKHBPT', 1, '2026-12-30 07:51:20.864309+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"E5H7MMKZ62YAYY","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"easy","character":1,"ready":false},null,null,null],"queue":[],"leaving":[],"arrivals":["E5H7MMKZ62YAYY"]},"roles":{"host":"E5H7MMKZ62YAYY","owner":"E5H7MMKZ62YAYY","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'J2K65078TCE5P3B7', '2026-12-30 07:51:20.858487+00', '2026-12-30 07:51:20.887424+00', NULL, NULL, NULL, NULL),
	(4, 'QCFG3EJ5P5Z2', 1, '2026-12-30 07:51:21.035883+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":259200,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"E5H7MMKZ62YAYY","bot":null,"character":0,"ready":false},{"player_id":"VD3ZW3H1XQ89G6","bot":null,"character":0,"ready":false}],"queue":[],"leaving":[],"arrivals":["E5H7MMKZ62YAYY","VD3ZW3H1XQ89G6"]},"roles":{"host":"E5H7MMKZ62YAYY","owner":"E5H7MMKZ62YAYY","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":{"wait":"RGPTC5JZPEJA0Y66 1 E5H7MMKZ62YAYY","due_at":"2027-01-02T07:51:21.054158Z","paused_at":null,"is_warned":false,"is_missed":false},"wake_at":"2027-01-01T19:51:21.054158Z"},"interval":null}', 'RGPTC5JZPEJA0Y66', '2026-12-30 07:51:21.03009+00', '2026-12-30 07:51:21.054225+00', NULL, NULL, '2027-01-01 19:51:21.054158+00', NULL),
	(5, '87V93NFR1PX4', 1, '2026-12-30 07:51:21.188972+00', '{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "P593CJGB4HHTGW", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "P593CJGB4HHTGW", "owner": "P593CJGB4HHTGW", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}', NULL, '2026-12-30 07:51:21.136501+00', '2026-12-30 07:51:21.136501+00', NULL, NULL, NULL, '2026-12-30 07:51:21.188972+00'),
	(3, 'T75AHD0WX4P2', 1, '2026-12-30 07:51:20.901266+00', '{"settings":{"game":"conquer","rules":{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":"Friday","open_table":true,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"E5H7MMKZ62YAYY","bot":null,"character":0,"ready":false},{"player_id":"VD3ZW3H1XQ89G6","bot":null,"character":0,"ready":false}],"queue":["5QDPKSXQY7SVTV"],"leaving":[],"arrivals":["E5H7MMKZ62YAYY","VD3ZW3H1XQ89G6"]},"roles":{"host":"E5H7MMKZ62YAYY","owner":"E5H7MMKZ62YAYY","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":true},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'ZPRVM3NSM6KSGGN3', '2026-12-30 07:51:20.894837+00', '2026-12-30 07:51:21.326759+00', 'Friday', 'friday', NULL, NULL),
	(1, 'CZPM0R174M8X', 1, '2026-12-30 07:51:19.003939+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"VD3ZW3H1XQ89G6","bot":null,"character":0,"ready":false},{"player_id":"E5H7MMKZ62YAYY","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"normal","character":2,"ready":false},null,null],"queue":[],"leaving":[],"arrivals":["VD3ZW3H1XQ89G6","E5H7MMKZ62YAYY"]},"roles":{"host":"VD3ZW3H1XQ89G6","owner":"VD3ZW3H1XQ89G6","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', '3VDNFZ7FMWMJ2F6E', '2026-12-30 07:51:18.991453+00', '2026-12-30 07:51:20.962886+00', NULL, NULL, NULL, NULL);
INSERT INTO public.rounds VALUES
	('3VDNFZ7FMWMJ2F6E', 1, '3VDNFZ7FMWMJ2F6E', 50, false, 1, 1, 1, '2026-12-30 07:51:19.326059+00'),
	('FZ8RQX2QVY39W70M', 1, 'FZ8RQX2QVY39W70M', 20, true, 3, 1, 1, '2026-12-30 07:51:21.014868+00');
INSERT INTO public.scores VALUES
	('3VDNFZ7FMWMJ2F6E', 1, 0, 'VD3ZW3H1XQ89G6', 8, 0),
	('3VDNFZ7FMWMJ2F6E', 1, 1, '5NBW2BV8TW0D5X', 17, 0),
	('3VDNFZ7FMWMJ2F6E', 1, 2, 'DDNKV1E9FHJRNF', 23, 0),
	('FZ8RQX2QVY39W70M', 1, 0, 'E5H7MMKZ62YAYY', -2, 0),
	('FZ8RQX2QVY39W70M', 1, 1, 'VD3ZW3H1XQ89G6', 2, 0);
INSERT INTO public.seatings VALUES
	('3VDNFZ7FMWMJ2F6E', 0, 0, 'VD3ZW3H1XQ89G6', 'VD3ZW3H1XQ89G6', 0, NULL),
	('3VDNFZ7FMWMJ2F6E', 1, 1, '5NBW2BV8TW0D5X', '5NBW2BV8TW0D5X', 0, NULL),
	('3VDNFZ7FMWMJ2F6E', 2, 2, 'DDNKV1E9FHJRNF', 'DDNKV1E9FHJRNF', 0, NULL),
	('3VDNFZ7FMWMJ2F6E', 3, 2, 'normal/2', 'normal/2', 1, 2),
	('J2K65078TCE5P3B7', 0, 0, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', 0, NULL),
	('J2K65078TCE5P3B7', 1, 1, 'easy/1', 'easy/1', 0, NULL),
	('FZ8RQX2QVY39W70M', 0, 0, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', 0, NULL),
	('FZ8RQX2QVY39W70M', 1, 1, 'VD3ZW3H1XQ89G6', 'VD3ZW3H1XQ89G6', 0, NULL),
	('RGPTC5JZPEJA0Y66', 0, 0, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', 0, NULL),
	('RGPTC5JZPEJA0Y66', 1, 1, 'VD3ZW3H1XQ89G6', 'VD3ZW3H1XQ89G6', 0, NULL),
	('ZPRVM3NSM6KSGGN3', 0, 0, 'E5H7MMKZ62YAYY', 'E5H7MMKZ62YAYY', 0, NULL),
	('ZPRVM3NSM6KSGGN3', 1, 1, 'VD3ZW3H1XQ89G6', 'VD3ZW3H1XQ89G6', 0, NULL);
INSERT INTO public.sign_in_requests VALUES
	('SS9C3YNMBW130K', 'adab4fc9c3889d85a50323b53680203a0a834c86f848e6a9d2c3758544b5b285', 'VD3ZW3H1XQ89G6', 3, 744, 'waiting', '2026-12-30 07:51:21.09539+00');
INSERT INTO public.site VALUES
	('a51b9f6d', '2026-12-30 07:51:18.734144+00', NULL);
INSERT INTO public.site_notices VALUES
	('811BPBBAVQB2', 'Back at nine', '2026-12-30 07:51:21.316057+00');
INSERT INTO public.tally_entries VALUES
	(3, 'season', 'season', 2, '2026-12-30 07:51:21.022777+00', 'E5H7MMKZ62YAYY', NULL, NULL, NULL, NULL, NULL),
	(3, 'book', 'adjustment', 2, '2026-12-30 07:51:21.024617+00', 'E5H7MMKZ62YAYY', 'VD3ZW3H1XQ89G6', NULL, 'conquer', -4, 'From the book');
INSERT INTO public.tokens VALUES
	('cd00ef44ee1eb6e7d631ff5452d929592437b342e54374ac83918ebd67af89af', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:18.945316+00'),
	('70bc6602fb8909d41b8b403329e8afc232aa53d00cde7e21887ff7316bc33456', 'VD3ZW3H1XQ89G6', '2026-12-30 07:51:18.956639+00'),
	('1d74139d9523cb1b789374ddb938677cc85366a1f27e9334c577ab542cf9b4f5', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:18.966349+00'),
	('633b8c639c6341d0b20e72b6add1a490f805059faf75c300f38e0f233aeac3b5', 'E5H7MMKZ62YAYY', '2026-12-30 07:51:20.828501+00'),
	('a0023547ceb54518aa4b078d9f1920cd0900df6bd0a22fa4a6d4d91297e06b96', '5QDPKSXQY7SVTV', '2026-12-30 07:51:21.068627+00'),
	('d6e03fe7d368755312ee6d87f972bbc8fb93ea1800be8e9249c1e5b2e2e7e12c', 'P593CJGB4HHTGW', '2026-12-30 07:51:21.133344+00');
SELECT pg_catalog.setval('public.rooms_id_seq', 5, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT pk_chat_lines PRIMARY KEY (room_id, number);
ALTER TABLE ONLY public.downtimes
    ADD CONSTRAINT pk_downtimes PRIMARY KEY (began_at);
ALTER TABLE ONLY public.friends
    ADD CONSTRAINT pk_friends PRIMARY KEY (player_id, friend_id);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT pk_journal PRIMARY KEY (room_id, seq);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT pk_meetings PRIMARY KEY (player_id, friend_id, started_at, match_id, game);
ALTER TABLE ONLY public.parts
    ADD CONSTRAINT pk_parts PRIMARY KEY (id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT pk_passes PRIMARY KEY (hash);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT pk_push_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT pk_push_subscriptions PRIMARY KEY (device);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (room_id, slot);
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT pk_reminder_choices PRIMARY KEY (player_id, room_id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT pk_reviews PRIMARY KEY (part_id, round, seat);
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT pk_rooms PRIMARY KEY (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (match_id, round);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT pk_scores PRIMARY KEY (match_id, round, seat);
ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT pk_seatings PRIMARY KEY (part_id, number);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT pk_sign_in_requests PRIMARY KEY (id);
ALTER TABLE ONLY public.site
    ADD CONSTRAINT pk_site PRIMARY KEY (id);
ALTER TABLE ONLY public.site_notices
    ADD CONSTRAINT pk_site_notices PRIMARY KEY (key);
ALTER TABLE ONLY public.sitting_sums
    ADD CONSTRAINT pk_sitting_sums PRIMARY KEY (room_id, sitting, season, game, participant);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT pk_tally_entries PRIMARY KEY (room_id, key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (hash);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT uq_push_subscriptions_endpoint UNIQUE (endpoint);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT uq_rooms_code UNIQUE (code);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT uq_sign_in_requests_hash UNIQUE (hash);
CREATE INDEX ix_chat_lines_player_id ON public.chat_lines USING btree (player_id);
CREATE INDEX ix_friends_player_id_met_at_friend_id_name_key ON public.friends USING btree (player_id, met_at, friend_id, name_key);
CREATE INDEX ix_matches_room_id_game_started_at_id ON public.matches USING btree (room_id, game, started_at, id);
CREATE INDEX ix_matches_room_id_started_at_id ON public.matches USING btree (room_id, started_at, id);
CREATE INDEX ix_matches_stale ON public.matches USING btree (started_at) WHERE stale;
CREATE INDEX ix_matches_status ON public.matches USING btree (status);
CREATE INDEX ix_meetings ON public.meetings USING btree (player_id, started_at, match_id, friend_id, game, room_id);
CREATE INDEX ix_meetings_leads ON public.meetings USING btree (player_id, friend_id, game, with_bots, lead);
CREATE INDEX ix_parts_match_id ON public.parts USING btree (match_id);
CREATE INDEX ix_passes_player_id ON public.passes USING btree (player_id);
CREATE INDEX ix_players_changed_at ON public.players USING btree (changed_at);
CREATE INDEX ix_players_merged_into ON public.players USING btree (merged_into);
CREATE INDEX ix_reminder_choices_room_id ON public.reminder_choices USING btree (room_id);
CREATE INDEX ix_results_in_room ON public.results USING btree (line, room_id, game, with_bots, result, points, doubles);
CREATE INDEX ix_results_of_player ON public.results USING btree (player_id, game, with_bots, ended_at, result, points, doubles);
CREATE INDEX ix_results_player_id_game_started_at_match_id ON public.results USING btree (player_id, game, started_at, match_id);
CREATE INDEX ix_results_player_id_room_id_started_at_match_id_game ON public.results USING btree (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_results_player_id_started_at_match_id ON public.results USING btree (player_id, started_at, match_id);
CREATE INDEX ix_room_members_player_id ON public.room_members USING btree (player_id);
CREATE INDEX ix_rooms_epoch_at ON public.rooms USING btree (epoch_at);
CREATE INDEX ix_rooms_name_key_id ON public.rooms USING btree (name_key, id);
CREATE INDEX ix_rooms_wake_at ON public.rooms USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX ix_rounds_room_id_sitting_ended_at ON public.rounds USING btree (room_id, sitting, ended_at);
CREATE INDEX ix_sign_in_requests_created_at ON public.sign_in_requests USING btree (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON public.sign_in_requests USING btree (player_id, created_at);
CREATE INDEX ix_tally_entries_entered_by ON public.tally_entries USING btree (entered_by);
CREATE INDEX ix_tally_entries_former_id ON public.tally_entries USING btree (former_id);
CREATE INDEX ix_tally_entries_player_id ON public.tally_entries USING btree (player_id);
CREATE INDEX ix_tally_entries_room_id_season ON public.tally_entries USING btree (room_id, season);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.parts
    ADD CONSTRAINT fk_parts_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT fk_passes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_merged_into FOREIGN KEY (merged_into) REFERENCES public.players(id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT fk_push_subscriptions_device FOREIGN KEY (device) REFERENCES public.tokens(hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT fk_reminder_choices_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT fk_reminder_choices_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT fk_reviews_part_id FOREIGN KEY (part_id) REFERENCES public.parts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT fk_room_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT fk_room_members_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT fk_scores_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.seatings
    ADD CONSTRAINT fk_seatings_part_id FOREIGN KEY (part_id) REFERENCES public.parts(id);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT fk_sign_in_requests_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT fk_sign_in_requests_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT fk_tally_entries_entered_by FOREIGN KEY (entered_by) REFERENCES public.players(id);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT fk_tally_entries_former_id FOREIGN KEY (former_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT fk_tally_entries_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT fk_tally_entries_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
