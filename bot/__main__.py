"""The `sawbones` command."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import aiohttp
import discord
from pydantic import ValidationError

from bot.engine.transactions import Engine
from bot.gateway.client import Sawbones
from bot.settings import Environment
from bot.store import StoreUnavailable, StoreUnusable, backup, copy_database, open_store
from cogs import COGS

log = logging.getLogger("bot")

_WHERE = "https://discord.com/developers/applications"
_REFUSED = f"Discord refused DISCORD_TOKEN. Reset the token on your bot's page at {_WHERE}, and put it in .env."
_SHARDS = "Discord refused the shards. Check SHARD_COUNT and SHARD_IDS, or leave both unset."
_CLOSE_CODES = {4004: _REFUSED, 4010: _SHARDS, 4011: _SHARDS}


def _user_id(text: str) -> int:
    with suppress(ValueError):
        if 0 < (user := int(text)) < 2**63:
            return user
    raise argparse.ArgumentTypeError("that is not a Discord user id. Take it from Copy User ID, in developer mode")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("sawbones", description="Realistic injury for GURPS, on Discord.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("run", help="run the bot (the default)")
    demo = commands.add_parser("demo", help="try it in a browser, with no token and no network")
    demo.add_argument("--port", type=int, help="the local port (default: any that is free)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    copy = commands.add_parser("backup", help="copy the SQLite database, even while the bot runs")
    copy.add_argument("file", type=Path, nargs="?", help="the new file (default: named for the time, here)")
    move = commands.add_parser("copy", help="copy the SQLite database into an empty PostgreSQL one")
    move.add_argument("url", help="postgresql://…")
    erase = commands.add_parser("erase", help="erase one Discord user's data, as /privacy erase does")
    erase.add_argument("user", type=_user_id, help="the user's id")
    return parser.parse_args()


async def _run(environment: Environment) -> None:
    token = environment.discord_token.get_secret_value().strip() if environment.discord_token else ""
    if not token:
        sys.exit(f"DISCORD_TOKEN is not set. Put your bot's token from {_WHERE} in .env, or try `sawbones demo`.")
    if not token.isprintable():
        sys.exit(_REFUSED)
    store = await open_store(environment.database_url)
    bot = Sawbones(store, COGS, environment.shard_count, environment.shard_ids)
    gc.collect()
    gc.freeze()  # What is loaded by now lives for ever, and need not be searched for garbage again.
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    try:
        async with bot:
            running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            running.cancel()
    except discord.LoginFailure:
        sys.exit(_REFUSED)
    except discord.ConnectionClosed as error:
        sys.exit(_CLOSE_CODES.get(error.code, f"Discord closed the connection with code {error.code}. Start again."))
    except discord.HTTPException as error:
        sys.exit(f"Discord answered {error.status} ({' '.join(error.text.split())[:200]}). Start again later.")
    except (aiohttp.ClientError, TimeoutError) as error:
        sys.exit(f"Discord cannot be reached ({error}). Check the network, and start again.")
    finally:
        await store.close()
    log.info("Stopped")


async def _erase(environment: Environment, user: int) -> None:
    # A mistyped path must not pass for a database that holds nothing of theirs.
    store = await open_store(environment.database_url, new_file=False)
    try:
        print(f"Erased user {user} from {await Engine(store).erase(user)} servers.")
    finally:
        await store.close()


async def _command(arguments: argparse.Namespace, environment: Environment) -> None:
    match arguments.command:
        case "demo":
            if find_spec("simcord") is None:
                sys.exit("The demo needs the `demo` extra. In a checkout, run: uv run sawbones demo")
            logging.getLogger("discord.state").setLevel(logging.ERROR)  # SimCord's import trips a harmless warning
            from bot.demo import demo

            await demo(arguments.port, open_browser=not arguments.no_browser)
        case "backup":
            file = arguments.file or Path(time.strftime("sawbones-%Y%m%d-%H%M%S.db"))
            await backup(environment.database_url, file)
            print(f"Backed up to {file}.")
        case "copy":
            count = await copy_database(environment.database_url, arguments.url)
            print(f"Copied {count} servers. Set DATABASE_URL to the new database, and start the bot.")
        case "erase":
            await _erase(environment, arguments.user)
        case _:
            await _run(environment)


def main() -> None:
    arguments = _arguments()
    try:
        environment = Environment()
    except ValidationError as error:
        fault = error.errors()[0]
        sys.exit(f"{str(fault['loc'][0]).upper() if fault['loc'] else 'A setting'} is wrong: {fault['msg']}.")
    except (UnicodeDecodeError, OSError):
        sys.exit("The .env in this folder cannot be read. Save it as UTF-8, and check the permissions.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    # Only our own loggers follow LOG_LEVEL: the libraries' debug lines hold tokens and users' text.
    for name in ("bot", "cogs"):
        logging.getLogger(name).setLevel(logging.WARNING if arguments.command == "demo" else environment.log_level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(_command(arguments, environment))
    except (StoreUnusable, StoreUnavailable) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
