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
    stale boolean DEFAULT false NOT NULL,
    real_cards boolean DEFAULT false NOT NULL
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
CREATE TABLE public.night_answers (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    night_at timestamp with time zone NOT NULL
);
CREATE TABLE public.nights (
    room_id bigint NOT NULL,
    local_time text NOT NULL,
    time_zone text NOT NULL,
    weekly boolean NOT NULL,
    remind_at timestamp with time zone,
    revision integer NOT NULL,
    changed_at timestamp with time zone NOT NULL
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
CREATE TABLE public.puzzle_results (
    player_id text NOT NULL,
    puzzle_id text NOT NULL,
    tries integer NOT NULL,
    last_try text NOT NULL,
    outcome text NOT NULL,
    tried_at timestamp with time zone NOT NULL
);
CREATE TABLE public.puzzles (
    id text NOT NULL,
    game text NOT NULL,
    date date,
    level smallint,
    rules_version integer NOT NULL,
    rules json NOT NULL,
    "position" json NOT NULL,
    goal json NOT NULL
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
    review json NOT NULL,
    edition smallint DEFAULT '1'::smallint NOT NULL,
    player_id text,
    made_at timestamp with time zone
);
CREATE TABLE public.room_members (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    colour smallint NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    connected boolean DEFAULT false NOT NULL,
    missed_turns smallint DEFAULT '0'::smallint NOT NULL,
    has_device boolean DEFAULT true NOT NULL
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
    closed_at timestamp with time zone,
    parent_id bigint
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
    ended_at timestamp with time zone NOT NULL,
    struck boolean DEFAULT false NOT NULL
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
    note text,
    match_id text,
    round smallint,
    struck_by text
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament_stages (
    tournament_id text NOT NULL,
    stage smallint NOT NULL,
    sitting_out json NOT NULL,
    seated_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament_tables (
    tournament_id text NOT NULL,
    stage smallint NOT NULL,
    number smallint NOT NULL,
    room_id bigint NOT NULL,
    players json NOT NULL,
    real_cards boolean NOT NULL,
    is_ended boolean NOT NULL
);
CREATE TABLE public.tournaments (
    id text NOT NULL,
    room_id bigint NOT NULL,
    number integer NOT NULL,
    format text NOT NULL,
    table_size smallint NOT NULL,
    stage_count smallint,
    real_cards boolean NOT NULL,
    organiser text NOT NULL,
    entrants json NOT NULL,
    settings json,
    plan json NOT NULL,
    acts json NOT NULL,
    revision integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    champions json
);
ALTER TABLE ONLY public.rooms ALTER COLUMN id SET DEFAULT nextval('public.rooms_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0013');
INSERT INTO public.chat_lines VALUES
	(3, 1, 'WRGD1J16CX5X1T', 'Ẹ káàbọ̀', NULL, '2026-12-30 08:02:19.527488+00');
INSERT INTO public.friends VALUES
	('0DPNF3NHHA53C7', '3RFN0H902FEXT4', '2026-12-30 08:02:15.977812+00', 'olaoluwa'),
	('0DPNF3NHHA53C7', 'WRGD1J16CX5X1T', '2026-12-30 08:02:15.977812+00', 'ada'),
	('3RFN0H902FEXT4', '0DPNF3NHHA53C7', '2026-12-30 08:02:15.977812+00', NULL),
	('WRGD1J16CX5X1T', '0DPNF3NHHA53C7', '2026-12-30 08:02:15.977812+00', NULL),
	('B6NAECE5ANF6B5', 'WRGD1J16CX5X1T', '2026-12-30 08:02:19.484679+00', 'ada'),
	('WRGD1J16CX5X1T', 'B6NAECE5ANF6B5', '2026-12-30 08:02:19.484679+00', 'iya'),
	('3RFN0H902FEXT4', 'WRGD1J16CX5X1T', '2026-12-30 08:02:19.596208+00', 'ada'),
	('WRGD1J16CX5X1T', '3RFN0H902FEXT4', '2026-12-30 08:02:19.596208+00', 'olaoluwa');
INSERT INTO public.journal VALUES
	(1, 2, 2, '{"type":"cut","at":25}', false, 2),
	(1, 3, 1, '{"type":"capture","card":"QS","cards":["QD"]}', false, 4),
	(1, 4, 2, '{"type":"trail","card":"TS"}', false, 1),
	(1, 5, 0, '{"type":"build","card":"AS","cards":["9D","TS"]}', false, 2),
	(1, 6, 1, '{"type":"capture","card":"JS","cards":["JD"]}', false, 4),
	(1, 7, 2, '{"type":"capture","card":"TC","cards":["AS","9D","TS"]}', false, 1),
	(1, 8, 0, '{"type":"trail","card":"2C"}', false, 2),
	(1, 9, 1, '{"type":"build","card":"3H","cards":["2C"]}', false, 4),
	(1, 10, 2, '{"type":"trail","card":"7H"}', false, 1),
	(1, 11, 0, '{"type":"trail","card":"TH"}', false, 2),
	(1, 12, 1, '{"type":"capture","card":"5C","cards":["3H","2C"]}', false, 4),
	(1, 13, 2, '{"type":"trail","card":"8H"}', false, 1),
	(1, 14, 0, '{"type":"capture","card":"XX","cards":["KD","7H","TH","8H"]}', false, 2),
	(1, 15, 1, '{"type":"trail","card":"2D"}', false, 4),
	(1, 16, 2, '{"type":"trail","card":"KC"}', false, 1),
	(1, 17, 0, '{"type":"build","card":"3S","cards":["2D"]}', false, 2),
	(1, 18, 1, '{"type":"trail","card":"6C"}', false, 4),
	(1, 19, 2, '{"type":"trail","card":"AH"}', false, 1),
	(1, 20, 0, '{"type":"capture","card":"5S","cards":["3S","2D"]}', false, 2),
	(1, 21, 1, '{"type":"capture","card":"7C","cards":["6C","AH"]}', false, 4),
	(1, 22, 2, '{"type":"trail","card":"4S"}', false, 1),
	(1, 23, 0, '{"type":"capture","card":"4C","cards":["4S"]}', false, 2),
	(1, 24, 1, '{"type":"capture","card":"XX","cards":["KC"]}', false, 4),
	(1, 25, 2, '{"type":"trail","card":"9S"}', false, 1),
	(1, 26, 0, '{"type":"trail","card":"TD"}', false, 2),
	(1, 27, 1, '{"type":"trail","card":"JC"}', false, 4),
	(1, 28, 2, '{"type":"trail","card":"3C"}', false, 1),
	(1, 29, 0, '{"type":"trail","card":"2S"}', false, 2),
	(1, 30, 1, '{"type":"capture","card":"5H","cards":["3C","2S"]}', false, 4),
	(1, 31, 2, '{"type":"trail","card":"3D"}', false, 1),
	(1, 32, 0, '{"type":"trail","card":"KS"}', false, 2),
	(1, 33, 1, '{"type":"trail","card":"8C"}', false, 4),
	(1, 34, 2, '{"type":"trail","card":"4D"}', false, 1),
	(1, 35, 0, '{"type":"trail","card":"AD"}', false, 2),
	(1, 36, 1, '{"type":"capture","card":"7S","cards":["3D","4D"]}', false, 4),
	(1, 37, 2, '{"type":"trail","card":"6H"}', false, 1),
	(1, 38, 0, '{"type":"capture","card":"6S","cards":["6H"]}', false, 2),
	(1, 39, 1, '{"type":"capture","card":"AC","cards":["AD"]}', false, 4),
	(1, 40, 2, '{"type":"capture","card":"KH","cards":["KS"]}', false, 1),
	(1, 41, 0, '{"type":"capture","card":"8D","cards":["8C"]}', false, 2),
	(1, 42, 1, '{"type":"trail","card":"QH"}', false, 4),
	(1, 43, 2, '{"type":"capture","card":"JH","cards":["JC"]}', false, 1),
	(1, 44, 0, '{"type":"capture","card":"QC","cards":["QH"]}', false, 2),
	(1, 45, 1, '{"type":"trail","card":"5D"}', false, 4),
	(1, 46, 2, '{"type":"capture","card":"9C","cards":["9S"]}', false, 1),
	(1, 47, 0, '{"type":"trail","card":"2H"}', false, 2),
	(1, 48, 1, '{"type":"trail","card":"8S"}', false, 4),
	(1, 49, 2, '{"type":"capture","card":"7D","cards":["5D","2H"]}', false, 1),
	(1, 50, 0, '{"type":"trail","card":"6D"}', false, 0),
	(2, 2, 1, '{"type":"cut","at":11}', false, 2),
	(2, 3, 1, '{"type":"capture","card":"QS","cards":["QD"]}', false, 1),
	(2, 4, 0, '{"type":"capture","card":"KC","cards":["KD"]}', false, 2),
	(2, 5, 1, '{"type":"trail","card":"8S"}', false, 1),
	(2, 6, 0, '{"type":"take_back","moves":2}', false, 1),
	(3, 2, 0, '{"type":"cut","at":50}', false, 1),
	(3, 3, 0, '{"type":"call","call":"down"}', false, 3),
	(3, 4, 0, '{"type":"keep"}', false, 2),
	(3, 5, 1, '{"type":"keep"}', false, 2),
	(3, 6, 1, '{"type":"discard","card":"9C"}', false, 1),
	(3, 7, 0, '{"type":"draw"}', false, 1),
	(3, 8, 0, '{"type":"discard","card":"KD"}', false, 2),
	(3, 9, 1, '{"type":"take","tricks":[["AC","2C","3C"],["TH","JH","XX=QH","KH"]]}', false, 2),
	(3, 10, 1, '{"type":"discard","card":"2H"}', false, 1),
	(3, 11, 0, '{"type":"draw"}', false, 1),
	(3, 12, 0, '{"type":"discard","card":"4D"}', false, 2),
	(3, 13, 1, '{"type":"take"}', false, 2),
	(3, 14, 1, '{"type":"discard","card":"8D"}', false, 1),
	(3, 15, 0, '{"type":"draw"}', false, 1),
	(3, 16, 0, '{"type":"lay_off","card":"9H","trick":1,"end":"low"}', false, 1),
	(3, 17, 0, '{"type":"discard","card":"XX"}', false, 2),
	(3, 18, 1, '{"type":"draw"}', false, 2),
	(3, 19, 1, '{"type":"discard","card":"8D"}', false, 1),
	(3, 20, 0, '{"type":"draw"}', false, 1),
	(3, 21, 0, '{"type":"discard","card":"5D"}', false, 2),
	(3, 22, 1, '{"type":"draw"}', false, 2),
	(3, 23, 1, '{"type":"meld","tricks":[["KC","KD","KS"]]}', false, 2),
	(3, 24, 1, '{"type":"discard","card":"QD"}', false, 1),
	(3, 25, 0, '{"type":"draw"}', false, 1),
	(3, 26, 0, '{"type":"discard","card":"9H"}', false, 2),
	(3, 27, 1, '{"type":"draw"}', false, 2),
	(3, 28, 1, '{"type":"discard","card":"JS"}', false, 1),
	(3, 29, 0, '{"type":"go_out","discard":"TH","tricks":[["AS","QH=2S","3S"],["9S","TS","JS"],["JC","QC","KC"],["TC","JC","QC"]],"lay_offs":[],"pairs":[]}', false, 0),
	(4, 2, 1, '{"type":"cut","at":25}', false, 2),
	(3, 31, 1, '{"type":"cut","at":93}', false, 2),
	(3, 32, 1, '{"type":"call","call":"down"}', false, 3),
	(3, 33, 0, '{"type":"keep"}', false, 2),
	(3, 34, 1, '{"type":"keep"}', false, 1),
	(3, 35, 0, '{"type":"meld","tricks":[["6C","JH=7C","8C","9C"],["5D","6D","7D"]]}', false, 1),
	(3, 36, 0, '{"type":"discard","card":"XX"}', false, 2);
INSERT INTO public.matches VALUES
	('J1M8RY9N92M8TF92', 1, 'elewenjewe', 'finished', '2026-12-30 08:02:15.977812+00', '2026-12-30 08:02:16.150534+00', false, false, false),
	('V1E677CB8P4BV1HZ', 2, 'elewenjewe', 'abandoned', '2026-12-30 08:02:19.05926+00', '2026-12-30 08:02:19.095291+00', true, false, false),
	('BBNVNZ0G5XFVP5VY', 3, 'conquer', 'finished', '2026-12-30 08:02:19.21356+00', '2026-12-30 08:02:19.442806+00', false, false, false),
	('W9GAZPS7QHFNMYEK', 3, 'conquer', 'finished', '2026-12-30 08:02:19.484679+00', '2026-12-30 08:02:19.484679+00', false, false, true),
	('Q7S7XFN70TG458QS', 4, 'elewenjewe', 'playing', '2026-12-30 08:02:19.571737+00', NULL, false, false, false),
	('3SH7FB7G849Q9D0X', 3, 'conquer', 'playing', '2026-12-30 08:02:19.596208+00', NULL, false, false, false);
INSERT INTO public.meetings VALUES
	('WRGD1J16CX5X1T', '3RFN0H902FEXT4', '2026-12-30 08:02:15.977812+00', 'J1M8RY9N92M8TF92', 'elewenjewe', 1, false, 4),
	('WRGD1J16CX5X1T', '0DPNF3NHHA53C7', '2026-12-30 08:02:15.977812+00', 'J1M8RY9N92M8TF92', 'elewenjewe', 1, false, 7),
	('3RFN0H902FEXT4', 'WRGD1J16CX5X1T', '2026-12-30 08:02:15.977812+00', 'J1M8RY9N92M8TF92', 'elewenjewe', 1, false, -4),
	('3RFN0H902FEXT4', '0DPNF3NHHA53C7', '2026-12-30 08:02:15.977812+00', 'J1M8RY9N92M8TF92', 'elewenjewe', 1, false, 3),
	('0DPNF3NHHA53C7', 'WRGD1J16CX5X1T', '2026-12-30 08:02:15.977812+00', 'J1M8RY9N92M8TF92', 'elewenjewe', 1, false, -7),
	('0DPNF3NHHA53C7', '3RFN0H902FEXT4', '2026-12-30 08:02:15.977812+00', 'J1M8RY9N92M8TF92', 'elewenjewe', 1, false, -3),
	('WRGD1J16CX5X1T', '3RFN0H902FEXT4', '2026-12-30 08:02:19.21356+00', 'BBNVNZ0G5XFVP5VY', 'conquer', 3, false, 2),
	('3RFN0H902FEXT4', 'WRGD1J16CX5X1T', '2026-12-30 08:02:19.21356+00', 'BBNVNZ0G5XFVP5VY', 'conquer', 3, false, -2),
	('B6NAECE5ANF6B5', 'WRGD1J16CX5X1T', '2026-12-30 08:02:19.484679+00', 'W9GAZPS7QHFNMYEK', 'conquer', 3, false, 4),
	('WRGD1J16CX5X1T', 'B6NAECE5ANF6B5', '2026-12-30 08:02:19.484679+00', 'W9GAZPS7QHFNMYEK', 'conquer', 3, false, -4),
	('WRGD1J16CX5X1T', '3RFN0H902FEXT4', '2026-12-30 08:02:19.571737+00', 'Q7S7XFN70TG458QS', 'elewenjewe', 4, false, NULL),
	('3RFN0H902FEXT4', 'WRGD1J16CX5X1T', '2026-12-30 08:02:19.571737+00', 'Q7S7XFN70TG458QS', 'elewenjewe', 4, false, NULL),
	('WRGD1J16CX5X1T', '3RFN0H902FEXT4', '2026-12-30 08:02:19.596208+00', '3SH7FB7G849Q9D0X', 'conquer', 3, false, NULL),
	('3RFN0H902FEXT4', 'WRGD1J16CX5X1T', '2026-12-30 08:02:19.596208+00', '3SH7FB7G849Q9D0X', 'conquer', 3, false, NULL);
INSERT INTO public.night_answers VALUES
	(3, 'WRGD1J16CX5X1T', '2026-12-30 08:02:19.119454+00');
INSERT INTO public.nights VALUES
	(3, '2027-03-02T19:30', 'Africa/Lagos', true, NULL, 1, '2026-12-30 08:02:19.119454+00');
INSERT INTO public.parts VALUES
	('J1M8RY9N92M8TF92', 'J1M8RY9N92M8TF92', '{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x116c9e19cfbcc6513b72cf9a6f0fd40765650a10a85cc29ed089d21f57fe8c33', NULL, 1, 1, 50, 4, '2026-12-30 08:02:15.977812+00', '2026-12-30 08:02:16.150412+00'),
	('V1E677CB8P4BV1HZ', 'V1E677CB8P4BV1HZ', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xa0608c38701b8732062dd07f7d006ae1677cb4f83c870ab5d5b622541b9828ec', NULL, 2, 1, 7, 2, '2026-12-30 08:02:19.05926+00', '2026-12-30 08:02:19.095153+00'),
	('BBNVNZ0G5XFVP5VY', 'BBNVNZ0G5XFVP5VY', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x6faac51251874bcd87ab352470f7f403cfe6f2ed3d8b99140313f440517b2174', NULL, 3, 1, 29, 1, '2026-12-30 08:02:19.21356+00', '2026-12-30 08:02:19.442689+00'),
	('W9GAZPS7QHFNMYEK', 'W9GAZPS7QHFNMYEK', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x', NULL, 3, 0, 0, 0, '2026-12-30 08:02:19.484679+00', '2026-12-30 08:02:19.484679+00'),
	('Q7S7XFN70TG458QS', 'Q7S7XFN70TG458QS', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x716893aefb6035d47e0ceafcaabf70dd4a8d5e620339e40a1b193ae5e166ad5d', NULL, 4, 1, NULL, 2, '2026-12-30 08:02:19.571737+00', NULL),
	('3SH7FB7G849Q9D0X', '3SH7FB7G849Q9D0X', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\x267fcc70bba6047921dc0d50aae9976a7c789465fba357d7f49071b81cfbdc1d', NULL, 3, 30, NULL, 2, '2026-12-30 08:02:19.596208+00', NULL);
INSERT INTO public.passes VALUES
	('c47cd3053805a66b4ec30954925afff042bcdbecc68d1b86d36e7064b7aa11de', 'WRGD1J16CX5X1T', 'recovery', NULL, NULL);
INSERT INTO public.players VALUES
	('QYKRMV1SDMMVWT', NULL, NULL, '2026-12-30 08:02:15.723089+00', '2026-12-30 08:02:18.916012+00', 'WRGD1J16CX5X1T', NULL, NULL, 1, NULL, NULL),
	('0DPNF3NHHA53C7', NULL, NULL, '2026-12-30 08:02:15.730573+00', '2026-12-30 08:02:18.849461+00', NULL, NULL, NULL, 1, NULL, NULL),
	('B6NAECE5ANF6B5', 'Ìyá', 'iya', '2026-12-30 08:02:19.479667+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('3RFN0H902FEXT4', 'Ọláolúwa', 'olaoluwa', '2026-12-30 08:02:15.679311+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('P8BPZ08QB1VFJ3', 'Latecomer', 'latecomer', '2026-12-30 08:02:19.618823+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('WRGD1J16CX5X1T', 'Ada', 'ada', '2026-12-30 08:02:15.64585+00', '2026-12-30 08:02:19.738413+00', NULL, 3, NULL, 1, NULL, NULL),
	('H9Y4H7E3W0CPWS', 'Pest', 'pest', '2026-12-30 08:02:19.987697+00', '2026-12-30 08:02:20.332447+00', NULL, NULL, NULL, 1, '2026-12-30 08:02:20.332455+00', NULL);
INSERT INTO public.push_keys VALUES
	(1, 'private', 'public');
INSERT INTO public.push_subscriptions VALUES
	('836ef926563a108d8f71096a3ca7cbcb519604ec0b08bc4be63ccc1518dc4281', 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', '2026-12-30 08:02:15.656761+00');
INSERT INTO public.puzzle_results VALUES
	('WRGD1J16CX5X1T', 'P', 1, '', 'solved', '2026-12-30 08:02:15.656761+00');
INSERT INTO public.puzzles VALUES
	('P', 'conquer', NULL, 1, 1, '{}', '{}', '{}');
INSERT INTO public.receipts VALUES
	(1, 0, '79eabea65948ed91 32059653627d37ef', '2026-12-30 08:02:15.963541+00'),
	(1, 1, 'bb98cf5c0fb259bd 32059653627d37ef', '2026-12-30 08:02:15.969615+00'),
	(1, 2, '79eabea65948ed91 0638677847541f6d', '2026-12-30 08:02:15.972477+00'),
	(1, 3, 'bb98cf5c0fb259bd 0638677847541f6d', '2026-12-30 08:02:15.975006+00'),
	(1, 4, '7887acbf10f034e7 adf8fb34e87129fc', '2026-12-30 08:02:15.978504+00'),
	(1, 5, 'bb98cf5c0fb259bd 290ea7a595cb220e', '2026-12-30 08:02:15.99645+00'),
	(2, 0, '2ede80322fccd4dd 53ae442a21984d73', '2026-12-30 08:02:19.05414+00'),
	(2, 1, '2ede80322fccd4dd c40412daf8dcc384', '2026-12-30 08:02:19.060302+00'),
	(2, 2, '2ede80322fccd4dd ff173f1d5771e857', '2026-12-30 08:02:19.088138+00'),
	(2, 3, '2ede80322fccd4dd 39bb3800674bc385', '2026-12-30 08:02:19.095339+00'),
	(3, 0, '7887acbf10f034e7 32059653627d37ef', '2026-12-30 08:02:19.201852+00'),
	(3, 1, '7887acbf10f034e7 0638677847541f6d', '2026-12-30 08:02:19.209647+00'),
	(3, 2, '2ede80322fccd4dd adf8fb34e87129fc', '2026-12-30 08:02:19.214206+00'),
	(3, 3, '2ede80322fccd4dd b3f0febd717861ae', '2026-12-30 08:02:19.451969+00'),
	(3, 4, '2ede80322fccd4dd 59546d5277692e53', '2026-12-30 08:02:19.459696+00'),
	(3, 5, '2ede80322fccd4dd 4c628a24cf4bc961', '2026-12-30 08:02:19.527635+00'),
	(4, 0, '7887acbf10f034e7 32059653627d37ef', '2026-12-30 08:02:19.565177+00'),
	(4, 1, '7887acbf10f034e7 0638677847541f6d', '2026-12-30 08:02:19.568281+00'),
	(4, 2, '2ede80322fccd4dd adf8fb34e87129fc', '2026-12-30 08:02:19.573135+00'),
	(3, 6, '7887acbf10f034e7 16a6ebe5d83b8f9b', '2026-12-30 08:02:19.592691+00'),
	(3, 7, '2ede80322fccd4dd a0be54dc4de0867d', '2026-12-30 08:02:19.597325+00'),
	(3, 8, '0cb7d165ef2fdd75 a9e511b54aea269c', '2026-12-30 08:02:19.647428+00'),
	(3, 9, '2ede80322fccd4dd 1c2e280c9890d4fc', '2026-12-30 08:02:20.554412+00');
INSERT INTO public.reminder_choices VALUES
	('WRGD1J16CX5X1T', 3, true, true, false);
INSERT INTO public.results VALUES
	('J1M8RY9N92M8TF92', 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', NULL, 1, 'elewenjewe', false, '2026-12-30 08:02:15.977812+00', '2026-12-30 08:02:16.150534+00', 'won', 20, 0),
	('J1M8RY9N92M8TF92', 1, '3RFN0H902FEXT4', '3RFN0H902FEXT4', NULL, 1, 'elewenjewe', false, '2026-12-30 08:02:15.977812+00', '2026-12-30 08:02:16.150534+00', 'lost', 16, 0),
	('J1M8RY9N92M8TF92', 2, '0DPNF3NHHA53C7', '0DPNF3NHHA53C7', NULL, 1, 'elewenjewe', false, '2026-12-30 08:02:15.977812+00', '2026-12-30 08:02:16.150534+00', 'lost', 13, 0),
	('V1E677CB8P4BV1HZ', 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', NULL, 2, 'elewenjewe', true, '2026-12-30 08:02:19.05926+00', '2026-12-30 08:02:19.095291+00', NULL, NULL, NULL),
	('V1E677CB8P4BV1HZ', 1, NULL, NULL, 'easy', 2, 'elewenjewe', true, '2026-12-30 08:02:19.05926+00', '2026-12-30 08:02:19.095291+00', NULL, NULL, NULL),
	('BBNVNZ0G5XFVP5VY', 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', NULL, 3, 'conquer', false, '2026-12-30 08:02:19.21356+00', '2026-12-30 08:02:19.442806+00', 'won', 1, 0),
	('BBNVNZ0G5XFVP5VY', 1, '3RFN0H902FEXT4', '3RFN0H902FEXT4', NULL, 3, 'conquer', false, '2026-12-30 08:02:19.21356+00', '2026-12-30 08:02:19.442806+00', 'lost', -1, 0),
	('W9GAZPS7QHFNMYEK', 0, 'B6NAECE5ANF6B5', 'B6NAECE5ANF6B5', NULL, 3, 'conquer', false, '2026-12-30 08:02:19.484679+00', '2026-12-30 08:02:19.484679+00', 'won', 2, 1),
	('W9GAZPS7QHFNMYEK', 1, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', NULL, 3, 'conquer', false, '2026-12-30 08:02:19.484679+00', '2026-12-30 08:02:19.484679+00', 'lost', -2, 0),
	('Q7S7XFN70TG458QS', 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', NULL, 4, 'elewenjewe', false, '2026-12-30 08:02:19.571737+00', NULL, NULL, NULL, NULL),
	('Q7S7XFN70TG458QS', 1, '3RFN0H902FEXT4', '3RFN0H902FEXT4', NULL, 4, 'elewenjewe', false, '2026-12-30 08:02:19.571737+00', NULL, NULL, NULL, NULL),
	('3SH7FB7G849Q9D0X', 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', NULL, 3, 'conquer', false, '2026-12-30 08:02:19.596208+00', NULL, NULL, NULL, NULL),
	('3SH7FB7G849Q9D0X', 1, '3RFN0H902FEXT4', '3RFN0H902FEXT4', NULL, 3, 'conquer', false, '2026-12-30 08:02:19.596208+00', NULL, NULL, NULL, NULL);
INSERT INTO public.reviews VALUES
	('J1M8RY9N92M8TF92', 1, 0, '{"moves": [], "fine": [{"number": 7, "gain": 2.71, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the 2\u2663 came to more.", "params": {"card": "2\u2663", "other": "\ud83c\udccf"}}}]}', 1, NULL, NULL);
INSERT INTO public.room_members VALUES
	(1, '3RFN0H902FEXT4', 0, '2026-12-30 08:02:15.762229+00', '2026-12-30 08:02:16.168525+00', false, 0, true),
	(2, 'WRGD1J16CX5X1T', 0, '2026-12-30 08:02:19.023408+00', '2026-12-30 08:02:19.054368+00', true, 0, true),
	(3, '3RFN0H902FEXT4', 1, '2026-12-30 08:02:19.196982+00', '2026-12-30 08:02:19.197195+00', true, 0, true),
	(3, 'WRGD1J16CX5X1T', 0, '2026-12-30 08:02:19.119454+00', '2026-12-30 08:02:19.197206+00', true, 0, true),
	(3, 'B6NAECE5ANF6B5', 2, '2026-12-30 08:02:19.479667+00', '2026-12-30 08:02:19.479667+00', false, 0, false),
	(4, 'WRGD1J16CX5X1T', 0, '2026-12-30 08:02:19.536281+00', '2026-12-30 08:02:19.587383+00', false, 0, true),
	(4, '3RFN0H902FEXT4', 1, '2026-12-30 08:02:19.561969+00', '2026-12-30 08:02:19.590651+00', false, 0, true),
	(3, 'P8BPZ08QB1VFJ3', 3, '2026-12-30 08:02:19.639989+00', '2026-12-30 08:02:19.64017+00', true, 0, true),
	(1, 'WRGD1J16CX5X1T', 1, '2026-12-30 08:02:15.93241+00', '2026-12-30 08:02:16.173652+00', false, 0, true),
	(1, '0DPNF3NHHA53C7', 2, '2026-12-30 08:02:15.958013+00', '2026-12-30 08:02:19.741216+00', false, 0, true),
	(5, 'H9Y4H7E3W0CPWS', 0, '2026-12-30 08:02:20.003331+00', '2026-12-30 08:02:20.003331+00', false, 0, true);
INSERT INTO public.rooms VALUES
	(2, '10WJ9RWGXFM9', 1, '2026-12-30 08:02:19.043658+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"WRGD1J16CX5X1T","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"easy","character":1,"ready":false},null,null,null],"queue":[],"leaving":[],"arrivals":["WRGD1J16CX5X1T"]},"roles":{"host":"WRGD1J16CX5X1T","owner":"WRGD1J16CX5X1T","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null,"pad":null}', 'V1E677CB8P4BV1HZ', '2026-12-30 08:02:19.023408+00', '2026-12-30 08:02:19.095499+00', NULL, NULL, NULL, NULL, NULL),
	(5, '5DERTGT1P1ZB', 1, '2026-12-30 08:02:20.109001+00', '{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "H9Y4H7E3W0CPWS", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "H9Y4H7E3W0CPWS", "owner": "H9Y4H7E3W0CPWS", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": null}', NULL, '2026-12-30 08:02:20.003331+00', '2026-12-30 08:02:20.003331+00', NULL, NULL, NULL, '2026-12-30 08:02:20.109001+00', NULL),
	(4, '4ADZ7Z7514EK', 1, '2026-12-30 08:02:19.547961+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":259200,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"WRGD1J16CX5X1T","bot":null,"character":0,"ready":false},{"player_id":"3RFN0H902FEXT4","bot":null,"character":0,"ready":false}],"queue":[],"leaving":[],"arrivals":["WRGD1J16CX5X1T","3RFN0H902FEXT4"]},"roles":{"host":"WRGD1J16CX5X1T","owner":"WRGD1J16CX5X1T","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":{"wait":"Q7S7XFN70TG458QS 1 3RFN0H902FEXT4","due_at":"2027-01-02T08:02:19.582966Z","paused_at":null,"is_warned":false,"is_missed":false},"wake_at":"2027-01-01T20:02:19.582966Z"},"interval":null,"pad":null}', 'Q7S7XFN70TG458QS', '2026-12-30 08:02:19.536281+00', '2026-12-30 08:02:19.583095+00', NULL, NULL, '2027-01-01 20:02:19.582966+00', NULL, NULL),
	(1, 'A3QMZ8YSFMK4', 1, '2026-12-30 08:02:15.779698+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"3RFN0H902FEXT4","bot":null,"character":0,"ready":false},{"player_id":"WRGD1J16CX5X1T","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"normal","character":2,"ready":false},null,null],"queue":[],"leaving":[],"arrivals":["3RFN0H902FEXT4","WRGD1J16CX5X1T"]},"roles":{"host":"3RFN0H902FEXT4","owner":"3RFN0H902FEXT4","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null,"pad":null}', 'J1M8RY9N92M8TF92', '2026-12-30 08:02:15.762229+00', '2026-12-30 08:02:19.737896+00', NULL, NULL, NULL, NULL, NULL),
	(3, 'WDWKZ02A5D1T', 1, '2026-12-30 08:02:19.151689+00', '{"settings":{"game":"conquer","rules":{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":"Friday","open_table":true,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"WRGD1J16CX5X1T","bot":null,"character":0,"ready":false},{"player_id":"3RFN0H902FEXT4","bot":null,"character":0,"ready":false}],"queue":["P8BPZ08QB1VFJ3"],"leaving":[],"arrivals":["WRGD1J16CX5X1T","3RFN0H902FEXT4"]},"roles":{"host":"WRGD1J16CX5X1T","owner":"WRGD1J16CX5X1T","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":true,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null,"pad":{"match_id":"W9GAZPS7QHFNMYEK","is_ended":false}}', '3SH7FB7G849Q9D0X', '2026-12-30 08:02:19.119454+00', '2026-12-30 08:02:20.554626+00', 'Friday', 'friday', NULL, NULL, NULL);
INSERT INTO public.rounds VALUES
	('J1M8RY9N92M8TF92', 1, 'J1M8RY9N92M8TF92', 50, false, 1, 1, 1, '2026-12-30 08:02:16.150281+00', false),
	('BBNVNZ0G5XFVP5VY', 1, 'BBNVNZ0G5XFVP5VY', 29, false, 3, 1, 1, '2026-12-30 08:02:19.442577+00', false),
	('W9GAZPS7QHFNMYEK', 1, 'W9GAZPS7QHFNMYEK', 1, false, 3, 2, 1, '2026-12-30 08:02:19.484679+00', true),
	('W9GAZPS7QHFNMYEK', 2, 'W9GAZPS7QHFNMYEK', 1, true, 3, 2, 1, '2026-12-30 08:02:19.484679+00', false);
INSERT INTO public.scores VALUES
	('J1M8RY9N92M8TF92', 1, 0, '3RFN0H902FEXT4', 16, 0),
	('J1M8RY9N92M8TF92', 1, 1, 'QYKRMV1SDMMVWT', 20, 0),
	('J1M8RY9N92M8TF92', 1, 2, '0DPNF3NHHA53C7', 13, 0),
	('BBNVNZ0G5XFVP5VY', 1, 0, 'WRGD1J16CX5X1T', 1, 0),
	('BBNVNZ0G5XFVP5VY', 1, 1, '3RFN0H902FEXT4', -1, 0),
	('W9GAZPS7QHFNMYEK', 1, 0, 'B6NAECE5ANF6B5', -1, 0),
	('W9GAZPS7QHFNMYEK', 1, 1, 'WRGD1J16CX5X1T', 1, 0),
	('W9GAZPS7QHFNMYEK', 2, 0, 'B6NAECE5ANF6B5', 2, 0),
	('W9GAZPS7QHFNMYEK', 2, 1, 'WRGD1J16CX5X1T', -2, 0);
INSERT INTO public.seatings VALUES
	('J1M8RY9N92M8TF92', 0, 0, '3RFN0H902FEXT4', '3RFN0H902FEXT4', 0, NULL),
	('J1M8RY9N92M8TF92', 1, 1, 'QYKRMV1SDMMVWT', 'QYKRMV1SDMMVWT', 0, NULL),
	('J1M8RY9N92M8TF92', 2, 2, '0DPNF3NHHA53C7', '0DPNF3NHHA53C7', 0, NULL),
	('J1M8RY9N92M8TF92', 3, 2, 'normal/2', 'normal/2', 1, 2),
	('V1E677CB8P4BV1HZ', 0, 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', 0, NULL),
	('V1E677CB8P4BV1HZ', 1, 1, 'easy/1', 'easy/1', 0, NULL),
	('BBNVNZ0G5XFVP5VY', 0, 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', 0, NULL),
	('BBNVNZ0G5XFVP5VY', 1, 1, '3RFN0H902FEXT4', '3RFN0H902FEXT4', 0, NULL),
	('W9GAZPS7QHFNMYEK', 0, 0, 'B6NAECE5ANF6B5', 'B6NAECE5ANF6B5', 0, NULL),
	('W9GAZPS7QHFNMYEK', 1, 1, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', 0, NULL),
	('Q7S7XFN70TG458QS', 0, 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', 0, NULL),
	('Q7S7XFN70TG458QS', 1, 1, '3RFN0H902FEXT4', '3RFN0H902FEXT4', 0, NULL),
	('3SH7FB7G849Q9D0X', 0, 0, 'WRGD1J16CX5X1T', 'WRGD1J16CX5X1T', 0, NULL),
	('3SH7FB7G849Q9D0X', 1, 1, '3RFN0H902FEXT4', '3RFN0H902FEXT4', 0, NULL);
INSERT INTO public.sign_in_requests VALUES
	('PRRT1R6WY0YMBF', 'affcddcf3697e16ece315821a141ea813e7638387c69744b28433d9fe45b506b', '3RFN0H902FEXT4', 3, 245, 'waiting', '2026-12-30 08:02:19.758673+00');
INSERT INTO public.site VALUES
	('a0232175', '2026-12-30 08:02:15.261108+00', NULL);
INSERT INTO public.site_notices VALUES
	('HC3ANXHG96HT', 'Back at nine', '2026-12-30 08:02:20.53567+00');
INSERT INTO public.tally_entries VALUES
	(3, 'season', 'season', 2, '2026-12-30 08:02:19.459655+00', 'WRGD1J16CX5X1T', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 'book', 'adjustment', 2, '2026-12-30 08:02:19.476889+00', 'WRGD1J16CX5X1T', '3RFN0H902FEXT4', NULL, 'conquer', -4, 'From the book', NULL, NULL, NULL),
	(3, 'S0GQ1YMSDTYZ62E4', 'round', 2, '2026-12-30 08:02:19.506701+00', 'WRGD1J16CX5X1T', NULL, NULL, 'conquer', NULL, NULL, 'W9GAZPS7QHFNMYEK', 2, NULL),
	(3, 'W9GAZPS7QHFNMYEK', 'round', 2, '2026-12-30 08:02:19.484679+00', 'WRGD1J16CX5X1T', NULL, NULL, 'conquer', NULL, NULL, 'W9GAZPS7QHFNMYEK', 1, 'WRGD1J16CX5X1T');
INSERT INTO public.tokens VALUES
	('836ef926563a108d8f71096a3ca7cbcb519604ec0b08bc4be63ccc1518dc4281', 'WRGD1J16CX5X1T', '2026-12-30 08:02:15.656761+00'),
	('5f25d2ff3fd876f875b54ad07899aaf1b702a74a79e80eb3ea838e9665f1a7a0', '3RFN0H902FEXT4', '2026-12-30 08:02:15.689845+00'),
	('571648b3c64baeaafda74289bd2a8f78cd4a7fed72d50c59f8e7a60f9796d2aa', 'WRGD1J16CX5X1T', '2026-12-30 08:02:15.725656+00'),
	('ae1d26a5926c64456034fa671dc031c65cd34e4b12955db0b19f00d76cc5334a', 'WRGD1J16CX5X1T', '2026-12-30 08:02:18.959594+00'),
	('cf70d4679a11b0d88c7bc29d183839bfe908ccd146944eef364588c60fc3a37f', 'P8BPZ08QB1VFJ3', '2026-12-30 08:02:19.622875+00'),
	('67047ccb7d2bd2570c89b6df8fa3028ea67121a670f3d08d28c2ee750ef14b86', 'H9Y4H7E3W0CPWS', '2026-12-30 08:02:19.991899+00');
INSERT INTO public.tournament_stages VALUES
	('T', 1, '[]', '2026-12-30 08:02:19.119454+00');
INSERT INTO public.tournament_tables VALUES
	('T', 1, 1, 3, '[]', false, true);
INSERT INTO public.tournaments VALUES
	('T', 3, 1, 'league', 4, 3, false, 'WRGD1J16CX5X1T', '[]', NULL, '[]', '[]', 1, '2026-12-30 08:02:19.119454+00', '2026-12-30 08:02:19.119454+00', '2026-12-30 08:02:19.119454+00', NULL);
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
ALTER TABLE ONLY public.night_answers
    ADD CONSTRAINT pk_night_answers PRIMARY KEY (room_id, player_id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT pk_nights PRIMARY KEY (room_id);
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
ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT pk_puzzle_results PRIMARY KEY (player_id, puzzle_id);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT pk_puzzles PRIMARY KEY (id);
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
ALTER TABLE ONLY public.tournament_stages
    ADD CONSTRAINT pk_tournament_stages PRIMARY KEY (tournament_id, stage);
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT pk_tournament_tables PRIMARY KEY (tournament_id, stage, number);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT pk_tournaments PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT uq_push_subscriptions_endpoint UNIQUE (endpoint);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT uq_puzzles_game_date UNIQUE (game, date);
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
CREATE INDEX ix_nights_changed_at ON public.nights USING btree (changed_at);
CREATE INDEX ix_nights_remind_at ON public.nights USING btree (remind_at);
CREATE INDEX ix_parts_match_id ON public.parts USING btree (match_id);
CREATE INDEX ix_passes_player_id ON public.passes USING btree (player_id);
CREATE INDEX ix_players_changed_at ON public.players USING btree (changed_at);
CREATE INDEX ix_players_merged_into ON public.players USING btree (merged_into);
CREATE INDEX ix_puzzle_results_puzzle_id ON public.puzzle_results USING btree (puzzle_id);
CREATE INDEX ix_puzzles_game_level_date_id ON public.puzzles USING btree (game, level, date, id);
CREATE INDEX ix_reminder_choices_room_id ON public.reminder_choices USING btree (room_id);
CREATE INDEX ix_results_in_room ON public.results USING btree (line, room_id, game, with_bots, result, points, doubles);
CREATE INDEX ix_results_of_player ON public.results USING btree (player_id, game, with_bots, ended_at, result, points, doubles);
CREATE INDEX ix_results_player_id_game_started_at_match_id ON public.results USING btree (player_id, game, started_at, match_id);
CREATE INDEX ix_results_player_id_room_id_started_at_match_id_game ON public.results USING btree (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_results_player_id_started_at_match_id ON public.results USING btree (player_id, started_at, match_id);
CREATE INDEX ix_reviews_player_id_made_at ON public.reviews USING btree (player_id, made_at);
CREATE INDEX ix_room_members_player_id ON public.room_members USING btree (player_id);
CREATE INDEX ix_rooms_epoch_at ON public.rooms USING btree (epoch_at);
CREATE INDEX ix_rooms_name_key_id ON public.rooms USING btree (name_key, id);
CREATE INDEX ix_rooms_parent_id ON public.rooms USING btree (parent_id);
CREATE INDEX ix_rooms_wake_at ON public.rooms USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX ix_rounds_room_id_sitting_ended_at ON public.rounds USING btree (room_id, sitting, ended_at);
CREATE INDEX ix_sign_in_requests_created_at ON public.sign_in_requests USING btree (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON public.sign_in_requests USING btree (player_id, created_at);
CREATE INDEX ix_tally_entries_entered_by ON public.tally_entries USING btree (entered_by);
CREATE INDEX ix_tally_entries_former_id ON public.tally_entries USING btree (former_id);
CREATE INDEX ix_tally_entries_player_id ON public.tally_entries USING btree (player_id);
CREATE INDEX ix_tally_entries_room_id_season ON public.tally_entries USING btree (room_id, season);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
CREATE INDEX ix_tournament_tables_room_id ON public.tournament_tables USING btree (room_id);
CREATE INDEX ix_tournaments_changed_at ON public.tournaments USING btree (changed_at);
CREATE UNIQUE INDEX ix_tournaments_room_id_number ON public.tournaments USING btree (room_id, number);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.night_answers
    ADD CONSTRAINT fk_night_answers_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT fk_nights_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.parts
    ADD CONSTRAINT fk_parts_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT fk_passes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_merged_into FOREIGN KEY (merged_into) REFERENCES public.players(id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT fk_push_subscriptions_device FOREIGN KEY (device) REFERENCES public.tokens(hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT fk_puzzle_results_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_results
    ADD CONSTRAINT fk_puzzle_results_puzzle_id FOREIGN KEY (puzzle_id) REFERENCES public.puzzles(id);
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
ALTER TABLE ONLY public.tournament_stages
    ADD CONSTRAINT fk_tournament_stages_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT fk_tournament_tables_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT fk_tournament_tables_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT fk_tournaments_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
