# Why an attached file is refused, and what had to be assumed in reading a character from it.

-send = Send a character saved by GCS (.gcs) or GCA5 (.gca5), or a Fantasy Grounds or Foundry XML export.
-send-gcs = Send the character's own .gcs file.
-send-original = Send the file just as its program saved it.

## What a refused file is

sheet-empty = That file is empty. { -send }
sheet-gca4 = That is a GCA4 save (.gca4), which cannot be read. Export it from GCA as Fantasy Grounds or Foundry XML, or save it in GCA5, and send that file.
sheet-unknown = That is not a character file: it is neither JSON nor XML, and has no stat block with ST, DX, IQ and HT. { -send }
sheet-foundry-actor = That is a Foundry actor export. Send the GCS or GCA file that the actor was imported from.
sheet-other-json = That file is JSON, but not a GCS character. { -send }
sheet-web-page = That is a web page, not a character file. { -send }
sheet-output-template = That is a GCS output template, with placeholders where a character would be. { -send-gcs }
sheet-roll20 = That looks like a Roll20 export, which cannot be read. { -send }
sheet-other-xml = That file is XML, but holds no character. { -send }
sheet-pdf = That is a PDF, not a character file. { -send }
sheet-archive = That is a zip archive or an office document, not a character file. { -send }
sheet-picture = That is a picture, not a character file. { -send }
sheet-template = That is a GCS template, not a character. Apply it to a character in GCS. { -send-gcs }
sheet-library = That is a GCS library list of skills, traits, spells or gear, not a character. { -send-gcs }

## Limits, and JSON

sheet-too-large = That file is over the limit of { $megabytes } MB. Send a smaller one.
sheet-too-many-entries = That file holds more than { $most } entries, which is past the limit. { -send-original }
sheet-too-many-rows = That file has a list of more than { $most } rows, which is past the limit. Send a shorter one.
sheet-not-utf8 = That file is not UTF-8 text, as JSON must be. { -send-original }
sheet-damaged-json = That file is damaged JSON: it cannot be read at line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }. Send a fresh copy or a backup.
sheet-not-finite = That file holds a number that is infinite, too large or not a number. { -send-original }
sheet-merge-conflict = That file is damaged JSON: it holds merge-conflict markers at line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }. Send a fresh copy or a backup.
sheet-too-deep = That file is nested more than { $most } levels deep, which is past the limit. { -send-original }

## XML

sheet-xml-entities = That XML declares a DTD or entities, which no character file does. { -send-original }
sheet-damaged-xml = That file is damaged XML: it cannot be read past line { NUMBER($line, useGrouping: 0) }. Save or export the character again.
sheet-unfinished-xml = That file is damaged XML: it is cut short, or a tag in it is never closed. Export the character again, without any < in its notes.
sheet-xml-encoding = That XML declares a text encoding that cannot be read. Save it as UTF-8.

## Importing again

sheet-damaged-origin = The record of this character's last import is damaged. Import under a new name.

## GCA5

sheet-gca5-empty = That GCA5 file holds no character. Send a character saved from GCA5.
sheet-dr-attribute = The DR attribute was added to the armour at every place.
sheet-several-characters = The file holds { $count } characters, and only the first was read.

## GCS

sheet-no-dr = The file stores no DR. Set any armour by hand.
sheet-early-gcs = Early GCS 2 files can lose natural DR. Check the DR, and set it by hand if it is too low.
sheet-newer-gcs = The file is newer than GCS { $version }, and was read as that. Check the figures.

## Fantasy Grounds

sheet-one-dr = The file gives one DR, which was used for the whole body.

## Traits

