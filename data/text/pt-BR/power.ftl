# Mágicas de cura e psiquismo.

power-psi-price =
    { $points ->
        [one] { $fp } PF por ponto curado
       *[other] { $fp } PF a cada { NUMBER($points, useGrouping: 0) } pontos curados
    }
power-healing = Cura
power-fatigue = { $why }; fica com { $left } de { $most }
power-needs-psi = Isto exige cura psíquica
power-earlier-healings = curas já feitas hoje
power-patient-unconscious = paciente inconsciente
power-failure = um fracasso
power-psi-backfired = a cura teve efeito adverso
power-fewer-needed = Dos { NUMBER($points, useGrouping: 0) } pontos pedidos, só havia { NUMBER($need, useGrouping: 0) } para curar.
power-psionic-healing = cura psíquica
power-empathy = empatia
power-earlier-castings = mágicas já lançadas hoje
power-healing-oneself = cura em si
power-cannot-backfire = A primeira mágica do dia de um médico não tem efeito adverso.
power-energy = { NUMBER($energy, useGrouping: 0) } de energia
power-energy-less = { NUMBER($energy, useGrouping: 0) } de energia, menos { $less } pelo NH
power-spell-backfired = a mágica teve efeito adverso
power-critical-success = um sucesso decisivo
power-no-caster = Ninguém foi indicado para usar o item, então ninguém gasta PF.
power-no-energy-left = Não sobrou energia para o ferimento #{ $wound }.
power-energy-unused = A divisão deixou sem uso { NUMBER($unshared, useGrouping: 0) } dos { NUMBER($energy, useGrouping: 0) } pontos de energia.
power-item-needs-physician = Quem não é mago precisa de Medicina { $level } para usar um item de { $spell }.
power-item = item de { $spell }
power-needs-spells = { $spell } exige { $missing }
power-nobody-knows = Ninguém aqui tem NH em { $spell }. Defina um com /character edit spells ou digite-o em skill.
power-unknown-spell = { $name } não tem NH em { $spell }. Defina um com /character edit spells ou digite-o em skill.
power-too-tired = { $name } não tem fôlego para isso. Cure menos ou deixe o tempo passar (1 PF a cada 10 minutos).
power-too-tired-for = { $name } não tem fôlego: isso custa { NUMBER($cost, useGrouping: 0) } PF, e só tem { $fp }. Cure menos ou deixe o tempo passar (1 PF a cada 10 minutos).
power-no-psi = Isso exige alguém com cura psíquica. Dê a habilidade com /character edit psi ou digite um NH em skill.
power-empath-self = Quem cura por empatia toma o ferimento para si, e por isso não pode curar os próprios.
power-beyond-power = Isso é mais do que a Potência de quem cura alcança em uma tentativa. Peça menos pontos.
power-no-such-wound = { $name } não tem esse ferimento para curar. /status lista os que tem.
power-beyond-reach = Esse poder só cura ferimentos até a faixa { $band }, e o #{ $wound } passa disso.
power-psi-no-use = Esse poder não ajuda { $name } desse jeito. Tente outro ferimento ou outra pessoa.
power-level = { $skill } { $level }
power-modifier = { $value } { $reason }
power-no-chance-at = Não se tenta mágica nem poder com NH efetivo abaixo de { $least }, e este é { $target } ({ $sums }). Deixe outra pessoa tentar ou espere as penalidades diminuírem.
power-no-chance = Não se tenta mágica nem poder com NH efetivo abaixo de { $least }. Deixe outra pessoa tentar ou espere as penalidades diminuírem.
power-energy-range = { $spell } custa de 1 a { $most } de energia.
power-energy-least = { $spell } custa pelo menos 1 de energia.
power-nothing-to-restore = { $name } não tem nada que uma mágica possa recuperar. /status mostra como está.
power-one-wound = { $spell } cura um ferimento por vez. Indique só um.
power-shares-too-large = Essas partes somam mais que a energia posta na mágica, que é { NUMBER($energy, useGrouping: 0) }.
power-none-in-reach = { $spell } só cura { $reach }, e { $name } não tem nada disso. Tente outra mágica.
power-no-use = { $spell } não pode fazer nada por { $name }. Tente outra mágica.
power-no-use-for-wound = { $spell } não pode fazer nada pelo ferimento #{ $wound }. Tente outra mágica ou outro ferimento.
power-reach-burns = queimaduras
power-reach-band = ferimentos até a faixa { $band }
power-no-points-left = O ferimento #{ $wound } não tem mais pontos para recuperar. Escolha outro.
power-out-of-reach = { $spell } só cura { $reach }, o que exclui o ferimento #{ $wound }. Tente { $others }.
power-drawn = Energia de fonte externa: { $drawn } de { NUMBER($outside, useGrouping: 0) } à disposição.
power-energy-needed = { $spell } custa a energia que o conjurador escolher. Informe energy.
power-energy-fixed = { $spell } custa { $energies } de energia. Tire energy ou informe esse custo.
power-location-unused = { $spell } não se lança em uma parte do corpo. Tire location.
power-wound-unused = { $spell } não se lança em um só ferimento. Tire wound.
power-nothing-to-stop = { $name } não tem nada para enfaixar nem sangramento para estancar. Com energy:10, a mágica estabiliza um ferimento mortal.
power-great-spent = { $name } já teve a única tentativa de Cura Superior do dia. Tente outra mágica ou espere até amanhã.
power-nothing-to-cure = Curar Doença não acha em { $name } nada em que ainda não tenha sido tentada. É uma tentativa por infecção ou doença.
power-no-poison = Neutralizar Veneno não acha veneno agindo em { $name }. O que um veneno já causou sara como qualquer ferimento.
power-awake = { $name } não está sob atordoamento nem inconsciente, então Despertar não tem o que fazer.
power-too-spent-to-wake = Ninguém acorda com 0 PF ou menos. Conceda energia a { $name } primeiro ou deixe o tempo passar.
power-casters-margin = margem do conjurador
power-lend-self = Só se concede energia a outra pessoa. Indique outro paciente.
power-not-tired = { $name } está com todos os PF, então não há o que conceder.
power-no-part = { $name } não tem parte em que ainda se possa tentar { $spell }. Restauração serve para uma parte incapacitada e Regeneração para uma perdida, com uma tentativa para cada.
power-which-part = Em { $name }, dá para tentar { $spell } em: { $parts }. Informe uma dessas partes em location.
power-will-mend =
    A mágica leva um mês para restaurar { $part-gender ->
        [f] a
        [mp] os
        [fp] as
       *[m] o
    } { $part }.

## Poções

power-potion = uma poção
power-potion-scaled = uma poção, valendo { $scale } por ponto
power-potion-which = Informe um tipo de poção ou uma quantidade, como 2d ou 5, mas não os dois.
power-potion-unhurt = { $name } não tem nada que uma poção possa recuperar. /status mostra como está.
power-potion-no-character = Só o mestre, ou quem tem personagem, pode dar uma poção. /character add cria um.
power-amount-unread = { $typed } não é uma quantidade de cura. Digite dados ou pontos, como 2d, 1d+2 ou 5.
