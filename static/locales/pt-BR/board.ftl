board-you = Você
board-rival = Rival
board-as-sentence = { $headline }.
board-pace = Ritmo
board-pace-slow = Lento
board-pace-normal = Normal
board-pace-fast = Veloz
board-pace-manual = Manual
board-gone-title = O dossiê sumiu
board-gone = Esta partida foi abandonada ou apagada em outra aba.

board-result-title = Resultado: { $name }
board-verdict-won = Caso encerrado!
board-verdict-lost = Escaparam!
board-verdict-tied = Sem veredito
board-at-cards = Nas cartas:
board-every-rival-beaten = Não sobrou rival!
board-mastermind-beaten = Você superou o Gênio!
board-assisted =
    { $won ->
        [yes] Com ajuda, sem pontos
       *[no] Com ajuda
    }
board-streak =
    Série: { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
board-next-rival = Próximo rival: { $rival }
board-play-again = Jogar de novo
board-try-again = Revanche
board-share = Enviar
board-share-as = Enviar como { $name }
board-share-offline = Reconecte e recarregue para enviar.
board-share-no-deck = Este baralho não cabe em um link, então envie também o arquivo dele.
board-another-level = Tentar outro nível
board-records = Registros
board-back-to-start = Voltar ao início

board-earned = Conquistas da partida
board-first-win = 1ª vitória<hidden> contra { $name }</hidden>
board-promoted = Nova patente: { $rank }!
board-points =
    { $points ->
        [1] +{ $points } ponto
       *[other] +{ $points } pontos
    }
board-points-to-next = Mais { $points } para { $rank }
board-new-detectives =
    { $count ->
        [1] <b>Mais 1 detetive</b> <names>{ $names }</names>
       *[other] <b>Mais { $count } detetives</b> <names>{ $names }</names>
    }

board-todays-case = Caso de hoje
board-next-case = Do livro de casos: caso { $number }
board-past-cases = Casos antigos
board-next-case-minutes =
    O próximo caso abre à meia-noite, em { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
board-next-case-hours =
    O próximo caso abre à meia-noite, em { $hours ->
        [1] { $hours } hora
       *[other] { $hours } horas
    }.
board-next-case-hours-minutes =
    O próximo caso abre à meia-noite, em { $hours ->
        [1] { $hours } hora
       *[other] { $hours } horas
    } e { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    }.

board-link-torn = As jogadas deste link não formam uma partida completa com estas cartas, então não há placar a superar. Talvez o link tenha sido cortado. Você ainda pode jogar com elas.
board-to-beat-tricks =
    A superar: { $tricks } de { $rounds ->
        [1] { $rounds } vaza
       *[other] { $rounds } vazas
    }
board-to-beat-rounds =
    A superar: durar { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
board-to-beat-cards =
    A superar: { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    } em { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
board-friend-beaten =
    { $is_signed ->
        [yes] Você superou o placar de { $name }.
       *[no] Você superou o placar do desafio.
    }
board-friend-matched =
    { $is_signed ->
        [yes] Você igualou o placar de { $name }.
       *[no] Você igualou o placar do desafio.
    }
board-friend-unbeaten =
    { $is_signed ->
        [yes] O placar de { $name } resiste.
       *[no] O placar do desafio resiste.
    }
board-challenged = Alguém desafia você!
board-challenged-by = { $name } desafia você!
board-same-deal = As cartas e os adversários são os mesmos ({ $game }). Consegue fazer melhor?
board-begin = Jogar
board-challenge-a-friend = Desafiar alguém
board-signature = Seu nome, para ir no link (opcional)
board-send-challenge = Enviar o desafio

board-side-by-side = Lado a lado
board-your-friend = Desafiante
board-round = Rodada
board-round-ending =
    { $ending ->
        [won] venceu:
        [lost] perdeu:
       *[tied] empatou:
    }
board-score-tricks =
    { $tricks } de { $rounds ->
        [1] { $rounds } vaza
       *[other] { $rounds } vazas
    }
board-score-rounds =
    { $ending ->
        [won] venceu
        [lost] perdeu
       *[tied] empatou
    } em { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
board-score-cards =
    { $ending ->
        [won] venceu
        [lost] perdeu
       *[tied] empatou
    } em { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }, com { $cards } na mão
