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
    key text,
    said_at timestamp with time zone NOT NULL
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
    to_bot text,
    after_seq bigint
);
CREATE TABLE public.journal (
    room_id bigint NOT NULL,
    seq bigint NOT NULL,
    seat smallint NOT NULL,
    move text NOT NULL,
    stand_in boolean NOT NULL,
    waiting smallint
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
    doubles smallint,
    points integer,
    passed_to text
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
    ended_at timestamp with time zone,
    chain_id text,
    first_dealer smallint,
    practice boolean DEFAULT false NOT NULL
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
    banned_at timestamp with time zone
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
CREATE TABLE public.records (
    player_id text NOT NULL,
    friend_id text NOT NULL,
    game text NOT NULL,
    with_bots boolean NOT NULL,
    ahead integer NOT NULL,
    behind integer NOT NULL,
    level integer NOT NULL
);
CREATE TABLE public.reminder_choices (
    player_id text NOT NULL,
    room_id bigint NOT NULL,
    friends boolean NOT NULL,
    turn boolean NOT NULL,
    "time" boolean NOT NULL
);
CREATE TABLE public.reviews (
    match_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    review json NOT NULL
);
CREATE TABLE public.room_members (
    room_id bigint NOT NULL,
    player_id text NOT NULL,
    colour smallint NOT NULL,
    joined_at timestamp with time zone NOT NULL
);
CREATE TABLE public.room_presence (
    room_id bigint NOT NULL,
    epoch bigint NOT NULL,
    player_ids text NOT NULL,
    seen_at timestamp with time zone NOT NULL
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
CREATE TABLE public.round_scores (
    match_id text NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    score integer NOT NULL,
    total integer NOT NULL,
    penalty integer NOT NULL,
    is_double boolean NOT NULL,
    last_seq bigint NOT NULL,
    player_id text,
    bot text,
    room_id bigint NOT NULL,
    season integer NOT NULL,
    sitting integer NOT NULL,
    ended_at timestamp with time zone NOT NULL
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
CREATE TABLE public.site_notices (
    key text NOT NULL,
    text text NOT NULL,
    posted_at timestamp with time zone NOT NULL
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
CREATE TABLE public.tally_lines (
    room_id bigint NOT NULL,
    sitting integer NOT NULL,
    season integer NOT NULL,
    game text NOT NULL,
    line text NOT NULL,
    points integer NOT NULL,
    rounds integer NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.rooms ALTER COLUMN id SET DEFAULT nextval('public.rooms_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('0008');
INSERT INTO public.friends VALUES
	('EXMFPMK75G1M5E', 'Y49BBH7K7E1T56', '2026-12-30 07:22:42.411901+00', 'bola'),
	('Y49BBH7K7E1T56', 'EXMFPMK75G1M5E', '2026-12-30 07:22:42.411901+00', 'chidi'),
	('2WJ0W7PFPM4JPY', 'Y49BBH7K7E1T56', '2026-12-30 07:22:43.87366+00', 'bola'),
	('Y49BBH7K7E1T56', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:43.87366+00', 'ada'),
	('2WJ0W7PFPM4JPY', 'NXRGJST4MW3J19', '2026-12-30 07:22:43.87366+00', 'dayo'),
	('NXRGJST4MW3J19', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:43.87366+00', 'ada'),
	('NXRGJST4MW3J19', 'Y49BBH7K7E1T56', '2026-12-30 07:22:43.87366+00', 'bola'),
	('Y49BBH7K7E1T56', 'NXRGJST4MW3J19', '2026-12-30 07:22:43.87366+00', 'dayo'),
	('2WJ0W7PFPM4JPY', 'EXMFPMK75G1M5E', '2026-12-30 07:22:44.564553+00', 'chidi'),
	('EXMFPMK75G1M5E', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:44.564553+00', 'ada');
INSERT INTO public.handovers VALUES
	('SP227BVZGN2EM6MA', 0, 2, 1, 'Y49BBH7K7E1T56', NULL, NULL, 'normal', 50),
	('SP227BVZGN2EM6MA', 1, 2, 1, NULL, 'normal', 'EXMFPMK75G1M5E', NULL, 50),
	('QMQ22J0WQC1SXWD9', 0, 1, 3, 'Y49BBH7K7E1T56', NULL, NULL, 'normal', 104),
	('QMQ22J0WQC1SXWD9', 1, 1, 3, NULL, 'normal', 'Y49BBH7K7E1T56', NULL, 105),
	('QMQ22J0WQC1SXWD9', 2, 1, 3, 'Y49BBH7K7E1T56', NULL, NULL, 'normal', 105),
	('QMQ22J0WQC1SXWD9', 3, 1, 3, NULL, 'normal', 'Y49BBH7K7E1T56', NULL, 105),
	('SNJAQ7QKWVNPK6GV', 0, 2, 1, 'Y49BBH7K7E1T56', NULL, NULL, 'normal', 50),
	('SNJAQ7QKWVNPK6GV', 1, 2, 1, NULL, 'normal', 'NXRGJST4MW3J19', NULL, 52);
INSERT INTO public.journal VALUES
	(1, 2, 1, '{"type":"cut","at":25}', false, 2),
	(1, 3, 1, '{"type":"trail","card":"2S"}', false, 1),
	(1, 4, 0, '{"type":"trail","card":"AH"}', false, 2),
	(1, 5, 1, '{"type":"capture","card":"AC","cards":["AH"]}', false, 1),
	(1, 6, 0, '{"type":"trail","card":"4D"}', false, 2),
	(1, 7, 1, '{"type":"trail","card":"7H"}', false, 1),
	(1, 8, 0, '{"type":"trail","card":"KC"}', false, 2),
	(1, 9, 1, '{"type":"trail","card":"8D"}', false, 1),
	(1, 10, 0, '{"type":"trail","card":"6C"}', false, 2),
	(1, 11, 1, '{"type":"capture","card":"8S","cards":["2S","8D","6C"]}', false, 1),
	(1, 12, 0, '{"type":"trail","card":"2C"}', false, 2),
	(1, 13, 1, '{"type":"capture","card":"2D","cards":["2C"]}', false, 1),
	(1, 14, 0, '{"type":"trail","card":"JC"}', false, 2),
	(1, 15, 1, '{"type":"capture","card":"KH","cards":["KD","KC"]}', false, 1),
	(1, 16, 0, '{"type":"trail","card":"7D"}', false, 2),
	(1, 17, 1, '{"type":"capture","card":"QS","cards":["QD"]}', false, 1),
	(1, 18, 0, '{"type":"trail","card":"2H"}', false, 2),
	(1, 19, 1, '{"type":"capture","card":"JS","cards":["JD","JC"]}', false, 1),
	(1, 20, 0, '{"type":"trail","card":"6S"}', false, 2),
	(1, 21, 1, '{"type":"capture","card":"TH","cards":["4D","6S"]}', false, 1),
	(1, 22, 0, '{"type":"trail","card":"9C"}', false, 2),
	(1, 23, 1, '{"type":"trail","card":"KS"}', false, 1),
	(1, 24, 0, '{"type":"trail","card":"9S"}', false, 2),
	(1, 25, 1, '{"type":"trail","card":"3D"}', false, 1),
	(1, 26, 0, '{"type":"trail","card":"5D"}', false, 2),
	(1, 27, 1, '{"type":"capture","card":"5S","cards":["2H","3D","5D"]}', false, 1),
	(1, 28, 0, '{"type":"trail","card":"7S"}', false, 2),
	(1, 29, 1, '{"type":"trail","card":"AS"}', false, 1),
	(1, 30, 0, '{"type":"trail","card":"9H"}', false, 2),
	(1, 31, 1, '{"type":"capture","card":"8H","cards":["7H","AS"]}', false, 1),
	(1, 32, 0, '{"type":"trail","card":"QC"}', false, 2),
	(1, 33, 1, '{"type":"capture","card":"QH","cards":["QC"]}', false, 1),
	(1, 34, 0, '{"type":"trail","card":"AD"}', false, 2),
	(1, 35, 1, '{"type":"capture","card":"TD","cards":["9D","AD"]}', false, 1),
	(1, 36, 0, '{"type":"trail","card":"5H"}', false, 2),
	(1, 37, 1, '{"type":"trail","card":"3S"}', false, 1),
	(1, 38, 0, '{"type":"trail","card":"8C"}', false, 2),
	(1, 39, 1, '{"type":"capture","card":"TS","cards":["7D","3S"]}', false, 1),
	(1, 40, 0, '{"type":"trail","card":"4H"}', false, 2),
	(1, 41, 1, '{"type":"capture","card":"4C","cards":["4H"]}', false, 1),
	(1, 42, 0, '{"type":"trail","card":"5C"}', false, 2),
	(1, 43, 1, '{"type":"trail","card":"6H"}', false, 1),
	(1, 44, 0, '{"type":"trail","card":"JH"}', false, 2),
	(1, 45, 1, '{"type":"capture","card":"6D","cards":["6H"]}', false, 1),
	(1, 46, 0, '{"type":"trail","card":"3C"}', false, 2),
	(1, 47, 1, '{"type":"capture","card":"3H","cards":["3C"]}', false, 1),
	(1, 48, 0, '{"type":"trail","card":"TC"}', false, 2),
	(1, 49, 1, '{"type":"capture","card":"7C","cards":["7S"]}', false, 1),
	(1, 50, 0, '{"type":"trail","card":"4S"}', false, 1),
	(2, 2, 3, '{"type":"cut","at":22}', false, 2),
	(2, 3, 1, '{"type":"capture","card":"KS","cards":["KD"]}', false, 4),
	(2, 4, 2, '{"type":"capture","card":"QH","cards":["QD"]}', false, 8),
	(2, 5, 3, '{"type":"trail","card":"2D"}', false, 1),
	(2, 6, 0, '{"type":"capture","card":"9S","cards":["9D"]}', false, 2),
	(2, 7, 1, '{"type":"trail","card":"AH"}', false, 4),
	(2, 8, 2, '{"type":"capture","card":"3D","cards":["2D","AH"]}', false, 8),
	(2, 9, 3, '{"type":"trail","card":"2C"}', false, 1),
	(2, 10, 0, '{"type":"trail","card":"5H"}', false, 2),
	(2, 11, 1, '{"type":"trail","card":"AC"}', false, 4),
	(2, 12, 2, '{"type":"capture","card":"7C","cards":["2C","5H"]}', false, 8),
	(2, 13, 3, '{"type":"trail","card":"3C"}', false, 1),
	(2, 14, 0, '{"type":"trail","card":"TD"}', false, 2),
	(2, 15, 1, '{"type":"capture","card":"3H","cards":["3C"]}', false, 4),
	(2, 16, 2, '{"type":"trail","card":"4H"}', false, 8),
	(2, 17, 3, '{"type":"trail","card":"6H"}', false, 1),
	(2, 18, 0, '{"type":"capture","card":"7D","cards":["AC","6H"]}', false, 2),
	(2, 19, 1, '{"type":"capture","card":"TH","cards":["TD"]}', false, 4),
	(2, 20, 2, '{"type":"trail","card":"2S"}', false, 8),
	(2, 21, 3, '{"type":"capture","card":"4S","cards":["4H"]}', false, 1),
	(2, 22, 0, '{"type":"trail","card":"TC"}', false, 2),
	(2, 23, 1, '{"type":"trail","card":"8S"}', false, 4),
	(2, 24, 2, '{"type":"capture","card":"2H","cards":["2S"]}', false, 8),
	(2, 25, 3, '{"type":"capture","card":"JC","cards":["JD"]}', false, 1),
	(2, 26, 0, '{"type":"capture","card":"8H","cards":["8S"]}', false, 2),
	(2, 27, 1, '{"type":"trail","card":"QC"}', false, 4),
	(2, 28, 2, '{"type":"capture","card":"QS","cards":["QC"]}', false, 8),
	(2, 29, 3, '{"type":"trail","card":"4D"}', false, 1),
	(2, 30, 0, '{"type":"trail","card":"6S"}', false, 2),
	(2, 31, 1, '{"type":"trail","card":"8C"}', false, 4),
	(2, 32, 2, '{"type":"capture","card":"6D","cards":["6S"]}', false, 8),
	(2, 33, 3, '{"type":"trail","card":"9C"}', false, 1),
	(2, 34, 0, '{"type":"capture","card":"9H","cards":["9C"]}', false, 2),
	(2, 35, 1, '{"type":"capture","card":"8D","cards":["8C"]}', false, 4),
	(2, 36, 2, '{"type":"capture","card":"4C","cards":["4D"]}', false, 8),
	(2, 37, 3, '{"type":"capture","card":"TS","cards":["TC"]}', false, 1),
	(2, 38, 0, '{"type":"trail","card":"7H"}', false, 2),
	(2, 39, 1, '{"type":"trail","card":"3S"}', false, 4),
	(2, 40, 2, '{"type":"trail","card":"JH"}', false, 8),
	(2, 41, 3, '{"type":"trail","card":"AD"}', false, 1),
	(2, 42, 0, '{"type":"capture","card":"7S","cards":["7H"]}', false, 2),
	(2, 43, 1, '{"type":"capture","card":"JS","cards":["JH"]}', false, 4),
	(2, 44, 2, '{"type":"capture","card":"AS","cards":["AD"]}', false, 8),
	(2, 45, 3, '{"type":"trail","card":"KC"}', false, 1),
	(2, 46, 0, '{"type":"capture","card":"KH","cards":["KC"]}', false, 2),
	(2, 47, 1, '{"type":"trail","card":"6C"}', false, 4),
	(2, 48, 2, '{"type":"trail","card":"5C"}', false, 8),
	(2, 49, 3, '{"type":"capture","card":"5S","cards":["5C"]}', false, 1),
	(2, 50, 0, '{"type":"trail","card":"5D"}', false, 1),
	(2, 53, 0, '{"type":"cut","at":46}', false, 4),
	(2, 54, 2, '{"type":"trail","card":"AC"}', false, 1),
	(2, 55, 0, '{"type":"capture","card":"AD","cards":["AC"]}', false, 2),
	(2, 56, 1, '{"type":"trail","card":"4H"}', false, 4),
	(2, 57, 2, '{"type":"trail","card":"5H"}', false, 1),
	(2, 58, 0, '{"type":"trail","card":"8S"}', false, 2),
	(2, 59, 1, '{"type":"trail","card":"AH"}', false, 4),
	(2, 60, 2, '{"type":"capture","card":"TH","cards":["4H","5H","AH"]}', false, 1),
	(2, 61, 0, '{"type":"trail","card":"7H"}', false, 2),
	(2, 62, 1, '{"type":"trail","card":"3C"}', false, 4),
	(2, 63, 2, '{"type":"capture","card":"7D","cards":["7H"]}', false, 1),
	(2, 64, 0, '{"type":"trail","card":"2S"}', false, 2),
	(2, 65, 1, '{"type":"trail","card":"AS"}', false, 4),
	(2, 66, 2, '{"type":"capture","card":"3D","cards":["3C","2S","AS"]}', false, 1),
	(2, 67, 0, '{"type":"capture","card":"8C","cards":["8S"]}', false, 2),
	(2, 68, 1, '{"type":"capture","card":"9S","cards":["9D"]}', false, 4),
	(2, 69, 2, '{"type":"trail","card":"5C"}', false, 1),
	(2, 70, 0, '{"type":"capture","card":"KC","cards":["KD"]}', false, 2),
	(2, 71, 1, '{"type":"trail","card":"KS"}', false, 4),
	(2, 72, 2, '{"type":"trail","card":"9H"}', false, 1),
	(2, 73, 0, '{"type":"capture","card":"5D","cards":["5C"]}', false, 2),
	(2, 74, 1, '{"type":"trail","card":"2D"}', false, 4),
	(2, 75, 2, '{"type":"capture","card":"2H","cards":["2D"]}', false, 1),
	(2, 76, 0, '{"type":"trail","card":"3S"}', false, 2),
	(2, 77, 1, '{"type":"trail","card":"4D"}', false, 4),
	(2, 78, 2, '{"type":"capture","card":"QC","cards":["QD"]}', false, 1),
	(2, 79, 0, '{"type":"capture","card":"7S","cards":["3S","4D"]}', false, 2),
	(2, 80, 1, '{"type":"capture","card":"9C","cards":["9H"]}', false, 4),
	(2, 81, 2, '{"type":"capture","card":"JS","cards":["JD"]}', false, 1),
	(2, 82, 0, '{"type":"capture","card":"KH","cards":["KS"]}', false, 2),
	(2, 83, 1, '{"type":"trail","card":"3H"}', false, 4),
	(2, 84, 2, '{"type":"trail","card":"4C"}', false, 1),
	(2, 85, 0, '{"type":"trail","card":"TC"}', false, 2),
	(2, 86, 1, '{"type":"capture","card":"TD","cards":["TC"]}', false, 4),
	(2, 87, 2, '{"type":"capture","card":"7C","cards":["3H","4C"]}', false, 1),
	(2, 88, 0, '{"type":"trail","card":"TS"}', false, 2),
	(2, 89, 1, '{"type":"trail","card":"8D"}', false, 4),
	(2, 90, 2, '{"type":"trail","card":"5S"}', false, 1),
	(2, 91, 0, '{"type":"trail","card":"QH"}', false, 2),
	(2, 92, 1, '{"type":"capture","card":"8H","cards":["8D"]}', false, 4),
	(2, 93, 2, '{"type":"trail","card":"6S"}', false, 1),
	(2, 94, 0, '{"type":"capture","card":"6C","cards":["6S"]}', false, 2),
	(2, 95, 1, '{"type":"capture","card":"QS","cards":["QH"]}', false, 4),
	(2, 96, 2, '{"type":"trail","card":"6H"}', false, 1),
	(2, 97, 0, '{"type":"trail","card":"4S"}', false, 2),
	(2, 98, 1, '{"type":"trail","card":"JH"}', false, 4),
	(2, 99, 2, '{"type":"capture","card":"6D","cards":["6H"]}', false, 1),
	(2, 100, 0, '{"type":"trail","card":"2C"}', false, 2),
	(2, 101, 1, '{"type":"capture","card":"JC","cards":["JH"]}', false, 2),
	(2, 104, 1, '{"type":"cut","at":45}', false, 8),
	(2, 105, 3, '{"type":"trail","card":"2D"}', false, 1),
	(2, 106, 0, '{"type":"capture","card":"9S","cards":["9D"]}', false, 2),
	(2, 107, 1, '{"type":"capture","card":"JH","cards":["JD"]}', false, 4),
	(2, 108, 2, '{"type":"capture","card":"QC","cards":["QD"]}', false, 8),
	(2, 109, 3, '{"type":"trail","card":"3C"}', false, 1),
	(2, 110, 0, '{"type":"capture","card":"2H","cards":["2D"]}', false, 2),
	(2, 111, 1, '{"type":"trail","card":"5H"}', false, 4),
	(2, 112, 2, '{"type":"capture","card":"8C","cards":["3C","5H"]}', false, 8),
	(2, 113, 3, '{"type":"trail","card":"6D"}', false, 1),
	(2, 114, 0, '{"type":"trail","card":"7S"}', false, 2),
	(2, 115, 1, '{"type":"capture","card":"6S","cards":["6D"]}', false, 4),
	(2, 116, 2, '{"type":"trail","card":"4C"}', false, 8),
	(2, 117, 3, '{"type":"trail","card":"5S"}', false, 1),
	(2, 118, 0, '{"type":"capture","card":"7D","cards":["7S"]}', false, 2),
	(2, 119, 1, '{"type":"trail","card":"8D"}', false, 4),
	(2, 120, 2, '{"type":"trail","card":"AS"}', false, 8),
	(2, 121, 3, '{"type":"capture","card":"TH","cards":["4C","5S","AS"]}', false, 1),
	(2, 122, 0, '{"type":"capture","card":"KS","cards":["KD"]}', false, 2),
	(2, 123, 1, '{"type":"capture","card":"8S","cards":["8D"]}', false, 4),
	(2, 124, 2, '{"type":"trail","card":"3D"}', false, 8),
	(2, 125, 3, '{"type":"trail","card":"6C"}', false, 1),
	(2, 126, 0, '{"type":"trail","card":"AH"}', false, 2),
	(2, 127, 1, '{"type":"capture","card":"4S","cards":["3D","AH"]}', false, 4),
	(2, 128, 2, '{"type":"trail","card":"9H"}', false, 8),
	(2, 129, 3, '{"type":"trail","card":"AC"}', false, 1),
	(2, 130, 0, '{"type":"trail","card":"4H"}', false, 2),
	(2, 131, 1, '{"type":"trail","card":"JC"}', false, 4),
	(2, 132, 2, '{"type":"capture","card":"TC","cards":["6C","9H","AC","4H"]}', false, 8),
	(2, 133, 3, '{"type":"trail","card":"2S"}', false, 1),
	(2, 134, 0, '{"type":"trail","card":"QH"}', false, 2),
	(2, 135, 1, '{"type":"trail","card":"KH"}', false, 4),
	(2, 136, 2, '{"type":"trail","card":"6H"}', false, 8),
	(2, 137, 3, '{"type":"capture","card":"KC","cards":["KH"]}', false, 1),
	(2, 138, 0, '{"type":"capture","card":"8H","cards":["2S","6H"]}', false, 2),
	(2, 139, 1, '{"type":"trail","card":"AD"}', false, 4),
	(2, 140, 2, '{"type":"trail","card":"2C"}', false, 8),
	(2, 141, 3, '{"type":"capture","card":"3H","cards":["AD","2C"]}', false, 1),
	(2, 142, 0, '{"type":"capture","card":"JS","cards":["JC"]}', false, 2),
	(2, 143, 1, '{"type":"trail","card":"5D"}', false, 4),
	(2, 144, 2, '{"type":"trail","card":"4D"}', false, 8),
	(2, 145, 3, '{"type":"capture","card":"QS","cards":["QH"]}', false, 1),
	(2, 146, 0, '{"type":"trail","card":"TS"}', false, 2),
	(2, 147, 1, '{"type":"trail","card":"7C"}', false, 4),
	(2, 148, 2, '{"type":"capture","card":"9C","cards":["5D","4D"]}', false, 8),
	(2, 149, 3, '{"type":"capture","card":"TD","cards":["TS"]}', false, 1),
	(2, 150, 0, '{"type":"trail","card":"3S"}', false, 2),
	(2, 151, 1, '{"type":"capture","card":"7H","cards":["7C"]}', false, 4),
	(2, 152, 2, '{"type":"trail","card":"5C"}', false, 0),
	(3, 2, 0, '{"type":"cut","at":25}', false, 1),
	(3, 3, 0, '{"type":"capture","card":"JH","cards":["JD"]}', false, 2),
	(3, 4, 1, '{"type":"trail","card":"2S"}', false, 1),
	(3, 5, 0, '{"type":"trail","card":"8D"}', false, 2),
	(3, 6, 1, '{"type":"capture","card":"8C","cards":["8D"]}', false, 1),
	(3, 7, 0, '{"type":"trail","card":"AH"}', false, 2),
	(3, 8, 1, '{"type":"capture","card":"AC","cards":["AH"]}', false, 1),
	(3, 9, 0, '{"type":"trail","card":"6C"}', false, 2),
	(3, 10, 1, '{"type":"trail","card":"7H"}', false, 1),
	(3, 11, 0, '{"type":"capture","card":"9H","cards":["9D","2S","7H"]}', false, 2),
	(3, 12, 1, '{"type":"trail","card":"5C"}', false, 1),
	(3, 13, 0, '{"type":"trail","card":"TC"}', false, 2),
	(3, 14, 1, '{"type":"capture","card":"TH","cards":["TC"]}', false, 1),
	(3, 15, 0, '{"type":"trail","card":"7C"}', false, 2),
	(3, 16, 1, '{"type":"trail","card":"3S"}', false, 1),
	(3, 17, 0, '{"type":"capture","card":"7D","cards":["7C"]}', false, 2),
	(3, 18, 1, '{"type":"trail","card":"4D"}', false, 1),
	(3, 19, 0, '{"type":"capture","card":"9S","cards":["6C","3S"]}', false, 2),
	(3, 20, 1, '{"type":"trail","card":"JS"}', false, 1),
	(3, 21, 0, '{"type":"capture","card":"4C","cards":["4D"]}', false, 2),
	(3, 22, 1, '{"type":"trail","card":"6H"}', false, 1),
	(3, 23, 0, '{"type":"capture","card":"6S","cards":["6H"]}', false, 2),
	(3, 24, 1, '{"type":"trail","card":"TD"}', false, 1),
	(3, 25, 0, '{"type":"trail","card":"2C"}', false, 2),
	(3, 26, 1, '{"type":"trail","card":"6D"}', false, 1),
	(3, 27, 0, '{"type":"capture","card":"QH","cards":["QD"]}', false, 2),
	(3, 28, 1, '{"type":"capture","card":"8S","cards":["2C","6D"]}', false, 1),
	(3, 29, 0, '{"type":"capture","card":"5D","cards":["5C"]}', false, 2),
	(3, 30, 1, '{"type":"trail","card":"QS"}', false, 1),
	(3, 31, 0, '{"type":"capture","card":"QC","cards":["QS"]}', false, 2),
	(3, 32, 1, '{"type":"trail","card":"2H"}', false, 1),
	(3, 33, 0, '{"type":"trail","card":"9C"}', false, 2),
	(3, 34, 1, '{"type":"trail","card":"3D"}', false, 1),
	(3, 35, 0, '{"type":"capture","card":"5S","cards":["2H","3D"]}', false, 2),
	(3, 36, 1, '{"type":"capture","card":"TS","cards":["TD"]}', false, 1),
	(3, 37, 0, '{"type":"capture","card":"KH","cards":["KD"]}', false, 2),
	(3, 38, 1, '{"type":"trail","card":"7S"}', false, 1),
	(3, 39, 0, '{"type":"trail","card":"KC"}', false, 2),
	(3, 40, 1, '{"type":"trail","card":"2D"}', false, 1),
	(3, 41, 0, '{"type":"trail","card":"AD"}', false, 2),
	(3, 42, 1, '{"type":"capture","card":"3H","cards":["2D","AD"]}', false, 1),
	(3, 43, 0, '{"type":"capture","card":"KS","cards":["KC"]}', false, 2),
	(3, 44, 1, '{"type":"capture","card":"JC","cards":["JS"]}', false, 1),
	(3, 45, 0, '{"type":"trail","card":"4H"}', false, 2),
	(3, 46, 1, '{"type":"capture","card":"4S","cards":["4H"]}', false, 1),
	(3, 47, 0, '{"type":"trail","card":"8H"}', false, 2),
	(3, 48, 1, '{"type":"trail","card":"AS"}', false, 1),
	(3, 49, 0, '{"type":"trail","card":"5H"}', false, 2),
	(3, 50, 1, '{"type":"trail","card":"3C"}', false, 2),
	(3, 51, 1, '{"type":"cut","at":41}', false, 2),
	(3, 52, 1, '{"type":"trail","card":"3H"}', false, 1),
	(3, 53, 0, '{"type":"trail","card":"TC"}', false, 2),
	(3, 54, 1, '{"type":"capture","card":"3D","cards":["3H"]}', false, 1),
	(3, 55, 0, '{"type":"trail","card":"8C"}', false, 2),
	(3, 56, 1, '{"type":"trail","card":"5S"}', false, 1),
	(3, 57, 0, '{"type":"trail","card":"AC"}', false, 2),
	(3, 58, 1, '{"type":"trail","card":"2D"}', false, 1),
	(3, 59, 0, '{"type":"trail","card":"4S"}', false, 2),
	(3, 60, 1, '{"type":"capture","card":"3S","cards":["AC","2D"]}', false, 1),
	(3, 61, 0, '{"type":"capture","card":"8S","cards":["8C"]}', false, 2),
	(3, 62, 1, '{"type":"capture","card":"9S","cards":["9D","5S","4S"]}', false, 1),
	(3, 63, 0, '{"type":"trail","card":"6D"}', false, 2),
	(3, 64, 1, '{"type":"capture","card":"JC","cards":["JD"]}', false, 1),
	(3, 65, 0, '{"type":"capture","card":"6H","cards":["6D"]}', false, 2),
	(3, 66, 1, '{"type":"trail","card":"AS"}', false, 1),
	(3, 67, 0, '{"type":"trail","card":"7D"}', false, 2),
	(3, 68, 1, '{"type":"capture","card":"KH","cards":["KD"]}', false, 1),
	(3, 69, 0, '{"type":"capture","card":"TH","cards":["TC"]}', false, 2),
	(3, 70, 1, '{"type":"trail","card":"4D"}', false, 1),
	(3, 71, 0, '{"type":"trail","card":"KS"}', false, 2),
	(3, 72, 1, '{"type":"capture","card":"5C","cards":["AS","4D"]}', false, 1),
	(3, 73, 0, '{"type":"trail","card":"2H"}', false, 2),
	(3, 74, 1, '{"type":"capture","card":"KC","cards":["KS"]}', false, 1),
	(3, 75, 0, '{"type":"capture","card":"2S","cards":["2H"]}', false, 2),
	(3, 76, 1, '{"type":"capture","card":"QS","cards":["QD"]}', false, 1),
	(3, 77, 0, '{"type":"capture","card":"7H","cards":["7D"]}', false, 2),
	(3, 78, 1, '{"type":"trail","card":"4C"}', false, 1),
	(3, 79, 0, '{"type":"trail","card":"8D"}', false, 2),
	(3, 80, 1, '{"type":"trail","card":"6S"}', false, 1),
	(3, 81, 0, '{"type":"trail","card":"5D"}', false, 2),
	(3, 82, 1, '{"type":"trail","card":"AD"}', false, 1),
	(3, 83, 0, '{"type":"trail","card":"JS"}', false, 2),
	(3, 84, 1, '{"type":"capture","card":"TD","cards":["4C","6S"]}', false, 1),
	(3, 85, 0, '{"type":"capture","card":"9C","cards":["8D","AD"]}', false, 2),
	(3, 86, 1, '{"type":"capture","card":"JH","cards":["JS"]}', false, 1),
	(3, 87, 0, '{"type":"capture","card":"5H","cards":["5D"]}', false, 2),
	(3, 88, 1, '{"type":"trail","card":"QC"}', false, 1),
	(3, 89, 0, '{"type":"capture","card":"QH","cards":["QC"]}', false, 2),
	(3, 90, 1, '{"type":"trail","card":"4H"}', false, 1),
	(3, 91, 0, '{"type":"trail","card":"TS"}', false, 2),
	(3, 92, 1, '{"type":"trail","card":"6C"}', false, 1),
	(3, 93, 0, '{"type":"trail","card":"AH"}', false, 2),
	(3, 94, 1, '{"type":"capture","card":"7C","cards":["6C","AH"]}', false, 1),
	(3, 95, 0, '{"type":"trail","card":"2C"}', false, 2),
	(3, 96, 1, '{"type":"trail","card":"7S"}', false, 1),
	(3, 97, 0, '{"type":"trail","card":"8H"}', false, 2),
	(3, 98, 1, '{"type":"capture","card":"9H","cards":["2C","7S"]}', false, 1),
	(3, 99, 0, '{"type":"trail","card":"3C"}', false, 0),
	(4, 2, 0, '{"type":"cut","at":25}', false, 1),
	(4, 3, 0, '{"type":"capture","card":"QC","cards":["QD"]}', false, 2),
	(4, 4, 1, '{"type":"trail","card":"AH"}', false, 1),
	(4, 5, 0, '{"type":"take_back","moves":2}', false, 1),
	(4, 6, 0, '{"type":"capture","card":"QC","cards":["QD"]}', false, 2),
	(4, 7, 1, '{"type":"trail","card":"2H"}', false, 1),
	(4, 8, 0, '{"type":"trail","card":"8C"}', false, 2),
	(4, 9, 1, '{"type":"trail","card":"7S"}', false, 1),
	(4, 10, 0, '{"type":"capture","card":"TH","cards":["2H","8C"]}', false, 2),
	(4, 11, 1, '{"type":"capture","card":"7D","cards":["7S"]}', false, 1),
	(4, 12, 0, '{"type":"trail","card":"AS"}', false, 2),
	(4, 13, 1, '{"type":"capture","card":"AH","cards":["AS"]}', false, 1),
	(4, 14, 0, '{"type":"trail","card":"6H"}', false, 2),
	(4, 15, 1, '{"type":"capture","card":"9S","cards":["9D"]}', false, 1),
	(4, 16, 0, '{"type":"trail","card":"TC"}', false, 2),
	(4, 17, 1, '{"type":"trail","card":"7C"}', false, 1),
	(4, 18, 0, '{"type":"trail","card":"3D"}', false, 2),
	(4, 19, 1, '{"type":"trail","card":"4H"}', false, 1),
	(4, 20, 0, '{"type":"capture","card":"4S","cards":["4H"]}', false, 2),
	(4, 21, 1, '{"type":"trail","card":"8H"}', false, 1),
	(4, 22, 0, '{"type":"capture","card":"3S","cards":["3D"]}', false, 2),
	(4, 23, 1, '{"type":"capture","card":"TD","cards":["TC"]}', false, 1),
	(4, 24, 0, '{"type":"capture","card":"8D","cards":["8H"]}', false, 2),
	(4, 25, 1, '{"type":"trail","card":"5C"}', false, 1),
	(4, 26, 0, '{"type":"trail","card":"8S"}', false, 2),
	(4, 27, 1, '{"type":"capture","card":"5H","cards":["5C"]}', false, 1),
	(4, 28, 0, '{"type":"trail","card":"QS"}', false, 2),
	(4, 29, 1, '{"type":"trail","card":"9H"}', false, 1),
	(4, 30, 0, '{"type":"capture","card":"JS","cards":["JD"]}', false, 2),
	(4, 31, 1, '{"type":"capture","card":"7H","cards":["7C"]}', false, 1),
	(4, 32, 0, '{"type":"capture","card":"6D","cards":["6H"]}', false, 2),
	(4, 33, 1, '{"type":"trail","card":"AD"}', false, 1),
	(4, 34, 0, '{"type":"trail","card":"4D"}', false, 2),
	(4, 35, 1, '{"type":"trail","card":"2D"}', false, 1),
	(4, 36, 0, '{"type":"capture","card":"2S","cards":["2D"]}', false, 2),
	(4, 37, 1, '{"type":"trail","card":"6C"}', false, 1),
	(4, 38, 0, '{"type":"capture","card":"QH","cards":["QS"]}', false, 2),
	(4, 39, 1, '{"type":"capture","card":"KC","cards":["KD"]}', false, 1),
	(4, 40, 0, '{"type":"capture","card":"4C","cards":["4D"]}', false, 2),
	(4, 41, 1, '{"type":"trail","card":"JH"}', false, 1),
	(4, 42, 0, '{"type":"capture","card":"JC","cards":["JH"]}', false, 2),
	(4, 43, 1, '{"type":"trail","card":"2C"}', false, 1),
	(4, 44, 0, '{"type":"trail","card":"KH"}', false, 2),
	(4, 45, 1, '{"type":"capture","card":"KS","cards":["KH"]}', false, 1),
	(4, 46, 0, '{"type":"capture","card":"TS","cards":["8S","2C"]}', false, 2),
	(4, 47, 1, '{"type":"capture","card":"9C","cards":["9H"]}', false, 1),
	(4, 48, 0, '{"type":"capture","card":"6S","cards":["6C"]}', false, 2),
	(4, 49, 1, '{"type":"trail","card":"5S"}', false, 1),
	(4, 50, 0, '{"type":"capture","card":"AC","cards":["AD"]}', false, 2),
	(4, 51, 1, '{"type":"capture","card":"5D","cards":["5S"]}', false, 1),
	(4, 52, 0, '{"type":"trail","card":"3C"}', false, 2),
	(4, 53, 1, '{"type":"capture","card":"3H","cards":["3C"]}', false, 2),
	(4, 56, 2, '{"type":"cut","at":36}', false, 2),
	(4, 57, 1, '{"type":"trail","card":"6S"}', false, 4),
	(4, 58, 2, '{"type":"capture","card":"6D","cards":["6S"]}', false, 1),
	(4, 59, 0, '{"type":"capture","card":"KS","cards":["KD"]}', false, 2),
	(4, 60, 1, '{"type":"trail","card":"8S"}', false, 4),
	(4, 61, 2, '{"type":"capture","card":"JH","cards":["JD"]}', false, 1),
	(4, 62, 0, '{"type":"trail","card":"7D"}', false, 2),
	(4, 63, 1, '{"type":"trail","card":"3C"}', false, 4),
	(4, 64, 2, '{"type":"trail","card":"4C"}', false, 1),
	(4, 65, 0, '{"type":"capture","card":"4S","cards":["4C"]}', false, 2),
	(4, 66, 1, '{"type":"trail","card":"5D"}', false, 4),
	(4, 67, 2, '{"type":"capture","card":"5C","cards":["5D"]}', false, 1),
	(4, 68, 0, '{"type":"trail","card":"2D"}', false, 2),
	(4, 69, 1, '{"type":"capture","card":"8H","cards":["8S"]}', false, 4),
	(4, 70, 2, '{"type":"capture","card":"QS","cards":["QD"]}', false, 1),
	(4, 71, 0, '{"type":"capture","card":"TS","cards":["7D","3C"]}', false, 2),
	(4, 72, 1, '{"type":"trail","card":"KC"}', false, 4),
	(4, 73, 2, '{"type":"trail","card":"7C"}', false, 1),
	(4, 74, 0, '{"type":"capture","card":"9S","cards":["9D"]}', false, 2),
	(4, 75, 1, '{"type":"capture","card":"7H","cards":["7C"]}', false, 4),
	(4, 76, 2, '{"type":"trail","card":"AH"}', false, 1),
	(4, 77, 0, '{"type":"capture","card":"2C","cards":["2D"]}', false, 2),
	(4, 78, 1, '{"type":"trail","card":"3S"}', false, 4),
	(4, 79, 2, '{"type":"capture","card":"4H","cards":["AH","3S"]}', false, 1),
	(4, 80, 0, '{"type":"trail","card":"JS"}', false, 2),
	(4, 81, 1, '{"type":"trail","card":"3D"}', false, 4),
	(4, 82, 2, '{"type":"capture","card":"3H","cards":["3D"]}', false, 1),
	(4, 83, 0, '{"type":"trail","card":"8C"}', false, 2),
	(4, 84, 1, '{"type":"trail","card":"9C"}', false, 4),
	(4, 85, 2, '{"type":"trail","card":"6C"}', false, 1),
	(4, 86, 0, '{"type":"trail","card":"2S"}', false, 2),
	(4, 87, 1, '{"type":"trail","card":"QH"}', false, 4),
	(4, 88, 2, '{"type":"trail","card":"5H"}', false, 1),
	(4, 89, 0, '{"type":"capture","card":"TD","cards":["8C","2S"]}', false, 2),
	(4, 90, 1, '{"type":"capture","card":"5S","cards":["5H"]}', false, 4),
	(4, 91, 2, '{"type":"trail","card":"7S"}', false, 1),
	(4, 92, 0, '{"type":"trail","card":"TC"}', false, 2),
	(4, 93, 1, '{"type":"capture","card":"9H","cards":["9C"]}', false, 4),
	(4, 94, 2, '{"type":"capture","card":"TH","cards":["TC"]}', false, 1),
	(4, 95, 0, '{"type":"capture","card":"KH","cards":["KC"]}', false, 2),
	(4, 96, 1, '{"type":"capture","card":"JC","cards":["JS"]}', false, 4),
	(4, 97, 2, '{"type":"trail","card":"AS"}', false, 1),
	(4, 98, 0, '{"type":"capture","card":"8D","cards":["7S","AS"]}', false, 2),
	(4, 99, 1, '{"type":"trail","card":"4D"}', false, 4),
	(4, 100, 2, '{"type":"trail","card":"AD"}', false, 1),
	(4, 101, 0, '{"type":"capture","card":"QC","cards":["QH"]}', false, 2),
	(4, 102, 1, '{"type":"capture","card":"AC","cards":["AD"]}', false, 4),
	(4, 103, 2, '{"type":"trail","card":"2H"}', false, 1),
	(4, 104, 0, '{"type":"capture","card":"6H","cards":["6C"]}', false, 1);
INSERT INTO public.match_players VALUES
	('SP227BVZGN2EM6MA', '2WJ0W7PFPM4JPY', 0, 1, 'elewenjewe', '2026-12-30 07:22:42.411901+00', 0, false, 0, 0, NULL),
	('SP227BVZGN2EM6MA', 'Y49BBH7K7E1T56', 1, 1, 'elewenjewe', '2026-12-30 07:22:42.411901+00', NULL, NULL, 0, 42, NULL),
	('SP227BVZGN2EM6MA', 'EXMFPMK75G1M5E', 1, 1, 'elewenjewe', '2026-12-30 07:22:42.411901+00', 42, true, 0, 0, NULL),
	('W6F7BFB99SAPW26T', '2WJ0W7PFPM4JPY', 0, 2, 'elewenjewe', '2026-12-30 07:22:42.545508+00', 13, false, 0, 13, NULL),
	('W6F7BFB99SAPW26T', 'Y49BBH7K7E1T56', 1, 2, 'elewenjewe', '2026-12-30 07:22:42.545508+00', 10, false, 0, 10, NULL),
	('2D82C4R3Q87C8AQ0', '2WJ0W7PFPM4JPY', 0, 2, 'elewenjewe', '2026-12-30 07:22:43.1221+00', 15, false, 0, 15, NULL),
	('QMQ22J0WQC1SXWD9', '2WJ0W7PFPM4JPY', 0, 2, 'elewenjewe', '2026-12-30 07:22:43.54229+00', 13, true, 0, 13, NULL),
	('QMQ22J0WQC1SXWD9', 'Y49BBH7K7E1T56', 3, 2, 'elewenjewe', '2026-12-30 07:22:43.54229+00', 13, true, 0, 13, NULL),
	('SNJAQ7QKWVNPK6GV', '2WJ0W7PFPM4JPY', 0, 3, 'elewenjewe', '2026-12-30 07:22:43.87366+00', 45, false, 0, 45, NULL),
	('SNJAQ7QKWVNPK6GV', 'NXRGJST4MW3J19', 1, 3, 'elewenjewe', '2026-12-30 07:22:43.87366+00', 49, true, 0, 31, NULL),
	('SNJAQ7QKWVNPK6GV', 'Y49BBH7K7E1T56', 1, 3, 'elewenjewe', '2026-12-30 07:22:43.87366+00', NULL, NULL, 0, 18, 'NXRGJST4MW3J19'),
	('60X8X1RYJ4QVG7X8', '2WJ0W7PFPM4JPY', 0, 4, 'elewenjewe', '2026-12-30 07:22:44.500944+00', 30, true, 0, 30, NULL),
	('WD8MYMCWC8GTHJ4N', '2WJ0W7PFPM4JPY', 0, 4, 'elewenjewe', '2026-12-30 07:22:44.564553+00', 23, true, 0, 23, NULL),
	('WD8MYMCWC8GTHJ4N', 'EXMFPMK75G1M5E', 1, 4, 'elewenjewe', '2026-12-30 07:22:44.564553+00', 12, false, 0, 12, NULL);
INSERT INTO public.match_seats VALUES
	('SP227BVZGN2EM6MA', 0, '2WJ0W7PFPM4JPY', NULL),
	('SP227BVZGN2EM6MA', 1, 'EXMFPMK75G1M5E', NULL),
	('W6F7BFB99SAPW26T', 0, '2WJ0W7PFPM4JPY', NULL),
	('W6F7BFB99SAPW26T', 1, 'Y49BBH7K7E1T56', NULL),
	('W6F7BFB99SAPW26T', 2, NULL, 'easy'),
	('W6F7BFB99SAPW26T', 3, NULL, 'hard'),
	('2D82C4R3Q87C8AQ0', 0, '2WJ0W7PFPM4JPY', NULL),
	('2D82C4R3Q87C8AQ0', 1, NULL, 'easy'),
	('2D82C4R3Q87C8AQ0', 2, NULL, 'hard'),
	('QMQ22J0WQC1SXWD9', 0, '2WJ0W7PFPM4JPY', NULL),
	('QMQ22J0WQC1SXWD9', 1, NULL, 'easy'),
	('QMQ22J0WQC1SXWD9', 2, NULL, 'hard'),
	('QMQ22J0WQC1SXWD9', 3, 'Y49BBH7K7E1T56', NULL),
	('SNJAQ7QKWVNPK6GV', 0, '2WJ0W7PFPM4JPY', NULL),
	('SNJAQ7QKWVNPK6GV', 1, 'NXRGJST4MW3J19', NULL),
	('60X8X1RYJ4QVG7X8', 0, '2WJ0W7PFPM4JPY', NULL),
	('60X8X1RYJ4QVG7X8', 1, NULL, 'easy'),
	('WD8MYMCWC8GTHJ4N', 0, '2WJ0W7PFPM4JPY', NULL),
	('WD8MYMCWC8GTHJ4N', 1, 'EXMFPMK75G1M5E', NULL),
	('WD8MYMCWC8GTHJ4N', 2, NULL, 'easy');
INSERT INTO public.matches VALUES
	('SP227BVZGN2EM6MA', 1, 'elewenjewe', '{"rounds":2,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xe4d8275f4a0475c162d5ab21a3d9f03e42b27ad19214197cef5705ccd4359c88', 'finished', 1, 51, '[1]', false, '2026-12-30 07:22:42.411901+00', '2026-12-30 07:22:42.517393+00', NULL, NULL, false),
	('W6F7BFB99SAPW26T', 2, 'elewenjewe', '{"rounds":3,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xfe52a1fd2dd1262be80c776322138a753fbbd08959c7938e86c21ebd4b73dc4f', 'finished', 1, 51, '[2]', true, '2026-12-30 07:22:42.545508+00', '2026-12-30 07:22:43.115098+00', NULL, NULL, false),
	('2D82C4R3Q87C8AQ0', 2, 'elewenjewe', '{"rounds":2,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x2fa9003630b910c93bf9637bbb56c4d6d8e5282ae64190bd29c9d9ec8ceea4e0', 'finished', 52, 102, '[2]', true, '2026-12-30 07:22:43.1221+00', '2026-12-30 07:22:43.535971+00', 'W6F7BFB99SAPW26T', 1, false),
	('QMQ22J0WQC1SXWD9', 2, 'elewenjewe', '{"rounds":1,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x49e6e11d362228b74b0604c94ff6d33a9c6f6197a9cf0876c2fe36ca6044957d', 'finished', 103, 152, '[0,2,3]', true, '2026-12-30 07:22:43.54229+00', '2026-12-30 07:22:43.850566+00', 'W6F7BFB99SAPW26T', 2, false),
	('SNJAQ7QKWVNPK6GV', 3, 'elewenjewe', '{"rounds":2,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\xa57ec581bb54702396e93b433e5fc5d55435fd10c0bf8f94a9d9d41ae360b46e', 'finished', 1, 99, '[1]', false, '2026-12-30 07:22:43.87366+00', '2026-12-30 07:22:43.97395+00', NULL, NULL, false),
	('WD8MYMCWC8GTHJ4N', 4, 'elewenjewe', '{"rounds":2,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x442d9f3444ad9ec79b3b60c2945521020e20fac246bd7d4457798e458bdfffc4', 'finished', 55, 105, '[0]', true, '2026-12-30 07:22:44.564553+00', '2026-12-30 07:22:44.611384+00', '60X8X1RYJ4QVG7X8', 0, false),
	('60X8X1RYJ4QVG7X8', 4, 'elewenjewe', '{"rounds":3,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false}', 1, '\x4e25a50e83e8bf4e9e6efbbdad3668ea0e4a1a53aadd096edd52f578d5e19f09', 'finished', 1, 54, '[0]', true, '2026-12-30 07:22:44.500944+00', '2026-12-30 07:22:44.558576+00', NULL, NULL, true);
INSERT INTO public.meetings VALUES
	('2WJ0W7PFPM4JPY', 'Y49BBH7K7E1T56', '2026-12-30 07:22:42.411901+00', 'SP227BVZGN2EM6MA', 'elewenjewe', 1),
	('Y49BBH7K7E1T56', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:42.411901+00', 'SP227BVZGN2EM6MA', 'elewenjewe', 1),
	('2WJ0W7PFPM4JPY', 'EXMFPMK75G1M5E', '2026-12-30 07:22:42.411901+00', 'SP227BVZGN2EM6MA', 'elewenjewe', 1),
	('Y49BBH7K7E1T56', 'EXMFPMK75G1M5E', '2026-12-30 07:22:42.411901+00', 'SP227BVZGN2EM6MA', 'elewenjewe', 1),
	('EXMFPMK75G1M5E', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:42.411901+00', 'SP227BVZGN2EM6MA', 'elewenjewe', 1),
	('EXMFPMK75G1M5E', 'Y49BBH7K7E1T56', '2026-12-30 07:22:42.411901+00', 'SP227BVZGN2EM6MA', 'elewenjewe', 1),
	('2WJ0W7PFPM4JPY', 'Y49BBH7K7E1T56', '2026-12-30 07:22:42.545508+00', 'W6F7BFB99SAPW26T', 'elewenjewe', 2),
	('Y49BBH7K7E1T56', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:42.545508+00', 'W6F7BFB99SAPW26T', 'elewenjewe', 2),
	('2WJ0W7PFPM4JPY', 'Y49BBH7K7E1T56', '2026-12-30 07:22:43.54229+00', 'QMQ22J0WQC1SXWD9', 'elewenjewe', 2),
	('Y49BBH7K7E1T56', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:43.54229+00', 'QMQ22J0WQC1SXWD9', 'elewenjewe', 2),
	('2WJ0W7PFPM4JPY', 'Y49BBH7K7E1T56', '2026-12-30 07:22:43.87366+00', 'SNJAQ7QKWVNPK6GV', 'elewenjewe', 3),
	('Y49BBH7K7E1T56', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:43.87366+00', 'SNJAQ7QKWVNPK6GV', 'elewenjewe', 3),
	('2WJ0W7PFPM4JPY', 'NXRGJST4MW3J19', '2026-12-30 07:22:43.87366+00', 'SNJAQ7QKWVNPK6GV', 'elewenjewe', 3),
	('Y49BBH7K7E1T56', 'NXRGJST4MW3J19', '2026-12-30 07:22:43.87366+00', 'SNJAQ7QKWVNPK6GV', 'elewenjewe', 3),
	('NXRGJST4MW3J19', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:43.87366+00', 'SNJAQ7QKWVNPK6GV', 'elewenjewe', 3),
	('NXRGJST4MW3J19', 'Y49BBH7K7E1T56', '2026-12-30 07:22:43.87366+00', 'SNJAQ7QKWVNPK6GV', 'elewenjewe', 3),
	('2WJ0W7PFPM4JPY', 'EXMFPMK75G1M5E', '2026-12-30 07:22:44.564553+00', 'WD8MYMCWC8GTHJ4N', 'elewenjewe', 4),
	('EXMFPMK75G1M5E', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:44.564553+00', 'WD8MYMCWC8GTHJ4N', 'elewenjewe', 4);
INSERT INTO public.players VALUES
	('NXRGJST4MW3J19', 'Dayo', 'dayo', '2026-12-30 07:22:42.318632+00', NULL, NULL, NULL, NULL, 0, NULL),
	('Y49BBH7K7E1T56', 'Bola', 'bola', '2026-12-30 07:22:42.312658+00', NULL, NULL, NULL, NULL, 0, NULL),
	('2WJ0W7PFPM4JPY', 'Ada', 'ada', '2026-12-30 07:22:42.307505+00', NULL, NULL, NULL, NULL, 0, NULL),
	('EXMFPMK75G1M5E', 'Chidi', 'chidi', '2026-12-30 07:22:42.31574+00', NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.records VALUES
	('2WJ0W7PFPM4JPY', 'EXMFPMK75G1M5E', 'elewenjewe', false, 0, 1, 0),
	('EXMFPMK75G1M5E', '2WJ0W7PFPM4JPY', 'elewenjewe', false, 1, 0, 0),
	('2WJ0W7PFPM4JPY', 'Y49BBH7K7E1T56', 'elewenjewe', true, 1, 0, 1),
	('Y49BBH7K7E1T56', '2WJ0W7PFPM4JPY', 'elewenjewe', true, 0, 1, 1),
	('2WJ0W7PFPM4JPY', 'NXRGJST4MW3J19', 'elewenjewe', false, 0, 1, 0),
	('NXRGJST4MW3J19', '2WJ0W7PFPM4JPY', 'elewenjewe', false, 1, 0, 0),
	('2WJ0W7PFPM4JPY', 'EXMFPMK75G1M5E', 'elewenjewe', true, 1, 0, 0),
	('EXMFPMK75G1M5E', '2WJ0W7PFPM4JPY', 'elewenjewe', true, 0, 1, 0);
INSERT INTO public.room_members VALUES
	(1, '2WJ0W7PFPM4JPY', 0, '2026-12-30 07:22:42.337581+00'),
	(1, 'Y49BBH7K7E1T56', 1, '2026-12-30 07:22:42.399634+00'),
	(1, 'EXMFPMK75G1M5E', 2, '2026-12-30 07:22:42.51156+00'),
	(2, '2WJ0W7PFPM4JPY', 0, '2026-12-30 07:22:42.527611+00'),
	(2, 'Y49BBH7K7E1T56', 1, '2026-12-30 07:22:42.53878+00'),
	(3, '2WJ0W7PFPM4JPY', 0, '2026-12-30 07:22:43.859175+00'),
	(3, 'Y49BBH7K7E1T56', 2, '2026-12-30 07:22:43.928194+00'),
	(3, 'NXRGJST4MW3J19', 1, '2026-12-30 07:22:43.869509+00'),
	(4, '2WJ0W7PFPM4JPY', 0, '2026-12-30 07:22:44.490113+00'),
	(4, 'EXMFPMK75G1M5E', 1, '2026-12-30 07:22:44.514032+00');
INSERT INTO public.room_presence VALUES
	(1, 1, '', '2026-12-30 07:22:44.292255+00'),
	(2, 1, '', '2026-12-30 07:22:44.292255+00'),
	(3, 1, '2WJ0W7PFPM4JPY NXRGJST4MW3J19', '2026-12-30 07:22:44.292255+00');
INSERT INTO public.room_standings VALUES
	(1, '2WJ0W7PFPM4JPY', 'elewenjewe', false, 1, 0, 0, 0),
	(1, 'EXMFPMK75G1M5E', 'elewenjewe', false, 1, 1, 0, 0),
	(1, 'Y49BBH7K7E1T56', 'elewenjewe', false, 1, 0, 42, 0),
	(2, '2WJ0W7PFPM4JPY', 'elewenjewe', true, 3, 1, 41, 0),
	(2, 'Y49BBH7K7E1T56', 'elewenjewe', true, 2, 1, 23, 0),
	(3, '2WJ0W7PFPM4JPY', 'elewenjewe', false, 1, 0, 45, 0),
	(3, 'NXRGJST4MW3J19', 'elewenjewe', false, 2, 1, 49, 0),
	(4, '2WJ0W7PFPM4JPY', 'elewenjewe', true, 1, 1, 23, 0),
	(4, 'EXMFPMK75G1M5E', 'elewenjewe', true, 1, 0, 12, 0);
INSERT INTO public.rooms VALUES
	(1, '4RM8HM4FFV32', 1, '2026-12-30 07:22:42.346715+00', '{"game":"elewenjewe","rules":{"rounds":2,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"hints":true,"host":"2WJ0W7PFPM4JPY","seats":[{"player_id":"2WJ0W7PFPM4JPY","bot":null,"ready":false},{"player_id":"EXMFPMK75G1M5E","bot":null,"ready":false},null,null,null],"admitted":null,"removed":[],"newcomers_knock":false,"paused_by":null,"challenge_seconds":4,"bot_speed":"normal","name":null,"owner":"2WJ0W7PFPM4JPY","owner_stood_down":false,"open_table":false,"lowest_gives_way":false,"queue":[],"leaving":[],"arrivals":["2WJ0W7PFPM4JPY","EXMFPMK75G1M5E"],"gone_since":{},"takings":[1],"last_pass":null,"next_match":null,"first_round":1,"previous":null,"slow_turn":null,"wake_at":null,"missed_turns":{}}', 'SP227BVZGN2EM6MA', '2026-12-30 07:22:42.337581+00', '2026-12-30 07:22:42.517582+00', NULL, NULL, NULL, NULL),
	(3, 'PR680ZAGBQC8', 1, '2026-12-30 07:22:43.864031+00', '{"game":"elewenjewe","rules":{"rounds":2,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"hints":true,"host":"2WJ0W7PFPM4JPY","seats":[{"player_id":"2WJ0W7PFPM4JPY","bot":null,"ready":false},{"player_id":"NXRGJST4MW3J19","bot":null,"ready":false},null,null,null],"admitted":null,"removed":[],"newcomers_knock":false,"paused_by":null,"challenge_seconds":4,"bot_speed":"normal","name":null,"owner":"2WJ0W7PFPM4JPY","owner_stood_down":false,"open_table":false,"lowest_gives_way":false,"queue":[],"leaving":[],"arrivals":["2WJ0W7PFPM4JPY","NXRGJST4MW3J19"],"gone_since":{},"takings":[1],"last_pass":["","Y49BBH7K7E1T56","NXRGJST4MW3J19"],"next_match":null,"first_round":1,"previous":null,"slow_turn":null,"wake_at":null,"missed_turns":{}}', 'SNJAQ7QKWVNPK6GV', '2026-12-30 07:22:43.859175+00', '2026-12-30 07:22:44.481171+00', NULL, NULL, NULL, NULL),
	(2, 'ZDTSBTZ0Y4FK', 1, '2026-12-30 07:22:42.532944+00', '{"game":"elewenjewe","rules":{"rounds":3,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"hints":true,"host":"2WJ0W7PFPM4JPY","seats":[{"player_id":"2WJ0W7PFPM4JPY","bot":null,"ready":false},{"player_id":null,"bot":"easy","ready":false},{"player_id":null,"bot":"hard","ready":false},{"player_id":"Y49BBH7K7E1T56","bot":null,"ready":false},null],"admitted":null,"removed":[],"newcomers_knock":false,"paused_by":null,"challenge_seconds":4,"bot_speed":"normal","name":null,"owner":"2WJ0W7PFPM4JPY","owner_stood_down":false,"open_table":true,"lowest_gives_way":false,"queue":[],"leaving":[],"arrivals":["2WJ0W7PFPM4JPY","Y49BBH7K7E1T56"],"gone_since":{},"takings":[3,3],"last_pass":null,"next_match":null,"first_round":3,"previous":null,"slow_turn":null,"wake_at":null,"missed_turns":{}}', 'QMQ22J0WQC1SXWD9', '2026-12-30 07:22:42.527611+00', '2026-12-30 07:22:43.850533+00', NULL, NULL, NULL, NULL),
	(4, '00EP3M98B0B0', 1, '2026-12-30 07:22:44.495847+00', '{"game":"elewenjewe","rules":{"rounds":3,"jokers":false,"joker_takes":"all","leftovers":"aside","short_last_deal":false,"last_card_sweeps":false,"yoruba":false,"yoruba_matching":"faces","esun":false,"esun_deadline":"round","isiwo":false,"referee":"server","penalties":{"wrong_capture":1,"false_challenge":1,"peek":1,"esun":1},"penalty_cards":false,"six_players":false,"anticlockwise":false},"rules_revision":1,"turn_seconds":null,"hints":true,"host":"2WJ0W7PFPM4JPY","seats":[{"player_id":"2WJ0W7PFPM4JPY","bot":null,"ready":false},null,{"player_id":null,"bot":"easy","ready":false},null,null],"admitted":null,"removed":[],"newcomers_knock":false,"paused_by":null,"challenge_seconds":4,"bot_speed":"normal","name":null,"owner":"2WJ0W7PFPM4JPY","owner_stood_down":false,"open_table":true,"lowest_gives_way":false,"queue":[],"leaving":[],"arrivals":["2WJ0W7PFPM4JPY"],"gone_since":{},"takings":[],"last_pass":null,"next_match":{"rounds":1,"dealer":1},"first_round":2,"previous":null,"slow_turn":null,"wake_at":null,"missed_turns":{}}', 'WD8MYMCWC8GTHJ4N', '2026-12-30 07:22:44.490113+00', '2026-12-30 07:22:44.611282+00', NULL, NULL, NULL, NULL);
INSERT INTO public.round_scores VALUES
	('SP227BVZGN2EM6MA', 1, 0, 0, 0, 0, false, 50, '2WJ0W7PFPM4JPY', NULL, 1, 1, 1, '2026-12-30 07:22:42.496456+00'),
	('SP227BVZGN2EM6MA', 1, 1, 42, 42, 0, false, 50, 'Y49BBH7K7E1T56', NULL, 1, 1, 1, '2026-12-30 07:22:42.496456+00'),
	('W6F7BFB99SAPW26T', 1, 0, 13, 13, 0, false, 50, '2WJ0W7PFPM4JPY', NULL, 2, 1, 1, '2026-12-30 07:22:43.114998+00'),
	('W6F7BFB99SAPW26T', 1, 1, 10, 10, 0, false, 50, 'Y49BBH7K7E1T56', NULL, 2, 1, 1, '2026-12-30 07:22:43.114998+00'),
	('W6F7BFB99SAPW26T', 1, 2, 18, 18, 0, false, 50, NULL, 'easy', 2, 1, 1, '2026-12-30 07:22:43.114998+00'),
	('W6F7BFB99SAPW26T', 1, 3, 8, 8, 0, false, 50, NULL, 'hard', 2, 1, 1, '2026-12-30 07:22:43.114998+00'),
	('2D82C4R3Q87C8AQ0', 1, 0, 15, 15, 0, false, 101, '2WJ0W7PFPM4JPY', NULL, 2, 1, 1, '2026-12-30 07:22:43.535815+00'),
	('2D82C4R3Q87C8AQ0', 1, 1, 12, 12, 0, false, 101, NULL, 'easy', 2, 1, 1, '2026-12-30 07:22:43.535815+00'),
	('2D82C4R3Q87C8AQ0', 1, 2, 21, 21, 0, false, 101, NULL, 'hard', 2, 1, 1, '2026-12-30 07:22:43.535815+00'),
	('QMQ22J0WQC1SXWD9', 1, 0, 13, 13, 0, false, 152, '2WJ0W7PFPM4JPY', NULL, 2, 1, 1, '2026-12-30 07:22:43.850533+00'),
	('QMQ22J0WQC1SXWD9', 1, 1, 11, 11, 0, false, 152, NULL, 'easy', 2, 1, 1, '2026-12-30 07:22:43.850533+00'),
	('QMQ22J0WQC1SXWD9', 1, 2, 13, 13, 0, false, 152, NULL, 'hard', 2, 1, 1, '2026-12-30 07:22:43.850533+00'),
	('QMQ22J0WQC1SXWD9', 1, 3, 13, 13, 0, false, 152, 'Y49BBH7K7E1T56', NULL, 2, 1, 1, '2026-12-30 07:22:43.850533+00'),
	('SNJAQ7QKWVNPK6GV', 1, 0, 28, 28, 0, false, 50, '2WJ0W7PFPM4JPY', NULL, 3, 1, 1, '2026-12-30 07:22:43.918622+00'),
	('SNJAQ7QKWVNPK6GV', 2, 0, 17, 45, 0, false, 99, '2WJ0W7PFPM4JPY', NULL, 3, 1, 1, '2026-12-30 07:22:43.973918+00'),
	('SNJAQ7QKWVNPK6GV', 2, 1, 31, 49, 0, false, 99, 'NXRGJST4MW3J19', NULL, 3, 1, 1, '2026-12-30 07:22:43.973918+00'),
	('SNJAQ7QKWVNPK6GV', 1, 1, 18, 18, 0, false, 50, 'NXRGJST4MW3J19', NULL, 3, 1, 1, '2026-12-30 07:22:43.918622+00'),
	('60X8X1RYJ4QVG7X8', 1, 0, 30, 30, 0, false, 53, '2WJ0W7PFPM4JPY', NULL, 4, 1, 1, '2026-12-30 07:22:44.558429+00'),
	('60X8X1RYJ4QVG7X8', 1, 1, 22, 22, 0, false, 53, NULL, 'easy', 4, 1, 1, '2026-12-30 07:22:44.558429+00'),
	('WD8MYMCWC8GTHJ4N', 1, 0, 23, 23, 0, false, 104, '2WJ0W7PFPM4JPY', NULL, 4, 1, 1, '2026-12-30 07:22:44.611282+00'),
	('WD8MYMCWC8GTHJ4N', 1, 1, 12, 12, 0, false, 104, 'EXMFPMK75G1M5E', NULL, 4, 1, 1, '2026-12-30 07:22:44.611282+00'),
	('WD8MYMCWC8GTHJ4N', 1, 2, 15, 15, 0, false, 104, NULL, 'easy', 4, 1, 1, '2026-12-30 07:22:44.611282+00');
INSERT INTO public.standings VALUES
	('EXMFPMK75G1M5E', 'elewenjewe', false, 1, 1, 0, 0, 1, 1),
	('Y49BBH7K7E1T56', 'elewenjewe', true, 2, 1, 23, 0, 1, 1),
	('2WJ0W7PFPM4JPY', 'elewenjewe', false, 2, 0, 45, 0, 0, 0),
	('NXRGJST4MW3J19', 'elewenjewe', false, 1, 1, 31, 0, 1, 1),
	('Y49BBH7K7E1T56', 'elewenjewe', false, 2, 0, 60, 0, 0, 0),
	('2WJ0W7PFPM4JPY', 'elewenjewe', true, 4, 2, 64, 0, 2, 2),
	('EXMFPMK75G1M5E', 'elewenjewe', true, 1, 0, 12, 0, 0, 0);
INSERT INTO public.tally_entries VALUES
	(3, '99502e427290f7e7654d3e9a51e7bb9a', 'pass', 1, '2026-12-30 07:22:44.480993+00', '2WJ0W7PFPM4JPY', 'NXRGJST4MW3J19', 'Y49BBH7K7E1T56', NULL, NULL, NULL);
INSERT INTO public.tally_lines VALUES
	(1, 0, 1, 'elewenjewe', '2WJ0W7PFPM4JPY', 0, 1),
	(1, 0, 1, 'elewenjewe', 'Y49BBH7K7E1T56', 42, 1),
	(1, 1, 1, 'elewenjewe', '2WJ0W7PFPM4JPY', 0, 1),
	(1, 1, 1, 'elewenjewe', 'Y49BBH7K7E1T56', 42, 1),
	(2, 0, 1, 'elewenjewe', 'easy/2', 18, 1),
	(2, 0, 1, 'elewenjewe', 'hard/3', 8, 1),
	(2, 1, 1, 'elewenjewe', 'easy/2', 18, 1),
	(2, 1, 1, 'elewenjewe', 'hard/3', 8, 1),
	(2, 0, 1, 'elewenjewe', '2WJ0W7PFPM4JPY', 41, 3),
	(2, 0, 1, 'elewenjewe', 'Y49BBH7K7E1T56', 23, 2),
	(2, 0, 1, 'elewenjewe', 'easy/1', 23, 2),
	(2, 0, 1, 'elewenjewe', 'hard/2', 34, 2),
	(2, 1, 1, 'elewenjewe', '2WJ0W7PFPM4JPY', 41, 3),
	(2, 1, 1, 'elewenjewe', 'Y49BBH7K7E1T56', 23, 2),
	(2, 1, 1, 'elewenjewe', 'easy/1', 23, 2),
	(2, 1, 1, 'elewenjewe', 'hard/2', 34, 2),
	(3, 0, 1, 'elewenjewe', '2WJ0W7PFPM4JPY', 45, 2),
	(3, 1, 1, 'elewenjewe', '2WJ0W7PFPM4JPY', 45, 2),
	(3, 0, 1, 'elewenjewe', 'NXRGJST4MW3J19', 49, 2),
	(3, 1, 1, 'elewenjewe', 'NXRGJST4MW3J19', 49, 2),
	(4, 0, 1, 'elewenjewe', 'easy/1', 22, 1),
	(4, 1, 1, 'elewenjewe', 'easy/1', 22, 1),
	(4, 0, 1, 'elewenjewe', '2WJ0W7PFPM4JPY', 53, 2),
	(4, 0, 1, 'elewenjewe', 'EXMFPMK75G1M5E', 12, 1),
	(4, 0, 1, 'elewenjewe', 'easy/2', 15, 1),
	(4, 1, 1, 'elewenjewe', '2WJ0W7PFPM4JPY', 53, 2),
	(4, 1, 1, 'elewenjewe', 'EXMFPMK75G1M5E', 12, 1),
	(4, 1, 1, 'elewenjewe', 'easy/2', 15, 1);
INSERT INTO public.tokens VALUES
	('044b3d7c15bbcb8f81dfdc52036239dbb1b5c2a3d705b1e664e0cf5db73c7ee8', '2WJ0W7PFPM4JPY', '2026-12-30 07:22:42.309082+00'),
	('0e0335caa1f45607cb1b7ce56ffd18d2eadd31ff37fc7e9bff217520b0221b13', 'Y49BBH7K7E1T56', '2026-12-30 07:22:42.313268+00'),
	('1215cebd1a84a67e37fb14f7fd46de038e10dac46d35668cfe940a317b43f30d', 'EXMFPMK75G1M5E', '2026-12-30 07:22:42.31619+00'),
	('8c131ecedbafbe3e4890d55cc0b8c3dcfefc3ab63c1dcd8dcd1a9e522bdc08d2', 'NXRGJST4MW3J19', '2026-12-30 07:22:42.319153+00');
SELECT pg_catalog.setval('public.rooms_id_seq', 4, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT pk_chat_lines PRIMARY KEY (room_id, number);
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
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT pk_push_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT pk_push_subscriptions PRIMARY KEY (device);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT pk_records PRIMARY KEY (player_id, friend_id, game, with_bots);
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT pk_reminder_choices PRIMARY KEY (player_id, room_id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT pk_reviews PRIMARY KEY (match_id, round, seat);
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT pk_room_members PRIMARY KEY (room_id, player_id);
ALTER TABLE ONLY public.room_presence
    ADD CONSTRAINT pk_room_presence PRIMARY KEY (room_id);
ALTER TABLE ONLY public.room_standings
    ADD CONSTRAINT pk_room_standings PRIMARY KEY (room_id, player_id, game, with_bots);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT pk_rooms PRIMARY KEY (id);
ALTER TABLE ONLY public.round_scores
    ADD CONSTRAINT pk_round_scores PRIMARY KEY (match_id, round, seat);
ALTER TABLE ONLY public.sign_in_requests
    ADD CONSTRAINT pk_sign_in_requests PRIMARY KEY (id);
ALTER TABLE ONLY public.site_notices
    ADD CONSTRAINT pk_site_notices PRIMARY KEY (key);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (player_id, game, with_bots);
ALTER TABLE ONLY public.tally_entries
    ADD CONSTRAINT pk_tally_entries PRIMARY KEY (room_id, key);
ALTER TABLE ONLY public.tally_lines
    ADD CONSTRAINT pk_tally_lines PRIMARY KEY (room_id, sitting, season, game, line);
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
CREATE INDEX ix_handovers_from_player_id ON public.handovers USING btree (from_player_id);
CREATE INDEX ix_handovers_to_player_id ON public.handovers USING btree (to_player_id);
CREATE INDEX ix_match_players_passed_to ON public.match_players USING btree (passed_to);
CREATE INDEX ix_match_players_player_id_game_started_at_match_id ON public.match_players USING btree (player_id, game, started_at, match_id);
CREATE INDEX ix_match_players_player_id_room_id_started_at_match_id_game ON public.match_players USING btree (player_id, room_id, started_at, match_id, game);
CREATE INDEX ix_match_players_player_id_started_at_match_id ON public.match_players USING btree (player_id, started_at, match_id);
CREATE INDEX ix_match_seats_player_id ON public.match_seats USING btree (player_id);
CREATE INDEX ix_matches_chain_id ON public.matches USING btree (chain_id);
CREATE INDEX ix_matches_room_id_game_started_at_id ON public.matches USING btree (room_id, game, started_at, id);
CREATE INDEX ix_matches_room_id_started_at_id ON public.matches USING btree (room_id, started_at, id);
CREATE INDEX ix_matches_status ON public.matches USING btree (status);
CREATE INDEX ix_meetings ON public.meetings USING btree (player_id, started_at, match_id, friend_id, game, room_id);
CREATE INDEX ix_passes_player_id ON public.passes USING btree (player_id);
CREATE INDEX ix_players_changed_at ON public.players USING btree (changed_at);
CREATE INDEX ix_players_merged_into ON public.players USING btree (merged_into);
CREATE INDEX ix_reminder_choices_room_id ON public.reminder_choices USING btree (room_id);
CREATE INDEX ix_room_members_player_id ON public.room_members USING btree (player_id);
CREATE INDEX ix_room_standings_player_id ON public.room_standings USING btree (player_id);
CREATE INDEX ix_rooms_epoch_at ON public.rooms USING btree (epoch_at);
CREATE INDEX ix_rooms_name_key_id ON public.rooms USING btree (name_key, id);
CREATE INDEX ix_rooms_wake_at ON public.rooms USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX ix_round_scores_room_id_sitting_ended_at ON public.round_scores USING btree (room_id, sitting, ended_at);
CREATE INDEX ix_sign_in_requests_created_at ON public.sign_in_requests USING btree (created_at);
CREATE INDEX ix_sign_in_requests_player_id_created_at ON public.sign_in_requests USING btree (player_id, created_at);
CREATE INDEX ix_tally_entries_entered_by ON public.tally_entries USING btree (entered_by);
CREATE INDEX ix_tally_entries_former_id ON public.tally_entries USING btree (former_id);
CREATE INDEX ix_tally_entries_player_id ON public.tally_entries USING btree (player_id);
CREATE INDEX ix_tally_entries_room_id_season ON public.tally_entries USING btree (room_id, season);
CREATE INDEX ix_tally_lines_line_sitting ON public.tally_lines USING btree (line, sitting);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT fk_chat_lines_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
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
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT fk_push_subscriptions_device FOREIGN KEY (device) REFERENCES public.tokens(hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT fk_reminder_choices_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reminder_choices
    ADD CONSTRAINT fk_reminder_choices_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT fk_reviews_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT fk_room_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.room_members
    ADD CONSTRAINT fk_room_members_room_id FOREIGN KEY (room_id) REFERENCES public.rooms(id);
ALTER TABLE ONLY public.round_scores
    ADD CONSTRAINT fk_round_scores_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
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
