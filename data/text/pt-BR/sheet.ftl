# Por que um arquivo anexado é recusado, e o que foi preciso supor ao ler um personagem nele.

-send = Envie um personagem salvo pelo GCS (.gcs) ou pelo GCA5 (.gca5), ou uma exportação XML para Fantasy Grounds ou Foundry.
-send-gcs = Envie o arquivo .gcs do próprio personagem.
-send-original = Envie o arquivo tal como o programa o salvou.

sheet-empty = Esse arquivo está vazio. { -send }
sheet-gca4 = Esse é um arquivo do GCA4 (.gca4), que não pode ser lido. Exporte-o do GCA como XML para Fantasy Grounds ou Foundry, ou salve-o no GCA5, e envie o resultado.
sheet-unknown = Isso não é um arquivo de personagem: não é JSON nem XML, e não tem um bloco de estatísticas com ST, DX, IQ e HT. { -send }
sheet-foundry-actor = Isso é a exportação de um ator do Foundry. Envie o arquivo do GCS ou do GCA de onde o ator foi importado.
sheet-other-json = Esse arquivo é JSON, mas não é um personagem do GCS. { -send }
sheet-web-page = Isso é uma página da internet, não um arquivo de personagem. { -send }
sheet-output-template = Isso é um modelo de saída do GCS, com lacunas no lugar do personagem. { -send-gcs }
sheet-roll20 = Isso parece uma exportação do Roll20, que não pode ser lida. { -send }
sheet-other-xml = Esse arquivo é XML, mas não contém nenhum personagem. { -send }
sheet-pdf = Isso é um PDF, não um arquivo de personagem. { -send }
sheet-archive = Isso é um arquivo zip ou um documento de escritório, não um arquivo de personagem. { -send }
sheet-picture = Isso é uma imagem, não um arquivo de personagem. { -send }
sheet-template = Isso é um modelo do GCS, não um personagem. Aplique-o a um personagem no GCS. { -send-gcs }
sheet-library = Isso é uma lista de perícias, características, mágicas ou equipamento da biblioteca do GCS, não um personagem. { -send-gcs }

sheet-too-large = Esse arquivo passa do limite de { $megabytes } MB. Envie um menor.
sheet-too-many-entries = Esse arquivo passa do limite de { $most } itens. { -send-original }
sheet-too-many-rows = Esse arquivo tem uma lista que passa do limite de { $most } linhas. Envie uma mais curta.
sheet-not-utf8 = Esse arquivo não é texto UTF-8, como todo JSON deve ser. { -send-original }
sheet-damaged-json = Esse arquivo é um JSON danificado: a leitura falha na linha { NUMBER($line, useGrouping: 0) }, coluna { NUMBER($column, useGrouping: 0) }. Envie uma cópia nova ou de segurança.
sheet-not-finite = Esse arquivo tem um valor infinito, grande demais ou que não é um número. { -send-original }
sheet-merge-conflict = Esse arquivo é um JSON danificado: há marcas de conflito de mesclagem na linha { NUMBER($line, useGrouping: 0) }, coluna { NUMBER($column, useGrouping: 0) }. Envie uma cópia nova ou de segurança.
sheet-too-deep = Esse arquivo passa do limite de { $most } níveis de aninhamento. { -send-original }

sheet-xml-entities = Esse XML declara uma DTD ou entidades, o que nenhum arquivo de personagem faz. { -send-original }
sheet-damaged-xml = Esse arquivo é um XML danificado: a leitura falha na linha { NUMBER($line, useGrouping: 0) }. Salve ou exporte o personagem de novo.
sheet-unfinished-xml = Esse arquivo é um XML danificado: está incompleto, ou uma marcação nunca se fecha. Exporte o personagem de novo, sem nenhum < nas notas.
sheet-xml-encoding = Esse XML declara uma codificação de texto que não pode ser lida. Salve-o como UTF-8.

sheet-damaged-origin = O registro da última importação deste personagem está danificado. Importe com um nome novo.

sheet-gca5-empty = Esse arquivo do GCA5 não contém nenhum personagem. Envie um personagem salvo pelo GCA5.
sheet-dr-attribute = O atributo RD foi somado à armadura em todos os pontos de impacto.
sheet-several-characters = O arquivo contém { $count } personagens, e só o primeiro foi lido.

sheet-no-dr = O arquivo não guarda RD. Se houver armadura, defina-a à mão.
sheet-early-gcs = Arquivos antigos do GCS 2 podem perder a RD natural. Confira a RD, e defina-a à mão se estiver baixa.
sheet-newer-gcs = O arquivo é mais novo que o GCS { $version }, e foi lido como se fosse dessa versão. Confira os valores.

sheet-one-dr = O arquivo traz uma só RD, que foi usada para o corpo inteiro.