sheet-rival-traits = Both { $dropped } and { $kept } are given; only { $kept } counts.
sheet-limited-dr = Some Damage Resistance is limited to one kind of attack, but may be counted here against all.
sheet-unread-vulnerability = A Vulnerability has no clear source or multiplier, and was left out. Set it by hand.
sheet-regeneration-rate = Regeneration has no rate, and was taken as Regular.
# These four are told only by history from release 1.0.0.
sheet-split-dr-lower = Split DR was read as the lower figure against crushing and the higher against the rest.
sheet-other-body-plan = The body plan is { $plan }. Wounds use humanoid places, and a place that it lacks has the body's DR.
sheet-not-humanoid = The body is not humanoid. Wounds use humanoid places, and a place that it lacks has the body's DR.
sheet-disease-level = Resistant to Disease is not +3, +8 or immune in the file; it counts as +{ $bonus }.
sheet-resistance-level = Resistance to disease or poison is not +3, +8 or immune; it counts as +{ $bonus }.

## Armour

sheet-split-dr = Split DR was read as the largest figure against cutting and piercing, and the smallest against crushing.
sheet-unreadable-dr = Some DR in the file is not a number, and was left out.
sheet-unknown-dr-types = DR that applies only against { $types } was left out.

## Bodies

sheet-body-plan = The body is the { $plan } plan.
sheet-own-body =
    { $count ->
        [one] The body is the file's own, { $body }, with one place.
       *[other] The body is the file's own, { $body }, with { $count } places.
    }
sheet-borrowed-table = The file stores no table for random hits, so they use the { $plan } one.
sheet-other-table-dice = The file's table rolls { $roll }, not 3d. One die picks among its places instead.
sheet-unknown-body = The file names the body { $plan } but lists no places, so it is humanoid. Set the body by hand if need be.
sheet-too-many-places = That character's body has more than { $most } places, counting left and right apart, which is past the limit. Simplify its hit locations and send it again.

## Figures

sheet-no-attributes = That { $format } file has no figures for ST, IQ or HT. Open the character in its program, save or export it again, and send that file.
sheet-esoteric-medicine = Esoteric Medicine was not taken. Set Physician by hand if it counts as that.
sheet-out-of-range = { $figure } is outside 0 to { NUMBER($most, useGrouping: 0) }, and was set to { NUMBER($held, useGrouping: 0) }.
sheet-sm-out-of-range = SM is outside -{ $most } to { $most }, and was set to { $held }.
sheet-unread-figure = The file gives { $figure } as { $text }, which is not a number and was left out. Set it by hand.
sheet-no-hp = No HP above 0 is given, so HP follows the attributes. Set it by hand if need be.
sheet-injured = The file shows { $left } of { NUMBER($hp, useGrouping: 0) } HP. That injury was not imported.
sheet-other-damage-table = The file uses another damage table and stores no dice. Set thrust and swing by hand.
sheet-no-level = { $name } has no level. Set it by hand.
sheet-thrust = thrust
sheet-swing = swing

## Skills and weapons

sheet-other-skills = other skills
sheet-weapons = weapons
sheet-others =
    { $count ->
        [one] one other
       *[other] { $count } others
    }
sheet-too-many-skills = A sheet holds { $most } skills, so there was no room for { $names }.
sheet-too-many-weapons = A sheet holds { $most } weapons, counting each mode, so there was no room for { $names }.
sheet-other-spells = other spells
sheet-too-many-spells = A sheet holds { $most } spells besides the healing ones, so there was no room for { $names }.
sheet-unrated-weapons = The file gives no level for { $names }. Set one with /character equip to attack by it.
sheet-unread-weapon-figures = These figures of weapons were not understood, and were left out: { $figures }.
sheet-weapon-notes = { $name } deals { $damage }. The rest of its notes is for the GM to apply: “{ $notes }”
sheet-more-weapon-notes = The notes of { $names } speak of a follow-up too. Check their damage.
sheet-unrated-skills =
    { $count ->
        [one] { $names } has no level, and was left out.
       *[other] { $names } have no level, and were left out.
    }
sheet-unread-weapons =
    { $count ->
        [one] The damage of { $names } cannot be read. It is kept as written, but cannot be dealt.
       *[other] The damage of { $names } cannot be read. They are kept as written, but cannot be dealt.
    }

## Receiving a file

sheet-not-handed-over = Discord would not hand over that file. Attach it again.
sheet-roles-unknown = Discord has not yet told Sawbones this server's roles. Try again in a moment.
