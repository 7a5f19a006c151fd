# Saved data that cannot be read, and export files.

export-campaign-damaged = This campaign's saved data is damaged. A GM can load an export with /campaign restore or start afresh with /campaign delete, and whoever hosts the bot can restore a backup. Other campaigns are not affected.
export-saved-by-newer = That was saved by a newer Sawbones, so nothing was done. Whoever hosts this bot must update it first.

export-too-large = This campaign is too large to export: even compressed, it is past the 10 MiB that Discord carries. Remove characters that are no longer needed, or ask whoever hosts the bot for a backup.

export-wrong-file = That is not a Sawbones export. Send a file from /export; /character import takes sheets.
export-newer = That export comes from a newer Sawbones. Whoever hosts this bot must update it first.
export-damaged = That export is damaged or has been edited. Send the file just as /export gave it.
export-summary-edited = That export's summary has been edited, and a restore cannot take changes from there. Send the file as /export gave it, or with "summary": null, and make the changes afterwards with /adjust or /character edit.
export-rounded = That export has been saved again by a program that rounds long numbers, as jq and JavaScript do, and its Discord ids no longer say whose characters these are. Send the file just as /export gave it.
export-summary-differs = The file's summary differs at { $place }. That was not restored: a restore reads only the file's campaign.
export-history-skipped =
    { $count ->
        [one] One action of the file's history is damaged, and was left out.
       *[other] { $count } actions of the file's history are damaged, and were left out.
    }
