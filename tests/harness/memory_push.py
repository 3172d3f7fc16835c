"""The stand-in push service for rooms in memory: `server.push.subscribe(player)`."""

from app.identity.players import hash_secret
from app.reminders import subscriptions as reminders
from app.reminders.transport import Answer

ORIGIN = "https://push.invalid"


class MemoryPush:
    """Messages are encrypted, signed and opened as on the wire."""

    def __init__(self):
        self._phones, self._keys = {}, None

    def subscribe(self, player, language="en"):
        # Most tests never subscribe, and need not wait for these imports.
        from app.reminders.web_push import new_keys
        from tests.harness.push_service import Phone

        self._keys = self._keys or new_keys()
        phone = Phone(ORIGIN, self._keys.public_key)
        self._phones[phone.endpoint] = phone
        subscription = reminders.Subscription(
            hash_secret(player.token), phone.endpoint, **phone.keys, language=language, site="kaadi"
        )
        player.server.run(reminders.subscribe(player.server.database, player.id, subscription))
        return phone

    async def send(self, message, ttl):
        from app.reminders.web_push import seal

        status, headers = self._phones[message.to.endpoint].take(*seal(message, self._keys, ttl))
        return Answer(status, headers.get("Retry-After"))
