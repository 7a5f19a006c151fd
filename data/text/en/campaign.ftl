# Beginning, setting up, restoring and deleting a campaign.

campaign-restored-here = It is now the campaign of this channel and its threads, as { $name }.
campaign-history-gained = Actions that /history gains from the file: { $count }.
campaign-role-kept = The GM role is the exception: with the file's, you would be a GM no more.
campaign-role-remains = Those with its GM role can still restore it, or start afresh.
