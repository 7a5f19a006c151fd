# Achar personagens e outras coisas pelos nomes que as pessoas digitam.

name-someone = alguém
name-a-doctor = um médico
name-passed-over = Ficam de fora, por não estarem aqui: { $names }
name-unusable = Um nome tem de 1 a { $most } caracteres visíveis.
name-more = mais { $count }
name-others = outros
name-wound = #{ NUMBER($number, useGrouping: 0) }
name-ambiguous = { $typed } pode ser { $names }. Digite mais do nome.
name-unknown =
    { $kind ->
        [ward] Não há enfermaria chamada { $typed }. { $hint }
        [campaign] Não há campanha de canal chamada { $typed }. { $hint }
        [spell] Não há mágica chamada { $typed }. { $hint }
       *[character] Não há personagem com o nome { $typed }. { $hint }
    }
name-advice =
    { $kind ->
        [ward] /ward list mostra todas, e /ward open abre uma.
        [campaign] Para a deste canal, omita name.
        [spell] Indique uma como Cura Superficial ou Cessar Sangramento; /help topic:magic traz todas.
       *[character] /character list mostra quem está aqui, e /character add cria alguém novo.
    }
name-several-own = Você joga com { $names }. Diga com quem, ou escolha com /character use.
name-gm-has-none = Você não joga com nenhum personagem aqui, então diga de quem se trata.
name-has-none = Você não tem personagem aqui. Indique um, ou crie o seu com /character add.
name-gone = Esse personagem não está mais na campanha.
name-only-a-number = { $typed } é só um número. Dê o nome de cada um, como Bandido 1, Bandido 3.
name-twice = { $name } aparece duas vezes, como { $first } e como { $second }. Indique cada um só uma vez. Para fazer isso duas vezes, repita o comando.
name-or-mob = { $typed } pode ser { $other } ou todo o bando { $mob }. Digite mais do nome, ou { $mob }*.
name-is-a-mob = { $typed } é um bando. Indique um membro, como { $member }, ou todos, com { $mob }*.
name-empty-range = Não há ninguém em { $typed }. Esse bando vai de { $first } a { $last }.
