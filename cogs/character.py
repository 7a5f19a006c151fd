"""/character."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.background import in_background
from bot.engine.actions.characters import AddCharacter, EditCharacter, RemoveCharacter, UseCharacter
from bot.engine.actions.importing import ImportCharacter
from bot.engine.actions.sheet_edits import PsiReach, SheetEdits
from bot.engine.context import Request
from bot.engine.results import Result
from bot.gateway import pages
from bot.rules.model.world import MAX_CHARACTERS
from bot.sheets import read_sheet
from cogs import complete
from cogs.options import Armour, CommaList, Level, Name, Names, Pool, Score, Short, Topic, download

_PLAYER = "Who plays them. What a GM adds with no player is an NPC"
_SHEET = {
    "hp": "Hit points (default: ST in 4e, HT in 3e)",
    "ht": "Health",
    "st": "Strength",
    "iq": "Intelligence",
    "fp": "Fatigue points (default: HT)",
    "dr": "Armour all over",
    "armour": "Armour by place: torso 4, arms 2, left hand 1, torso 2 vs cr",
    "first_aid": "First Aid level (0: by default)",
    "physician": "Physician level (0: by default)",
    "surgery": "Surgery level (0: by default)",
    "traits": "A comma list: Fit, Rapid Healing, Hard to Kill 2; or none",
    "spells": "Spell levels: minor 14, major 12; or none",
    "player": _PLAYER,
}


class CharacterCog(Topic):
    character = app_commands.Group(name="character", description="Add, import, change and remove characters")

    @character.command(description="Add a character, or a mob. Attributes default to 10")
    @app_commands.describe(
        name="Their name",
        count="Add this many, numbered: Bandit 1, Bandit 2 and so on",
        first="The number to start from, for reinforcements",
        **_SHEET,
    )
    async def add(
        self,
        interaction: discord.Interaction,
        name: Name,
        hp: Pool | None = None,
        ht: Score | None = None,
        st: Score | None = None,
        iq: Score | None = None,
        fp: Score | None = None,
        dr: Armour | None = None,
        armour: CommaList | None = None,
        first_aid: Level | None = None,
        physician: Level | None = None,
        surgery: Level | None = None,
        traits: CommaList | None = None,
        spells: CommaList | None = None,
        player: discord.User | None = None,
        count: Range[int, 1, MAX_CHARACTERS] = 1,
        first: Range[int, 1, 999] | None = None,
    ) -> None:
        edits = SheetEdits(
            st=st, iq=iq, ht=ht, hp=hp, fp=fp, dr=dr, armour=armour, traits=traits, spells=spells,
            skills={"First Aid": first_aid, "Physician": physician, "Surgery": surgery},
        )  # fmt: skip
        await self.dispatcher.act(
            interaction,
            AddCharacter(name=name, edits=edits, player=player.id if player else None, count=count, first=first),
        )

    @character.command(
        name="import", description="Add or update a character from a GCS, GCA5, Fantasy Grounds or Foundry file"
    )
    @app_commands.describe(
        file="The character's file", player=_PLAYER, name="Whom to update, or a new name to use instead of the file's"
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        player: discord.User | None = None,
        name: Name | None = None,
    ) -> None:
        async def work(request: Request) -> Result:
            content = await download(file)
            found = await in_background(request.server, lambda: read_sheet(content))
            action = ImportCharacter(found=found, name=name, player=player.id if player else None)
            return await self.dispatcher.engine.perform(request, action)

        await self.dispatcher.serve(interaction, work)

    @character.command(description="Change a character's sheet. The change is posted for all to see")
    @app_commands.describe(
        name="Whom to change (default: your own character); a list or a mob changes several",
        rename="A new name",
        thrust="Basic thrust, such as 1d-1 (default: by ST)",
        swing="Basic swing, such as 1d+2 (default: by ST)",
        psi="Psionic healing: the wounds that they can heal",
        psi_skill="3e psionic healing: the skill level",
        psi_power="3e psionic healing: the Power",
        empathic="Their psionic healing takes the wound on",
        npc="GM: take them from their player, as an NPC",
        **_SHEET,
    )
    @app_commands.autocomplete(name=complete.group)
    async def edit(
        self,
        interaction: discord.Interaction,
        name: Names | None = None,
        rename: Name | None = None,
        hp: Pool | None = None,
        ht: Score | None = None,
        st: Score | None = None,
        iq: Score | None = None,
        fp: Score | None = None,
        dr: Armour | None = None,
        armour: CommaList | None = None,
        first_aid: Level | None = None,
        physician: Level | None = None,
        surgery: Level | None = None,
        traits: CommaList | None = None,
        spells: CommaList | None = None,
        thrust: Short | None = None,
        swing: Short | None = None,
        psi: PsiReach | None = None,
        psi_skill: Level | None = None,
        psi_power: Level | None = None,
        empathic: bool | None = None,
        player: discord.User | None = None,
        npc: bool = False,
    ) -> None:
        edits = SheetEdits(
            st=st, iq=iq, ht=ht, hp=hp, fp=fp, dr=dr, armour=armour, traits=traits, spells=spells,
            skills={"First Aid": first_aid, "Physician": physician, "Surgery": surgery},
            thrust=thrust, swing=swing, psi=psi, psi_skill=psi_skill, psi_power=psi_power, empathic=empathic,
        )  # fmt: skip
        action = EditCharacter(name=name, edits=edits, rename=rename, player=player.id if player else None, npc=npc)
        await self.dispatcher.act(interaction, action)

    @character.command(description="Remove a character, a mob, or the dead")
    @app_commands.describe(
        name="A name, a list or a mob (Bandit*)", dead="Only the dead among them; with no name, all dead NPCs"
    )
    @app_commands.autocomplete(name=complete.group)
    async def remove(self, interaction: discord.Interaction, name: Names | None = None, dead: bool = False) -> None:
        await self.dispatcher.act(interaction, RemoveCharacter(name=name, dead=dead))

    @character.command(description="Who is in the campaign, and who plays them")
    async def list(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.characters)

    @character.command(description="Choose which of your characters is your default")
    @app_commands.describe(name="One of your characters")
    @app_commands.autocomplete(name=complete.character)
    async def use(self, interaction: discord.Interaction, name: Name) -> None:
        await self.dispatcher.act(interaction, UseCharacter(name=name))
