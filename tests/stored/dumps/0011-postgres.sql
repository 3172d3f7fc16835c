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
	('0011');
INSERT INTO public.chat_lines VALUES
	(3, 1, 'G5VXSPEP8VF823', 'Ẹ káàbọ̀', NULL, '2026-12-30 07:55:13.518316+00');
INSERT INTO public.friends VALUES
	('G5VXSPEP8VF823', 'P32SP60BFY1272', '2026-12-30 07:55:09.790971+00', NULL),
	('P32SP60BFY1272', 'G5VXSPEP8VF823', '2026-12-30 07:55:09.790971+00', 'ada'),
	('P32SP60BFY1272', 'X7PR7GS7J8BF70', '2026-12-30 07:55:09.790971+00', 'olaoluwa'),
	('X7PR7GS7J8BF70', 'P32SP60BFY1272', '2026-12-30 07:55:09.790971+00', NULL),
	('G5VXSPEP8VF823', 'X7PR7GS7J8BF70', '2026-12-30 07:55:13.669449+00', 'olaoluwa'),
	('X7PR7GS7J8BF70', 'G5VXSPEP8VF823', '2026-12-30 07:55:13.669449+00', 'ada');
INSERT INTO public.journal VALUES
	(1, 2, 1, '{"type":"cut","at":25}', false, 1),
	(1, 3, 0, '{"type":"capture","card":"JS","cards":["JD"]}', false, 2),
	(1, 4, 1, '{"type":"trail","card":"AC"}', false, 4),
	(1, 5, 2, '{"type":"capture","card":"KH","cards":["KD"]}', false, 1),
	(1, 6, 0, '{"type":"capture","card":"TC","cards":["9D","AC"]}', false, 2),
	(1, 7, 1, '{"type":"trail","card":"3S"}', false, 4),
	(1, 8, 2, '{"type":"capture","card":"3D","cards":["3S"]}', false, 1),
	(1, 9, 0, '{"type":"trail","card":"AD"}', false, 2),
	(1, 10, 1, '{"type":"build","card":"4S","cards":["AD"]}', false, 4),
	(1, 11, 2, '{"type":"capture","card":"5S","cards":["4S","AD"]}', false, 1),
	(1, 12, 0, '{"type":"trail","card":"2C"}', false, 2),
	(1, 13, 1, '{"type":"trail","card":"5C"}', false, 4),
	(1, 14, 2, '{"type":"trail","card":"4H"}', false, 1),
	(1, 15, 0, '{"type":"capture","card":"5H","cards":["5C"]}', false, 2),
	(1, 16, 1, '{"type":"capture","card":"4C","cards":["4H"]}', false, 4),
	(1, 17, 2, '{"type":"build","card":"6D","cards":["2C"]}', false, 1),
	(1, 18, 0, '{"type":"capture","card":"8H","cards":["6D","2C"]}', false, 2),
	(1, 19, 1, '{"type":"trail","card":"AS"}', false, 4),
	(1, 20, 2, '{"type":"build","card":"8S","cards":["AS"]}', false, 1),
	(1, 21, 0, '{"type":"trail","card":"AH"}', false, 2),
	(1, 22, 1, '{"type":"trail","card":"JC"}', false, 4),
	(1, 23, 2, '{"type":"capture","card":"9S","cards":["8S","AS"]}', false, 1),
	(1, 24, 0, '{"type":"trail","card":"TS"}', false, 2),
	(1, 25, 1, '{"type":"capture","card":"TH","cards":["TS"]}', false, 4),
	(1, 26, 2, '{"type":"trail","card":"6S"}', false, 1),
	(1, 27, 0, '{"type":"capture","card":"6H","cards":["6S"]}', false, 2),
	(1, 28, 1, '{"type":"build","card":"8C","cards":["AH"]}', false, 4),
	(1, 29, 2, '{"type":"capture","card":"QC","cards":["QD"]}', false, 1),
	(1, 30, 0, '{"type":"trail","card":"2H"}', false, 2),
	(1, 31, 1, '{"type":"capture","card":"9C","cards":["8C","AH"]}', false, 4),
	(1, 32, 2, '{"type":"build","card":"5D","cards":["2H"]}', false, 1),
	(1, 33, 0, '{"type":"trail","card":"2D"}', false, 2),
	(1, 34, 1, '{"type":"capture","card":"2S","cards":["2D"]}', false, 4),
	(1, 35, 2, '{"type":"capture","card":"7S","cards":["5D","2H"]}', false, 1),
	(1, 36, 0, '{"type":"trail","card":"6C"}', false, 2),
	(1, 37, 1, '{"type":"trail","card":"KC"}', false, 4),
	(1, 38, 2, '{"type":"trail","card":"4D"}', false, 1),
	(1, 39, 0, '{"type":"capture","card":"JH","cards":["JC"]}', false, 2),
	(1, 40, 1, '{"type":"capture","card":"KS","cards":["KC"]}', false, 4),
	(1, 41, 2, '{"type":"capture","card":"TD","cards":["6C","4D"]}', false, 1),
	(1, 42, 0, '{"type":"trail","card":"7C"}', false, 2),
	(1, 43, 1, '{"type":"capture","card":"7H","cards":["7C"]}', false, 4),
	(1, 44, 2, '{"type":"trail","card":"3C"}', false, 1),
	(1, 45, 0, '{"type":"trail","card":"8D"}', false, 2),
	(1, 46, 1, '{"type":"trail","card":"7D"}', false, 4),
	(1, 47, 2, '{"type":"capture","card":"3H","cards":["3C"]}', false, 1),
	(1, 48, 0, '{"type":"capture","card":"XX","cards":["8D","7D"]}', false, 2),
	(1, 49, 1, '{"type":"trail","card":"9H"}', false, 4),
	(1, 50, 2, '{"type":"trail","card":"QH"}', false, 0),
	(2, 2, 0, '{"type":"cut","at":25}', false, 1),
	(2, 3, 0, '{"type":"trail","card":"6C"}', false, 2),
	(2, 4, 1, '{"type":"capture","card":"6H","cards":["6C"]}', false, 1),
	(2, 5, 0, '{"type":"take_back","moves":2}', false, 1),
	(3, 2, 0, '{"type":"cut","at":50}', false, 1),
	(3, 3, 0, '{"type":"call","call":"down"}', false, 3),
	(3, 4, 0, '{"type":"monte"}', false, 2),
	(3, 5, 1, '{"type":"vote","agree":false}', false, 2),
	(3, 6, 1, '{"type":"discard","card":"AD"}', false, 1),
	(3, 7, 0, '{"type":"draw"}', false, 1),
	(3, 8, 0, '{"type":"discard","card":"4D"}', false, 2),
	(3, 9, 1, '{"type":"draw"}', false, 2),
	(3, 10, 1, '{"type":"discard","card":"6D"}', false, 1),
	(3, 11, 0, '{"type":"draw"}', false, 1),
	(3, 12, 0, '{"type":"discard","card":"8S"}', false, 2),
	(3, 13, 1, '{"type":"draw"}', false, 2),
	(3, 14, 1, '{"type":"discard","card":"4C"}', false, 1),
	(3, 15, 0, '{"type":"draw"}', false, 1),
	(3, 16, 0, '{"type":"discard","card":"2S"}', false, 2),
	(3, 17, 1, '{"type":"draw"}', false, 2),
	(3, 18, 1, '{"type":"discard","card":"8H"}', false, 1),
	(3, 19, 0, '{"type":"draw"}', false, 1),
	(3, 20, 0, '{"type":"discard","card":"3C"}', false, 2),
	(3, 21, 1, '{"type":"draw"}', false, 2),
	(3, 22, 1, '{"type":"discard","card":"JS"}', false, 1),
	(3, 23, 0, '{"type":"draw"}', false, 1),
	(3, 24, 0, '{"type":"discard","card":"TC"}', false, 2),
	(3, 25, 1, '{"type":"draw"}', false, 2),
	(3, 26, 1, '{"type":"discard","card":"5H"}', false, 1),
	(3, 27, 0, '{"type":"draw"}', false, 1),
	(3, 28, 0, '{"type":"discard","card":"TS"}', false, 2),
	(3, 29, 1, '{"type":"draw"}', false, 2),
	(3, 30, 1, '{"type":"discard","card":"2H"}', false, 1),
	(3, 31, 0, '{"type":"draw"}', false, 1),
	(3, 32, 0, '{"type":"discard","card":"JD"}', false, 2),
	(3, 33, 1, '{"type":"draw"}', false, 2),
	(3, 34, 1, '{"type":"discard","card":"3H"}', false, 1),
	(3, 35, 0, '{"type":"draw"}', false, 1),
	(3, 36, 0, '{"type":"discard","card":"QC"}', false, 2),
	(3, 37, 1, '{"type":"draw"}', false, 2),
	(3, 38, 1, '{"type":"discard","card":"6C"}', false, 1),
	(3, 39, 0, '{"type":"draw"}', false, 1),
	(3, 40, 0, '{"type":"discard","card":"4C"}', false, 2),
	(3, 41, 1, '{"type":"draw"}', false, 2),
	(3, 42, 1, '{"type":"discard","card":"2C"}', false, 1),
	(3, 43, 0, '{"type":"draw"}', false, 1),
	(3, 44, 0, '{"type":"discard","card":"5H"}', false, 2),
	(3, 45, 1, '{"type":"draw"}', false, 2),
	(3, 46, 1, '{"type":"discard","card":"3H"}', false, 1),
	(3, 47, 0, '{"type":"draw"}', false, 1),
	(3, 48, 0, '{"type":"go_out","discard":"9C","tricks":[["AC","AH","AS"]],"lay_offs":[],"pairs":[["6S","6S"],["5C","5C"],["JH","JH"],["QC","QS"],["9H","9H"]]}', false, 0),
	(4, 2, 0, '{"type":"cut","at":25}', false, 1),
	(3, 50, 1, '{"type":"cut","at":3}', false, 2),
	(3, 51, 1, '{"type":"call","call":"opposite"}', false, 3),
	(3, 52, 0, '{"type":"keep"}', false, 2),
	(3, 53, 1, '{"type":"keep"}', false, 1),
	(3, 54, 0, '{"type":"discard","card":"AS"}', false, 2);
