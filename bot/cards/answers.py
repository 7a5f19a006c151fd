"""The engine's results, as cards."""

from bot.cards import campaign, corrections, steps
from bot.cards.card import WARNING, Button, Card, paginate
from bot.cards.headline import about
from bot.cards.lines import Narrator
from bot.cards.report import report
from bot.cards.text import clip, escape, game_time
from bot.cards.wound_lines import infection_gauge, wound_title
from bot.engine.context import Context
from bot.engine.results import Asked, Done
from bot.rules import Character, Refusal
from bot.rules.model.events import Check, Notice, Standing
from bot.rules.model.refusal import NoDayOwed, NotUpToDate, listed
from bot.rules.timeline import clock, due
from bot.state.documents import Damaged
from bot.state.journal import Record

_GAUGES, _MENTIONS = 3, 50
_OF_DAYS = ("time", "rest", "heal", "announce", "overrule")  # cards whose roll buttons take in the days owed


def plain(text: str) -> Card:
    return Card(text=clip(escape(text), 4000), colour=WARNING, private=True)


def refused(refusal: Refusal, ctx: Context | None) -> Card:
    card = plain(str(refusal))
    if ctx is None or not isinstance(refusal, NotUpToDate):
        return card
    patient = ctx.roster[refusal.character]
    standing = due.standing(ctx.play, patient)
    if standing.days_owed and not patient.awaiting:
        card.buttons.append(Button("Roll the days owed", "heal", (patient.id,), "primary"))
    elif standing.due:
        card.buttons.append(Button("Roll what is due", "roll", (patient.id,), "primary"))
    if isinstance(refusal, NoDayOwed) and patient.wounds and (ctx.gm or ctx.campaign.settings.pace == "players"):
        card.buttons.append(Button("Rest a day", "rest", (), "primary"))
    card.belong_to(ctx)
    return card


def _call(card: Card, users: list[int], words: str) -> None:
    users = [user for user in dict.fromkeys(users) if user not in card.users][:_MENTIONS]
    if users:
        card.users += users
        card.call = "\n".join(filter(None, [card.call, f"{' '.join(f'<@{user}>' for user in users)} {words}"]))


def _call_the_gm(card: Card, ctx: Context, owner: int | None, words: str) -> None:
    """A role that is not mentionable notifies nobody, so the GM who last ran the game is named as well."""
    if role := ctx.campaign.settings.gm_role:
        card.roles, words = [role], f"<@&{role}> {words}"
    gm = ctx.copy.head.gm or owner
    if gm and gm not in card.users:
        _call(card, [gm], words)
    else:
        card.call = "\n".join(filter(None, [card.call, words]))


async def asked(result: Asked, owner: int | None) -> Card:
    ctx, question, key = result.ctx, result.question, result.ctx.request.key
    card = Card(escape(question.title), clip(escape(question.text), 3000), WARNING, private=question.private)
    card.buttons = [Button("Confirm", "confirm", (key,), "danger"), Button("Cancel", "cancel", (key,))]
    if question.alternative:
        card.buttons.insert(0, Button(question.alternative.label, "instead", (key,), "primary"))
    if question.about:
        card.text = f"This takes back {about(Narrator(question.about, gm=False))}. {card.text}"
    for each in question.to_treat[:10]:
        card.buttons += steps.urgent(ctx, ctx.roster[each])[:2]
    card.belong_to(ctx)
    if question.with_export:
        try:
            if ctx.copy.snapshot is not ctx.copy.stored:
                raise Damaged
            card.file = (await campaign.export(ctx)).file
            card.text += " Save the attached export first."
        except Damaged:
            card.text += " It is too damaged to export."
        except Refusal as refusal:
            card.text += f" {escape(str(refusal))}"
    if question.private:
        return card
    card.footer = f"For {question.role} or a GM to decide." if question.decider else "A GM decides."
    if question.decider and question.decider != ctx.caller.user:
        _call(card, [question.decider], "this is your decision.")
    elif not question.decider and not ctx.gm:
        _call_the_gm(card, ctx, owner, "this needs the GM.")
    return card


def _newly_owing(ctx: Context, standings: list[tuple[Character, Standing]]) -> list[int]:
    """Players are mentioned when they come to owe a roll, and not again while they still do."""
    owing = [(each, now) for each, now in standings if (now.due or now.days_owed) and not each.awaiting]
    owing = [(each, now) for each, now in owing if each.player not in (None, ctx.request.caller.user)]
    if not owing:
        return []
    earlier, players = Context(ctx.campaigns, ctx.request, ctx.store), []
    for character, now in owing:
        was = earlier.roster.get(character.id)
        then = due.standing(earlier.play, was) if was else now
        more = (now.due and not then.due) or now.days_owed > then.days_owed
        if character.player and (more or (was and was.awaiting)):
            players.append(character.player)
    return players


