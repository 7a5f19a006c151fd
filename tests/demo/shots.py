"""Screenshots of cards, at desktop and phone width, on the demo's party.

    python -m tests.demo.shots FOLDER "gm /wound target:Freya damage:6 cut" "bob bandage" "ann /status"

A step is gm, ann or bob, and then a command or the verb of a button on the latest card that has one.
Each step's replies are saved as that person sees them. A step that begins with + is played but not saved.
"""

import asyncio
import sys
from pathlib import Path

from bot.demo import staged
from bot.demo.scene import verb_of
from tests.demo.browser import SIZES, settled, visit

TALL = 2400  # so that no card is cut short


async def play(stage, person, deed):
    if deed.startswith("/"):
        return await stage.run(person, deed)
    for message in reversed(stage.channel.history(viewer=person)):
        for part in (part for row in message.components for part in row.children):
            if verb_of(part.custom_id or "") == deed:
                return await person.click(message, custom_id=part.custom_id)
    sys.exit(f"No card has a button whose verb is {deed}.")


async def shoot(folder, steps):
    async with staged() as stage, visit(stage) as page:
        for number, step in enumerate(steps, 1):
            name, deed = step.removeprefix("+").split(maxsplit=1)
            person = stage.people[name]
            before = {each.id for each in stage.channel.history(viewer=person)}
            await play(stage, person, deed)
            if step.startswith("+"):
                continue
            after = [each.id for each in stage.channel.history(viewer=person)]
            replies = [each for each in after if each not in before] or after[-1:]
            await page.select_option("#viewer-picker", str(person.id))
            for size, viewport in SIZES.items():
                await page.set_viewport_size(viewport | {"height": TALL})
                await page.wait_for_selector('#preview-app[aria-busy="false"]')
                await settled(page)
                for index, reply in enumerate(replies, 1):
                    file = folder / f"{number:02}-{index}-{name}-{size}.png"
                    await page.locator(f'.channel-message[data-message-id="{reply}"]').screenshot(path=file)
                    print(file)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    asyncio.run(shoot(Path(sys.argv[1]), sys.argv[2:]))
