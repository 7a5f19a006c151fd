"""The words for each notice, and which of them players may read of an NPC."""

from bot.cards.text import counted, duration, escape, signed
from bot.rules.model.events import Notice, What

_WORDS: dict[What, str] = {
    "no injury": "No injury.",
    "struck by": "Struck by {text}.",
    "shock": "Shock: −{amount} next turn.",
    "stunned": "💫 **Stunned.**",
    "prone": "**Knocked prone.**",
    "unconscious": "💤 **Unconscious.**",
    "woke": "**Wakes up.**",
    "mortal": "⚠️ **Mortally wounded:** a roll to live every half hour, until a surgeon stabilizes them.",
    "fading": "⚠️ **Sinking:** a roll to live every 12 hours, until stabilized by a surgeon or healed above −HP.",
    "stable": "**Out of mortal danger.**",
    "dead": "💀 **Dead,** of {text}.",
    "revived": "**Alive again.**",
    "cleared": "No longer {text}.",
    "crippled": "🦴 **The {place} is crippled.**",
    "severed": "🪓 **The {place} is severed.**",
    "amputated": "🪚 **The {place} is off.**",
    "given back": "The {place} is whole again.",
    "crippled until healed": "The {place} will work again once they are fully healed.",
    "crippled for months": "The {place} stays crippled for {months}.",
    "crippled for good": "**The {place} will never work again.**",
    "usable": "The {place} works again.",
    "rank": "**{text} rank:** {signed} on all tasks, half that on mental ones.",
    "exposure ended": "The {text} is over; wound #{wound} takes no more.",
    "bleeding": "🩸 Wound #{wound} is bleeding.",
    "bleeder": "🩸 **Wound #{wound} is a bleeder.** No bandage will hold it: first aid, or three HT rolls running.",
    "gusher": "🩸 **Wound #{wound} is a gusher.** No bandage will hold it: first aid, or four HT rolls running.",
    "stump": "🩸 **The stump bleeds** every second until it is bandaged.",
    "stopped": "{subject} stops bleeding.",
    "bandaged": "🩹 Bandaged: {text}.",
    "losing fluid": "💧 **Wound #{wound} loses fluid** every hour, until first aid treats it for shock.",
    "shock treated": "Wound #{wound} loses no more fluid.",
    "took": "⏱️ It takes {minutes}.",
    "treated": "Wound #{wound} heals at **{signed}** ({text}).",
    "needs surgery": "Wound #{wound} still needs a surgeon.",
    "beyond the age": "TL{amount} medicine cannot restore a wound this bad.",
    "lasting for a time": "**A lasting effect** in the {place}, until some months after it heals. The GM words it.",
    "lasting for good": "**A permanent effect** in the {place}. The GM words it.",
    "lasting worded": "Lasting effect, {place}: **{text}**",
    "lasting over": "The lasting effect in the {place} is over.",
    "awaits": "⏳ **Wound #{wound} awaits the GM.**",
    "infected": "🦠 **Wound #{wound} is infected.**",
    "announced": "🦠 **Wound #{wound} is infected.**\n> {text}",
    "overruled": "The GM has looked at wound #{wound}, and it may go on healing.",
    "spread": "🦠 Wound #{wound} spreads to the {place}.",
    "gangrene": "☠️ **Gangrene** in wound #{wound}.",
    "cured": "✨ **Wound #{wound} has beaten its infection.**",
    "cauterized": "🔥 Wound #{wound} is seared shut.",
    "paused": "Its days wait for the GM, because of gangrene.",
    "unfinished": "That is as many rolls as one command makes. The rest are still owed.",
    "care": "🩺 Under the care of {text}.",
    "no care": "No longer under a doctor's care.",
    "overworked": "⚠️ **Over capacity:** {text} can tend only {amount} wounds, and takes the worst first.",
    "fatigue": "{name} spends {amount} FP ({text}).",
    "prerequisite": "⚠️ {text}, which {name} does not have.",
    "time": "",
    "rest": "",
    "owed": "",
    "days rolled": "",
    "fight over": "",
    "struck out": "Wound #{wound} never happened.",
    "moved": "Wound #{wound} goes to {text}, as their #{amount}.",
    "relocated": "Wound #{wound} moves from the {text} to the {place}.",
    "withdrawn": "No longer owed: {rolls}.",
    "called for": "Now owed: {rolls}.",
    "may lift": "Still {condition}, which the right blow might not have left them. The GM may lift it.",
    "passed over": "Passed over, being dead already: {text}.",
    "added": "",
    "removed": "",
    "imported": "Updated from a {text} file. Wounds and player are kept.",
    "read": "Read from a {text} file.",
    "chosen": "{name} is now their player's default character.",
    "estimated": "Only estimated: {text}. Set anything else by hand with `/character edit`.",
    "remark": "{text}",
    "note": "📝 {text}",
    "ward opened": "",
    "ward closed": "",
    "campaign begun": "This channel and its threads now have their own campaign. `/campaign setup` picks its rules.",
    "campaign restored": "{characters} and all settings are as the file has them.",
    "campaign deleted": "`/campaign restore` can bring it back from its export.",
    "erased": "Your characters are gone, and your id is off every action.",
}
# What anyone at the table could see with their own eyes.
_OF_AN_NPC: dict[What, str] = {
    **{
        what: _WORDS[what]
        for what in (
            "no injury", "struck by", "stunned", "prone", "unconscious", "woke", "revived", "cleared", "crippled",
            "severed", "amputated", "given back", "announced", "cauterized", "note", "no care", "stable",
            "struck out", "moved", "relocated", "may lift",
        )
    },
    "dead": "💀 **Dead.**",
    "mortal": "⚠️ **Dying.**",
    "fading": "⚠️ **Dying.**",
    "bandaged": "🩹 Bandaged.",
    "care": "🩺 Under a doctor's care.",
    "overworked": "⚠️ **Over capacity:** the doctor takes the worst wounds first.",
}  # fmt: skip
_ANNOUNCEMENT = "The wound has turned hot, swollen and foul, and a fever is coming on."


def notice_line(notice: Notice, name: str, screened: bool) -> str:
    amount, text = notice.amount or 0, str(notice.words) if notice.words else notice.text
    if text is None:
        text = {"announced": _ANNOUNCEMENT, "lasting worded": "not yet worded"}.get(notice.what, "")
    line = (_OF_AN_NPC if screened else _WORDS).get(notice.what, "")
    if notice.what == "lasting worded" and line and notice.amount is not None:
        line += " (until {months} after it heals)"
    if notice.what == "rest" and text:
        line = "Surroundings: {text} on each roll."
    return line and line.format(
        name=name,
        wound=notice.wound,
        subject=f"Wound #{notice.wound}" if notice.wound else "The stump",
        place=escape(notice.place or ""),
        text=escape(text),
        amount=amount,
        signed=signed(amount),
        rolls=counted(amount, f"{text.replace('lasting', 'lasting effect')} roll") if "{rolls}" in line else "",
        condition=escape(text.replace("mortal", "mortally wounded")),
        months=counted(amount, "month"),
        characters=counted(amount, "character"),
        minutes=duration(amount * 60),
    )
