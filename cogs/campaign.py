"""/campaign."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.background import in_background
from bot.engine.actions import campaign_channel
from bot.engine.actions.campaign import (
    CampaignDeleteAction,
    CampaignNewAction,
    CampaignSetupAction,
    CampaignTableAction,
)
from bot.engine.actions.campaign_restore import CampaignRestoreAction
from bot.engine.context import Context, Request
from bot.engine.results import Result
from bot.gateway import pages
from bot.gateway.descriptions import command_group, labelled
from bot.gateway.gm_channel import must_be_open
from bot.gateway.imports import download
from bot.rules import Refusal
from bot.rules.model.tables import TREATMENT, Column
from bot.rules.model.world import MAX_PSI_COST, MAX_RECOVERY_EVERY, MAX_TL
from bot.rules.settings import Preset
from bot.rules.systems.registry import DamageName, EditionName, HealingName
from bot.state.export import MAX_UNPACKED, read_export, rehome
from bot.text import LANGUAGES, verbatim
from cogs import autocomplete
from cogs.options import BaseCog, NameOption

_LANGUAGES = {code: verbatim(each.format("language-name", {})) for code, each in LANGUAGES.items()}


class CampaignCog(BaseCog):
    group = command_group("campaign")

    @group.command(extras=labelled(language=_LANGUAGES))
    async def setup(
        self,
        interaction: discord.Interaction,
        preset: Preset | None = None,
        damage: DamageName | None = None,
        healing: HealingName | None = None,
        edition: EditionName | None = None,
        tl: Range[int, 0, MAX_TL] | None = None,
        bleeding: bool | None = None,
        first_aid: Literal["detailed", "simple"] | None = None,
        infection: Literal["written", "open", "off"] | None = None,
        announce: Literal["gm", "auto"] | None = None,
        recovery_every: Range[int, 1, MAX_RECOVERY_EVERY] | None = None,
        antibiotics: bool | None = None,
        partial_spells: bool | None = None,
        psi_cost: Range[int, 1, MAX_PSI_COST] | None = None,
        sever_at: Literal["double", "bar"] | None = None,
        pace: Literal["gm", "players"] | None = None,
        own_dice: bool | None = None,
        player_hits: Literal["fight", "ask"] | None = None,
        turn_button: Literal["attack", "hit"] | None = None,
        npc_numbers: Literal["press", "private", "channel"] | None = None,
        language: str | None = None,
        gm_role: discord.Role | None = None,
        gm_channel: discord.TextChannel | None = None,
        clear: Literal["gm_role", "gm_channel"] | None = None,
    ) -> None:
        given = {
            "damage": damage, "healing": healing, "edition": edition, "tl": tl, "bleeding": bleeding,
            "first_aid": first_aid, "infection": infection, "announce": announce, "recovery_every": recovery_every,
            "partial_spells": partial_spells, "psi_cost": psi_cost, "sever_at": sever_at, "pace": pace,
            "player_hits": player_hits, "antibiotics": antibiotics, "language": language, "npc_numbers": npc_numbers,
            "own_dice": own_dice, "gm_role": gm_role and gm_role.id, "gm_channel": gm_channel and gm_channel.id,
            "turn_button": turn_button,
        }  # fmt: skip
        changes: dict[str, object] = {key: value for key, value in given.items() if value is not None}

        async def work(request: Request) -> Result:
            if gm_channel:
                must_be_open(await self.dispatcher.engine.look(request), gm_channel)
            return await self.dispatcher.engine.perform(
                request, CampaignSetupAction(changes=changes, clear=clear, preset=preset)
            )

        await self.dispatcher.serve(interaction, work)

    @group.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.show(interaction, pages.settings)

    @group.command()
    async def new(self, interaction: discord.Interaction, name: NameOption) -> None:
        await self.dispatcher.serve(interaction, CampaignNewAction(name=name))

    @group.command()
    async def tracker(self, interaction: discord.Interaction, stop: bool = False) -> None:
        here = None if stop else interaction.channel_id
        await self.dispatcher.serve(
            interaction, lambda request: self.dispatcher.trackers.move(request, here), likely_private=True
        )

    @group.command()
    @app_commands.choices(wound=[Choice(name=row, value=row) for row in TREATMENT])
    async def table(
        self,
        interaction: discord.Interaction,
        wound: str | None = None,
        result: Column | None = None,
        modifier: Range[int, -10, 10] | None = None,
        lasting: bool | None = None,
        bleeds: Literal["no", "bleeder", "gusher"] | None = None,
        reset: bool = False,
    ) -> None:
        if modifier is None and lasting is None and bleeds is None and not reset:
            await self.dispatcher.show(interaction, pages.treatment_table)
        else:
            action = CampaignTableAction(
                row=wound, column=result, modifier=modifier, lasting=lasting, bleeds=bleeds, reset=reset
            )
            await self.dispatcher.serve(interaction, action)

    @group.command()
    async def restore(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async def work(request: Request) -> Result:
            campaigns = (await self.dispatcher.engine.cache.current(request.server)).campaigns
            ctx = Context(campaigns, request, self.dispatcher.engine.store, repairing=True)
            # Asked before the action asks it, so that only a GM can set the bot to reading a large file.
            campaign_channel.gm_role_to_keep(ctx, await campaign_channel.earlier_campaign(ctx), "gm-campaign-restore")
            content = await download(file, MAX_UNPACKED)
            guild = interaction.guild
            if guild is None or guild.unavailable:
                raise Refusal("sheet-roles-unknown")
            ours = {each.id for each in (*guild.roles, *guild.channels)} - {guild.id}  # less @everyone
            known = ours | campaign_channel.people(ctx)
            saved = await in_background(request.server, lambda: read_export(content, known), "heavy")
            return await self.dispatcher.engine.perform(request, CampaignRestoreAction(saved=rehome(saved, ours)))

        await self.dispatcher.serve(interaction, work)

    @group.command()
    @app_commands.autocomplete(name=autocomplete.campaign)
    async def delete(self, interaction: discord.Interaction, name: NameOption | None = None) -> None:
        await self.dispatcher.serve(interaction, CampaignDeleteAction(), name)
