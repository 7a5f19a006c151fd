# Quem pode fazer o quê.

-gm-who = Mestre é quem tem a permissão Gerenciar servidor ou o cargo de mestre da campanha.

gm-only = Só um mestre pode fazer isso. { -gm-who }
gm-wards-list = Só um mestre pode listar as enfermarias. { -gm-who }
gm-export = Só um mestre pode exportar a campanha. { -gm-who }
# Jogadores leem esta, que por isso não diz de que é a lista.
gm-infections = Só um mestre pode ver essa lista. { -gm-who }
gm-decide = Só um mestre pode decidir isso. { -gm-who }
gm-numbers = Só um mestre pode ver os números de um NPC. { -gm-who }
gm-tracker = Só um mestre pode publicar o painel. { -gm-who }
gm-other-campaign = Só um mestre pode acessar a campanha de outro canal. { -gm-who }
gm-setup = Só um mestre pode alterar as configurações da campanha. { -gm-who }
gm-table = Só um mestre pode alterar a tabela de tratamento. { -gm-who }
gm-campaign-new = Só um mestre pode começar uma campanha. { -gm-who }
gm-campaign-delete = Só um mestre pode apagar uma campanha. { -gm-who }
gm-campaign-restore = Só um mestre pode restaurar uma campanha. { -gm-who }
gm-give-character = Só um mestre pode dar um personagem a outra pessoa. { -gm-who }
gm-copy = Só um mestre pode copiar um personagem. { -gm-who }
gm-change-player = Só um mestre pode mudar quem joga com um personagem. { -gm-who }
gm-remove-wounded = Só um mestre pode remover um personagem ferido. { -gm-who }
gm-npc-damage = Só um mestre pode usar o dano próprio de um NPC. { -gm-who }
gm-clock = Só um mestre pode mexer no relógio. { -gm-who }
gm-rest = Só um mestre pode declarar um descanso, a menos que a campanha tenha pace:players. { -gm-who }
gm-rest-modifier = Só um mestre pode dar um modificador ao descanso. { -gm-who }
gm-roll-everyone = Só um mestre pode rolar por todos. { -gm-who }
gm-end-fight = Só um mestre pode encerrar um combate. { -gm-who }
gm-undo-others = Só um mestre pode desfazer a ação de outra pessoa. { -gm-who }
gm-undo-roll = Só um mestre pode desfazer uma ação que rolou dados. { -gm-who }
gm-ward-open = Só um mestre pode abrir uma enfermaria. { -gm-who }
gm-ward-cycle = Só um mestre pode conduzir uma enfermaria. { -gm-who }
gm-ward-close = Só um mestre pode fechar uma enfermaria. { -gm-who }
gm-control-odds =
    { $npc ->
        [1] Só um mestre pode consultar as chances de { $name }.
       *[0] Só um mestre ou quem joga com { $name } pode consultar as chances de { $name }.
    }
gm-control-roll =
    { $npc ->
        [1] Só um mestre pode rolar por { $name }.
       *[0] Só um mestre ou quem joga com { $name } pode rolar por { $name }.
    }
gm-control-edit =
    { $npc ->
        [1] Só um mestre pode editar { $name }.
       *[0] Só um mestre ou quem joga com { $name } pode editar { $name }.
    }
gm-control-remove =
    { $npc ->
        [1] Só um mestre pode remover { $name }.
       *[0] Só um mestre ou quem joga com { $name } pode remover { $name }.
    }
gm-control-wound =
    { $npc ->
        [1] Só um mestre pode ferir { $name }.
       *[0] Só um mestre ou quem joga com { $name } pode ferir { $name }.
    }
gm-control-import =
    { $npc ->
        [1] Só um mestre pode importar por cima de { $name }. Para um personagem seu, dê um nome novo.
       *[0] Só um mestre ou quem joga com { $name } pode importar por cima de { $name }. Para um personagem seu, dê um nome novo.
    }
gm-playing-bandage = Só um mestre ou quem tem personagem aqui pode enfaixar. Crie o seu com /character add.
gm-playing-rest = Só um mestre ou quem tem personagem aqui pode declarar um descanso. Crie o seu com /character add.
gm-dice = Aqui, só um mestre pode informar os dados. Omita dice, ou peça a um mestre /campaign setup own_dice:True.
gm-answer =
    { $role ->
        [patient] Só um mestre ou quem joga com o paciente pode responder.
        [medic] Só um mestre ou quem joga com o personagem que trata pode responder.
        [target] Só um mestre ou quem joga com o alvo pode responder.
       *[gm] Só um mestre pode responder.
    }
