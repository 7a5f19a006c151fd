# Características, como as pessoas as digitam.

trait-has-no-level = { $trait } não existe na forma { $typed }. Digite uma destas: { $choices }.
trait-one-level = { $trait } leva um só nível, de até { $most }, como { $keyword } 2.
trait-twice = { $trait } aparece duas vezes, nos níveis { $first } e { $second }. Deixe só uma.
trait-both = Um personagem não pode ter { $first } e { $second } ao mesmo tempo. Deixe só uma.
trait-no-effect = { $typed } fica na ficha, mas não tem efeito aqui. { $hint }
trait-too-many = Uma ficha guarda até { $most } vulnerabilidades, e outras tantas características sem efeito aqui, cada uma com até { $letters } letras. Digite menos, ou use nomes mais curtos.
trait-vulnerability = Vulnerabilidade ({ $source } x{ $times })
trait-vulnerability-unread = { $typed } precisa de uma fonte ou tipo de dano e de um multiplicador de 2 a 4, como Vulnerabilidade (prata x2).
trait-dr-unread = { $typed } não é uma RD. Digite um valor de até { $most }, como 4, 4* (flexível), 4/2* (dividida) ou 4/2* + 6 ablativa (em camadas).
trait-not-held = A ficha não tem a característica { $typed } para remover. /status mostra o que ela tem.
