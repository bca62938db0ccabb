workshop-page-title = Werkstatt
workshop-page-title-edit = Deck bearbeiten
workshop-page-title-preview = Tabelle prüfen
workshop-heading = Die Werkstatt
workshop-intro = Bau ein Deck zu jedem Thema, das dir einfällt, und dann spiel damit, teile es oder druck es aus.
workshop-from-spreadsheet = Aus einer Tabelle
workshop-paste-here = Kopiere die Zellen und füge sie hier ein
workshop-paste-example =
    Fluss   Länge   Länder
    Nil   6.650 km   11
workshop-import-file = Datei importieren
workshop-file-kinds = .xlsx, .ods, CSV oder JSON, gern mit den Fotos dazu.
workshop-from-detectives = Aus den Detektiven
workshop-from-detectives-hint = Übernimm die ganze Riege. Ergänze deine Lieblingsfigur oder rück die Werte zurecht.
workshop-start-from-detectives = Alle { $count } kopieren
workshop-copy-title = Meine Detektive
workshop-from-nothing = Aus dem Nichts
workshop-from-nothing-hint = Eine leere Tabelle. Du brauchst nur ein paar Namen und je zwei Werte.
workshop-start-from-nothing = Leer beginnen
workshop-your-decks = Deine Decks
workshop-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
workshop-delete-named = { $title } löschen

workshop-all-decks = Alle deine Decks
workshop-title = Titel
workshop-add-photos = Fotos hinzufügen
workshop-grid-hint = Ein leeres Feld gilt als unbekannt und verliert gegen jede Zahl. Zieh einen Ordner mit Fotos hierher, und jedes findet über den Dateinamen seine Karte.
workshop-delete-deck = Dieses Deck löschen
workshop-view-cards = Karten
workshop-add-card = Neue Karte
workshop-add-attribute = Neue Kategorie
workshop-show-cards = Karten anzeigen
workshop-card-range = { $first } bis { $last }
workshop-view-attributes = Kategorien
workshop-previous-card = Vorige Karte
workshop-next-card = Nächste Karte
workshop-card-of = { $number } von { $count }
workshop-name = Name
workshop-cell = { $heading }, Zeile { $row }
workshop-attribute-name = Name von Kategorie { $number }
workshop-attribute-unit = Einheit von Kategorie { $number }
workshop-name-placeholder = Name
workshop-unit-placeholder = Einheit
workshop-remove-attribute = Kategorie { $name } entfernen
workshop-lowest-wins = Niedrig gewinnt
workshop-which-decimal = { $heading }: Was bedeutet „{ $cell }“?

workshop-selected-card = Die gewählte Karte
workshop-card-proof = Die Karte, wie sie ausgeteilt wird
workshop-biography = Biografie
workshop-creator = Erdacht von
workshop-choose-picture = Bild wählen
workshop-remove-picture = Bild entfernen
workshop-remove-card = Diese Karte entfernen
workshop-save-picture = Bild speichern
workshop-copy-json = Als JSON kopieren

workshop-play = Damit spielen
workshop-share = Teilen
workshop-print = Drucken
workshop-see-listing = Übersicht ansehen
workshop-export = Deck exportieren
workshop-export-csv = CSV exportieren
workshop-share-title = Dieses Deck teilen
workshop-link-is-whole = Der Link enthält das ganze Deck.
workshop-link-plays-anywhere = Der Link enthält das ganze Deck und funktioniert deshalb auf jedem Gerät.
workshop-qr-lacks-biographies = Im QR-Code ist kein Platz für die Biografien.
workshop-too-large-for-qr = Dieses Deck ist zu groß für einen QR-Code.
workshop-too-large-for-link = Dieses Deck hat zu viel Text für einen Link.
workshop-long-link-or-short = Messenger schneiden so lange Links manchmal ab. Der kurze enthält keine Biografien.
workshop-long-link-or-file = Messenger schneiden so lange Links manchmal ab. Schick in dem Fall die Datei.
workshop-link-lacks-photos = <b>Fotos passen nicht in einen Link. </b>Um sie mitzugeben, schick die Datei.
workshop-send-short-link = Kurzen Link senden
workshop-send-link = Link senden

workshop-balance = Balance
workshop-chart-cards = Karten: Welchen Anteil des Decks schlägt ihre beste Ansage?
workshop-chart-extremes = Stärkste und schwächste Karten: Welchen Anteil des Decks schlägt ihre beste Ansage?
workshop-weak-card = { $name } (kann kaum gewinnen)
workshop-chart-attributes = Kategorien: Für wie viele Karten sind sie die beste Ansage?
workshop-chart-games = Siege mit der jeweils aussichtsreichsten Ansage, bei { $games } Partien pro Stufe

workshop-before-playing = Vor dem Spielen noch zu tun
workshop-unnamed-attribute = Kategorie { $number } braucht einen Namen.
workshop-repeated-attribute = Zwei Kategorien heißen { $name }.
workshop-unnamed-row = Zeile { $number } braucht einen Namen.
workshop-too-few-cards = Ein Deck braucht mindestens zwei Karten.
workshop-cell-not-a-number = „{ $cell }“ ist keine Zahl. Lass das Feld leer, wenn der Wert unbekannt ist.
workshop-cell-in-doubt = „{ $cell }“ kann { $point } oder { $comma } bedeuten. Gib an, was du meinst.
workshop-cell-needs-unit = „{ $cell }“ braucht eine Einheit, weil die Spalte mehrere enthält.
workshop-cell-has-unit = „{ $cell }“ ist keine Zahl. Falls eine Einheit dabeisteht, trag sie oben in der Spalte ein.
workshop-cell-other-unit = „{ $cell }“ passt nicht zur Einheit { $unit }.

