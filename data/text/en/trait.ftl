# Traits as people type them.

trait-has-no-level = { $trait } does not come as { $typed }. Type one of: { $choices }.
trait-one-level = { $trait } takes one level, up to { $most }, such as { $keyword } 2.
trait-twice = { $trait } is there twice, at levels { $first } and { $second }. Keep one.
trait-both = A character cannot have both { $first } and { $second }. Keep one.
trait-no-effect = { $typed } is kept on the sheet, and has no effect here. { $hint }
trait-too-many = A sheet keeps up to { $most } vulnerabilities, and as many traits that have no effect here, each of up to { $letters } letters. Type fewer or shorter ones.
trait-vulnerability = Vulnerability ({ $source } x{ $times })
trait-vulnerability-unread = { $typed } needs one source or damage type and one multiplier from 2 to 4, such as Vulnerability (silver x2).
trait-dr-unread = { $typed } is not DR. Type a figure up to { $most }, such as 4, flexible 4*, split 4/2*, or layers 4/2* + 6 ablative.
trait-not-held = The sheet has no trait called { $typed } to drop. /status shows what it has.
