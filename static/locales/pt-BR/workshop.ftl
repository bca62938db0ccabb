workshop-page-title = Oficina
workshop-page-title-edit = Editar baralho
workshop-page-title-preview = Conferir a tabela
workshop-heading = A Oficina
workshop-intro = Crie um baralho de qualquer tema, para jogar, enviar ou imprimir.
workshop-from-spreadsheet = De uma planilha
workshop-paste-here = Copie as células e cole aqui
workshop-paste-example =
    Rio   Extensão   Países
    Nilo   6.650 km   11
workshop-import-file = Importar arquivo
workshop-file-kinds = .xlsx, .ods, CSV ou JSON, com as fotos, se quiser.
workshop-from-detectives = Dos detetives
workshop-from-detectives-hint = Copie o elenco. Inclua seu favorito, ou conteste os números.
workshop-start-from-detectives = Começar com os { $count }
workshop-copy-title = Meus detetives
workshop-from-nothing = Do zero
workshop-from-nothing-hint = Uma grade vazia. Bastam alguns nomes e dois números para cada um.
workshop-start-from-nothing = Começar do zero
workshop-your-decks = Seus baralhos
workshop-cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
workshop-delete-named = Excluir { $title }

workshop-all-decks = Seus baralhos
workshop-title = Título
workshop-add-photos = Incluir fotos
workshop-grid-hint = Célula em branco é valor desconhecido e perde de qualquer número. Solte aqui uma pasta de fotos, e cada uma acha sua carta pelo nome do arquivo.
workshop-delete-deck = Excluir o baralho
workshop-view-cards = Cartas
workshop-add-card = Nova carta
workshop-add-attribute = Novo atributo
workshop-show-cards = Ver cartas
workshop-card-range = { $first } a { $last }
workshop-view-attributes = Atributos
workshop-previous-card = Carta anterior
workshop-next-card = Próxima
workshop-card-of = { $number } de { $count }
workshop-name = Nome
workshop-cell = { $heading }, linha { $row }
workshop-attribute-name = Nome do atributo { $number }
workshop-attribute-unit = Unidade do atributo { $number }
workshop-name-placeholder = nome
workshop-unit-placeholder = unid.
workshop-remove-attribute = Remover o atributo { $name }
workshop-lowest-wins = Menor vence
workshop-which-decimal = { $heading }: quanto é { $cell }?

workshop-selected-card = A carta selecionada
workshop-card-proof = A carta como sairá no jogo
workshop-biography = Biografia
workshop-creator = Criação
workshop-choose-picture = Escolher imagem
workshop-remove-picture = Remover imagem
workshop-remove-card = Remover esta carta
workshop-save-picture = Salvar a imagem
workshop-copy-json = Copiar em JSON

workshop-play = Jogar com ele
workshop-share = Enviar
workshop-print = Imprimir
workshop-see-listing = Ver a lista
workshop-export = Exportar o baralho
workshop-export-csv = Exportar CSV
workshop-share-title = Enviar o baralho
workshop-link-is-whole = O link leva o baralho inteiro.
workshop-link-plays-anywhere = O link leva o baralho inteiro, então funciona em qualquer aparelho.
workshop-qr-lacks-biographies = As biografias não cabem no QR code.
workshop-too-large-for-qr = Este baralho é grande demais para um QR code.
workshop-too-large-for-link = Este baralho tem texto demais para um link.
workshop-long-link-or-short = Aplicativos de mensagem podem cortar um link tão longo. O curto não leva as biografias.
workshop-long-link-or-file = Aplicativos de mensagem podem cortar um link tão longo. Se acontecer, envie o arquivo.
workshop-link-lacks-photos = <b>Fotos não cabem em um link. </b>Para mandá-las também, envie o arquivo.
workshop-send-short-link = Enviar link curto
workshop-send-link = Enviar o link

workshop-balance = Balanço
workshop-chart-cards = Cada carta: quanto do baralho sua melhor pedida vence
workshop-chart-extremes = As cartas mais fortes e as mais fracas: quanto do baralho a melhor pedida de cada uma vence
workshop-weak-card = { $name } (quase nunca vence)
workshop-chart-attributes = Cada atributo: as cartas em que ele é a melhor pedida
workshop-chart-games = Partidas ganhas pedindo sempre a melhor chance, de { $games } em cada nível

workshop-before-playing = Antes de poder jogar
workshop-unnamed-attribute = O atributo { $number } precisa de um nome.
workshop-repeated-attribute = Dois atributos se chamam { $name }.
workshop-unnamed-row = A linha { $number } precisa de um nome.
workshop-too-few-cards = Um baralho precisa de pelo menos duas cartas.
workshop-cell-not-a-number = { $cell } não é um número. Se não souber o valor, deixe em branco.
workshop-cell-in-doubt = { $cell } pode ser { $point } ou { $comma }. Diga qual dos dois.
workshop-cell-needs-unit = { $cell } precisa de uma unidade, pois a coluna tem várias.
workshop-cell-has-unit = { $cell } não é um número. Se essa é a unidade, ponha-a no topo da coluna.
workshop-cell-other-unit = { $cell } não está em { $unit }.

