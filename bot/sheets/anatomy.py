"""What a file says of a body, and the body that the sheet gets."""

from dataclasses import dataclass, field

from bot.rules.model.body.bodies import Body
from bot.rules.model.body.parts import MAX_PLACE_NAME, MAX_PLACES
from bot.rules.model.body.place_names import body_name
from bot.rules.model.body.plans import HUMANOID, plan
from bot.sheets import stock_bodies
from bot.sheets.armour import FileArmour
from bot.sheets.locations import MAX_LOCATIONS, FileLocation, every, too_many_places
from bot.sheets.own_body import TRUNK_NAMES, OwnBody
from bot.sheets.values import shortened
from bot.text import Phrase, quoted

UNNAMED = "custom"


@dataclass(slots=True)
class Anatomy:
    """`tabled` says that the format stores the rolls too, so that a location with none is never rolled."""

    name: str = ""
    locations: list[FileLocation] = field(default_factory=list)
    tabled: bool = False
    roll: str = "3d"

    def body(self, armour: FileArmour, notes: list[Phrase]) -> Body:
        """The locations' DR goes to `armour`, under the names of the body's places."""
        listed = every(self.locations)
        if len(listed) > MAX_LOCATIONS or any(len(location.reading().numbers) > MAX_PLACES for location in listed):
            raise too_many_places()
        places = {}
        body = self._stock(notes)
        if body is None:
            own = self._own()
            body = own.build(one_die=self.roll != "3d")
            places = own.places
            notes += self._remarks(body, own.base)
        elif body.name != HUMANOID:
            notes.append(Phrase("sheet-body-plan", plan=body_name(body.name)))
        # A place's own line counts before one that it shares: Left Arm before Arms.
        for location in sorted(listed, key=lambda location: location.reading().side is None):
            if location.protection:
                armour.cover_places(places.get(location) or stock_bodies.places_of(location, body), location.protection)
        return body

    def _stock(self, notes: list[Phrase]) -> Body | None:
        named = stock_bodies.plan_called(self.name)
        if not any(location.reading().kind for location in self.locations):
            if self.name and not named:
                notes.append(Phrase("sheet-unknown-body", plan=quoted(shortened(self.name, MAX_PLACE_NAME))))
            return named or plan()
        if any(location.totals for location in self.locations):
            return stock_bodies.same_places_and_table(self.locations) if self.roll == "3d" else None
        if self.tabled and self.name and not named:
            return stock_bodies.same_places_and_table(self.locations)
        likeliest = self._likeliest()
        return likeliest if stock_bodies.holds(likeliest, self._beyond_the_trunk()) else None

    def _beyond_the_trunk(self) -> list[FileLocation]:
        """In a bare list of armour, a chest or an abdomen is only another word for the torso."""
        return [location for location in self.locations if location.reading().kind not in (*TRUNK_NAMES, "abdomen")]

    def _likeliest(self) -> Body:
        """The plan for a list of places that has no rolls. A torso alone is more likely a short list than a pudding."""
        alike = [body for body in stock_bodies.same_places(self.locations) if body.rows]
        return stock_bodies.plan_called(self.name) or next(iter(alike), None) or stock_bodies.closest(self.locations)

    def _own(self) -> OwnBody:
        name = shortened(self.name.lower(), MAX_PLACE_NAME) or UNNAMED
        if self.tabled:
            return OwnBody(name, self.locations)
        base = self._likeliest()
        extra = [location for location in self._beyond_the_trunk() if not stock_bodies.places_of(location, base)]
        return OwnBody(name, extra, base)

    def _remarks(self, body: Body, base: Body | None) -> list[Phrase]:
        remarks = [Phrase("sheet-own-body", body=quoted(body.name), count=len(body.places))]
        if base:
            remarks.append(Phrase("sheet-borrowed-table", plan=body_name(base.name)))
        if self.roll != "3d":
            remarks.append(Phrase("sheet-other-table-dice", roll=quoted(shortened(self.roll, MAX_PLACE_NAME))))
        return remarks
