# O histórico, em Markdown.

history-topic = Histórico
history-topic-undone = { $topic } (ação desfeita)
history-of-the-campaign = A campanha
history-of-a-wound = { $name }, ferimento #{ $wound }
history-empty = Ainda não aconteceu nada.
history-by =
    { $known ->
        [1] *{ $topic }, por { $user }*
       *[0] *{ $topic }*
    }
history-undone =
    { $known ->
        [1] *Ação desfeita; tinha sido feita por { $user }*
       *[0] *Ação desfeita*
    }
history-more-lines =
    { $count ->
        [1] …e mais { $count } linha
       *[other] …e mais { $count } linhas
    }
history-footer = As mais recentes primeiro. Cada número abre a ação completa.
