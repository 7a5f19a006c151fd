# The pinned tracker's comings and goings. All but the refusals are Markdown.

-needs = Sawbones needs View Channel, Embed Links and Send Messages there. In a thread or a forum post it needs Send Messages in Threads instead of Send Messages, the thread must not be locked, and a private one must have Sawbones in it

tracker-topic = Tracker
tracker-posted = The tracker is posted, and will keep itself current.
tracker-posted-unpinned = { tracker-posted } It is not pinned: that takes the Pin Messages permission, and a free place among the channel's pins.
tracker-taken-down = The tracker is taken down.
tracker-inherited = The tracker here now follows this channel's own campaign. For the server's main campaign, give `/campaign tracker` in another channel.

## Why it was posted again

tracker-was-deleted = The tracker was deleted, so here it is again. `/campaign tracker stop:True` ends it.
tracker-was-too-old = Discord limits edits to old messages, so the tracker goes on here.
tracker-was-archived = This thread had been archived, so the tracker goes on here.

## Why it is not current

tracker-channel-gone = The tracker's channel is gone. `/campaign tracker` posts it somewhere else.
tracker-out-of-date = The tracker in <#{ $channel }> is out of date. { -needs }. Mend that, or move it with `/campaign tracker`.

## Refusals

tracker-not-allowed = The tracker could not be posted. { -needs }.
tracker-try-again = The tracker could not be posted. Discord is having trouble, so try again.
tracker-none = There is no tracker to take down. /campaign tracker posts one.
