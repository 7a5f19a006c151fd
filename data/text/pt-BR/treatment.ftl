# Primeiros socorros, cirurgia e médicos.

treatment-interval-rounds =
    { $rounds ->
        [one] uma vez por dia
       *[other] { $rounds } vezes por dia
    }
treatment-interval-days =
    { $days ->
        [1] uma vez por dia
        [7] uma vez por semana
       *[other] a cada { $days } dias
    }
treatment-row = { $row }, { $outcome }
treatment-tech-level = NT{ $tl }
treatment-patient-at = paciente com { $current } { $unit }
treatment-doubled = um 18 vale o dobro
treatment-botched = { $outcome } em um ferimento { $band }
treatment-first-aid = primeiros socorros
treatment-antibiotics = antibióticos
treatment-esoteric-medicine = Medicina Alternativa
treatment-kit =
    { $kit ->
        [2] kit de emergência
       *[other] kit de primeiros socorros
    }
treatment-less-bandage = Menos o ponto que a bandagem já recuperou.
treatment-a-doctor = um médico
treatment-doctor-level = { $name }, { $skill } { $level }
treatment-rounds = No NT{ $tl }, o médico faz um teste por ferimento { $interval }.
treatment-the-doctor = o médico
treatment-doctors-mistake = erro médico
treatment-the-stump = o coto
treatment-bleeds-through = O ferimento #{ $wound } sangra através da bandagem.
treatment-bandaging = bandagem
treatment-died-under-saw = choque durante a amputação
treatment-amputation = amputação
treatment-patient-far-gone = paciente com −{ $multiples } × { $unit }
treatment-earlier-attempts = tentativas anteriores
treatment-healer-unable =
    { $state ->
        [dead] { $name } morreu e não pode tratar ninguém. Outra pessoa precisa fazer isso.
       *[unconscious] { $name } está inconsciente e não pode tratar ninguém. Outra pessoa precisa fazer isso.
    }
treatment-nothing-to-foretell = { $name } não tem ferimentos, então não há o que prever.
treatment-nothing-advisable = Primeiros socorros dificilmente ajudariam algum ferimento de { $name }. Indique um para tentar mesmo assim.
treatment-no-physicians = Não há médicos no NT{ $tl }. Só existem bandagens, primeiros socorros e descanso.
treatment-no-care = { $name } não está sob cuidados médicos. Para começar, use /care sem stop.
treatment-nothing-to-bandage = { $name } não tem ferimento que precise de bandagem.
treatment-defies-bandage = { $name } não tem ferimento que precise de bandagem. Uma bandagem não estanca esse sangramento: tente /firstaid.
treatment-bandage-point = O ponto da bandagem vai para um ferimento Leve ainda não enfaixado. Tire wound.
treatment-not-over-for = A última tentativa só termina daqui a { $minutes } min. O mestre avança o relógio com /time.
treatment-not-over = A última tentativa ainda não terminou. O mestre avança o relógio com /time.
treatment-intangible = Primeiros socorros não recuperam o ferimento #{ $wound } de { $name } ({ $noun }). Ele precisa de descanso ou de magia.
treatment-bleeds-inside = O ferimento #{ $wound } de { $name } sangra por dentro. Só /surgery procedure:treat pode estancá-lo.
treatment-only-bandages = No NT{ $tl }, os únicos primeiros socorros desta edição são /bandage.
treatment-no-first-aid = Primeiros socorros não ajudam o ferimento #{ $wound } de { $name } agora. Tente /bandage, /surgery ou descanso, ou pergunte ao mestre.
treatment-bandage-then-surgeon = O ferimento #{ $wound } de { $name } precisa de cirurgia: use /bandage e depois /surgery procedure:treat.
treatment-needs-surgeon = O ferimento #{ $wound } de { $name } precisa de cirurgia: use /surgery procedure:treat.
treatment-bandage-will-do = { $why } /bandage estanca o sangramento.
treatment-awaits-gm = O ferimento #{ $wound } de { $name } aguarda o mestre. Tente de novo depois que ele decidir.
treatment-infected = O ferimento #{ $wound } de { $name } está infeccionado, e primeiros socorros não resolvem isso. /prognosis mostra o que resolve.
treatment-attempt-spent = O ferimento #{ $wound } de { $name } já teve a sua única tentativa de primeiros socorros e agora precisa de descanso.
treatment-past-first-aid = É tarde para primeiros socorros no ferimento #{ $wound } de { $name }: eles vêm antes do primeiro teste de cura.
treatment-needs-none = O ferimento #{ $wound } de { $name } não precisa de tratamento: sara com descanso.
treatment-takes-minutes = Isso leva { NUMBER($needed, useGrouping: 0) } minutos, não { $minutes }, e tratamento pela metade não adianta. Dê mais tempo ou use /bandage.
treatment-takes-longer = Isso leva mais tempo, e tratamento pela metade não adianta. Dê mais tempo ou use /bandage.
treatment-nobody = Não há ninguém para fazer isso. Indique um personagem ou digite um nível de habilidade.
treatment-no-surgery = Uma cirurgia não ajuda o ferimento #{ $wound } de { $name } agora. Tente /bandage, /firstaid ou descanso, ou pergunte ao mestre.
treatment-past-surgery = É tarde para tratar o ferimento #{ $wound } de { $name }, que agora precisa de descanso.
treatment-needs-no-surgeon = O ferimento #{ $wound } de { $name } não precisa de cirurgia. Use /firstaid.
treatment-stanch-first = O ferimento #{ $wound } de { $name } ainda sangra. Estanque-o primeiro, com /firstaid, ou com /time e /roll.
treatment-bandage-first = O ferimento #{ $wound } de { $name } ainda sangra. Estanque-o primeiro, com /bandage.
treatment-no-cautery = As regras de cura desta campanha não têm cauterização. Use /firstaid ou /bandage.
treatment-cautery-spent = O ferimento #{ $wound } já teve a sua única cauterização. Resta continuar rolando ou amputar um membro.
treatment-nowhere-to-burn = O ferimento #{ $wound } ({ $noun }) não tem um ponto para cauterizar. Ele precisa de descanso.
treatment-amputate-what = Diga o que amputar: indique um ferimento ou um ponto de impacto.
treatment-past-cutting = É tarde para uma amputação resolver o ferimento #{ $wound }. Resta cauterizar ou continuar rolando.
treatment-not-a-limb =
    Só se amputa um membro ou parte dele, não { $part-gender ->
        [f] a
        [mp] os
        [fp] as
       *[m] o
    } { $part }. Tente cauterizar ou continue rolando.
