# Uma linha para cada coisa que pode acontecer, em Markdown.

notice-no-injury = Sem lesão.
notice-struck-by = Golpe de { $text }.
notice-shock = Choque: −{ $amount } no próximo turno.
notice-stunned = 💫 **Sofre atordoamento.**
notice-prone = **Cai no chão.**
notice-unconscious = 💤 **Inconsciente.**
notice-woke = **Acorda.**
notice-mortal = ⚠️ **Ferimento mortal:** um teste para sobreviver a cada meia hora, até que um cirurgião estabilize o quadro.
notice-fading = ⚠️ **Definhando:** um teste para sobreviver a cada 12 horas, até que um cirurgião estabilize o quadro ou a cura passe de −PV.
notice-stable = **Fora de perigo de morte.**
notice-dead = 💀 **Morreu.** Causa: { $text }.
notice-revived = **Volta à vida.**
notice-cleared = Condição removida: { $text }.
notice-crippled =
    { $place-gender ->
        [f] 🦴 **A { $place } está incapacitada.**
        [mp] 🦴 **Os { $place } estão incapacitados.**
        [fp] 🦴 **As { $place } estão incapacitadas.**
       *[m] 🦴 **O { $place } está incapacitado.**
    }
notice-severed =
    { $place-gender ->
        [f] 🪓 **A { $place } foi decepada.**
        [mp] 🪓 **Os { $place } foram decepados.**
        [fp] 🪓 **As { $place } foram decepadas.**
       *[m] 🪓 **O { $place } foi decepado.**
    }
notice-amputated =
    { $place-gender ->
        [f] 🪚 **A { $place } foi amputada.**
        [mp] 🪚 **Os { $place } foram amputados.**
        [fp] 🪚 **As { $place } foram amputadas.**
       *[m] 🪚 **O { $place } foi amputado.**
    }
notice-given-back =
    { $place-gender ->
        [f] A { $place } está inteira de novo.
        [mp] Os { $place } estão inteiros de novo.
        [fp] As { $place } estão inteiras de novo.
       *[m] O { $place } está inteiro de novo.
    }
notice-crippled-until-healed =
    { $place-gender ->
        [f] Recupera o uso da { $place } quando sarar por completo.
        [mp] Recupera o uso dos { $place } quando sarar por completo.
        [fp] Recupera o uso das { $place } quando sarar por completo.
       *[m] Recupera o uso do { $place } quando sarar por completo.
    }
notice-crippled-for-months =
    Fica sem o uso { $place-gender ->
        [f] da
        [mp] dos
        [fp] das
       *[m] do
    } { $place } por { $amount } { $amount ->
        [1] mês
       *[other] meses
    }.
notice-crippled-for-good =
    { $place-gender ->
        [f] **Perde para sempre o uso da { $place }.**
        [mp] **Perde para sempre o uso dos { $place }.**
        [fp] **Perde para sempre o uso das { $place }.**
       *[m] **Perde para sempre o uso do { $place }.**
    }
notice-usable =
    { $place-gender ->
        [f] Recupera o uso da { $place }.
        [mp] Recupera o uso dos { $place }.
        [fp] Recupera o uso das { $place }.
       *[m] Recupera o uso do { $place }.
    }
notice-rank = **Grau { $text }:** { $signed } em todas as tarefas, e metade disso nas mentais.
notice-exposure-ended = Acabou a causa do ferimento #{ $wound } ({ $text }), e ele não aumenta mais.
notice-bleeding = 🩸 O ferimento #{ $wound } está sangrando.
notice-bleeder = 🩸 **O ferimento #{ $wound } sangra muito.** Bandagem não segura: só primeiros socorros ou três sucessos seguidos em HT.
notice-gusher = 🩸 **O ferimento #{ $wound } jorra sangue.** Bandagem não segura: só primeiros socorros ou quatro sucessos seguidos em HT.
notice-stump = 🩸 **O coto sangra** a cada segundo, até ser enfaixado.
notice-stopped =
    { $wound ->
        [0] O coto para de sangrar.
       *[other] O ferimento #{ $wound } para de sangrar.
    }
