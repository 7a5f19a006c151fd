# As contas de um golpe, o ferimento que ele deixa e por que um ferimento muda.

blow-noun =
    { $kind ->
        [blunt] contusão
        [cut] corte
        [stab] perfuração
        [puncture] furo
        [burn] queimadura
       *[toxic] ferimento tóxico
    }
    .gender =
        { $kind ->
            [blunt] f
            [stab] f
            [burn] f
           *[toxic] m
        }
blow-label =
    { $kind ->
        [blunt] Contusão { $band-feminine }
        [cut] Corte { $band }
        [stab] Perfuração { $band-feminine }
        [puncture] Furo { $band }
        [burn] Queimadura { $band-feminine }
       *[toxic] Ferimento Tóxico { $band }
    }
    .gender =
        { $kind ->
            [blunt] f
            [stab] f
            [burn] f
           *[toxic] m
        }
blow-puncture-minor-stab = Furo Leve
    .gender = m
blow-puncture-serious-stab = Furo Sério
    .gender = m
blow-puncture-grievous-stab = Furo Gravíssimo
    .gender = m
blow-rounded =
    { $way ->
        [up] { $reason }, arredondando para cima
       *[down] { $reason }, arredondando para baixo
    }
blow-whole = o golpe
blow-beyond-crippling = excesso além do que incapacita
blow-place-takes =
    { $place-gender ->
        [f] Lesão na { $place }
        [mp] Lesão nos { $place }
        [fp] Lesão nas { $place }
       *[m] Lesão no { $place }
    }
blow-fall = uma queda
    .gender = f
blow-as-typed = como digitado
blow-least = o mínimo de uma rolagem
blow-damage = Dano
blow-divided-dr = RD ({ NUMBER($dr, useGrouping: 0) } ÷ { $divisor })
blow-stopped = nada penetrou
blow-to-place =
    { $place-gender ->
        [f] { $type } na { $place }
        [mp] { $type } nos { $place }
        [fp] { $type } nas { $place }
       *[m] { $type } no { $place }
    }
blow-tight-beam = feixe concentrado nos órgãos vitais
blow-against-trait = { $type }, { $trait }
blow-burns-from = queimadura por { $cause }
    .gender = f
blow-toxic-label = Ferimento tóxico
    .gender = m
blow-penetrated = o golpe penetrou
blow-major-wound =
    { $place-gender ->
        [f] ferimento grave na { $place }
        [mp] ferimento grave nos { $place }
        [fp] ferimento grave nas { $place }
       *[m] ferimento grave no { $place }
    }
blow-injury = Lesão
blow-certain-death = lesão de −5 × PV
blow-yards-moved = jardas percorridas
blow-weapon = arma de qualidade { $quality }
blow-potential-impact = Impacto Potencial, { $type }
blow-impact = Impacto
blow-severed =
    { $part-gender ->
        [f] { $part } decepada
        [mp] { $part } decepados
        [fp] { $part } decepadas
       *[m] { $part } decepado
    }
blow-fatal-severity = gravidade Fatal
blow-destroyed = lesão de −{ $times } × PV
blow-overwhelming = um só golpe de 10 × PV
blow-incendiary = incendiário
blow-half = meio dano
blow-bare-skin = pele nua, contra um divisor de { $divisor }
blow-hardened-dr = RD Endurecida ({ NUMBER($dr, useGrouping: 0) } ÷ { $divisor })
blow-through-armour = Através da armadura
blow-stopped-by-flexible = detido por armadura flexível
blow-blunt-trauma = trauma por impacto
blow-no-wounding = Este ataque não causa ferimentos.
blow-knockback = Jardas de projeção
blow-before-dr = dano antes da RD
blow-per-yard = uma jarda a cada ST − { $less } de dano
blow-double-knockback = projeção dobrada
blow-knocked-back =
    { $yards ->
        [1] Projeção de { $yards } jarda.
       *[other] Projeção de { $yards } jardas.
    }
blow-yards-back =
    { $yards ->
        [1] projeção de { $yards } jarda
       *[other] projeção de { $yards } jardas
    }
blow-rigid-layer = a camada rígida
blow-vulnerability = Vulnerabilidade
