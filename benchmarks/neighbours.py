"""How long a quiet server waits, on the real process, while other servers ask for the heaviest things there are."""

import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from tests.loopback import SAWBONES, Discord, Message

LARGEST = 200  # characters in a campaign
KINDS = ("cut", "cr", "imp", "burn")
LEAST_ROUNDS = 3
PATIENCE_SECONDS = 120

Work = Callable[[], Awaitable[object]]


class Table:
    """One server's GM, who says yes to every question."""

    def __init__(self, discord: Discord, guild: int) -> None:
        self.discord = discord
        self.guild = guild

    async def run(self, command: str, /, **options: Any) -> Message:
        reply = await self.discord.slash("gm", command, options, self.guild)
        if any(part.get("label") == "Confirm" for part in reply.components):
            return await self.discord.click("gm", reply, "Confirm")
        return reply

    async def do(self, command: str, /, **options: Any) -> Message:
        reply = await self.run(command, **options)
        assert not reply.private, reply.text
        return reply


async def scratch(table: Table) -> None:
    await table.do("character add", name="Ann", hp=19, player="@ann")
    for kind in KINDS[:2]:
        await table.do("wound", target="Ann", damage=f"3 {kind}")


async def riddle(table: Table) -> None:
    await table.run("campaign setup", damage="severity", tl=12)
    await table.do("character add", name="Big", hp=1000, ht=14, st=1000, player="@ann")
    for number in range(100):
        await table.do("wound", target="Big", damage=f"{3 + number % 40} {KINDS[number % 4]}", final=True)
    await table.do("care", patient="Big", skill=15)


async def crowd(table: Table) -> None:
    await table.run("campaign setup", infection="off", bleeding=False, healing="ford")
    await table.do("character add", name="Orc", count=LARGEST, hp=100, ht=5, player="@ann")
    for _ in range(3):
        await table.do("wound", target="Orc*", damage="6 cut", final=True)


async def rest(table: Table) -> None:
    await table.do("wound", target="Orc*", damage="20 cr", final=True)
    await table.do("rest", days=60)


async def fight(table: Table) -> None:
    await table.do("fight start", who="Orc*")
    await table.do("fight show")
    await table.do("fight next", round=True)
    await table.do("fight end")


async def move_house(old: Table, new: Table, file: Path) -> None:
    ((_, content),) = (await old.run("export")).files.items()
    await asyncio.to_thread(file.write_bytes, content)
    await new.do("campaign restore", file=file)


async def longest_waits(light: dict[str, Work], heavy: list[Work]) -> str:
    work = asyncio.gather(*(each() for each in heavy))
    longest = dict.fromkeys(light, 0.0)
    rounds = 0
    while rounds < LEAST_ROUNDS or not work.done():
        for name, command in light.items():
            start = time.perf_counter()
            await command()
            longest[name] = max(longest[name], time.perf_counter() - start)
        rounds += 1
    await work
    return ", ".join(f"{name} {seconds:.2f} s" for name, seconds in longest.items())


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        async with Discord(6).serving() as discord, discord.bot(SAWBONES, home):
            discord.reply_deadline = PATIENCE_SECONDS
            quiet, riddled, also_riddled, crowded, rested, empty = (Table(discord, guild) for guild in range(6))
            await asyncio.gather(scratch(quiet), riddle(riddled), riddle(also_riddled), crowd(crowded), crowd(rested))
            light: dict[str, Work] = {
                "/time": lambda: quiet.do("time", seconds=1),
                "/status with its picture": lambda: quiet.run("status", character="Ann"),
            }
            await longest_waits(light, [])  # the first picture loads its library
            both = (riddled, also_riddled)
            cases: dict[str, list[Work]] = {
                "nothing": [],
                "two prognoses of 100 wounds": [lambda t=t: t.run("prognosis", character="Big") for t in both],
                "ten pictures of 100 wounds": [lambda t=t: t.run("status", character="Big") for t in both] * 5,
                "ten of a party's /status": [lambda: crowded.run("status")] * 10,
                "a fight": [lambda: fight(crowded)],
                "a blast": [lambda: crowded.do("wound", target="Orc* at 1", damage="2d cr ex [2d]")],
                "three rests of 60 days": [lambda: rest(rested)] * 3,
                "ten histories of those rests": [lambda: rested.run("history")] * 10,
                "their export and restore": [lambda: move_house(rested, empty, home / "export.json")],
            }
            for name, heavy in cases.items():
                print(f"beside {name}: {await longest_waits(light, heavy)}")


if __name__ == "__main__":
    asyncio.run(main())
