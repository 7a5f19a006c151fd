# When Discord does not take a message as it was meant. All but the refusals are Markdown.

delivery-below = The answer follows.
delivery-late = Discord may have shown you a failure, but this went through. Do not give it again.
delivery-late-private = Discord may have shown you a failure, but what you just did went through. Do not give it again: `/history` has it.
delivery-no-picture = Discord would not take the picture. Sawbones needs Attach Files, and a server whose uploads are not limited.
delivery-no-file = **The file is not attached:** Discord would not take it. It may be too large, Sawbones may lack Attach Files, or this server's uploads may be limited.
delivery-former-member = someone who has left
delivery-deleted-role = a deleted role
delivery-screen-missed = A secret could not be posted in the GM channel. Sawbones needs View Channel, Send Messages and Embed Links there: mend that, or pick another `gm_channel` with `/campaign setup`. `/infection list` shows how every infection stands.

## Refusals

delivery-screen-closed = Sawbones cannot post in #{ $channel }, so nothing changed. It lacks { $missing } there. Add Sawbones to that channel's permissions, and try again.
delivery-screen-unknown = Discord has not yet told Sawbones about this server's channels, so nothing changed. Try again in a moment.
delivery-view-channel = View Channel
delivery-send-messages = Send Messages
delivery-embed-links = Embed Links