INSERT INTO public.matches VALUES
	('A2WEDHD3BQF5N9JP', 1, 'elewenjewe', 'finished', '2026-12-30 07:55:09.790971+00', '2026-12-30 07:55:10.161941+00', false, false),
	('TA4RJ87XNVXAQKXM', 2, 'elewenjewe', 'abandoned', '2026-12-30 07:55:12.927894+00', '2026-12-30 07:55:12.941378+00', true, false),
	('9AC24P0PQ7JPRZ3H', 3, 'conquer', 'finished', '2026-12-30 07:55:12.999574+00', '2026-12-30 07:55:13.451773+00', false, false),
	('YVZG4D535H55Q90W', 4, 'elewenjewe', 'playing', '2026-12-30 07:55:13.631955+00', NULL, false, false),
	('MZ7KV30AY15S2XND', 3, 'conquer', 'playing', '2026-12-30 07:55:13.669449+00', NULL, false, false);
INSERT INTO public.meetings VALUES
	('P32SP60BFY1272', 'X7PR7GS7J8BF70', '2026-12-30 07:55:09.790971+00', 'A2WEDHD3BQF5N9JP', 'elewenjewe', 1, false, 3),
	('P32SP60BFY1272', 'G5VXSPEP8VF823', '2026-12-30 07:55:09.790971+00', 'A2WEDHD3BQF5N9JP', 'elewenjewe', 1, false, 7),
	('X7PR7GS7J8BF70', 'P32SP60BFY1272', '2026-12-30 07:55:09.790971+00', 'A2WEDHD3BQF5N9JP', 'elewenjewe', 1, false, -3),
	('X7PR7GS7J8BF70', 'G5VXSPEP8VF823', '2026-12-30 07:55:09.790971+00', 'A2WEDHD3BQF5N9JP', 'elewenjewe', 1, false, 4),
	('G5VXSPEP8VF823', 'P32SP60BFY1272', '2026-12-30 07:55:09.790971+00', 'A2WEDHD3BQF5N9JP', 'elewenjewe', 1, false, -7),
	('G5VXSPEP8VF823', 'X7PR7GS7J8BF70', '2026-12-30 07:55:09.790971+00', 'A2WEDHD3BQF5N9JP', 'elewenjewe', 1, false, -4),
	('G5VXSPEP8VF823', 'X7PR7GS7J8BF70', '2026-12-30 07:55:12.999574+00', '9AC24P0PQ7JPRZ3H', 'conquer', 3, false, 4),
	('X7PR7GS7J8BF70', 'G5VXSPEP8VF823', '2026-12-30 07:55:12.999574+00', '9AC24P0PQ7JPRZ3H', 'conquer', 3, false, -4),
	('G5VXSPEP8VF823', 'X7PR7GS7J8BF70', '2026-12-30 07:55:13.631955+00', 'YVZG4D535H55Q90W', 'elewenjewe', 4, false, NULL),
	('X7PR7GS7J8BF70', 'G5VXSPEP8VF823', '2026-12-30 07:55:13.631955+00', 'YVZG4D535H55Q90W', 'elewenjewe', 4, false, NULL),
	('G5VXSPEP8VF823', 'X7PR7GS7J8BF70', '2026-12-30 07:55:13.669449+00', 'MZ7KV30AY15S2XND', 'conquer', 3, false, NULL),
	('X7PR7GS7J8BF70', 'G5VXSPEP8VF823', '2026-12-30 07:55:13.669449+00', 'MZ7KV30AY15S2XND', 'conquer', 3, false, NULL);
