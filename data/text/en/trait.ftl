# Traits as people type them.

trait-see-help = /help topic:characters lists them.
trait-unknown = { $typed } is not a trait that Sawbones plays. { $hint }
trait-has-no-level = { $trait } does not come as { $typed }. Type one of: { $choices }.
trait-one-level = { $trait } takes one level, up to { $most }, such as { $keyword } 2.
trait-twice = { $trait } is there twice, at levels { $first } and { $second }. Keep one.
trait-both = A character cannot have both { $first } and { $second }. Keep one.
