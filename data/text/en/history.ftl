# The journal, read back, in Markdown.

history-topic = History
history-topic-undone = { $topic } (undone)
history-of-the-campaign = The campaign
history-of-a-wound = { $name }, wound #{ $wound }
history-empty = Nothing has happened yet.
history-by =
    { $known ->
        [1] *{ $topic } by { $user }*
       *[0] *{ $topic }*
    }
history-undone =
    { $known ->
        [1] *Undone; it was done by { $user }*
       *[0] *Undone*
    }
history-more-lines =
    { $count ->
        [one] …and { $count } more line
       *[other] …and { $count } more lines
    }
history-footer = Latest first. A number opens that action in full.