notice-bandaged = 🩹 Bandagem feita: { $text }.
notice-losing-fluid = 💧 **O ferimento #{ $wound } perde líquidos** a cada hora, até que os primeiros socorros tratem o choque.
notice-shock-treated = O ferimento #{ $wound } não perde mais líquidos.
notice-took = ⏱️ Leva { $minutes }.
notice-still-bleeding = 🩸 **O ferimento #{ $wound } ainda sangra.**
notice-retry = 🔁 Pode-se tentar de novo em { $time }.
notice-treated = O ferimento #{ $wound } se recupera com **{ $signed }** ({ $text }).
notice-needs-surgery = O ferimento #{ $wound } ainda precisa de cirurgia.
notice-beyond-the-age = A medicina de NT{ $amount } não recupera um ferimento tão grave.
notice-lasting-for-a-time =
    { $place-gender ->
        [f] **Uma sequela** na { $place }, até alguns meses depois de sarar. O mestre a descreve.
        [mp] **Uma sequela** nos { $place }, até alguns meses depois de sarar. O mestre a descreve.
        [fp] **Uma sequela** nas { $place }, até alguns meses depois de sarar. O mestre a descreve.
       *[m] **Uma sequela** no { $place }, até alguns meses depois de sarar. O mestre a descreve.
    }
notice-lasting-for-good =
    { $place-gender ->
        [f] **Uma sequela permanente** na { $place }. O mestre a descreve.
        [mp] **Uma sequela permanente** nos { $place }. O mestre a descreve.
        [fp] **Uma sequela permanente** nas { $place }. O mestre a descreve.
       *[m] **Uma sequela permanente** no { $place }. O mestre a descreve.
    }
notice-lasting-worded =
    Sequela { $place-gender ->
        [f] na
        [mp] nos
        [fp] nas
       *[m] no
    } { $place }: **{ $worded ->
        [1] { $text }
       *[0] ainda sem descrição
    }**{ $counted ->
        [1] {" "}(até { $amount } { $amount ->
            [1] mês
           *[other] meses
        } depois de sarar)
       *[0] {""}
    }
notice-lasting-over =
    { $place-gender ->
        [f] A sequela na { $place } passou.
        [mp] A sequela nos { $place } passou.
        [fp] A sequela nas { $place } passou.
       *[m] A sequela no { $place } passou.
    }
notice-awaits = ⏳ **O ferimento #{ $wound } aguarda o mestre.**
notice-infected = 🦠 **O ferimento #{ $wound } infeccionou.**
notice-announced =
    { $worded ->
        [1] 🦠 **O ferimento #{ $wound } infeccionou.**
            > { $text }
       *[0] 🦠 **O ferimento #{ $wound } infeccionou.**
            > A ferida está quente, inchada e cheirando mal, e a febre começa a subir.
    }
notice-overruled = O mestre examinou o ferimento #{ $wound }, que pode continuar sarando.
notice-spread =
    { $place-gender ->
        [f] 🦠 O ferimento #{ $wound } se espalha para a { $place }.
        [mp] 🦠 O ferimento #{ $wound } se espalha para os { $place }.
        [fp] 🦠 O ferimento #{ $wound } se espalha para as { $place }.
       *[m] 🦠 O ferimento #{ $wound } se espalha para o { $place }.
    }
notice-gangrene = ☠️ **Gangrena** no ferimento #{ $wound }.
notice-cured = ✨ **O ferimento #{ $wound } venceu a infecção.**
notice-cauterized = 🔥 O ferimento #{ $wound } foi fechado a fogo.
notice-paused = Os dias dele aguardam o mestre, por causa da gangrena.
notice-unfinished = Esse é o máximo de testes de um só comando. Os outros continuam pendentes.
notice-care = 🩺 Sob os cuidados de { $text }.
notice-no-care = Não está mais sob cuidados médicos.
notice-overworked =
    { $amount ->
        [1] ⚠️ **Acima da capacidade:** { $text } só consegue cuidar de { $amount } ferimento, e fica com o pior.
       *[other] ⚠️ **Acima da capacidade:** { $text } só consegue cuidar de { $amount } ferimentos, e começa pelos piores.
    }
notice-fatigue = { $name } gasta { $amount } PF ({ $text }).
notice-prerequisite = ⚠️ { $text }. { $name } não cumpre esse pré-requisito.
notice-struck-out = O ferimento #{ $wound } nunca aconteceu.
notice-moved = O ferimento #{ $wound } passa para { $text }, como #{ $amount }.
notice-relocated =
    O ferimento #{ $wound } passa { $text-gender ->
        [f] da
        [mp] dos
        [fp] das
       *[m] do
    } { $text } para { $place-gender ->
        [f] a
        [mp] os
        [fp] as
       *[m] o
    } { $place }.
