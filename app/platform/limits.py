"""Every limit on what clients send, far above real play. docs/limits.md explains them."""

FRAME_BYTES = 16 * 1024
BODY_BYTES = 16 * 1024
# So much of a body that is too large is read and thrown away, so that its sender hears why.
DISCARDED_BODY_BYTES = 32 * 1024 * 1024
HEADER_BYTES = 32 * 1024
JSON_DEPTH = 8
LIST_LENGTH = 128
MESSAGE_ID_LENGTH = 64
NAME_LENGTH = 32
ROOM_NAME_LENGTH = 60
CHAT_LENGTH = 500
NOTICE_LENGTH = 200
CHAT_KEY_LENGTH = 64
SEARCH_LENGTH = 500
ADJUSTMENT = 1_000_000

COMPRESSED_SOCKETS = 500
OUTBOX_BYTES = 512 * 1024
SOCKETS_PER_PLAYER = 30
SOCKETS_PER_PLAYER_IN_ROOM = 8
SPECTATORS_PER_ROOM = 50
KNOCKS_PER_ROOM = 20
KNOCK_AGAIN_SECONDS = 600
ROOMS_PER_SERVER = 20_000
WAITING_MESSAGES_PER_ROOM = 1000
PIPELINED_REQUESTS = 16
WAITING_REQUESTS_PER_ADDRESS = 5000
LONG_JOBS_PER_ADDRESS = 2
LONG_JOBS_PER_NODE = 6
# Being worked out at once. A player has one.
REVIEWS_PER_ADDRESS = 3
REVIEWS_PER_NODE = 12
TAKINGS_PER_SEAT = 10
MATCHES_PER_PAGE = 20
FRIENDS_PER_PAGE = 20
ROOMS_LISTED = 30
PEOPLE_LISTED = 12
MEMBERS_LISTED = 100
# Unapproved ones, to one member from one room.
SIGN_IN_REQUESTS_PER_HOUR = 3
SIGN_IN_REQUESTS_PER_DAY = 6

# Rates, which KAADI_RATE_LIMITS=off lifts. Pairs are (burst, then per second).
# Messages, by player.
MESSAGES = (200, 50)
# All messages from one address, and what each of its players may still send once those are used up.
MESSAGES_PER_ADDRESS = (4000, 1000)
MESSAGES_RESERVE = (30, 3)
EXCESS_MESSAGES = (500, 10)
CHAT_LINES = (10, 1)
TALLY_ENTRIES = (30, 0.1)
# People who come into one room for the first time, by address. Every member stays on its list.
NEWCOMERS = (60, 0.01)
# Seconds of CPU for socket messages. The reserve is each player's while a shared budget is spent.
WORK_PER_PLAYER = (0.25, 0.05)
WORK_RESERVE = (0.05, 0.002)
WORK_PER_ADDRESS = (0.5, 0.1)
WORK_PER_NODE = (1, 0.25)
# How fast an address may spend its CPU budgets. A whole burst at once would stall every room.
PEAK_WORK_PER_ADDRESS = (0.015, 0.4)
# Seconds of CPU for HTTP, and what each request is charged for the work that can't be measured.
HTTP_WORK_PER_ADDRESS = (0.25, 0.2)
HTTP_WORK_PER_NODE = (1, 0.5)
HTTP_WORK_PER_REQUEST = 0.0003
HTTP_WORK_PER_WRITE = 0.005
# Seconds of the bots' workers' CPU for the coach.
REVIEW_WORK_PER_PLAYER = (120, 0.1)
REVIEW_WORK_PER_ADDRESS = (300, 0.25)
# Bytes added to the database, and what a new player, device or request and a new room count as.
STORED_PER_PLAYER = (3_000_000, 300)
STORED_RESERVE = (50_000, 50)
STORED_PER_ADDRESS = (10_000_000, 3000)
IDENTITY_BYTES = 600
ROOM_BYTES = 2000
CONNECTIONS_PER_PLAYER = "120/minute"
SIGN_UPS_PER_ADDRESS = "120/minute"
WRONG_CODES_PER_ADDRESS = "60/minute"
SIGN_IN_REQUESTS_PER_ADDRESS = "30/minute"
ROOMS_PER_PLAYER = "60/hour"
REQUESTS_PER_PLAYER = "600/minute"
REPLAYS_PER_ADDRESS = "240/minute"
EXPORTS_PER_PLAYER = "10/minute"
IDENTITY_CHANGES_PER_PLAYER = "30/minute"