def _told(record: Record, *whats: str) -> list[Notice]:
    return [event for event in record.events if isinstance(event, Notice) and event.what in whats]


def done(result: Done, owner: int | None) -> Card:
    """The public card, with the next steps as things now stand."""
    ctx, record, key = result.ctx, result.record, result.ctx.request.key
    card = report(record, key, gm=False)
    card.private = record.verb == "privacy"
    resting = record.verb in _OF_DAYS
    standings = [(ctx.roster[each.who], each) for each in record.events if isinstance(each, Standing)]
    if record.verb in ("time", "rest"):
        card.footer = " · ".join(filter(None, [card.footer, f"{game_time(ctx.campaign.clock)} of the campaign"]))
        _warn(card, ctx)
    if record.verb == "setup":
        card.fields = campaign.settings_fields(ctx)
    if standings and record.verb not in ("time", "rest") and (len(standings) == 1 or record.verb in ("cast", "psi")):
        patient = next((event.who for event in record.events if isinstance(event, Check)), None)
        card.buttons[:0] = steps.for_one(ctx, *max(standings, key=lambda pair: pair[0].id == patient), resting)
    else:
        card.buttons[:0] = steps.for_several(ctx, standings, resting)
    if record.verb in ("heal", "roll", "announce", "surgery"):
        card.fields += _gauges(ctx, [character for character, _ in standings])
    card.buttons += corrections.offers(ctx, record)
    if any(clock.awaits_the_end_of_a_fight(character) for character, _ in standings):
        card.buttons.append(Button("GM: the fight is over", "peace"))
    if record.verb not in ("undo", "privacy") and not _told(record, "campaign deleted"):
        card.buttons.append(Button("Undo", "undo", (key,)))

    if record.verb not in ("undo", "character", "import"):
        _call(card, _newly_owing(ctx, standings), "you have rolls to make.")
    if _told(record, "awaits"):
        _call_the_gm(card, ctx, owner, "a wound awaits the GM.")
    elif not ctx.gm and _told(record, "lasting for a time", "lasting for good"):
        _call_the_gm(card, ctx, owner, "a lasting effect needs the GM's words.")
    card.belong_to(ctx)
    return card


def _warn(card: Card, ctx: Context) -> None:
    living = [each for each in ctx.copy.party() if not each.dead]
    dangers = {
        "🩸 Bleeding": [each for each in living if each.bleeding],
        "💧 Losing fluid": [each for each in living if not each.bleeding and "fluid" in due.dangers(ctx.play, each)],
    }
    for danger, victims in dangers.items():
        if victims:
            card.fields.append((danger, clip(listed(escape(each.name) for each in victims), 200)))


def _gauges(ctx: Context, characters: list[Character]) -> list[tuple[str, str]]:
    play = ctx.play
    infected = [
        (each, wound) for each in characters if not each.npc and not each.dead
        for wound in each.wounds if wound.infection == "infected"
    ]  # fmt: skip
    fields = []
    for character, wound in infected[:_GAUGES]:
        whose = f"{escape(clip(character.name, 30))}: " if len(characters) > 1 else ""
        gauge = infection_gauge(play.profile(character, wound).modifier, wound)
        fields.append((f"🦠 {whose}{wound_title(play, character, wound)}", gauge))
    if len(infected) > _GAUGES:
        fields.append((f"🦠 And {len(infected) - _GAUGES} more", "`/status` shows every one."))
    return fields


def whisper(result: Done) -> Card | None:
    """What only the GM is told: a new infection, and how an NPC's is going."""
    ctx, record = result.ctx, result.record
    news = _told(record, "awaits", "infected", "gangrene", "cured", "dead")
    news = [each for each in news if each.what == "awaits" or (record.cast[each.who].npc and each.day)]
    if not news:
        return None
    teller = Narrator(record, gm=True)
    card = Card("Behind the screen", colour=WARNING, private=True)
    card.buttons = [Button("Every roll", "numbers", (ctx.request.key,))]
    for character in [ctx.roster[key] for key in dict.fromkeys(each.who for each in news)][:10]:
        card.buttons += steps.gm_steps(character, named=True)
        if character.npc and due.days_owed(character):
            card.buttons.append(Button(f"Roll on: {clip(character.name, 60)}", "heal", (character.id,), "primary"))
    lines = [f"**{teller.name(each.who)},** day {each.day}: {teller.line(each)}" for each in news]
    pages = paginate(lines)
    card.text = pages[0] + ("\n…and more: `/infection list` has them all." if len(pages) > 1 else "")
    card.buttons = card.buttons[:25]
    card.belong_to(ctx)
    return card
