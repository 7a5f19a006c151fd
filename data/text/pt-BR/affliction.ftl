# Fadiga, venenos, doenças, perigos e condições.

affliction-below-no-fp = fadiga abaixo de 0 PF
affliction-unknown = um mal desconhecido
affliction-helpless = { $name } não pode agir ({ $condition }). O mestre pode encerrar isso com /afflict end.
affliction-figures =
    { $kind ->
        [poison] Veneno
        [disease] Doença
       *[hazard] Perigo
    } ({ $name }): { $damage }{ $rolled ->
        [1] {" "}se fracassar em um teste de HT{ $resist }
       *[0] , sem teste
    }, { $cycles ->
        [0] a cada { $every } até acabar
        [1] uma vez
       *[other] a cada { $every }, no máximo { $cycles } vezes
    }. { $waits ->
        [1] Age em { $wait }.
       *[0] Age agora.
    }
affliction-one-unit =
    { $unit ->
        [day] dia
        [hour] hora
        [minute] minuto
       *[second] segundo
    }
affliction-span =
    { $unit ->
        [day] { $count ->
            [0] { $count } dias
            [one] { $count } dia
           *[other] { $count } dias
        }
        [hour] { $count ->
            [0] { $count } horas
            [one] { $count } hora
           *[other] { $count } horas
        }
        [minute] { $count ->
            [0] { $count } minutos
            [one] { $count } minuto
           *[other] { $count } minutos
        }
       *[second] { $count ->
            [0] { $count } segundos
            [one] { $count } segundo
           *[other] { $count } segundos
        }
    }
affliction-status =
    { $hidden ->
        [1] ☣️ { $figures } Os jogadores não veem isto.
       *[0] ☣️ { $figures }
    }
affliction-status-veiled = ☣️ O ferimento #{ $wound } vem de algo que você não anunciou: { $name }.
affliction-status-condition = ⏱️ Por mais { $time }: { $condition }.
affliction-resistance = para resistir
affliction-already = Já em curso: { $name }.
affliction-cycles-dropped = O que estava pendente e ainda não foi rolado fica sem efeito.
affliction-nothing-to-end = Não há nada desse tipo para encerrar.
affliction-exertion = esforço
affliction-given-back = devolução
affliction-long-fight = um combate longo

## Botões

affliction-offer-winded = MJ: combate longo, 1 PF de cada
affliction-offer-announce = MJ: anunciar o mal de { $name }
affliction-offer-douse = { $name }: apagar as chamas (DX)
affliction-offer-ignite =
    { $fire ->
        [ablaze] MJ: pôr { $name } em chamas
       *[smouldering] MJ: pôr fogo na roupa de { $name }
    }

## Recusas

affliction-gm = Só o mestre pode iniciar, anunciar ou encerrar atribulações e condições.
affliction-gm-winded = Só o mestre pode cobrar a fadiga de um combate longo.
affliction-not-a-time = { $typed } não é uma duração. Digite um número e uma unidade, como 90s, 10 min, 2h ou 1 dia.
affliction-time-range = { $typed } precisa dar segundos inteiros, e no máximo { $most_days } dias.
affliction-no-time = Uma condição dura pelo menos um segundo. Tire lasts para que ela fique até ser encerrada.
affliction-needs-figures = Escolha uma predefinição ou informe um nome e o dano, como name:Peçonha damage:2d tox.
affliction-needs-interval = Diga o intervalo entre os ciclos, como every:1h.
affliction-plain-damage = O dano de uma atribulação é só uma quantidade e um tipo, como 2d tox.
affliction-no-damage = Uma atribulação causa pelo menos 1 ponto de dano. Para uma que não causa dano, use /afflict condition.
affliction-flames-show = Não dá para ocultar roupas em chamas.
affliction-too-many = { $name } já tem { $most } atribulações, que é o máximo. Encerre uma com /afflict end.
affliction-not-burning = { $name } não está pegando fogo.
affliction-none = Não há atribulação nem condição para encerrar em { $names }.
affliction-none-hidden = Não há atribulação oculta para anunciar em { $names }.
affliction-which = Diga qual, na opção name de /afflict announce: { $names }.
affliction-no-such = { $typed } não está entre as que há. Escolha entre { $names }.
affliction-no-points = Diga quantos PF são perdidos ou, com um número negativo, quantos voltam.
affliction-nobody-winded = Nenhum combate longo acabou agora, ou a fadiga dele já foi cobrada. /fatigue tira PF a qualquer momento.
