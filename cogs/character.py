"""/character."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.actions.character_add import CharacterAddAction
from bot.engine.actions.character_copy import CharacterCopyAction
from bot.engine.actions.character_edit import CharacterEditAction, CharacterUseAction
from bot.engine.actions.character_equip import CharacterEquipAction
from bot.engine.actions.character_paste import CharacterPasteAction
from bot.engine.actions.character_remove import CharacterRemoveAction
from bot.engine.context import Request
from bot.engine.results import Result
from bot.engine.sheet_options.edits import PsiReach, SheetEdits
from bot.engine.sheet_options.equipment import Equipment, Kit
from bot.gateway import imports, pages
from bot.gateway.descriptions import command_group, labelled
from bot.rules.model.body.place_names import body_name
from bot.rules.model.body.plans import PLAN_NAMES
from bot.rules.model.sheet import MAX_SM
from bot.rules.model.world import MAX_CHARACTERS
from cogs import autocomplete
from cogs.options import (
    BaseCog,
    DamageOption,
    DrOption,
    LevelOption,
    ListOption,
    LongListOption,
    NameOption,
    NamesOption,
    PoolOption,
    ScoreOption,
    SpeedOption,
)

Headcount = Range[int, 1, MAX_CHARACTERS]
_PLANS = {name: body_name(name) for name in PLAN_NAMES}


class CharacterCog(BaseCog):
    character = command_group("character")

    async def cog_load(self) -> None:
        """discord.py takes no context menu from a cog's class."""
        self.dispatcher.client.tree.add_command(app_commands.ContextMenu(name="Import", callback=self.import_message))

    @character.command(extras=labelled(body=_PLANS))
    async def add(
        self,
        interaction: discord.Interaction,
        name: NameOption,
        hp: PoolOption | None = None,
        ht: ScoreOption | None = None,
        st: ScoreOption | None = None,
        iq: ScoreOption | None = None,
        fp: ScoreOption | None = None,
        dr: DrOption | None = None,
        armour: ListOption | None = None,
        first_aid: LevelOption | None = None,
        physician: LevelOption | None = None,
        surgery: LevelOption | None = None,
        traits: ListOption | None = None,
        spells: ListOption | None = None,
        player: discord.User | None = None,
        count: Headcount = 1,
        first: Range[int, 1, 999] | None = None,
        dx: ScoreOption | None = None,
        speed: SpeedOption | None = None,
        weapons: LongListOption | None = None,
        skills: LongListOption | None = None,
        kit: Kit | None = None,
        hidden: bool = False,
        body: str | None = None,
    ) -> None:
        edits = SheetEdits(
            st=st, dx=dx, iq=iq, ht=ht, hp=hp, fp=fp, dr=dr, armour=armour, traits=traits, spells=spells, body=body,
            skills={"First Aid": first_aid, "Physician": physician, "Surgery": surgery},
        )  # fmt: skip
        action = CharacterAddAction(
            name=name,
            edits=edits,
            equipment=Equipment(speed=speed, weapons=weapons, skills=skills, kit=kit),
            hidden=hidden,
            player=player.id if player else None,
            count=count,
            first=first,
        )
        await self.dispatcher.serve(interaction, action)

    @character.command(name="import")
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        player: discord.User | None = None,
        name: NameOption | None = None,
        count: Headcount = 1,
        hidden: bool | None = None,
    ) -> None:
        async def work(request: Request) -> Result:
            found = await imports.read_upload(request.server, file)
            action = CharacterPasteAction(
                found=found, name=name, player=player.id if player else None, counts=[count], hidden=hidden
            )
            return await self.dispatcher.engine.perform(request, action)

        await self.dispatcher.serve(interaction, work)

    @character.command()
    async def paste(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.serve(interaction, imports.PASTE)

    async def import_message(self, interaction: discord.Interaction, message: discord.Message) -> None:
        work = partial(imports.import_message, message, self.dispatcher.engine)
        await self.dispatcher.serve(interaction, work, likely_private=True)

    @character.command(extras=labelled(body=_PLANS))
    @app_commands.autocomplete(name=autocomplete.group)
    async def edit(
        self,
        interaction: discord.Interaction,
        name: NamesOption | None = None,
        rename: NameOption | None = None,
        hp: PoolOption | None = None,
        ht: ScoreOption | None = None,
        st: ScoreOption | None = None,
        iq: ScoreOption | None = None,
        fp: ScoreOption | None = None,
        dr: DrOption | None = None,
        armour: ListOption | None = None,
        first_aid: LevelOption | None = None,
        physician: LevelOption | None = None,
        surgery: LevelOption | None = None,
        traits: ListOption | None = None,
        spells: ListOption | None = None,
        thrust: DamageOption | None = None,
        swing: DamageOption | None = None,
        psi: PsiReach | None = None,
        psi_skill: LevelOption | None = None,
        psi_power: LevelOption | None = None,
        empathic: bool | None = None,
        player: discord.User | None = None,
        npc: bool = False,
        dx: ScoreOption | None = None,
        body: str | None = None,
    ) -> None:
        edits = SheetEdits(
            st=st, dx=dx, iq=iq, ht=ht, hp=hp, fp=fp, dr=dr, armour=armour, traits=traits, spells=spells, body=body,
            skills={"First Aid": first_aid, "Physician": physician, "Surgery": surgery},
            thrust=thrust, swing=swing, psi=psi, psi_skill=psi_skill, psi_power=psi_power, empathic=empathic,
        )  # fmt: skip
        action = CharacterEditAction(
            name=name, edits=edits, rename=rename, player=player.id if player else None, npc=npc
        )
        await self.dispatcher.serve(interaction, action)

    @character.command()
    @app_commands.autocomplete(name=autocomplete.group)
    async def equip(
        self,
        interaction: discord.Interaction,
        name: NamesOption | None = None,
        weapons: LongListOption | None = None,
        skills: LongListOption | None = None,
        drop: ListOption | None = None,
        speed: SpeedOption | None = None,
        move: ScoreOption | None = None,
        dodge: ScoreOption | None = None,
        kit: Kit | None = None,
        mend: bool = False,
        hidden: bool | None = None,
        auto: bool | None = None,
        will: ScoreOption | None = None,
        per: ScoreOption | None = None,
        sm: Range[int, -MAX_SM, MAX_SM] | None = None,
        parry: ScoreOption | None = None,
        block: ScoreOption | None = None,
    ) -> None:
        equipment = Equipment(
            speed=speed, move=move, dodge=dodge, weapons=weapons, skills=skills, kit=kit, drop=drop,
            will=will, per=per, sm=sm, parry=parry, block=block,
        )  # fmt: skip
        await self.dispatcher.serve(
            interaction, CharacterEquipAction(name=name, equipment=equipment, hidden=hidden, auto=auto, mend=mend)
        )

    @character.command()
    @app_commands.rename(called="as")
    @app_commands.autocomplete(name=autocomplete.character)
    async def copy(
        self,
        interaction: discord.Interaction,
        name: NameOption,
        called: NameOption | None = None,
        count: Headcount = 1,
        hidden: bool | None = None,
    ) -> None:
        await self.dispatcher.serve(
            interaction, CharacterCopyAction(name=name, called=called, count=count, hidden=hidden)
        )

    @character.command()
    @app_commands.autocomplete(name=autocomplete.group)
    async def remove(
        self, interaction: discord.Interaction, name: NamesOption | None = None, dead: bool = False
    ) -> None:
        await self.dispatcher.serve(interaction, CharacterRemoveAction(name=name, dead=dead))

    @character.command()
    async def list(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.characters)

    @character.command()
    @app_commands.autocomplete(name=autocomplete.character)
    async def use(self, interaction: discord.Interaction, name: NameOption) -> None:
        await self.dispatcher.serve(interaction, CharacterUseAction(name=name))
