"""A character's wounds, as a plate from a surgeon's manual."""

from bot.pictures import callouts, panels, patient, places, symbols
from bot.pictures.figure import Figure
from bot.pictures.pins import Pin, pin_wounds
from bot.pictures.plate import WIDTH, Plate

_HEADROOM, _FIGURE, _FOOT = 36, 876, 26


def draw_body(figure: Figure) -> bytes:
    """A PNG, whose height grows with the states, the bars and the key."""
    pins = pin_wounds(figure.marks)
    drawn = [pin for group in pins.values() for pin in reversed(group) if pin.drawn]
    states, key = panels.state_rows(figure), panels.key_of(figure, [pin.mark for pin in drawn])
    key_rows = panels.key_rows(key)
    figure_top = panels.heading_height(states)
    key_top = figure_top + _FIGURE
    bars_top = key_top + panels.key_height(key_rows)

    plate = Plate(bars_top + panels.bars_height(figure.bars) + _FOOT)
    panels.draw_heading(plate, figure, states)
    _draw_scene(plate, figure, pins, drawn, figure_top + _HEADROOM)
    if key:
        panels.draw_key(plate, key, key_rows, key_top)
    if figure.bars:
        panels.draw_bars(plate, figure.bars, bars_top)
    return plate.png()


def _draw_scene(plate: Plate, figure: Figure, pins: dict[str, list[Pin]], drawn: list[Pin], crown: int) -> None:
    origin = WIDTH / 2, crown
    patient.draw_patient(plate, figure, origin)
    # Wounds that spread the same way share one arrow.
    for pin in {(pin.mark.place, pin.mark.spread_to): pin for pin in drawn}.values():
        patient.draw_spread(plate, pin.mark, pin.at, origin)
    for note, top in callouts.lay_out(figure, pins):
        callouts.draw_leader(plate, note, top, origin)
        callouts.draw_note(plate, note, top, origin)
    for pin in drawn:
        at = origin[0] + pin.at[0], origin[1] + pin.at[1]
        symbols.wound(plate, at, pin.mark, places.scale_at(pin.mark.place), pin.side)
