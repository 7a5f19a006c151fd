# As idas e vindas do painel fixado. Tudo em Markdown, menos as recusas.

-needs = O Sawbones precisa de Ver canal, Inserir links e Enviar mensagens ali. Em um tópico ou postagem de fórum, precisa de Enviar mensagens em tópicos no lugar de Enviar mensagens; o tópico não pode estar trancado e, se for privado, o Sawbones tem de estar nele

tracker-topic = Painel
tracker-posted = O painel foi publicado e se atualiza sozinho.
tracker-posted-unpinned = { tracker-posted } Ele não foi fixado: isso exige a permissão Fixar mensagens e uma vaga entre as mensagens fixadas do canal.
tracker-taken-down = O painel foi retirado.
tracker-inherited = O painel daqui agora acompanha a campanha deste canal. Para a campanha principal do servidor, use `/campaign tracker` em outro canal.

tracker-was-deleted = O painel foi apagado, então aqui está ele de novo. `/campaign tracker stop:True` o encerra.
tracker-was-too-old = O Discord limita a edição de mensagens antigas, então o painel continua aqui.
tracker-was-archived = Este tópico tinha sido arquivado, então o painel continua aqui.

tracker-channel-gone = O canal do painel não existe mais. `/campaign tracker` o publica em outro lugar.
tracker-out-of-date = O painel em <#{ $channel }> está desatualizado. { -needs }. Corrija isso, ou mude-o de lugar com `/campaign tracker`.

tracker-not-allowed = Não foi possível publicar o painel. { -needs }.
tracker-try-again = Não foi possível publicar o painel. O Discord está com problemas; tente de novo.
tracker-none = Não há painel para retirar. /campaign tracker publica um.