notice-withdrawn =
    { $amount ->
        [1] Não está mais pendente: { $amount } teste de { $text }.
       *[other] Não estão mais pendentes: { $amount } testes de { $text }.
    }
notice-called-for =
    { $amount ->
        [1] Agora está pendente: { $amount } teste de { $text }.
       *[other] Agora estão pendentes: { $amount } testes de { $text }.
    }
notice-may-lift = Continua valendo uma condição que o golpe certo talvez não tivesse causado: { $text }. O mestre pode removê-la.
notice-passed-over = Fica de fora quem já morreu: { $text }.
notice-imported =
    { $text ->
        [TXT] Ficha atualizada por um bloco de estatísticas.
       *[other] Ficha atualizada por um arquivo ({ $text }).
    } Os ferimentos são mantidos.
notice-read =
    { $text ->
        [TXT] Ficha lida de um bloco de estatísticas.
       *[other] Ficha lida de um arquivo ({ $text }).
    }
notice-chosen = { $name } agora é personagem padrão de seu jogador.
notice-estimated = Apenas por estimativa: { $text }. Defina o resto à mão com `/character edit`.
notice-seen = { $text }
notice-remark = { $text }
notice-note = 📝 { $text }
notice-campaign-begun = Este canal e seus tópicos agora têm sua própria campanha. `/campaign setup` escolhe as regras dela.
notice-campaign-restored =
    { $amount ->
        [1] Tudo como está no arquivo: { $amount } personagem e todas as configurações.
       *[other] Tudo como está no arquivo: { $amount } personagens e todas as configurações.
    }
notice-campaign-deleted = `/campaign restore` pode trazê-la de volta a partir da exportação.
notice-erased = Seus personagens foram apagados, e seu ID saiu de todas as ações.
notice-rest = Ambiente: { $text } em cada teste.
notice-unannounced = ⏳ **O ferimento #{ $wound } infeccionou** e aguarda a palavra do mestre.

notice-seen-dead = 💀 **Morreu.**
notice-seen-dying = ⚠️ **Morrendo.**
notice-seen-tiring = Isso lhe tira parte das forças.
notice-seen-bandaged = 🩹 Bandagem feita.
notice-seen-in-care = 🩺 Sob cuidados médicos.
notice-seen-overworked = ⚠️ **Acima da capacidade:** o médico começa pelos piores ferimentos.

notice-aims =
    { $amount ->
        [one] 🎯 Aponta, para um ataque à distância no próximo turno.
       *[other] 🎯 Aponta há { $amount } turnos.
    }
notice-defends = 🛡️ Defende-se: { $signed } no primeiro tipo de defesa que usar, até o próximo turno.
notice-no-defence = Sem defesa: { $text }.
notice-critical-hit = 🌟 **Golpe fulminante:** { $text }.
notice-critical-miss = 💥 **Erro crítico.** { $text }
notice-self-hit = 💥 **Erro crítico.** { $text }
notice-joined = Entra no combate e age quando chegar sua vez.
notice-left = Sai do combate.
notice-stood = Fica de pé.
notice-knelt = Fica de joelhos.
notice-lay-down = Deita-se no chão.
notice-rallied = **Supera o atordoamento.** Ainda perde este turno, e defende a −4 até o próximo.
notice-did-nothing = Não faz nada, e por isso não precisa testar para se manter consciente.
notice-unstunned = **Sai do atordoamento.**

notice-fp-lost = **Perde { $amount } PF** ({ $text }).
notice-fp-regained = Recupera { $amount } PF ({ $text }).
notice-afflicted = ☣️ { $text }
notice-affliction-over = **Passou:** { $text }.
notice-revealed = ☣️ **Trata-se de { $text }.**
notice-immune = Não sofre o efeito, pois tem { $text }.
notice-condition =
    { $amount ->
        [0] **Condição: { $text },** até ser removida.
       *[other] **Condição: { $text },** por { $time }.
    }
notice-condition-over = **Passou:** { $text }.
notice-travel = Ambiente: { $text } em cada teste.
