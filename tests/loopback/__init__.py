"""Discord's REST API and gateway on 127.0.0.1, for driving a real, unmodified bot process.

    async with Discord(guilds=2).serving() as discord, discord.bot(SAWBONES, tmp_path) as process:
        card = await discord.slash("gm", "wound", {"target": "Ann", "damage": "2d cut"}, guild=1)
        await discord.click("ann", card, "Bandage")
        assert not discord.faults

The world. `gm` owns every server; `ann`, `bob` and `eve` are members, and `eve` has the role `deputy`. Servers are
numbered from 0, and server n is on shard (n + 1) % shards. Each has the text channels `table`, `screen` and
`other`, a `thread` under `table`, and a `post` under `forum`. `world` has their ids.
A test may change `application`, the portal's settings, and `granted`, the bot's permissions in its list of servers.

Processes. They can reach no host but 127.0.0.1, and their output goes to bot.log in `home`.

    bot(command, home, shards=None, **env)   runs until the block ends, and waits for those shard ids (default: all)
    launch(command, home, **env)             the same without waiting, for a bot that should exit

The database is bot.db in `home` unless `env` has DATABASE_URL. A value of None unsets a variable. A token that
does not start with `world.TOKEN` gets a 401. Blocks may nest: tell each process its shards through `env`. Processes
on the same shard all get each event, unless `via=process` picks one.

People. Each call returns the reply as a `Message`, or raises TimeoutError as the client would show a failure: no
acknowledgement in 3 s, or no reply 20 s after a deferral. All take `repeat` (deliveries of the event) and `via`.
A test that is not about speed raises `ack_deadline` and `reply_deadline`. `redeliver()` sends every event again.
`age` is how many seconds an event is old when it is delivered; past 3, it has failed already.

    slash(who, name, options, guild=0, channel="table", typing=None)   `typing` names an option to autocomplete
    click(who, message, label)
    choose(who, message, *labels)            from the message's first select menu
    submit(who, modal, {label: text})        a modal is the reply of whatever opened it

Failures. `fail(route, failure, times=1)` spoils the next requests; `times=None` lasts until `mend()`. It returns
an object whose `hits` counts them. The routes are callback, followup, get_reply, edit_reply, delete_reply, post,
get, edit, delete, pin, unpin, channel, member, list_guilds, list_commands, sync and download.
The failures are RATE_LIMITED,
SERVER_ERROR, LOST_RESPONSE (it acts, then answers 500), EXPIRED (10062, and the token dies), INVALID_TOKEN (50027),
FORBIDDEN, UNKNOWN_MESSAGE, UNKNOWN_CHANNEL, ARCHIVED (50083) and TOO_MANY_EDITS (30046), all in `failures`, or
`Failure(delay=4)`. discord.py makes five attempts at a 429 or a 500, and pauses 1, 3, 5, 7 and 9 s after 500s.
`uploads_limited` refuses every file, and `refused_uploads` counts them. `clock_error` puts the bot's clock ahead.
`round_trip` delays every request, and with it `stalls` holds back the receipts of some servers' answers.

The gateway, as `discord.gateway`.

    async with gateway.dropped():            cuts every connection; events sent meanwhile are replayed on resuming,
        task = asyncio.create_task(...)      which is held back until the block ends
    dropped(resumable=False)                 the bot must identify afresh (about 5 s), and those events are lost
    remove(n), outage(n), join(n), restore(n)   GUILD_DELETE and GUILD_CREATE; they also hold for the next start
    deny(n, channel, permissions)            tells the bot what @everyone is denied there; `fail` does the refusing
    close(code)                              ends every connection with one of Discord's close codes
    identifies, resumes, intents             two counts, and what the bot last asked for

What happened. `messages` by id (delete one to play a moderator), `said(channel, guild)` for the public ones,
`Message.pinned`, `.edits` and `.clickable`, `calls` (a count for each route), `requests` (those that carried a
message), `syncs`, `deferrals`, `commands`, and `faults`: whatever broke Discord's documented limits.
`await until(condition)` waits for any of it.
"""

import sys
from pathlib import Path

from tests.loopback import failures, world
from tests.loopback.failures import Failure
from tests.loopback.forms import NoSuchCommand, Rejected
from tests.loopback.messages import Message
from tests.loopback.server import Discord
from tests.loopback.waits import until

__all__ = ["SAWBONES", "Discord", "Failure", "Message", "NoSuchCommand", "Rejected", "failures", "until", "world"]

SAWBONES = [str(Path(sys.executable).with_name("sawbones"))]
