"""/care: a doctor's care, and its end."""

from functools import partial

from bot.engine import access
from bot.engine.actions.cast import best_caster
from bot.engine.actions.firstaid import TreatmentAction
from bot.engine.confirmations import better_medic, treatment_consent
from bot.engine.context import Context
from bot.engine.party import party_or_several
from bot.engine.questions import Question, in_turn
from bot.rules import Character, Refusal
from bot.rules.model.secrets import PLAYERS
from bot.rules.model.tables import FORD, Spell
from bot.rules.odds import treatment
from bot.rules.treatment import care
from bot.rules.treatment.care import Attendance
from bot.rules.treatment.healers import Healer, learned
from bot.rules.treatment.other_spells import energy_for
from bot.text import Phrase, listed


def may_end_care(ctx: Context, patient: Character) -> bool:
    if ctx.gm or patient.care is None:
        return True
    return ctx.caller.user == patient.player or is_their_doctor(ctx, patient)


def is_their_doctor(ctx: Context, patient: Character) -> bool:
    doctor = ctx.roster.get(patient.care.doctor) if patient.care and patient.care.doctor else None
    return doctor is not None and doctor.player == ctx.caller.user


def _may_be_worse_off(ctx: Context, patient: Character, was: Attendance) -> bool:
    """To a player any NPC may be the better doctor, or being asked would tell which is."""
    now = care.attendance(ctx.play, patient)
    return now is None or not ctx.viewer.knows(was.doctor.character) or now.skill < was.skill


def _with_level(ctx: Context, attending: Attendance) -> Phrase:
    return care.with_level(attending.doctor, attending.doctor.level(ctx.play, "Physician"))


class CareAction(TreatmentAction):
    id = "care"
    verb = "care"

    stop: bool = False
    spell: Spell | None = None
    energy: int | None = None

    def run(self, ctx: Context) -> None:
        if self.stop and (self.medic, self.skill, self.spell, self.energy) != (None, None, None, None):
            raise Refusal("action-doctor-and-stop")
        if self.energy is not None and self.spell is None:
            raise Refusal("treatment-energy-without-spell")
        patients = self._patients(ctx)
        if self.stop:
            for patient in patients:
                care.discharge(ctx.play, patient)
            return
        doctor = self._doctor(ctx)
        daily = None
        if self.spell is None:
            doctor.level(ctx.play, "Physician")
        else:
            row = FORD.spells[self.spell]
            daily = care.DailySpell(self.spell, energy_for(row, self.energy or row.most_energy))
        attended = [(each, was) for each in patients if (was := care.attendance(ctx.play, each))]
        care.take_on_all(ctx.play, patients, doctor, daily)
        warning = None
        if worse_off := [(each, was) for each, was in attended if _may_be_worse_off(ctx, each, was)]:
            self._ask_to_replace(ctx, worse_off, doctor)
        elif daily is None:
            warning = better_medic.on_skill(ctx, doctor, "Physician", partial(treatment.of_care, ctx.play))
        treatment_consent.to_care(ctx, patients, doctor, warning)

    def _doctor(self, ctx: Context) -> Healer:
        if self.referred and self.medic:
            doctor = treatment_consent.invited(ctx, self.medic, self.skill, self.modifier, self.dice)
        else:
            doctor = access.healer(ctx, self.medic, self.skill, self.modifier, lambda: self._best(ctx))
        if doctor.character:
            ctx.journal.named.append(doctor.character.id)
        return doctor

    def _ask_to_replace(self, ctx: Context, worse_off: list[tuple[Character, Attendance]], doctor: Healer) -> None:
        """A GM who has typed a skill, or named a trained doctor, has made the choice already."""
        trained = self.medic and doctor.character and learned(ctx.play, doctor.character.sheet, "Physician")
        if ctx.gm and self.spell is None and (self.skill is not None or trained):
            return
        patient, was = worse_off[0]
        sentences = [Phrase("question-doctor-text", doctor=_with_level(ctx, was), patient=patient.name)]
        if now := care.attendance(ctx.play, patient):
            sentences.append(Phrase("question-doctor-new", doctor=_with_level(ctx, now)))
        else:
            sentences.append(Phrase("question-doctor-none"))
        for each in filter(None, (was, now)):
            if ctx.viewer.knows(each.doctor.character):
                sentences.append(better_medic.told(each.doctor, treatment.of_care(ctx.play, each.doctor)))
        title = Phrase("question-doctor-title", names=listed(each.name for each, _ in worse_off))
        involved = [doctor.character, *(one for each, was in worse_off for one in (each, was.doctor.character))]
        private = ctx.gm and not all(map(PLAYERS.knows, involved))
        ctx.questions.ask(Question(title, in_turn(*sentences), ctx.caller.user, "medic", "doctor", private=private))

    def _best(self, ctx: Context) -> Character | None:
        return best_caster(ctx, self.spell) if self.spell else ctx.copy.best_at("Physician")

    def _patients(self, ctx: Context) -> list[Character]:
        named = party_or_several(ctx, self.patient or None)
        if len(named) > 1:
            named = self._in_need(ctx, named)
        patients = [each for each in named if may_end_care(ctx, each)]
        if not patients:
            raise Refusal("action-has-doctor", name=named[0].name)
        for each in named:
            if not may_end_care(ctx, each):
                ctx.play.notice("remark", words=Phrase("action-has-doctor", name=each.name))
        return patients

    def _in_need(self, ctx: Context, named: list[Character]) -> list[Character]:
        if self.stop:
            if in_care := [each for each in named if each.care]:
                return in_care
            raise Refusal("treatment-none-in-care")
        wounded = [each for each in named if each.wounds and not each.dead]
        if not wounded:
            raise Refusal("treatment-none-wounded")
        if others := [each.name for each in named if each not in wounded and PLAYERS.sees(each)]:
            ctx.play.notice("remark", words=Phrase("treatment-passed-over", names=listed(others)))
        return wounded