workshop-not-ready = Das Deck ist noch nicht fertig.
workshop-no-photo-added = Es wurde kein Foto hinzugefügt.
workshop-nothing-imported = Es wurde nichts importiert.
workshop-no-room = Der Speicher ist voll oder gesperrt. Um Platz zu schaffen, exportiere ein Deck, lösche es und schließe die Leiste mit „Rückgängig“.
workshop-filled = Das Deck wurde gefüllt.
workshop-imported-unfinished = Ein unfertiges Deck wurde importiert.
workshop-imported =
    { $count ->
        [one] { $count } Karte importiert.
       *[other] { $count } Karten importiert.
    }
workshop-added-card = { $name } ist jetzt in diesem Deck.
workshop-nothing-usable = Darin ist keine Tabelle, kein Deck und kein Foto.
workshop-photos-need-cards = Fotos brauchen Karten. Öffne ein Deck und zieh sie dorthin.
workshop-one-file = Jedes Deck ist eine Datei. Importiere sie einzeln.
workshop-picture-unreadable = { $name }: Das Bild ist nicht lesbar und wird weggelassen.
workshop-picture-cut = { $name }: Das Bild ist groß und wurde auf ein kleineres Quadrat zugeschnitten.
workshop-unnamed = Ohne Namen
workshop-no-detective = In der Datei ist kein Detektiv.
workshop-deck-at-limit = Das Deck hat schon die erlaubten { $limit } Karten.
workshop-repeated-name = { $name }, name: Diesen Namen gibt es im offenen Deck schon. Benenne eine der Karten um.
workshop-other-attributes = { $name }, facts: Die Kategorien sind { $given }, im offenen Deck aber { $wanted }. Gleiche sie an.
workshop-surplus-cells =
    { $count ->
        [one] Für { $count } Zelle war im Deck kein Platz.
       *[other] Für { $count } Zellen war im Deck kein Platz.
    }
workshop-surplus-advice = Füge erst Kategorien hinzu (bis zu acht) oder füge weniger Zellen ein.
workshop-added-photos =
    { $count ->
        [one] { $count } Foto hinzugefügt.
       *[other] { $count } Fotos hinzugefügt.
    }
workshop-photo-unmatched = { $name } lässt sich keiner Karte eindeutig zuordnen.
workshop-photo-placed = { $name } ist jetzt auf der Karte { $card }.

workshop-preview-heading = Stimmt das so?
workshop-make-deck = Deck erstellen
workshop-cancel = Abbrechen
workshop-assumed = So wurde die Tabelle gelesen
workshop-understood = Was erkannt wurde
workshop-more-rows =
    { $count ->
        [one] Und { $count } weitere Zeile.
       *[other] Und { $count } weitere Zeilen.
    }
workshop-column-heading = Überschrift
workshop-unit = Einheit
workshop-use-as = Verwenden als
workshop-role-number = Wert
workshop-role-name = Name
workshop-role-biography = Biografie
workshop-role-creator = Erdacht von
workshop-role-picture = Bild
workshop-role-dropped = Weglassen
workshop-sideways = Diese Tabelle scheint quer zu liegen, mit einer Spalte pro Karte.
workshop-turn = Drehen
workshop-too-long = Ein Deck hat höchstens 500 Karten, hier sind es mehr.
workshop-take-first = Die ersten 500 nehmen
workshop-layout = Aufbau
workshop-sheet = Tabellenblatt
workshop-cards-are-columns = Karten sind Spalten
workshop-separator = Trennzeichen
workshop-separator-tabs = Tabulatoren
workshop-separator-semicolons = Semikolons
workshop-separator-bars = Senkrechte Striche
workshop-separator-commas = Kommas
workshop-separator-spaces = Leerzeichen
workshop-header-row = Kopfzeile
workshop-no-header = Keine
workshop-header-choice = { $number }: { $start }
workshop-name-column = Namensspalte
workshop-no-name-column = Keine

workshop-undo = Rückgängig
workshop-forget = Endgültig verwerfen
workshop-removal-in-deck = { $deck }: { $removal }
workshop-removed = { $name } entfernt.
workshop-pasted-over = Zellen beim Einfügen überschrieben.
workshop-removed-picture = Bild entfernt.
workshop-replaced-picture = Bild ersetzt.
workshop-undo-deck-full = Das Deck ist inzwischen voll.
workshop-undo-attributes-full = Das Deck hat inzwischen acht Kategorien.

workshop-new-attribute = Kategorie
workshop-new-card = Karte
workshop-new-column = Spalte
workshop-unnamed-list = Die Liste

workshop-attribute-icon = Symbol für Kategorie { $number }
workshop-icon =
    { $icon ->
        [length] Lineal
        [height] Höhe
        [width] Breite
        [weight] Gewicht
        [speed] Tempo
        [clock] Uhr
        [calendar] Kalender
        [hourglass] Sanduhr
        [temperature] Wärme
        [sun] Sonne
        [moon] Mond
        [gravity] Schwere
        [egg] Ei
        [heart] Herz
        [sleep] Schlaf
        [tooth] Zahn
       *[none] Kein Symbol
    }
workshop-sources = Woher die Zahlen stammen
workshop-copy-of = { $title } (meine Kopie)
workshop-export-for-site = Für die Website exportieren
workshop-archive-failed = Das Archiv ließ sich nicht erstellen.