sheet-rival-traits = Constam { $dropped } e { $kept }; só vale { $kept }.
sheet-limited-dr = Parte da Resistência a Dano é limitada a um tipo de ataque, mas aqui pode estar valendo contra todos.
sheet-unread-vulnerability = Uma Vulnerabilidade não tem fonte ou multiplicador claros, e ficou de fora. Defina-a à mão.
sheet-regeneration-rate = A Regeneração não tem velocidade, e foi lida como Normal.
sheet-other-body-plan = O tipo de corpo é { $plan }. Os ferimentos usam os locais de um humanoide, e um local que falte tem a RD do corpo.
sheet-not-humanoid = O corpo não é humanoide. Os ferimentos usam os locais de um humanoide, e um local que falte tem a RD do corpo.
sheet-disease-level = No arquivo, Resistente a Doenças não é +3, +8 nem imunidade; conta como +{ $bonus }.
sheet-resistance-level = A resistência a doenças ou venenos não é +3, +8 nem imunidade; ela conta como +{ $bonus }.

sheet-split-dr-lower = Na RD dividida, o menor valor foi lido como contra contusão, e o maior, contra o resto.
sheet-split-dr = Na RD dividida, o maior valor foi lido como contra corte e dano perfurante, e o menor, contra contusão.
sheet-unreadable-dr = Parte da RD do arquivo não é um número, e ficou de fora.
sheet-unknown-dr-types = A RD que só vale contra { $types } ficou de fora.

sheet-body-plan = O tipo de corpo é { $plan }.
sheet-own-body =
    { $count ->
        [one] O corpo é o do próprio arquivo, { $body }, com um ponto de impacto.
       *[other] O corpo é o do próprio arquivo, { $body }, com { $count } pontos de impacto.
    }
sheet-borrowed-table = O arquivo não guarda tabela para golpes aleatórios, então eles usam a de { $plan }.
sheet-other-table-dice = A tabela do arquivo rola { $roll }, e não 3d. Em vez dela, um dado sorteia entre os pontos de impacto.
sheet-unknown-body = O arquivo chama o corpo de { $plan }, mas não lista pontos de impacto, então ele fica humanoide. Se preciso, defina o corpo à mão.
sheet-too-many-places = O corpo desse personagem passa do limite de { $most } pontos de impacto, contando esquerda e direita em separado. Simplifique-os e envie de novo.

sheet-no-attributes = Esse arquivo ({ $format }) não tem valores de ST, IQ ou HT. Abra o personagem no programa dele, salve ou exporte de novo e envie o resultado.
sheet-esoteric-medicine = Medicina Alternativa não foi aproveitada. Se ela vale como Medicina, defina essa perícia à mão.
sheet-out-of-range = O valor de { $figure } não está entre 0 e { NUMBER($most, useGrouping: 0) }, e ficou em { NUMBER($held, useGrouping: 0) }.
sheet-sm-out-of-range = O MT está fora de -{ $most } a { $most } e foi ajustado para { $held }.
sheet-unread-figure = O arquivo dá { $figure } como { $text }, que não é um número e ficou de fora. Defina à mão.
sheet-no-hp = Não constam PV acima de 0, então os PV seguem os atributos. Se preciso, defina-os à mão.
sheet-injured = O arquivo mostra { $left } de { NUMBER($hp, useGrouping: 0) } PV. Essa lesão não foi importada.
sheet-other-damage-table = O arquivo usa outra tabela de dano e não guarda os dados a rolar. Defina GdP e GeB à mão.
sheet-no-level = Não consta o NH de { $name }. Defina-o à mão.
sheet-thrust = GdP
sheet-swing = GeB

sheet-other-skills = outras perícias
sheet-weapons = armas
sheet-others =
    { $count ->
        [one] mais uma
       *[other] outras { $count }
    }
sheet-too-many-skills = Uma ficha comporta { $most } perícias, então faltou espaço para { $names }.
sheet-too-many-weapons = Uma ficha comporta { $most } armas, contando cada modo, então faltou espaço para { $names }.
sheet-other-spells = outras mágicas
sheet-too-many-spells = Uma ficha comporta { $most } mágicas além das de cura, então não houve espaço para { $names }.
sheet-unrated-weapons = O arquivo não dá nível para { $names }. Defina um com /character equip para atacar.
sheet-unread-weapon-figures = Estes valores de armas não foram entendidos e ficaram de fora: { $figures }.
sheet-weapon-notes = { $name } causa { $damage }. O resto das suas notas cabe ao mestre aplicar: “{ $notes }”
sheet-more-weapon-notes = As notas de { $names } também falam de um dano de acompanhamento. Confira o dano.
sheet-unrated-skills =
    { $count ->
        [one] { $names } não tem NH, e ficou de fora.
       *[other] { $names } não têm NH, e ficaram de fora.
    }
sheet-unread-weapons =
    { $count ->
        [one] Não foi possível ler o dano de { $names }. Ele fica como está escrito, mas não pode ser aplicado.
       *[other] Não foi possível ler os danos de { $names }. Eles ficam como estão escritos, mas não podem ser aplicados.
    }

sheet-not-handed-over = O Discord não entregou esse arquivo. Anexe-o de novo.
sheet-roles-unknown = O Discord ainda não informou ao Sawbones os cargos deste servidor. Tente de novo daqui a pouco.
