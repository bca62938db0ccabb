workshop-page-title = Taller
workshop-page-title-edit = Editar un mazo
workshop-page-title-preview = Revisar la tabla
workshop-heading = El taller
workshop-intro = Crea un mazo de lo que quieras, y luego juégalo, compártelo o imprímelo.
workshop-from-spreadsheet = Con una hoja de cálculo
workshop-paste-here = Copia las celdas y pégalas aquí
workshop-paste-example =
    Río   Longitud   Países
    Nilo   6650 km   11
workshop-import-file = Importar archivo
workshop-file-kinds = .xlsx, .ods, CSV o JSON, con sus fotos si quieres.
workshop-from-detectives = Con los detectives
workshop-from-detectives-hint = Copia el elenco. Añade a tu favorito o discute los números.
workshop-start-from-detectives = Partir de los { $count }
workshop-copy-title = Mis detectives
workshop-from-nothing = Desde cero
workshop-from-nothing-hint = Una tabla vacía. Basta con unos nombres y dos números para cada uno.
workshop-start-from-nothing = Empezar de cero
workshop-your-decks = Tus mazos
workshop-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
workshop-delete-named = Eliminar { $title }

workshop-all-decks = Todos tus mazos
workshop-title = Título
workshop-add-photos = Añadir fotos
workshop-grid-hint = Una celda vacía queda sin dato y pierde ante cualquier número. Suelta aquí una carpeta de fotos y cada una encontrará su carta por el nombre del archivo.
workshop-delete-deck = Eliminar este mazo
workshop-view-cards = Cartas
workshop-add-card = Añadir carta
workshop-add-attribute = Añadir atributo
workshop-show-cards = Ver cartas
workshop-card-range = { $first } a { $last }
workshop-view-attributes = Atributos
workshop-previous-card = Anterior
workshop-next-card = Siguiente
workshop-card-of = { $number } de { $count }
workshop-name = Nombre
workshop-cell = { $heading }, fila { $row }
workshop-attribute-name = Nombre del atributo { $number }
workshop-attribute-unit = Unidad del atributo { $number }
workshop-name-placeholder = nombre
workshop-unit-placeholder = unidad
workshop-remove-attribute = Quitar el atributo { $name }
workshop-lowest-wins = Gana el menor
workshop-which-decimal = { $heading }: ¿cuánto es { $cell }?

workshop-selected-card = La carta elegida
workshop-card-proof = La carta, tal como se repartirá
workshop-biography = Biografía
workshop-creator = Autoría
workshop-choose-picture = Elegir imagen
workshop-remove-picture = Quitar imagen
workshop-remove-card = Quitar esta carta
workshop-save-picture = Guardar la imagen
workshop-copy-json = Copiar en JSON

workshop-play = Jugar con el mazo
workshop-share = Enviar
workshop-print = Imprimir
workshop-see-listing = Ver la lista
workshop-export = Exportar el mazo
workshop-export-csv = Exportar CSV
workshop-share-title = Enviar este mazo
workshop-link-is-whole = El enlace lleva el mazo entero.
workshop-link-plays-anywhere = El enlace lleva el mazo entero, así que funciona en cualquier dispositivo.
workshop-qr-lacks-biographies = En el código QR no caben las biografías.
workshop-too-large-for-qr = Este mazo no cabe en un código QR.
workshop-too-large-for-link = Este mazo tiene demasiado texto para un enlace.
workshop-long-link-or-short = Los chats pueden cortar un enlace tan largo. El corto no lleva biografías.
workshop-long-link-or-file = Los chats pueden cortar un enlace tan largo. Si ocurre, envía el archivo.
workshop-link-lacks-photos = <b>Las fotos no caben en un enlace. </b>Para incluirlas, envía el archivo.
workshop-send-short-link = Enviar enlace corto
workshop-send-link = Enviar enlace

workshop-balance = Balance
workshop-chart-cards = Cada carta: a qué parte del mazo vence su mejor jugada
workshop-chart-extremes = Las cartas más fuertes y más débiles: a qué parte del mazo vence su mejor jugada
workshop-weak-card = { $name } (apenas puede ganar)
workshop-chart-attributes = Cada atributo: las cartas que lo tienen como mejor jugada
workshop-chart-games = Partidas ganadas cantando lo más favorable, de { $games } por nivel

workshop-before-playing = Antes de poder jugar
workshop-unnamed-attribute = El atributo { $number } necesita un nombre.
workshop-repeated-attribute = Hay dos atributos llamados { $name }.
workshop-unnamed-row = La fila { $number } necesita un nombre.
workshop-too-few-cards = Un mazo necesita al menos dos cartas.
workshop-cell-not-a-number = { $cell } no es un número. Si no tienes el dato, déjalo en blanco.
workshop-cell-in-doubt = { $cell } puede ser { $point } o { $comma }. Indica cuál es.
workshop-cell-needs-unit = { $cell } necesita una unidad, porque su columna tiene varias.
workshop-cell-has-unit = { $cell } no es un número. Si esa es su unidad, ponla al principio de la columna.
workshop-cell-other-unit = { $cell } no está en { $unit }.

