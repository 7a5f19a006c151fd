# Refusals of the gateway and the views, in plain text.

fault-failed = Something went wrong on our side, and nothing changed. Try again; if it goes on, tell whoever hosts the bot.
fault-undrawn = That is done and saved, but its card could not be drawn. /status shows how things stand.
fault-too-fast = That is a great many commands at once. Nothing changed: wait a few seconds, and try again.
fault-restarting = Sawbones is restarting, and nothing changed. Try again in a moment.
fault-no-server = Sawbones keeps campaigns by server. Use it in a server's channel.
fault-not-a-member = Sawbones is not a member of this server. [Invite it]({ $link }) to play.
fault-outcome-unknown = The database went away while saving, so that may or may not stand. Look at /history first.
fault-unavailable = Nothing changed, because { $reason }. Try again soon; if it goes on, tell whoever hosts the bot.
fault-newer-button = That button is from a newer Sawbones than this one. Use the command instead.
fault-old-button = Things have changed since that button was posted, so nothing was done. /status has what can be done now.
fault-form-too-late = Sawbones was too slow to open the form. Press the button again.
fault-nothing-awaits = None of { $name }'s wounds awaits you any more.
fault-nothing-to-treat = None of { $name }'s wounds can be given first aid now. /status shows how they are.
fault-not-in-history = That action is no longer in the campaign's history.
fault-sealed = Only a GM can open that. /campaign show has the settings, and /status each character.
fault-one-owner = A wound belongs to one character.