treatment-part-gone =
    { $name } não tem mais { $part-gender ->
        [f] a
        [mp] os
        [fp] as
       *[m] o
    } { $part }.
treatment-cut-misses =
    Amputar { $part-gender ->
        [f] a
        [mp] os
        [fp] as
       *[m] o
    } { $part } deixaria o ferimento #{ $wound }, que fica { $place-gender ->
        [f] na
        [mp] nos
        [fp] nas
       *[m] no
    } { $place }. Tire location.
treatment-no-use-cutting = Cortar aí não ajudaria o ferimento #{ $wound }. Tire location ou pergunte ao mestre.
treatment-cut-higher =
    A infecção do ferimento #{ $wound } já atingiu { $place-gender ->
        [f] a
        [mp] os
        [fp] as
       *[m] o
    } { $place }. Corte aí ou mais acima.
treatment-spread-too-far =
    A infecção do ferimento #{ $wound } já atingiu { $place-gender ->
        [f] a
        [mp] os
        [fp] as
       *[m] o
    } { $place }. Amputar não resolve: tente cauterizar.
treatment-not-dying = { $name } não tem ferimento mortal para estabilizar. Para os outros ferimentos, use /firstaid.
treatment-owes-bleeding = { $name } tem testes de sangramento pendentes. Faça-os primeiro, com /roll.
treatment-owes-days = { $name } tem dias de descanso para rolar. Role-os primeiro, com /heal.
treatment-owes-life = { $name } tem testes de sobrevivência pendentes. Faça-os primeiro, com /roll.
treatment-owes-cycles = { $name } tem testes pendentes contra o mal que sofre. Faça-os primeiro, com /roll.
treatment-daily-spell = Ao fim de cada dia de descanso, a mágica { $spell } é lançada com { NUMBER($energy, useGrouping: 0) } de energia no pior ferimento que puder curar.
treatment-left-over =
    { $count ->
        [one] Fica de fora: o médico não tem tempo para o ferimento { $wounds } de { $name } até que os piores sarem.
       *[other] Ficam de fora: o médico não tem tempo para os ferimentos { $wounds } de { $name } até que os piores sarem.
    }
treatment-energy-without-spell = energy é para a mágica diária. Informe também spell ou tire essa opção.
treatment-none-wounded = Não há ninguém vivo e ferido entre eles, então não há de quem cuidar.
treatment-none-in-care = Nenhum deles está sob cuidados médicos. Para começar, use /care sem stop.
treatment-passed-over = De fora, por não ter ferimento para cuidar: { $names }.

## Quando o paciente sara como um todo

treatment-plain-label =
    { $kind ->
        [blunt] Contusão
        [cut] Corte
        [stab] Perfuração
        [puncture] Furo
        [burn] Queimadura
       *[toxic] Ferimento Tóxico
    }
treatment-injury-so-far = por { $points } { $unit } de lesão
treatment-bandage-point-new = O ponto da bandagem vai para um ferimento novo que ela possa cobrir. Tire wound.
treatment-rounds-whole = No NT{ $tl }, o médico faz um teste por paciente { $interval }.
treatment-too-many-patients = ⚠️ **Acima da capacidade:** um médico tem tempo para { $most } pacientes, e começa pelos mais feridos.
treatment-patient-left-over = Fica de fora: o médico não tem tempo para { $name } até que os mais feridos sarem.
treatment-daily-spell-whole = Ao fim de cada dia de descanso, a mágica { $spell } é lançada com { NUMBER($energy, useGrouping: 0) } de energia.
treatment-psi-whole = Nesta campanha a cura psiônica trata o paciente inteiro. Tire wound, ou dê o número do ferimento a curar primeiro.
treatment-one-roll = Nesta campanha os primeiros socorros são um só teste para todos os ferimentos novos de { $name }. Use /firstaid.
treatment-no-table = As regras de cura desta campanha não têm tabela de tratamento. Com /campaign setup healing:both, passam a ter.
treatment-no-operations = Nesta campanha o cirurgião só estabiliza quem está morrendo. Para ferimentos, use /firstaid, /care e descanso.