workshop-not-ready = El mazo aún no está listo.
workshop-no-photo-added = No se añadió ninguna foto.
workshop-nothing-imported = No se importó nada.
workshop-no-room = El almacenamiento está lleno o bloqueado. Para liberar espacio, exporta un mazo, elimínalo y cierra su aviso de Deshacer.
workshop-filled = Se rellenó este mazo.
workshop-imported-unfinished = Se importó un mazo sin terminar.
workshop-imported =
    { $count ->
        [one] Se importó { $count } carta.
       *[other] Se importaron { $count } cartas.
    }
workshop-added-card = Se añadió { $name } a este mazo.
workshop-nothing-usable = No contiene ninguna hoja de cálculo, mazo ni foto.
workshop-photos-need-cards = Las fotos necesitan cartas. Abre un mazo y suéltalas allí.
workshop-one-file = Cada mazo es un archivo. Impórtalos de uno en uno.
workshop-picture-unreadable = { $name }: su imagen no se puede leer y se omite.
workshop-picture-cut = { $name }: su imagen es grande y se recortó a un cuadrado menor.
workshop-unnamed = Sin nombre
workshop-no-detective = No hay ningún detective en el archivo.
workshop-deck-at-limit = El mazo llegó al límite de { $limit } cartas.
workshop-repeated-name = { $name }, name: Este nombre se repite en el mazo abierto. Cambia uno de los dos.
workshop-other-attributes = { $name }, facts: Los atributos son { $given }, pero los del mazo abierto son { $wanted }. Haz que coincidan.
workshop-surplus-cells =
    { $count ->
        [one] En el mazo no cupo { $count } celda.
       *[other] En el mazo no cupieron { $count } celdas.
    }
workshop-surplus-advice = Añade antes atributos, hasta ocho, o pega menos celdas.
workshop-added-photos =
    { $count ->
        [one] Se añadió { $count } foto.
       *[other] Se añadieron { $count } fotos.
    }
workshop-photo-unmatched = { $name } no es el nombre de una única carta.
workshop-photo-placed = { $name } se asignó a { $card }.

workshop-preview-heading = ¿Está bien así?
workshop-make-deck = Crear el mazo
workshop-cancel = Cancelar
workshop-assumed = Lo que se supuso
workshop-understood = Lo que se entendió
workshop-more-rows =
    { $count ->
        [one] Y { $count } fila más.
       *[other] Y { $count } filas más.
    }
workshop-column-heading = Título
workshop-unit = Unidad
workshop-use-as = Uso
workshop-role-number = Un número
workshop-role-name = El nombre
workshop-role-biography = La biografía
workshop-role-creator = La autoría
workshop-role-picture = La imagen
workshop-role-dropped = Omitir
workshop-sideways = Esta tabla parece girada, con una columna por carta.
workshop-turn = Girarla
workshop-too-long = Un mazo tiene como máximo 500 cartas, y aquí hay más.
workshop-take-first = Usar las primeras 500
workshop-layout = Formato
workshop-sheet = Hoja
workshop-cards-are-columns = Cartas en columnas
workshop-separator = Separador
workshop-separator-tabs = Tabulador
workshop-separator-semicolons = Punto y coma
workshop-separator-bars = Barra
workshop-separator-commas = Coma
workshop-separator-spaces = Espacio
workshop-header-row = Encabezado
workshop-no-header = Ninguno
workshop-header-choice = { $number }: { $start }
workshop-name-column = Nombres en
workshop-no-name-column = Ninguna

workshop-undo = Deshacer
workshop-forget = Descartar para siempre
workshop-removal-in-deck = { $deck }: { $removal }
workshop-removed = Se quitó { $name }.
workshop-pasted-over = Se pegó sobre algunas celdas.
workshop-removed-picture = Se quitó la imagen.
workshop-replaced-picture = Se reemplazó una imagen.
workshop-undo-deck-full = El mazo ya está lleno.
workshop-undo-attributes-full = El mazo ya tiene ocho atributos.

workshop-new-attribute = Atributo
workshop-new-card = Carta
workshop-new-column = Columna
workshop-unnamed-list = La lista

workshop-attribute-icon = Icono del atributo { $number }
workshop-icon =
    { $icon ->
        [length] Regla
        [height] Altura
        [width] Ancho
        [weight] Peso
        [speed] Rapidez
        [clock] Reloj
        [calendar] Calendario
        [hourglass] Reloj de arena
        [temperature] Calor
        [sun] Sol
        [moon] Luna
        [gravity] Gravedad
        [egg] Huevo
        [heart] Corazón
        [sleep] Sueño
        [tooth] Diente
       *[none] Sin icono
    }
workshop-sources = De dónde salen los números
workshop-copy-of = { $title } (mi copia)
workshop-export-for-site = Exportar para el sitio
workshop-archive-failed = No se pudo crear el archivo comprimido.
