online-title = Jogar online
online-join-room = Entrar na sala { $code }
online-not-a-code = O código de uma sala tem seis letras, sem vogais.
online-no-secret = Este navegador não consegue criar a chave secreta que guarda um lugar.
online-introduction = De dois a quatro jogadores, cada um no seu aparelho, e outras pessoas podem assistir. Não precisa de conta.
online-your-name = Seu nome
online-join = Entrar
online-be-the-host = Seja líder
online-host-gets-link = Você recebe um link e um código para passar aos outros.
online-open-room = Abrir uma sala
online-got-a-code = Tem um código?
online-room-code = Código
online-your-rooms = Suas salas
online-your-room = { $code }, { $date }
online-no-server = Esta cópia do Sleuth não tem servidor, e uma sala precisa de um. Há duas outras formas de jogar com amigos.
online-no-server-title = Sem jogo online aqui
online-connecting-title = Batendo à porta
online-connecting = Você ainda não está na sala. Se tiver um lugar lá, ele está guardado.

online-room-title = Sala { $code }
online-invitation = Convite
online-scan-or-type = Escaneie, ou escolha Com amigos, depois Jogar online, e digite o código <code>{ $code }</code>
online-send-link = Enviar o link
online-cannot-deal = Ainda não dá para começar. { $obstacle }
online-host-deals = { $name } dá as cartas quando todos chegarem.
online-deal = Jogar
online-at-the-table = Na mesa
online-seat-a-computer = Chamar um robô
online-the-game = A partida
online-say-something = Diga algo
online-game = Jogo
online-deck = Baralho
online-site-deck = Os detetives
online-deck-too-big = Os nomes e números desse baralho passam do limite de 64 KB por sala.

online-players = Jogadores
online-remove = Remover { $name }
online-stand-in = Deixar um robô jogar por { $name }

online-computer = Robô · { $level }
online-you = Você
online-host = Líder
online-here = Aqui
online-idle = Demorando
online-away = Reconectando
online-gone = Sem conexão
online-left = Saiu
online-has-stand-in = Um robô joga no lugar
online-wants-rematch = Quer jogar de novo

online-say-hello = Olá!
online-say-well-played = Boa jogada!
online-say-curses = Raios!
online-say-hmm = Hum…
online-say-hold-on = Peraí!
online-say-good-game = Bom jogo!

online-leave-room = Sair da sala
online-leave-question = Sair da sala?
online-leave-warning = Você vai abrir mão do seu lugar. Se não sobrar ninguém, a sala fecha.
online-leave-game-warning = Conta como derrota. Um robô jogará com suas cartas, e você não poderá voltar. Para terminar outro dia, é só fechar a página.
online-leave = Sair
online-stay = Ficar

online-room = Sala
online-seat-is-kept = Você pode fechar esta página quando quiser. Seu lugar fica guardado por uma semana após a última jogada, e Retomar, na página inicial, traz você de volta.
online-play-again = Jogar de novo
online-back-to-lobby = Voltar ao lobby
online-rematch-no-answer = Sem resposta. Toque em Jogar de novo, e um robô entra no lugar.
online-rematch-waiting = Esperando { $names }.
online-rematch-ready = Quem quer jogar de novo: { $names }.

online-news = Novidades
online-news-your-stand-in = Um robô está jogando por você.
online-take-seat-back = Voltar ao meu lugar
online-news-left = { $name } saiu. Um robô assume.
online-news-stand-in = Um robô está jogando por { $name }.
online-news-away = { $name } está reconectando…
online-news-idle = { $name } está demorando.
online-news-gone = { $name } caiu. A partida espera.
online-news-remark = { $name }: { $remark }
online-sending-move = Enviando a jogada…
online-offline-with-move = Sem conexão. Sua jogada será enviada.
online-offline = Sem conexão. Tentando de novo…
online-try-now = Tentar já
online-reload = Recarregar
online-reconnect = Reconectar

online-missed-won = Sua última partida nesta sala terminou. Você venceu.
online-missed-lost = Sua última partida nesta sala terminou. Você perdeu.
online-missed-tied = Sua última partida nesta sala terminou. Deu empate.
online-missed-stand-in = Um robô jogou parte dela por você.
online-missed-moves =
    { $moves ->
        [1] Na sua ausência, um robô fez uma jogada por você.
       *[other] Na sua ausência, um robô fez { $moves } jogadas por você.
    }