workshop-not-ready = O baralho ainda não está pronto.
workshop-no-photo-added = Nenhuma foto foi incluída.
workshop-nothing-imported = Nada foi importado.
workshop-no-room = O armazenamento está cheio ou bloqueado. Para liberar espaço, exporte um baralho, exclua-o e feche o Desfazer dele.
workshop-filled = Baralho preenchido.
workshop-imported-unfinished = Um baralho inacabado foi importado.
workshop-imported =
    { $count ->
        [1] { $count } carta importada.
       *[other] { $count } cartas importadas.
    }
workshop-added-card = { $name } entrou neste baralho.
workshop-nothing-usable = Não há planilha, baralho nem foto aí.
workshop-photos-need-cards = Fotos precisam de cartas. Abra um baralho e solte-as lá.
workshop-one-file = Cada baralho é um arquivo. Importe um de cada vez.
workshop-picture-unreadable = { $name }: não foi possível ler a imagem, e ela ficou de fora.
workshop-picture-cut = { $name }: a imagem é grande e foi recortada em um quadrado menor.
workshop-unnamed = Sem nome
workshop-no-detective = Não há nenhum detetive no arquivo.
workshop-deck-at-limit = O baralho chegou ao limite de { $limit } cartas.
workshop-repeated-name = { $name }, name: Este nome se repete no baralho aberto. Renomeie um dos dois.
workshop-other-attributes = { $name }, facts: Os atributos são { $given }, mas os do baralho aberto são { $wanted }. Deixe-os iguais.
workshop-surplus-cells =
    Faltou espaço no baralho para { $count ->
        [1] { $count } célula
       *[other] { $count } células
    }.
workshop-surplus-advice = Crie mais atributos antes, até oito, ou cole menos células.
workshop-added-photos =
    { $count ->
        [1] { $count } foto incluída.
       *[other] { $count } fotos incluídas.
    }
workshop-photo-unmatched = { $name } não é o nome de uma única carta.
workshop-photo-placed = { $name } foi para { $card }.

workshop-preview-heading = Está tudo certo?
workshop-make-deck = Criar o baralho
workshop-cancel = Cancelar
workshop-assumed = O que foi suposto
workshop-understood = O que foi entendido
workshop-more-rows =
    { $count ->
        [1] E mais { $count } linha.
       *[other] E mais { $count } linhas.
    }
workshop-column-heading = Título
workshop-unit = Unidade
workshop-use-as = Usar como
workshop-role-number = Número
workshop-role-name = Nome
workshop-role-biography = Biografia
workshop-role-creator = Criação
workshop-role-picture = Imagem
workshop-role-dropped = Não usar
workshop-sideways = Esta tabela parece estar de lado, com uma coluna para cada carta.
workshop-turn = Girar
workshop-too-long = Um baralho tem no máximo 500 cartas, e este tem mais.
workshop-take-first = Usar as 500 primeiras
workshop-layout = Formato
workshop-sheet = Aba
workshop-cards-are-columns = Cartas nas colunas
workshop-separator = Separador
workshop-separator-tabs = Tabs
workshop-separator-semicolons = Ponto e vírgula
workshop-separator-bars = Barras
workshop-separator-commas = Vírgulas
workshop-separator-spaces = Espaços
workshop-header-row = Cabeçalho
workshop-no-header = Nenhum
workshop-header-choice = { $number }: { $start }
workshop-name-column = Coluna do nome
workshop-no-name-column = Nenhuma

workshop-undo = Desfazer
workshop-forget = Descartar de vez
workshop-removal-in-deck = { $deck }: { $removal }
workshop-removed = Você removeu { $name }.
workshop-pasted-over = Você colou sobre algumas células.
workshop-removed-picture = Você removeu a imagem.
workshop-replaced-picture = Você trocou uma imagem.
workshop-undo-deck-full = O baralho já está cheio.
workshop-undo-attributes-full = O baralho já tem oito atributos.

workshop-new-attribute = Atributo
workshop-new-card = Carta
workshop-new-column = Coluna
workshop-unnamed-list = A lista

workshop-attribute-icon = Ícone do atributo { $number }
workshop-icon =
    { $icon ->
        [length] Régua
        [height] Altura
        [width] Largura
        [weight] Peso
        [speed] Rapidez
        [clock] Relógio
        [calendar] Calendário
        [hourglass] Ampulheta
        [temperature] Calor
        [sun] Sol
        [moon] Lua
        [gravity] Gravidade
        [egg] Ovo
        [heart] Coração
        [sleep] Sono
        [tooth] Dente
       *[none] Sem ícone
    }
workshop-sources = De onde vêm os números
workshop-copy-of = { $title } (minha cópia)
workshop-export-for-site = Exportar para o site
workshop-archive-failed = Não foi possível gravar o arquivo compactado.