INSERT INTO public.parts VALUES
	('A2WEDHD3BQF5N9JP', 'A2WEDHD3BQF5N9JP', '{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xb37ad78bf7ac6644b3624fb0a1f781e55dd35b091e364644943e54c073a358c5', NULL, 1, 1, 50, 2, '2026-12-30 07:55:09.790971+00', '2026-12-30 07:55:10.161828+00'),
	('TA4RJ87XNVXAQKXM', 'TA4RJ87XNVXAQKXM', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xe0aeec94e8ed41f314313faeb816be24a72b0f913506aa7290d46292b3420326', NULL, 2, 1, 6, 1, '2026-12-30 07:55:12.927894+00', '2026-12-30 07:55:12.941291+00'),
	('9AC24P0PQ7JPRZ3H', '9AC24P0PQ7JPRZ3H', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\xcef22a4569dc916cdc22106424d2c73f50ebc7f4997ca02045c1ed7e4e55f9d4', NULL, 3, 1, 48, 1, '2026-12-30 07:55:12.999574+00', '2026-12-30 07:55:13.45167+00'),
	('YVZG4D535H55Q90W', 'YVZG4D535H55Q90W', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xe843116e21048e00b2afa9b6dca9f90c19b9b23f96ec5dd8dc2024754fe27d22', NULL, 4, 1, NULL, 1, '2026-12-30 07:55:13.631955+00', NULL),
	('MZ7KV30AY15S2XND', 'MZ7KV30AY15S2XND', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\xa244d85b26070d80ebcfaa03968ec8c4bbea0c09c277ca92445ff9892d2a6b45', NULL, 3, 49, NULL, 2, '2026-12-30 07:55:13.669449+00', NULL);
INSERT INTO public.passes VALUES
	('dd662c6a10df84306b1c775cbcf9ba0c3370076b01e29bb8fae467c91278b4cf', 'G5VXSPEP8VF823', 'recovery', NULL, NULL);
INSERT INTO public.players VALUES
	('7B7PV8VP9B41FP', NULL, NULL, '2026-12-30 07:55:09.383056+00', '2026-12-30 07:55:12.846246+00', 'G5VXSPEP8VF823', NULL, NULL, 1, NULL, NULL),
	('P32SP60BFY1272', NULL, NULL, '2026-12-30 07:55:09.395797+00', '2026-12-30 07:55:12.809455+00', NULL, NULL, NULL, 1, NULL, NULL),
	('X7PR7GS7J8BF70', 'Ọláolúwa', 'olaoluwa', '2026-12-30 07:55:09.37078+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('2PXPPAPVK3HC4Y', 'Latecomer', 'latecomer', '2026-12-30 07:55:13.68761+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('G5VXSPEP8VF823', 'Ada', 'ada', '2026-12-30 07:55:09.33434+00', '2026-12-30 07:55:13.77562+00', NULL, 3, NULL, 1, NULL, NULL),
	('XHZRQF9S3X43DY', 'Pest', 'pest', '2026-12-30 07:55:13.913841+00', '2026-12-30 07:55:14.156191+00', NULL, NULL, NULL, 1, '2026-12-30 07:55:14.156198+00', NULL);
INSERT INTO public.push_keys VALUES
	(1, 'private', 'public');
INSERT INTO public.push_subscriptions VALUES
	('e42c31acf6f40ff46ce734863426ab66b1433ecff68a9a646baf9c22d4189bc7', 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', '2026-12-30 07:55:09.348555+00');
INSERT INTO public.puzzle_results VALUES
	('G5VXSPEP8VF823', 'P', 1, '', 'solved', '2026-12-30 07:55:09.348555+00');
INSERT INTO public.puzzles VALUES
	('P', 'conquer', NULL, 1, 1, '{}', '{}', '{}');
INSERT INTO public.receipts VALUES
	(1, 0, 'e449acd5a3593b4e 32059653627d37ef', '2026-12-30 07:55:09.757751+00'),
	(1, 1, 'fd0dfbb497b7b717 32059653627d37ef', '2026-12-30 07:55:09.770595+00'),
	(1, 2, 'e449acd5a3593b4e 0638677847541f6d', '2026-12-30 07:55:09.778133+00'),
	(1, 3, 'fd0dfbb497b7b717 0638677847541f6d', '2026-12-30 07:55:09.782899+00'),
	(1, 4, '94765ba18acf1309 adf8fb34e87129fc', '2026-12-30 07:55:09.791644+00'),
	(1, 5, 'fd0dfbb497b7b717 9a1b74adfb184f10', '2026-12-30 07:55:09.840729+00'),
	(2, 0, '6ea00751ae2fc32f 53ae442a21984d73', '2026-12-30 07:55:12.925516+00'),
	(2, 1, '6ea00751ae2fc32f c40412daf8dcc384', '2026-12-30 07:55:12.928524+00'),
	(2, 2, '6ea00751ae2fc32f 9a52c726350446c7', '2026-12-30 07:55:12.938776+00'),
	(2, 3, '6ea00751ae2fc32f aba25872a8bf5c5a', '2026-12-30 07:55:12.941408+00'),
	(3, 0, '94765ba18acf1309 32059653627d37ef', '2026-12-30 07:55:12.988722+00'),
	(3, 1, '94765ba18acf1309 0638677847541f6d', '2026-12-30 07:55:12.995514+00'),
	(3, 2, '6ea00751ae2fc32f adf8fb34e87129fc', '2026-12-30 07:55:12.999993+00'),
	(3, 3, '6ea00751ae2fc32f 962c391663e19483', '2026-12-30 07:55:13.48573+00'),
	(3, 4, '6ea00751ae2fc32f 59546d5277692e53', '2026-12-30 07:55:13.49768+00'),
	(3, 5, '6ea00751ae2fc32f 45c3cb59908c3e72', '2026-12-30 07:55:13.510133+00'),
	(3, 6, '6ea00751ae2fc32f 4c628a24cf4bc961', '2026-12-30 07:55:13.518423+00'),
	(4, 0, '94765ba18acf1309 32059653627d37ef', '2026-12-30 07:55:13.617999+00'),
	(4, 1, '94765ba18acf1309 0638677847541f6d', '2026-12-30 07:55:13.625341+00'),
	(4, 2, '6ea00751ae2fc32f adf8fb34e87129fc', '2026-12-30 07:55:13.632477+00'),
	(3, 7, '94765ba18acf1309 53056c6cae8972b4', '2026-12-30 07:55:13.658273+00'),
	(3, 8, '6ea00751ae2fc32f 4b6010e3c12c6021', '2026-12-30 07:55:13.669946+00'),
	(3, 9, 'a310ee08a37db9d3 a9e511b54aea269c', '2026-12-30 07:55:13.720918+00'),
	(3, 10, '6ea00751ae2fc32f d1f21858005e6623', '2026-12-30 07:55:14.248694+00');
INSERT INTO public.reminder_choices VALUES
	('G5VXSPEP8VF823', 3, true, true, false);
INSERT INTO public.results VALUES
	('A2WEDHD3BQF5N9JP', 0, 'P32SP60BFY1272', 'P32SP60BFY1272', NULL, 1, 'elewenjewe', false, '2026-12-30 07:55:09.790971+00', '2026-12-30 07:55:10.161941+00', 'won', 20, 0),
	('A2WEDHD3BQF5N9JP', 1, 'X7PR7GS7J8BF70', 'X7PR7GS7J8BF70', NULL, 1, 'elewenjewe', false, '2026-12-30 07:55:09.790971+00', '2026-12-30 07:55:10.161941+00', 'lost', 17, 0),
	('A2WEDHD3BQF5N9JP', 2, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', NULL, 1, 'elewenjewe', false, '2026-12-30 07:55:09.790971+00', '2026-12-30 07:55:10.161941+00', 'lost', 13, 0),
	('TA4RJ87XNVXAQKXM', 0, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', NULL, 2, 'elewenjewe', true, '2026-12-30 07:55:12.927894+00', '2026-12-30 07:55:12.941378+00', NULL, NULL, NULL),
	('TA4RJ87XNVXAQKXM', 1, NULL, NULL, 'easy', 2, 'elewenjewe', true, '2026-12-30 07:55:12.927894+00', '2026-12-30 07:55:12.941378+00', NULL, NULL, NULL),
	('9AC24P0PQ7JPRZ3H', 0, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', NULL, 3, 'conquer', false, '2026-12-30 07:55:12.999574+00', '2026-12-30 07:55:13.451773+00', 'won', 2, 1),
	('9AC24P0PQ7JPRZ3H', 1, 'X7PR7GS7J8BF70', 'X7PR7GS7J8BF70', NULL, 3, 'conquer', false, '2026-12-30 07:55:12.999574+00', '2026-12-30 07:55:13.451773+00', 'lost', -2, 0),
	('YVZG4D535H55Q90W', 0, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', NULL, 4, 'elewenjewe', false, '2026-12-30 07:55:13.631955+00', NULL, NULL, NULL, NULL),
	('YVZG4D535H55Q90W', 1, 'X7PR7GS7J8BF70', 'X7PR7GS7J8BF70', NULL, 4, 'elewenjewe', false, '2026-12-30 07:55:13.631955+00', NULL, NULL, NULL, NULL),
	('MZ7KV30AY15S2XND', 0, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', NULL, 3, 'conquer', false, '2026-12-30 07:55:13.669449+00', NULL, NULL, NULL, NULL),
	('MZ7KV30AY15S2XND', 1, 'X7PR7GS7J8BF70', 'X7PR7GS7J8BF70', NULL, 3, 'conquer', false, '2026-12-30 07:55:13.669449+00', NULL, NULL, NULL, NULL);
INSERT INTO public.reviews VALUES
	('A2WEDHD3BQF5N9JP', 1, 0, '{"moves": [{"number": 41, "loss": 2.24, "better": {"type": "trail", "card": "8D"}, "why": {"code": "coach_safer_trail", "message": "The 7\u2663 gave the others more to scoop than trailing the 8\u2666.", "params": {"card": "7\u2663", "other": "8\u2666"}}}], "fine": []}', 1, NULL, NULL);
INSERT INTO public.room_members VALUES
	(1, 'X7PR7GS7J8BF70', 0, '2026-12-30 07:55:09.464872+00', '2026-12-30 07:55:10.173431+00', false, 0),
	(2, 'G5VXSPEP8VF823', 0, '2026-12-30 07:55:12.905487+00', '2026-12-30 07:55:12.925654+00', true, 0),
	(3, 'G5VXSPEP8VF823', 0, '2026-12-30 07:55:12.948951+00', '2026-12-30 07:55:12.975104+00', true, 0),
	(3, 'X7PR7GS7J8BF70', 1, '2026-12-30 07:55:12.974912+00', '2026-12-30 07:55:12.975132+00', true, 0),
	(1, 'G5VXSPEP8VF823', 1, '2026-12-30 07:55:09.694666+00', '2026-12-30 07:55:10.251856+00', false, 0),
	(1, 'P32SP60BFY1272', 2, '2026-12-30 07:55:09.750025+00', '2026-12-30 07:55:13.487718+00', false, 0),
	(4, 'G5VXSPEP8VF823', 0, '2026-12-30 07:55:13.541595+00', '2026-12-30 07:55:13.655271+00', false, 0),
	(4, 'X7PR7GS7J8BF70', 1, '2026-12-30 07:55:13.611083+00', '2026-12-30 07:55:13.657953+00', false, 0),
	(3, '2PXPPAPVK3HC4Y', 2, '2026-12-30 07:55:13.71083+00', '2026-12-30 07:55:13.710992+00', true, 0),
	(5, 'XHZRQF9S3X43DY', 0, '2026-12-30 07:55:13.922813+00', '2026-12-30 07:55:13.922813+00', false, 0);
INSERT INTO public.rooms VALUES
	(2, 'D4W22F9NGA11', 1, '2026-12-30 07:55:12.916556+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"G5VXSPEP8VF823","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"easy","character":1,"ready":false},null,null,null],"queue":[],"leaving":[],"arrivals":["G5VXSPEP8VF823"]},"roles":{"host":"G5VXSPEP8VF823","owner":"G5VXSPEP8VF823","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'TA4RJ87XNVXAQKXM', '2026-12-30 07:55:12.905487+00', '2026-12-30 07:55:12.941499+00', NULL, NULL, NULL, NULL),
	(5, '3Z7AX9W308HM', 1, '2026-12-30 07:55:14.020772+00', '{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "XHZRQF9S3X43DY", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "XHZRQF9S3X43DY", "owner": "XHZRQF9S3X43DY", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null}', NULL, '2026-12-30 07:55:13.922813+00', '2026-12-30 07:55:13.922813+00', NULL, NULL, NULL, '2026-12-30 07:55:14.020772+00'),
	(1, 'QJKVNNSD2SH8', 1, '2026-12-30 07:55:09.503154+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"X7PR7GS7J8BF70","bot":null,"character":0,"ready":false},{"player_id":"G5VXSPEP8VF823","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"normal","character":2,"ready":false},null,null],"queue":[],"leaving":[],"arrivals":["X7PR7GS7J8BF70","G5VXSPEP8VF823"]},"roles":{"host":"X7PR7GS7J8BF70","owner":"X7PR7GS7J8BF70","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'A2WEDHD3BQF5N9JP', '2026-12-30 07:55:09.464872+00', '2026-12-30 07:55:13.479978+00', NULL, NULL, NULL, NULL),
	(4, 'CWV594B39BJ0', 1, '2026-12-30 07:55:13.563753+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":259200,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"G5VXSPEP8VF823","bot":null,"character":0,"ready":false},{"player_id":"X7PR7GS7J8BF70","bot":null,"character":0,"ready":false}],"queue":[],"leaving":[],"arrivals":["G5VXSPEP8VF823","X7PR7GS7J8BF70"]},"roles":{"host":"G5VXSPEP8VF823","owner":"G5VXSPEP8VF823","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false},"clock":{"paused_by":null,"turn":{"wait":"YVZG4D535H55Q90W 1 G5VXSPEP8VF823","due_at":"2027-01-02T07:55:13.650544Z","paused_at":null,"is_warned":false,"is_missed":false},"wake_at":"2027-01-01T19:55:13.650544Z"},"interval":null}', 'YVZG4D535H55Q90W', '2026-12-30 07:55:13.541595+00', '2026-12-30 07:55:13.650639+00', NULL, NULL, '2027-01-01 19:55:13.650544+00', NULL),
	(3, 'JDHBZ98ZV6TJ', 1, '2026-12-30 07:55:12.961202+00', '{"settings":{"game":"conquer","rules":{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":"Friday","open_table":true,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"G5VXSPEP8VF823","bot":null,"character":0,"ready":false},{"player_id":"X7PR7GS7J8BF70","bot":null,"character":0,"ready":false}],"queue":["2PXPPAPVK3HC4Y"],"leaving":[],"arrivals":["G5VXSPEP8VF823","X7PR7GS7J8BF70"]},"roles":{"host":"G5VXSPEP8VF823","owner":"G5VXSPEP8VF823","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":true},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null}', 'MZ7KV30AY15S2XND', '2026-12-30 07:55:12.948951+00', '2026-12-30 07:55:14.248842+00', 'Friday', 'friday', NULL, NULL);
INSERT INTO public.rounds VALUES
	('A2WEDHD3BQF5N9JP', 1, 'A2WEDHD3BQF5N9JP', 50, false, 1, 1, 1, '2026-12-30 07:55:10.161718+00'),
	('9AC24P0PQ7JPRZ3H', 1, '9AC24P0PQ7JPRZ3H', 48, true, 3, 1, 1, '2026-12-30 07:55:13.451562+00');
INSERT INTO public.scores VALUES
	('A2WEDHD3BQF5N9JP', 1, 0, 'X7PR7GS7J8BF70', 17, 0),
	('A2WEDHD3BQF5N9JP', 1, 1, '7B7PV8VP9B41FP', 13, 0),
	('A2WEDHD3BQF5N9JP', 1, 2, 'P32SP60BFY1272', 20, 0),
	('9AC24P0PQ7JPRZ3H', 1, 0, 'G5VXSPEP8VF823', 2, 0),
	('9AC24P0PQ7JPRZ3H', 1, 1, 'X7PR7GS7J8BF70', -2, 0);
INSERT INTO public.seatings VALUES
	('A2WEDHD3BQF5N9JP', 0, 0, 'X7PR7GS7J8BF70', 'X7PR7GS7J8BF70', 0, NULL),
	('A2WEDHD3BQF5N9JP', 1, 1, '7B7PV8VP9B41FP', '7B7PV8VP9B41FP', 0, NULL),
	('A2WEDHD3BQF5N9JP', 2, 2, 'P32SP60BFY1272', 'P32SP60BFY1272', 0, NULL),
	('A2WEDHD3BQF5N9JP', 3, 2, 'normal/2', 'normal/2', 1, 2),
	('TA4RJ87XNVXAQKXM', 0, 0, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', 0, NULL),
	('TA4RJ87XNVXAQKXM', 1, 1, 'easy/1', 'easy/1', 0, NULL),
	('9AC24P0PQ7JPRZ3H', 0, 0, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', 0, NULL),
	('9AC24P0PQ7JPRZ3H', 1, 1, 'X7PR7GS7J8BF70', 'X7PR7GS7J8BF70', 0, NULL),
	('YVZG4D535H55Q90W', 0, 0, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', 0, NULL),
	('YVZG4D535H55Q90W', 1, 1, 'X7PR7GS7J8BF70', 'X7PR7GS7J8BF70', 0, NULL),
	('MZ7KV30AY15S2XND', 0, 0, 'G5VXSPEP8VF823', 'G5VXSPEP8VF823', 0, NULL),
	('MZ7KV30AY15S2XND', 1, 1, 'X7PR7GS7J8BF70', 'X7PR7GS7J8BF70', 0, NULL);
INSERT INTO public.sign_in_requests VALUES
	('EN91Z7B779RX4V', '5981d54ad107c535182d24963aad749e3ef205c086c33516653fd6e24adc9ed0', 'X7PR7GS7J8BF70', 3, 740, 'waiting', '2026-12-30 07:55:13.789302+00');
INSERT INTO public.site VALUES
	('5e150e60', '2026-12-30 07:55:09.05031+00', NULL);
INSERT INTO public.site_notices VALUES
	('7B2D8BDWAZWQ', 'Back at nine', '2026-12-30 07:55:14.238042+00');
INSERT INTO public.tally_entries VALUES
	(3, 'season', 'season', 2, '2026-12-30 07:55:13.497645+00', 'G5VXSPEP8VF823', NULL, NULL, NULL, NULL, NULL),
	(3, 'book', 'adjustment', 2, '2026-12-30 07:55:13.51007+00', 'G5VXSPEP8VF823', 'X7PR7GS7J8BF70', NULL, 'conquer', -4, 'From the book');
INSERT INTO public.tokens VALUES
	('e42c31acf6f40ff46ce734863426ab66b1433ecff68a9a646baf9c22d4189bc7', 'G5VXSPEP8VF823', '2026-12-30 07:55:09.348555+00'),
	('f7045f73182a03d0e95b050b192fe2ab855d567924970606f066f247f1848aca', 'X7PR7GS7J8BF70', '2026-12-30 07:55:09.373557+00'),
	('25813fa7545632f244676f6f4a5741c4a53b05bb1b2e8b1b4a1bd07ccf185400', 'G5VXSPEP8VF823', '2026-12-30 07:55:09.389534+00'),
	('3e63666ebb54381f34807841f63db196bc1e8a5226f84e52e0fe6b0b21135be7', 'G5VXSPEP8VF823', '2026-12-30 07:55:12.865041+00'),
	('4fba37006fdbbbbd9186417315dd2bcb3aea867069fd703536c763cf5e2e373a', '2PXPPAPVK3HC4Y', '2026-12-30 07:55:13.691933+00'),
	('c17374c7ded157b095244d543e34421848cfd1709a26d7f9859813a03400b816', 'XHZRQF9S3X43DY', '2026-12-30 07:55:13.917183+00');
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
