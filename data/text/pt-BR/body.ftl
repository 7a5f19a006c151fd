# Locais, ferimentos e pacientes que não existem.

body-part-gone = { $name } não tem mais { $place }. O mais próximo que resta: { $nearest }.
body-too-many-wounds = { $name } já tem o máximo de ferimentos de um personagem. Agrave um deles com /wound into.
body-no-such-place = { $typed } não é um ponto de impacto deste corpo, que tem { $places }. { $hint }
body-lacks-place = { $typed } não é um ponto de impacto de { $name }, que tem { $places }. { $hint }
body-or-nowhere = Digite um desses.
body-which-place = { $typed } não indica um só ponto de impacto deste corpo. Digite { $places }.
body-which-of-theirs = { $typed } não indica um só ponto de impacto de { $name }. Digite { $places }.
body-has-no-side = { $typed } indica um lado, mas essa parte é única. Digite { $place }.
body-both-sides = { $typed } indica os dois lados. Digite esquerdo ou direito.
body-move-lacks = { $name } não tem { $place }. Informe também location: { $places }.
body-armour-idle = O novo corpo não tem onde usar a armadura de: { $places }. Ela fica na ficha, e volta a valer em um corpo que tenha.
body-maims-gone =
    { $count ->
        [one] O novo corpo não tem { $parts }, então essa parte deixa de contar como incapacitada ou perdida.
       *[other] O novo corpo não tem { $parts }, então essas partes deixam de contar como incapacitadas ou perdidas.
    }
body-no-wounds = { $name } não tem o ferimento #{ NUMBER($wound, useGrouping: 0) }, nem nenhum outro.
body-no-such-wound = { $name } não tem o ferimento #{ NUMBER($wound, useGrouping: 0) }. Os que tem: { $wounds }.
body-dead = { $name } morreu. Um mestre pode voltar atrás com /undo ou /adjust revive.
