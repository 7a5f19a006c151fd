"""Why the bot cannot run, in one line that says what to do."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.settings import Environment

PORTAL = "https://discord.com/developers/applications"
_REFUSED = f"Discord refused DISCORD_TOKEN. Reset the token on your bot's page at {PORTAL}, and put it in .env."
_SHARDS = "Discord refused the shards. Check SHARD_COUNT and SHARD_IDS, or leave both unset."
_CLOSE_CODES = {4004: _REFUSED, 4010: _SHARDS, 4011: _SHARDS}


class Failure(Exception):
    status = 1


class WrongSetting(Failure):
    """Starting again cannot help."""

    status = 78  # EX_CONFIG of sysexits.h, after which deploy/sawbones.service does not restart


def token_of(environment: Environment) -> str:
    token = environment.discord_token.get_secret_value().strip() if environment.discord_token else ""
    if not token:
        raise WrongSetting(
            f"DISCORD_TOKEN is not set. Put your bot's token from {PORTAL} in .env, or try `sawbones demo`."
        )
    if not token.isprintable():
        raise WrongSetting(_REFUSED)
    return token


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise WrongSetting(_REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise WrongSetting(_CLOSE_CODES[error.code]) from None
        raise Failure(f"Discord closed the connection with code {error.code}. Start again.") from None
    except discord.HTTPException as error:
        words = " ".join(error.text.split())[:200]
        raise Failure(f"Discord answered {error.status} ({words}). Start again later.") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Failure(f"Discord cannot be reached ({error}). Check the network, and start again.") from None
