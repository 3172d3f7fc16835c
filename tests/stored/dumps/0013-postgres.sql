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
	(3, 1, 'XD9F75H3RYH1GZ', 'Ẹ káàbọ̀', NULL, '2026-12-30 08:08:13.645079+00');
INSERT INTO public.friends VALUES
	('4JKFKZZWSNK7RG', 'ZDZPNGCTH08JPS', '2026-12-30 08:08:10.87656+00', NULL),
	('XD9F75H3RYH1GZ', 'ZDZPNGCTH08JPS', '2026-12-30 08:08:10.87656+00', NULL),
	('ZDZPNGCTH08JPS', '4JKFKZZWSNK7RG', '2026-12-30 08:08:10.87656+00', 'olaoluwa'),
	('ZDZPNGCTH08JPS', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:10.87656+00', 'ada'),
	('VRSGD5XDM2JZ1A', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:13.078857+00', 'ada'),
	('XD9F75H3RYH1GZ', 'VRSGD5XDM2JZ1A', '2026-12-30 08:08:13.078857+00', 'iya'),
	('4JKFKZZWSNK7RG', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:13.854806+00', 'ada'),
	('XD9F75H3RYH1GZ', '4JKFKZZWSNK7RG', '2026-12-30 08:08:13.854806+00', 'olaoluwa');
INSERT INTO public.journal VALUES
	(1, 2, 0, '{"type":"cut","at":25}', false, 4),
	(1, 3, 2, '{"type":"capture","card":"9S","cards":["9D"]}', false, 1),
	(1, 4, 0, '{"type":"capture","card":"JH","cards":["JD"]}', false, 2),
	(1, 5, 1, '{"type":"capture","card":"QC","cards":["QD"]}', false, 4),
	(1, 6, 2, '{"type":"trail","card":"AH"}', false, 1),
	(1, 7, 0, '{"type":"trail","card":"TS"}', false, 2),
	(1, 8, 1, '{"type":"trail","card":"QS"}', false, 4),
	(1, 9, 2, '{"type":"trail","card":"2S"}', false, 1),
	(1, 10, 0, '{"type":"capture","card":"3C","cards":["AH","2S"]}', false, 2),
	(1, 11, 1, '{"type":"trail","card":"4D"}', false, 4),
	(1, 12, 2, '{"type":"trail","card":"6C"}', false, 1),
	(1, 13, 0, '{"type":"capture","card":"XX","cards":["KD","TS","QS","4D","6C"]}', false, 2),
	(1, 14, 1, '{"type":"trail","card":"7C"}', false, 4),
	(1, 15, 2, '{"type":"trail","card":"KC"}', false, 1),
	(1, 16, 0, '{"type":"capture","card":"7D","cards":["7C"]}', false, 2),
	(1, 17, 1, '{"type":"trail","card":"2C"}', false, 4),
	(1, 18, 2, '{"type":"trail","card":"5C"}', false, 1),
	(1, 19, 0, '{"type":"capture","card":"KH","cards":["KC"]}', false, 2),
	(1, 20, 1, '{"type":"trail","card":"JC"}', false, 4),
	(1, 21, 2, '{"type":"trail","card":"9C"}', false, 1),
	(1, 22, 0, '{"type":"trail","card":"QH"}', false, 2),
	(1, 23, 1, '{"type":"capture","card":"9H","cards":["9C"]}', false, 4),
	(1, 24, 2, '{"type":"trail","card":"TD"}', false, 1),
	(1, 25, 0, '{"type":"trail","card":"6S"}', false, 2),
	(1, 26, 1, '{"type":"trail","card":"3D"}', false, 4),
	(1, 27, 2, '{"type":"capture","card":"TH","cards":["2C","5C","TD","3D"]}', false, 1),
	(1, 28, 0, '{"type":"capture","card":"6H","cards":["6S"]}', false, 2),
	(1, 29, 1, '{"type":"trail","card":"3H"}', false, 4),
	(1, 30, 2, '{"type":"capture","card":"JS","cards":["JC"]}', false, 1),
	(1, 31, 0, '{"type":"trail","card":"AS"}', false, 2),
	(1, 32, 1, '{"type":"capture","card":"AC","cards":["AS"]}', false, 4),
	(1, 33, 2, '{"type":"build","card":"2H","cards":["3H"]}', false, 1),
	(1, 34, 0, '{"type":"trail","card":"6D"}', false, 2),
	(1, 35, 1, '{"type":"capture","card":"5S","cards":["2H","3H"]}', false, 4),
	(1, 36, 2, '{"type":"trail","card":"5H"}', false, 1),
	(1, 37, 0, '{"type":"trail","card":"8D"}', false, 2),
	(1, 38, 1, '{"type":"trail","card":"3S"}', false, 4),
	(1, 39, 2, '{"type":"capture","card":"8H","cards":["5H","8D","3S"]}', false, 1),
	(1, 40, 0, '{"type":"trail","card":"4S"}', false, 2),
	(1, 41, 1, '{"type":"capture","card":"TC","cards":["6D","4S"]}', false, 4),
	(1, 42, 2, '{"type":"trail","card":"4C"}', false, 1),
	(1, 43, 0, '{"type":"capture","card":"4H","cards":["4C"]}', false, 2),
	(1, 44, 1, '{"type":"trail","card":"8S"}', false, 4),
	(1, 45, 2, '{"type":"trail","card":"KS"}', false, 1),
	(1, 46, 0, '{"type":"trail","card":"5D"}', false, 2),
	(1, 47, 1, '{"type":"capture","card":"8C","cards":["8S"]}', false, 4),
	(1, 48, 2, '{"type":"trail","card":"7S"}', false, 1),
	(1, 49, 0, '{"type":"capture","card":"7H","cards":["7S"]}', false, 2),
	(1, 50, 1, '{"type":"capture","card":"XX","cards":["QH","KS","5D"]}', false, 0),
	(2, 2, 1, '{"type":"cut","at":7}', false, 2),
	(2, 3, 1, '{"type":"trail","card":"6C"}', false, 1),
	(2, 4, 0, '{"type":"capture","card":"6H","cards":["6C"]}', false, 2),
	(2, 5, 1, '{"type":"trail","card":"5H"}', false, 1),
	(2, 6, 0, '{"type":"take_back","moves":2}', false, 1),
	(3, 2, 0, '{"type":"cut","at":50}', false, 1),
	(3, 3, 0, '{"type":"call","call":"down"}', false, 3),
	(3, 4, 0, '{"type":"keep"}', false, 2),
	(3, 5, 1, '{"type":"keep"}', false, 2),
	(3, 6, 1, '{"type":"discard","card":"2D"}', false, 1),
	(3, 7, 0, '{"type":"draw"}', false, 1),
	(3, 8, 0, '{"type":"discard","card":"4S"}', false, 2),
	(3, 9, 1, '{"type":"draw"}', false, 2),
	(3, 10, 1, '{"type":"discard","card":"KH"}', false, 1),
	(3, 11, 0, '{"type":"draw"}', false, 1),
	(3, 12, 0, '{"type":"discard","card":"4D"}', false, 2),
	(3, 13, 1, '{"type":"draw"}', false, 2),
	(3, 14, 1, '{"type":"discard","card":"XX"}', false, 1),
	(3, 15, 0, '{"type":"draw"}', false, 1),
	(3, 16, 0, '{"type":"discard","card":"8C"}', false, 2),
	(3, 17, 1, '{"type":"take","tricks":[["9C","9H","9S"],["6H","7H","8H"]]}', false, 2),
	(3, 18, 1, '{"type":"discard","card":"4H"}', false, 1),
	(3, 19, 0, '{"type":"draw"}', false, 1),
	(3, 20, 0, '{"type":"lay_off","card":"5H","trick":1,"end":"low"}', false, 1),
	(3, 21, 0, '{"type":"discard","card":"AD"}', false, 2),
	(3, 22, 1, '{"type":"draw"}', false, 2),
	(3, 23, 1, '{"type":"discard","card":"TC"}', false, 1),
	(3, 24, 0, '{"type":"draw"}', false, 1),
	(3, 25, 0, '{"type":"discard","card":"3H"}', false, 2),
	(3, 26, 1, '{"type":"draw"}', false, 2),
	(3, 27, 1, '{"type":"discard","card":"2S"}', false, 1),
	(3, 28, 0, '{"type":"draw"}', false, 1),
	(3, 29, 0, '{"type":"discard","card":"4S"}', false, 2),
	(3, 30, 1, '{"type":"draw"}', false, 2),
	(3, 31, 1, '{"type":"discard","card":"QC"}', false, 1),
	(3, 32, 0, '{"type":"draw"}', false, 1),
	(3, 33, 0, '{"type":"discard","card":"JH"}', false, 2),
	(3, 34, 1, '{"type":"draw"}', false, 2),
	(3, 35, 1, '{"type":"discard","card":"KD"}', false, 1),
	(3, 36, 0, '{"type":"draw"}', false, 1),
	(3, 37, 0, '{"type":"discard","card":"9D"}', false, 2),
	(3, 38, 1, '{"type":"draw"}', false, 2),
	(3, 39, 1, '{"type":"discard","card":"2D"}', false, 1),
	(3, 40, 0, '{"type":"draw"}', false, 1),
	(3, 41, 0, '{"type":"discard","card":"9S"}', false, 2),
	(3, 42, 1, '{"type":"draw"}', false, 2),
	(3, 43, 1, '{"type":"discard","card":"AD"}', false, 1),
	(3, 44, 0, '{"type":"draw"}', false, 1),
	(3, 45, 0, '{"type":"discard","card":"5D"}', false, 2),
	(3, 46, 1, '{"type":"draw"}', false, 2),
	(3, 47, 1, '{"type":"discard","card":"AC"}', false, 1),
	(3, 48, 0, '{"type":"go_out","discard":"QD","tricks":[["AC","2C","3C"],["AH","2H","3H"],["TD","TH","TS"],["JH","QH","KH"]],"lay_offs":[],"pairs":[]}', false, 0),
	(4, 2, 1, '{"type":"cut","at":25}', false, 2),
	(3, 50, 1, '{"type":"cut","at":32}', false, 2),
	(3, 51, 1, '{"type":"call","call":"up"}', false, 3),
	(3, 52, 0, '{"type":"keep"}', false, 2),
	(3, 53, 1, '{"type":"keep"}', false, 1),
	(3, 54, 0, '{"type":"discard","card":"7D"}', false, 2);
INSERT INTO public.matches VALUES
	('YB4NN0MZHQFV92Z7', 1, 'elewenjewe', 'finished', '2026-12-30 08:08:10.87656+00', '2026-12-30 08:08:11.078059+00', false, false, false),
	('YKW3J02QSXVMSWWJ', 2, 'elewenjewe', 'finished', '2026-12-30 08:08:13.078857+00', '2026-12-30 08:08:13.078857+00', false, false, true),
	('2MRP4S8RVW6V3HEH', 2, 'elewenjewe', 'abandoned', '2026-12-30 08:08:13.044257+00', '2026-12-30 08:08:13.153914+00', true, false, false),
	('6WNGS0T2083FRHTM', 3, 'conquer', 'finished', '2026-12-30 08:08:13.195986+00', '2026-12-30 08:08:13.587838+00', false, false, false),
	('VN5HY6NBY9XYM7D0', 4, 'elewenjewe', 'playing', '2026-12-30 08:08:13.822393+00', NULL, false, false, false),
	('GHRBEDPFR357DWZ0', 3, 'conquer', 'playing', '2026-12-30 08:08:13.854806+00', NULL, false, false, false);
INSERT INTO public.meetings VALUES
	('4JKFKZZWSNK7RG', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:10.87656+00', 'YB4NN0MZHQFV92Z7', 'elewenjewe', 1, false, 3),
	('4JKFKZZWSNK7RG', 'ZDZPNGCTH08JPS', '2026-12-30 08:08:10.87656+00', 'YB4NN0MZHQFV92Z7', 'elewenjewe', 1, false, 8),
	('XD9F75H3RYH1GZ', '4JKFKZZWSNK7RG', '2026-12-30 08:08:10.87656+00', 'YB4NN0MZHQFV92Z7', 'elewenjewe', 1, false, -3),
	('XD9F75H3RYH1GZ', 'ZDZPNGCTH08JPS', '2026-12-30 08:08:10.87656+00', 'YB4NN0MZHQFV92Z7', 'elewenjewe', 1, false, 5),
	('ZDZPNGCTH08JPS', '4JKFKZZWSNK7RG', '2026-12-30 08:08:10.87656+00', 'YB4NN0MZHQFV92Z7', 'elewenjewe', 1, false, -8),
	('ZDZPNGCTH08JPS', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:10.87656+00', 'YB4NN0MZHQFV92Z7', 'elewenjewe', 1, false, -5),
	('VRSGD5XDM2JZ1A', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:13.078857+00', 'YKW3J02QSXVMSWWJ', 'elewenjewe', 2, false, 21),
	('XD9F75H3RYH1GZ', 'VRSGD5XDM2JZ1A', '2026-12-30 08:08:13.078857+00', 'YKW3J02QSXVMSWWJ', 'elewenjewe', 2, false, -21),
	('XD9F75H3RYH1GZ', '4JKFKZZWSNK7RG', '2026-12-30 08:08:13.195986+00', '6WNGS0T2083FRHTM', 'conquer', 3, false, 2),
	('4JKFKZZWSNK7RG', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:13.195986+00', '6WNGS0T2083FRHTM', 'conquer', 3, false, -2),
	('XD9F75H3RYH1GZ', '4JKFKZZWSNK7RG', '2026-12-30 08:08:13.822393+00', 'VN5HY6NBY9XYM7D0', 'elewenjewe', 4, false, NULL),
	('4JKFKZZWSNK7RG', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:13.822393+00', 'VN5HY6NBY9XYM7D0', 'elewenjewe', 4, false, NULL),
	('XD9F75H3RYH1GZ', '4JKFKZZWSNK7RG', '2026-12-30 08:08:13.854806+00', 'GHRBEDPFR357DWZ0', 'conquer', 3, false, NULL),
	('4JKFKZZWSNK7RG', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:13.854806+00', 'GHRBEDPFR357DWZ0', 'conquer', 3, false, NULL);
INSERT INTO public.night_answers VALUES
	(3, 'XD9F75H3RYH1GZ', '2026-12-30 08:08:13.165124+00');
INSERT INTO public.nights VALUES
	(3, '2027-03-02T19:30', 'Africa/Lagos', true, NULL, 1, '2026-12-30 08:08:13.165124+00');
INSERT INTO public.parts VALUES
	('YB4NN0MZHQFV92Z7', 'YB4NN0MZHQFV92Z7', '{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xcf8a102a1f8dcf2df8a6e5451aacfe230c780d6a00277c3a504cbfbee222d765', NULL, 1, 1, 50, 1, '2026-12-30 08:08:10.87656+00', '2026-12-30 08:08:11.077976+00'),
	('YKW3J02QSXVMSWWJ', 'YKW3J02QSXVMSWWJ', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x', NULL, 2, 0, 0, 0, '2026-12-30 08:08:13.078857+00', '2026-12-30 08:08:13.078857+00'),
	('2MRP4S8RVW6V3HEH', '2MRP4S8RVW6V3HEH', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x7d51376e3d3711d36b44438ea1339fc92103d4091426b6f3dbb8f842c25b9bb1', NULL, 2, 1, 7, 2, '2026-12-30 08:08:13.044257+00', '2026-12-30 08:08:13.153773+00'),
	('6WNGS0T2083FRHTM', '6WNGS0T2083FRHTM', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\xaedc24658d42553334a40cb92ddcfbbebae3bd1ea9f56727993fd5012400bf6d', NULL, 3, 1, 48, 1, '2026-12-30 08:08:13.195986+00', '2026-12-30 08:08:13.587707+00'),
	('VN5HY6NBY9XYM7D0', 'VN5HY6NBY9XYM7D0', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x83975e90266f948d2b4e42578fbb4a5d70b5baed4c7f20184ba6cd79648fac41', NULL, 4, 1, NULL, 2, '2026-12-30 08:08:13.822393+00', NULL),
	('GHRBEDPFR357DWZ0', 'GHRBEDPFR357DWZ0', '{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false}', 1, '\xa8baf20b696b52880e035059820d0c7df889f20a619eacce435498488179e304', NULL, 3, 49, NULL, 2, '2026-12-30 08:08:13.854806+00', NULL);
INSERT INTO public.passes VALUES
	('52acfbd9907e4bb0da3885c1b7bffbbcc9a698f9ad86f771ee2d2ba5d6d8351c', 'XD9F75H3RYH1GZ', 'recovery', NULL, NULL);
INSERT INTO public.players VALUES
	('VCV489DF8TEC1S', NULL, NULL, '2026-12-30 08:08:10.697843+00', '2026-12-30 08:08:12.889802+00', 'XD9F75H3RYH1GZ', NULL, NULL, 1, NULL, NULL),
	('ZDZPNGCTH08JPS', NULL, NULL, '2026-12-30 08:08:10.713185+00', '2026-12-30 08:08:12.84051+00', NULL, NULL, NULL, 1, NULL, NULL),
	('VRSGD5XDM2JZ1A', 'Ìyá', 'iya', '2026-12-30 08:08:13.073379+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('4JKFKZZWSNK7RG', 'Ọláolúwa', 'olaoluwa', '2026-12-30 08:08:10.685943+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('Y4TBM38ZYH3G6C', 'Latecomer', 'latecomer', '2026-12-30 08:08:13.869181+00', NULL, NULL, NULL, NULL, 0, NULL, NULL),
	('XD9F75H3RYH1GZ', 'Ada', 'ada', '2026-12-30 08:08:10.67463+00', '2026-12-30 08:08:13.904306+00', NULL, 3, NULL, 1, NULL, NULL),
	('5H4SFTPST0MJ7J', 'Pest', 'pest', '2026-12-30 08:08:14.03438+00', '2026-12-30 08:08:14.285216+00', NULL, NULL, NULL, 1, '2026-12-30 08:08:14.285224+00', NULL);
INSERT INTO public.push_keys VALUES
	(1, 'private', 'public');
INSERT INTO public.push_subscriptions VALUES
	('480583e4f9ee6259967da045a593829db11fe9bebfed930dc2571e1d2b9902d6', 'https://push.invalid/1', 'key', 'secret', 'en', 'localhost', '2026-12-30 08:08:10.67766+00');
INSERT INTO public.puzzle_results VALUES
	('XD9F75H3RYH1GZ', 'P', 1, '', 'solved', '2026-12-30 08:08:10.67766+00');
INSERT INTO public.puzzles VALUES
	('P', 'conquer', NULL, 1, 1, '{}', '{}', '{}');
INSERT INTO public.receipts VALUES
	(1, 0, 'ec2164c3b64a6203 32059653627d37ef', '2026-12-30 08:08:10.861346+00'),
	(1, 1, 'c6cfb3682031778f 32059653627d37ef', '2026-12-30 08:08:10.864875+00'),
	(1, 2, 'ec2164c3b64a6203 0638677847541f6d', '2026-12-30 08:08:10.867287+00'),
	(1, 3, 'c6cfb3682031778f 0638677847541f6d', '2026-12-30 08:08:10.871316+00'),
	(1, 4, '40d5038c9bc2839f adf8fb34e87129fc', '2026-12-30 08:08:10.877732+00'),
	(1, 5, 'c6cfb3682031778f 9a1b74adfb184f10', '2026-12-30 08:08:10.912148+00'),
	(2, 0, '71a7a8237e6082bf 53ae442a21984d73', '2026-12-30 08:08:13.041188+00'),
	(2, 1, '71a7a8237e6082bf c40412daf8dcc384', '2026-12-30 08:08:13.045518+00'),
	(2, 2, '71a7a8237e6082bf ff173f1d5771e857', '2026-12-30 08:08:13.069675+00'),
	(2, 3, '71a7a8237e6082bf 9fd50fd16db7c45e', '2026-12-30 08:08:13.153973+00'),
	(3, 0, '40d5038c9bc2839f 32059653627d37ef', '2026-12-30 08:08:13.190616+00'),
	(3, 1, '40d5038c9bc2839f 0638677847541f6d', '2026-12-30 08:08:13.193273+00'),
	(3, 2, '71a7a8237e6082bf adf8fb34e87129fc', '2026-12-30 08:08:13.1969+00'),
	(3, 3, '71a7a8237e6082bf 962c391663e19483', '2026-12-30 08:08:13.61461+00'),
	(3, 4, '71a7a8237e6082bf 59546d5277692e53', '2026-12-30 08:08:13.623022+00'),
	(3, 5, '71a7a8237e6082bf 4c628a24cf4bc961', '2026-12-30 08:08:13.64519+00'),
	(4, 0, '40d5038c9bc2839f 32059653627d37ef', '2026-12-30 08:08:13.818121+00'),
	(4, 1, '40d5038c9bc2839f 0638677847541f6d', '2026-12-30 08:08:13.820368+00'),
	(4, 2, '71a7a8237e6082bf adf8fb34e87129fc', '2026-12-30 08:08:13.823594+00'),
	(3, 6, '40d5038c9bc2839f 53056c6cae8972b4', '2026-12-30 08:08:13.848179+00'),
	(3, 7, '71a7a8237e6082bf 4b6010e3c12c6021', '2026-12-30 08:08:13.855966+00'),
	(3, 8, '8e111392c7233893 a9e511b54aea269c', '2026-12-30 08:08:13.881484+00'),
	(3, 9, '71a7a8237e6082bf d1f21858005e6623', '2026-12-30 08:08:14.426258+00');
INSERT INTO public.reminder_choices VALUES
	('XD9F75H3RYH1GZ', 3, true, true, false);
INSERT INTO public.results VALUES
	('YB4NN0MZHQFV92Z7', 0, '4JKFKZZWSNK7RG', '4JKFKZZWSNK7RG', NULL, 1, 'elewenjewe', false, '2026-12-30 08:08:10.87656+00', '2026-12-30 08:08:11.078059+00', 'won', 21, 0),
	('YB4NN0MZHQFV92Z7', 1, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', NULL, 1, 'elewenjewe', false, '2026-12-30 08:08:10.87656+00', '2026-12-30 08:08:11.078059+00', 'lost', 18, 0),
	('YB4NN0MZHQFV92Z7', 2, 'ZDZPNGCTH08JPS', 'ZDZPNGCTH08JPS', NULL, 1, 'elewenjewe', false, '2026-12-30 08:08:10.87656+00', '2026-12-30 08:08:11.078059+00', 'lost', 13, 0),
	('YKW3J02QSXVMSWWJ', 0, 'VRSGD5XDM2JZ1A', 'VRSGD5XDM2JZ1A', NULL, 2, 'elewenjewe', false, '2026-12-30 08:08:13.078857+00', '2026-12-30 08:08:13.078857+00', 'won', 30, 0),
	('YKW3J02QSXVMSWWJ', 1, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', NULL, 2, 'elewenjewe', false, '2026-12-30 08:08:13.078857+00', '2026-12-30 08:08:13.078857+00', 'lost', 9, 0),
	('2MRP4S8RVW6V3HEH', 0, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', NULL, 2, 'elewenjewe', true, '2026-12-30 08:08:13.044257+00', '2026-12-30 08:08:13.153914+00', NULL, NULL, NULL),
	('2MRP4S8RVW6V3HEH', 1, NULL, NULL, 'easy', 2, 'elewenjewe', true, '2026-12-30 08:08:13.044257+00', '2026-12-30 08:08:13.153914+00', NULL, NULL, NULL),
	('6WNGS0T2083FRHTM', 0, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', NULL, 3, 'conquer', false, '2026-12-30 08:08:13.195986+00', '2026-12-30 08:08:13.587838+00', 'won', 1, 0),
	('6WNGS0T2083FRHTM', 1, '4JKFKZZWSNK7RG', '4JKFKZZWSNK7RG', NULL, 3, 'conquer', false, '2026-12-30 08:08:13.195986+00', '2026-12-30 08:08:13.587838+00', 'lost', -1, 0),
	('VN5HY6NBY9XYM7D0', 0, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', NULL, 4, 'elewenjewe', false, '2026-12-30 08:08:13.822393+00', NULL, NULL, NULL, NULL),
	('VN5HY6NBY9XYM7D0', 1, '4JKFKZZWSNK7RG', '4JKFKZZWSNK7RG', NULL, 4, 'elewenjewe', false, '2026-12-30 08:08:13.822393+00', NULL, NULL, NULL, NULL),
	('GHRBEDPFR357DWZ0', 0, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', NULL, 3, 'conquer', false, '2026-12-30 08:08:13.854806+00', NULL, NULL, NULL, NULL),
	('GHRBEDPFR357DWZ0', 1, '4JKFKZZWSNK7RG', '4JKFKZZWSNK7RG', NULL, 3, 'conquer', false, '2026-12-30 08:08:13.854806+00', NULL, NULL, NULL, NULL);
INSERT INTO public.reviews VALUES
	('YB4NN0MZHQFV92Z7', 1, 0, '{"moves": [{"number": 18, "loss": 0.49, "better": {"type": "trail", "card": "QH"}, "why": {"code": "coach_too_soon", "message": "The K\u2665 was worth more later, so the Q\u2665 was the card to trail.", "params": {"card": "K\u2665", "other": "Q\u2665"}}}, {"number": 27, "loss": 0.49, "better": {"type": "trail", "card": "6H"}, "why": {"code": "coach_just_trail", "message": "Trailing the 6\u2665 would have come to more than this use of the 6\u2665.", "params": {"card": "6\u2665", "other": "6\u2665"}}}, {"number": 30, "loss": 0.83, "better": {"type": "trail", "card": "6D"}, "why": {"code": "coach_safer_trail", "message": "The A\u2660 gave the others more to scoop than trailing the 6\u2666.", "params": {"card": "A\u2660", "other": "6\u2666"}}}, {"number": 39, "loss": 1.12, "better": {"type": "trail", "card": "5D"}, "why": {"code": "coach_safer_trail", "message": "The 4\u2660 gave the others more to scoop than trailing the 5\u2666.", "params": {"card": "4\u2660", "other": "5\u2666"}}}], "fine": [{"number": 3, "gain": 2.65, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the J\u2665 came to more.", "params": {"card": "J\u2665", "other": "\ud83c\udccf"}}}, {"number": 9, "gain": 2.74, "why": {"code": "coach_fine_patience", "message": "The \ud83c\udccf had a bigger scoop at once, but the 3\u2663 came to more.", "params": {"card": "3\u2663", "other": "\ud83c\udccf"}}}]}', 1, NULL, NULL);
INSERT INTO public.room_members VALUES
	(1, '4JKFKZZWSNK7RG', 0, '2026-12-30 08:08:10.733945+00', '2026-12-30 08:08:11.089814+00', false, 0, true),
	(2, 'XD9F75H3RYH1GZ', 0, '2026-12-30 08:08:13.017172+00', '2026-12-30 08:08:13.041386+00', true, 0, true),
	(2, 'VRSGD5XDM2JZ1A', 1, '2026-12-30 08:08:13.073379+00', '2026-12-30 08:08:13.073379+00', false, 0, false),
	(3, '4JKFKZZWSNK7RG', 1, '2026-12-30 08:08:13.187539+00', '2026-12-30 08:08:13.187715+00', true, 0, true),
	(3, 'XD9F75H3RYH1GZ', 0, '2026-12-30 08:08:13.165124+00', '2026-12-30 08:08:13.187725+00', true, 0, true),
	(1, 'XD9F75H3RYH1GZ', 1, '2026-12-30 08:08:10.833046+00', '2026-12-30 08:08:11.09329+00', false, 0, true),
	(1, 'ZDZPNGCTH08JPS', 2, '2026-12-30 08:08:10.858608+00', '2026-12-30 08:08:13.786916+00', false, 0, true),
	(4, 'XD9F75H3RYH1GZ', 0, '2026-12-30 08:08:13.687198+00', '2026-12-30 08:08:13.841912+00', false, 0, true),
	(4, '4JKFKZZWSNK7RG', 1, '2026-12-30 08:08:13.813846+00', '2026-12-30 08:08:13.845551+00', false, 0, true),
	(3, 'Y4TBM38ZYH3G6C', 2, '2026-12-30 08:08:13.878316+00', '2026-12-30 08:08:13.878481+00', true, 0, true),
	(5, '5H4SFTPST0MJ7J', 0, '2026-12-30 08:08:14.042731+00', '2026-12-30 08:08:14.042731+00', false, 0, true);
INSERT INTO public.rooms VALUES
	(5, 'NY1RJMB5AVGH', 1, '2026-12-30 08:08:14.131024+00', '{"settings": {"game": "elewenjewe", "rules": {"rounds": 3, "jokers": false, "joker_takes": "all", "leftovers": "aside", "short_last_deal": false, "last_card_sweeps": false, "yoruba": false, "yoruba_matching": "faces", "esun": false, "esun_deadline": "round", "isiwo": false, "referee": "server", "penalties": {"wrong_capture": 1, "false_challenge": 1, "peek": 1, "esun": 1}, "penalty_cards": false, "six_players": false, "anticlockwise": false}, "rules_revision": 1, "turn_seconds": 90, "challenge_seconds": 8, "hints": true, "bot_speed": "normal", "name": null, "open_table": false, "lowest_gives_way": false, "previous": null}, "seating": {"seats": [{"player_id": "5H4SFTPST0MJ7J", "bot": null, "character": 0, "ready": false}, null, null, null, null], "queue": [], "leaving": [], "arrivals": []}, "roles": {"host": "5H4SFTPST0MJ7J", "owner": "5H4SFTPST0MJ7J", "owner_stood_down": false}, "door": {"admitted": null, "removed": [], "newcomers_knock": false, "first_came": {}}, "clock": {"paused_by": null, "turn": null, "wake_at": null}, "interval": null, "pad": null}', NULL, '2026-12-30 08:08:14.042731+00', '2026-12-30 08:08:14.042731+00', NULL, NULL, NULL, '2026-12-30 08:08:14.131024+00', NULL),
	(1, 'TKMWD7Z1F30C', 1, '2026-12-30 08:08:10.748011+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":true,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":true,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"4JKFKZZWSNK7RG","bot":null,"character":0,"ready":false},{"player_id":"XD9F75H3RYH1GZ","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"normal","character":2,"ready":false},null,null],"queue":[],"leaving":[],"arrivals":["4JKFKZZWSNK7RG","XD9F75H3RYH1GZ"]},"roles":{"host":"4JKFKZZWSNK7RG","owner":"4JKFKZZWSNK7RG","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null,"pad":null}', 'YB4NN0MZHQFV92Z7', '2026-12-30 08:08:10.733945+00', '2026-12-30 08:08:13.782452+00', NULL, NULL, NULL, NULL, NULL),
	(3, 'DHHE1CNK4KCK', 1, '2026-12-30 08:08:13.175459+00', '{"settings":{"game":"conquer","rules":{"rounds":1,"opposite_suits":2,"lay_off":"anyone","own_runs_grow":false,"packs":2,"blind_call":false,"call_suits":1,"more_calls":false,"one_wild_per_trick":false,"swap_wild":false,"protected_throws":false,"discard_counts":false,"base_card":false,"long_runs":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":"Friday","open_table":true,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"XD9F75H3RYH1GZ","bot":null,"character":0,"ready":false},{"player_id":"4JKFKZZWSNK7RG","bot":null,"character":0,"ready":false}],"queue":["Y4TBM38ZYH3G6C"],"leaving":[],"arrivals":["XD9F75H3RYH1GZ","4JKFKZZWSNK7RG"]},"roles":{"host":"XD9F75H3RYH1GZ","owner":"XD9F75H3RYH1GZ","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":true,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null,"pad":null}', 'GHRBEDPFR357DWZ0', '2026-12-30 08:08:13.165124+00', '2026-12-30 08:08:14.42642+00', 'Friday', 'friday', NULL, NULL, NULL),
	(2, '3EDCDW4GPVDD', 1, '2026-12-30 08:08:13.03128+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"XD9F75H3RYH1GZ","bot":null,"character":0,"ready":false},{"player_id":null,"bot":"easy","character":1,"ready":false},null,null,null],"queue":[],"leaving":[],"arrivals":["XD9F75H3RYH1GZ"]},"roles":{"host":"XD9F75H3RYH1GZ","owner":"XD9F75H3RYH1GZ","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":null,"wake_at":null},"interval":null,"pad":{"match_id":"YKW3J02QSXVMSWWJ","is_ended":false}}', '2MRP4S8RVW6V3HEH', '2026-12-30 08:08:13.017172+00', '2026-12-30 08:08:13.154102+00', NULL, NULL, NULL, NULL, NULL),
	(4, 'NNMFM2E001FE', 1, '2026-12-30 08:08:13.78819+00', '{"settings":{"game":"elewenjewe","rules":{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":259200,"challenge_seconds":8,"hints":true,"bot_speed":"normal","name":null,"open_table":false,"lowest_gives_way":false,"previous":null},"seating":{"seats":[{"player_id":"XD9F75H3RYH1GZ","bot":null,"character":0,"ready":false},{"player_id":"4JKFKZZWSNK7RG","bot":null,"character":0,"ready":false}],"queue":[],"leaving":[],"arrivals":["XD9F75H3RYH1GZ","4JKFKZZWSNK7RG"]},"roles":{"host":"XD9F75H3RYH1GZ","owner":"XD9F75H3RYH1GZ","owner_stood_down":false},"door":{"admitted":null,"removed":[],"newcomers_knock":false,"first_came":{}},"clock":{"paused_by":null,"turn":{"wait":"VN5HY6NBY9XYM7D0 1 4JKFKZZWSNK7RG","due_at":"2027-01-02T08:08:13.836675Z","paused_at":null,"is_warned":false,"is_missed":false},"wake_at":"2027-01-01T20:08:13.836675Z"},"interval":null,"pad":null}', 'VN5HY6NBY9XYM7D0', '2026-12-30 08:08:13.687198+00', '2026-12-30 08:08:13.836766+00', NULL, NULL, '2027-01-01 20:08:13.836675+00', NULL, NULL);
INSERT INTO public.rounds VALUES
	('YB4NN0MZHQFV92Z7', 1, 'YB4NN0MZHQFV92Z7', 50, false, 1, 1, 1, '2026-12-30 08:08:11.077877+00', false),
	('YKW3J02QSXVMSWWJ', 1, 'YKW3J02QSXVMSWWJ', 1, false, 2, 1, 1, '2026-12-30 08:08:13.078857+00', true),
	('YKW3J02QSXVMSWWJ', 2, 'YKW3J02QSXVMSWWJ', 1, false, 2, 1, 1, '2026-12-30 08:08:13.078857+00', false),
	('6WNGS0T2083FRHTM', 1, '6WNGS0T2083FRHTM', 48, false, 3, 1, 1, '2026-12-30 08:08:13.587579+00', false);
INSERT INTO public.scores VALUES
	('YB4NN0MZHQFV92Z7', 1, 0, '4JKFKZZWSNK7RG', 21, 0),
	('YB4NN0MZHQFV92Z7', 1, 1, 'VCV489DF8TEC1S', 18, 0),
	('YB4NN0MZHQFV92Z7', 1, 2, 'ZDZPNGCTH08JPS', 13, 0),
	('YKW3J02QSXVMSWWJ', 1, 0, 'VRSGD5XDM2JZ1A', 9, 0),
	('YKW3J02QSXVMSWWJ', 1, 1, 'XD9F75H3RYH1GZ', 30, 0),
	('YKW3J02QSXVMSWWJ', 2, 0, 'VRSGD5XDM2JZ1A', 30, 0),
	('YKW3J02QSXVMSWWJ', 2, 1, 'XD9F75H3RYH1GZ', 9, 0),
	('6WNGS0T2083FRHTM', 1, 0, 'XD9F75H3RYH1GZ', 1, 0),
	('6WNGS0T2083FRHTM', 1, 1, '4JKFKZZWSNK7RG', -1, 0);
INSERT INTO public.seatings VALUES
	('YB4NN0MZHQFV92Z7', 0, 0, '4JKFKZZWSNK7RG', '4JKFKZZWSNK7RG', 0, NULL),
	('YB4NN0MZHQFV92Z7', 1, 1, 'VCV489DF8TEC1S', 'VCV489DF8TEC1S', 0, NULL),
	('YB4NN0MZHQFV92Z7', 2, 2, 'ZDZPNGCTH08JPS', 'ZDZPNGCTH08JPS', 0, NULL),
	('YB4NN0MZHQFV92Z7', 3, 2, 'normal/2', 'normal/2', 1, 2),
	('2MRP4S8RVW6V3HEH', 0, 0, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', 0, NULL),
	('2MRP4S8RVW6V3HEH', 1, 1, 'easy/1', 'easy/1', 0, NULL),
	('YKW3J02QSXVMSWWJ', 0, 0, 'VRSGD5XDM2JZ1A', 'VRSGD5XDM2JZ1A', 0, NULL),
	('YKW3J02QSXVMSWWJ', 1, 1, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', 0, NULL),
	('6WNGS0T2083FRHTM', 0, 0, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', 0, NULL),
	('6WNGS0T2083FRHTM', 1, 1, '4JKFKZZWSNK7RG', '4JKFKZZWSNK7RG', 0, NULL),
	('VN5HY6NBY9XYM7D0', 0, 0, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', 0, NULL),
	('VN5HY6NBY9XYM7D0', 1, 1, '4JKFKZZWSNK7RG', '4JKFKZZWSNK7RG', 0, NULL),
	('GHRBEDPFR357DWZ0', 0, 0, 'XD9F75H3RYH1GZ', 'XD9F75H3RYH1GZ', 0, NULL),
	('GHRBEDPFR357DWZ0', 1, 1, '4JKFKZZWSNK7RG', '4JKFKZZWSNK7RG', 0, NULL);
INSERT INTO public.sign_in_requests VALUES
	('W4XFGJZS1669XA', 'f89bb6b8d93167d270fa10a91f46b86205da728227ef37d017960da6c8be0a06', '4JKFKZZWSNK7RG', 3, 942, 'waiting', '2026-12-30 08:08:13.909969+00');
INSERT INTO public.site VALUES
	('61397bd9', '2026-12-30 08:08:10.639099+00', NULL);
INSERT INTO public.site_notices VALUES
	('GHF3MRHJ96BA', 'Back at nine', '2026-12-30 08:08:14.40976+00');
INSERT INTO public.tally_entries VALUES
	(2, 'MMR0K3RVQ9GFE8HV', 'round', 1, '2026-12-30 08:08:13.117923+00', 'XD9F75H3RYH1GZ', NULL, NULL, 'elewenjewe', NULL, NULL, 'YKW3J02QSXVMSWWJ', 2, NULL),
	(2, 'YKW3J02QSXVMSWWJ', 'round', 1, '2026-12-30 08:08:13.078857+00', 'XD9F75H3RYH1GZ', NULL, NULL, 'elewenjewe', NULL, NULL, 'YKW3J02QSXVMSWWJ', 1, 'XD9F75H3RYH1GZ'),
	(3, 'season', 'season', 2, '2026-12-30 08:08:13.622989+00', 'XD9F75H3RYH1GZ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 'book', 'adjustment', 2, '2026-12-30 08:08:13.639771+00', 'XD9F75H3RYH1GZ', '4JKFKZZWSNK7RG', NULL, 'conquer', -4, 'From the book', NULL, NULL, NULL);
INSERT INTO public.tokens VALUES
	('480583e4f9ee6259967da045a593829db11fe9bebfed930dc2571e1d2b9902d6', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:10.67766+00'),
	('948d79bbdc86345620c35913f39d69c3ff466875ac0e4b3b8f87e139519fa81c', '4JKFKZZWSNK7RG', '2026-12-30 08:08:10.687891+00'),
	('6b3afa158d9391a96d16b2c5921d15562dff815951b41bfd3a92eb07694be7cf', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:10.701128+00'),
	('e6a9d856afe9f4341b28aead1d6f3a40045660f1489dcc438eee04ef60bd6c4a', 'XD9F75H3RYH1GZ', '2026-12-30 08:08:12.947963+00'),
	('15f90266b5abcfb805e519774ac9f24c8e90c6f7f0602bf1e30f5e8d46bdc563', 'Y4TBM38ZYH3G6C', '2026-12-30 08:08:13.870309+00'),
	('b5cbf1aea0dd5fafcd773d0b23dc67dc7f4ef00f81b2e0c115fde060926c8cba', '5H4SFTPST0MJ7J', '2026-12-30 08:08:14.036892+00');
INSERT INTO public.tournament_stages VALUES
	('T', 1, '[]', '2026-12-30 08:08:13.165124+00');
INSERT INTO public.tournament_tables VALUES
	('T', 1, 1, 3, '[]', false, true);
INSERT INTO public.tournaments VALUES
	('T', 3, 1, 'league', 4, 3, false, 'XD9F75H3RYH1GZ', '[]', NULL, '[]', '[]', 1, '2026-12-30 08:08:13.165124+00', '2026-12-30 08:08:13.165124+00', '2026-12-30 08:08:13.165124+00', NULL);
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
