"""The figures of `data/damage.toml`."""

from bot.rules.model.tables import Row, read_table


class BlastRow(Row):
    yards_per_die: int
    divisor_per_yard: int


class FragmentsRow(Row):
    yards_per_die: int
    skill: int
    prone: int
    margin_per_hit: int
    farther: int
    range: dict[int, int]


class WearRow(Row):
    semi_ablative: int
    corrosion: int


class DamageTable(Row):
    hardened: tuple[int, ...]
    knockback_below_st: int
    blunt_trauma: dict[str, int]
    wear: WearRow
    blast: BlastRow
    fragments: FragmentsRow


DAMAGE = read_table("damage", DamageTable)