online-refused-reload = O Sleuth tem uma nova versão. Recarregue para continuar: nada se perde.
online-refused-unreadable = O servidor não conseguiu ler isso, ou passava de 64 KB.
online-refused-not-now = Não dá para fazer isso agora.
online-refused-no-room = Não há sala com esse código. Pode ser erro de digitação, ou a sala já fechou. Uma sala dura um dia até a primeira partida, e uma semana após a última jogada.
online-refused-no-seat = Você não tem mais lugar nessa sala.
online-refused-code-taken = Outra sala acabou de pegar esse código. Abra uma sala de novo.
online-refused-room-full = Todos os lugares dessa sala estão ocupados. Você pode assistir e sentar quando vagar um.
online-refused-room-damaged = Essa sala está danificada no servidor e não pode ser aberta. Abra uma nova.
online-refused-in-play = Há uma partida em andamento nessa sala. Você pode assistir e sentar na próxima, se houver lugar.
online-refused-bad-deck = O servidor não consegue jogar com esse baralho.
online-refused-not-stored = O disco do servidor está cheio ou com falha, então isso não foi feito. Nada do que veio antes se perdeu. Tente mais tarde.
online-refused-too-fast = Foi muita coisa de uma vez. Espere um pouco e tente de novo.
online-refused-too-many-tabs = Este lugar foi aberto em abas demais.
online-refused-too-many-guesses = Sua rede tentou códigos demais. Tente de novo em um minuto.
online-refused-too-many-rooms = Sua rede abriu salas demais. Use uma que você já tem, ou tente mais tarde.
online-refused-too-many-decks = As salas da sua rede têm baralhos próprios demais. Jogue com os detetives, ou saia de uma sala que não usa mais.
online-refused-too-many-sockets = Há jogadores demais conectados pela sua rede.
online-refused-server-full = O servidor está lotado. Tente mais tarde.

online-deck-coming = Buscando o baralho…
online-deck-not-found = Não foi possível buscar esse baralho, então a sala ficou com os detetives. Você pode escolher outro aqui.

online-refused-no-watching = Quem lidera essa sala não permite plateia.
online-refused-not-watching = Você não está mais na plateia dessa sala.
online-refused-no-seat-or-watching = Não há lugar para você nessa sala agora, e ela não aceita plateia.
online-refused-removed = Você saiu da plateia dessa sala por decisão de quem a lidera.
online-refused-too-many-watchers = Essa sala já tem { $most } pessoas na plateia, que é o limite.

online-watch = Assistir
online-watcher = Visitante { $number }
online-watchers = Plateia
online-watching-count = { $count } na plateia
online-wants-seat = Esperando um lugar
online-watching-room = Assistindo · { $room }
online-allow-watching = Permitir plateia
online-forbid-question = Dispensar a plateia?
online-forbid = Dispensar
online-let-them-stay = Deixar ficar
online-give-up-seat = Ceder meu lugar e assistir
online-unseat = Mover { $name } para a plateia
online-nobody-seated = Ninguém sentou ainda.
online-needs-a-person = Pelo menos uma pessoa precisa sentar.
online-leave-watching-warning = Você vai parar de assistir. Se não sobrar ninguém, a sala fecha.
online-take-seat = Sentar à mesa
online-take-seat-next = Sentar na próxima partida
online-wait-for-seat = Esperar um lugar
online-stop-waiting = Desistir de esperar
online-cards-held =
    { $count ->
        [1] { $count } carta na mão
       *[other] { $count } cartas na mão
    }
online-tricks-won =
    { $count ->
        [1] { $count } vaza ganha
       *[other] { $count } vazas ganhas
    }
online-won-last-round = { $name } levou a última rodada.
online-last-round-drawn = A última rodada empatou.
online-unseen-cards = Cartas que ainda não apareceram
online-has-a-winner = Temos uma vitória!

online-your-turn = Sua vez!
online-still-there = Ainda está aí?
online-tab-alert = { $alert } Sala { $code }
online-news-slow = Um robô logo poderá jogar por você.
online-news-too-slow = Um robô já pode jogar na sua vez.
online-still-here = Estou aqui
online-notify-me = Avisar quando for a minha vez
online-notify-blocked = Seu navegador bloqueia as notificações deste site. Você pode permiti-las nas configurações do site, no navegador.

online-series =
    Vitórias após { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }: { $tallies }
online-series-tally = { $name } { $wins }
online-wins =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }
online-game-name = { $game }, online

online-how-to-challenge = Termine qualquer partida contra um robô e toque em Enviar. A outra pessoa recebe as mesmas cartas, com o seu placar a superar.
online-set-a-score = Jogar o Caso do Dia
online-seat-the-players = Montar a mesa
