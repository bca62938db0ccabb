### The workshop, where players make their own decks.

## The first page

workshop-page-title = Workshop
workshop-page-title-edit = Edit a deck
workshop-page-title-preview = Check the table
workshop-heading = The Workshop
workshop-intro = Make a deck of anything at all, then play it, share it or print it.
workshop-from-spreadsheet = From a spreadsheet
workshop-paste-here = Copy the cells, and paste them here
workshop-paste-example =
    River   Length   Countries
    Nile   6,650 km   11
workshop-import-file = Import a file
workshop-file-kinds = .xlsx, .ods, CSV or JSON, with its photos if you like.
workshop-from-detectives = From the detectives
workshop-from-detectives-hint = Copy the cast. Add your own favourite, or argue with the numbers.
# $count is how many detectives the site has.
workshop-start-from-detectives = Start from the { $count }
# The title that the copy is given.
workshop-copy-title = My detectives
workshop-from-nothing = From nothing
workshop-from-nothing-hint = An empty grid. All it needs is some names, and two numbers for each.
workshop-start-from-nothing = Start from nothing
workshop-your-decks = Your decks
workshop-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
workshop-delete-named = Delete { $title }

## The editor

workshop-all-decks = All your decks
workshop-title = Title
workshop-add-photos = Add photos
workshop-grid-hint = A blank is unknown, and loses to any number. Drop a folder of photos here, and each finds its card by its file’s name.
workshop-delete-deck = Delete this deck
workshop-view-cards = Cards
workshop-add-card = Add a card
workshop-add-attribute = Add an attribute
workshop-show-cards = Show cards
workshop-card-range = { $first } to { $last }
workshop-view-attributes = Attributes
workshop-previous-card = Previous card
workshop-next-card = Next card
workshop-card-of = { $number } of { $count }
workshop-name = Name
workshop-cell = { $heading }, row { $row }
workshop-attribute-name = Attribute { $number } name
workshop-attribute-unit = Attribute { $number } unit
workshop-name-placeholder = name
workshop-unit-placeholder = unit
workshop-remove-attribute = Remove attribute { $name }
# A checkbox in a narrow column.
workshop-lowest-wins = Lowest wins
# $cell is a number such as 1,200. Two buttons offer its possible values.
workshop-which-decimal = { $heading }: what is { $cell }?

## The selected card

workshop-selected-card = The selected card
workshop-card-proof = The card as it will be dealt
workshop-biography = Biography
workshop-creator = Creator
workshop-choose-picture = Choose a picture
workshop-remove-picture = Remove picture
workshop-remove-card = Remove this card
workshop-save-picture = Save the picture
workshop-copy-json = Copy as JSON

## Playing and sharing

workshop-play = Play this deck
workshop-share = Share
workshop-print = Print
workshop-see-listing = See the listing
workshop-export = Export the deck
workshop-export-csv = Export CSV
workshop-share-title = Share this deck
workshop-link-is-whole = The link carries the whole deck.
workshop-link-plays-anywhere = The link carries the whole deck, so it plays on any device.
workshop-qr-lacks-biographies = The QR code has no room for the biographies.
workshop-too-large-for-qr = This deck is too large for a QR code.
workshop-too-large-for-link = This deck has too many words for a link.
workshop-long-link-or-short = Chat programs may cut a link this long. The short one has no biographies.
workshop-long-link-or-file = Chat programs may cut a link this long. If one does, send the file.
workshop-link-lacks-photos = <b>Photos do not fit in a link. </b>To give those too, send the file.
workshop-send-short-link = Send a short link
workshop-send-link = Send the link

## Balance

workshop-balance = Balance
workshop-chart-cards = Each card: how much of the deck its best call beats
workshop-chart-extremes = The strongest and weakest cards: how much of the deck its best call beats
workshop-weak-card = { $name } (can hardly win)
workshop-chart-attributes = Each attribute: the cards whose best call it is
workshop-chart-games = Games won by calling the best odds, of { $games } at each level

## What stops a deck from being played

workshop-before-playing = Before it can be played
workshop-unnamed-attribute = Attribute { $number } needs a name.
workshop-repeated-attribute = Two attributes are called { $name }.
workshop-unnamed-row = Row { $number } needs a name.
workshop-too-few-cards = A deck needs two cards at least.
workshop-cell-not-a-number = { $cell } is not a number. Leave it blank if it is unknown.
workshop-cell-in-doubt = { $cell } could be { $point } or { $comma }. Say which you mean.
workshop-cell-needs-unit = { $cell } needs a unit, since its column has several.
workshop-cell-has-unit = { $cell } is not a number. If that is its unit, put it at the top of the column.
workshop-cell-other-unit = { $cell } is not in { $unit }.

## Reports of imports, pastes and photos

workshop-not-ready = The deck is not ready yet.
workshop-no-photo-added = No photo was added.
workshop-nothing-imported = Nothing was imported.
workshop-no-room = Storage is full or blocked. To make room, export a deck, delete it, and close its Undo.
workshop-filled = Filled this deck.
workshop-imported-unfinished = Imported an unfinished deck.
workshop-imported =
    { $count ->
        [one] Imported { $count } card.
       *[other] Imported { $count } cards.
    }
workshop-added-card = Added { $name } to this deck.
workshop-nothing-usable = There is no spreadsheet, deck or photo in it.
workshop-photos-need-cards = Photos need cards to go on. Open a deck, and drop them there.
workshop-one-file = Each deck is one file. Give them one at a time.
workshop-picture-unreadable = { $name }: its picture cannot be read, and is left out.
workshop-picture-cut = { $name }: its picture is large, and has been cut to a smaller square.
# Stands for the name of a card that has none.
workshop-unnamed = Unnamed
workshop-no-detective = There is no detective in the file.
workshop-deck-at-limit = The deck has reached the limit of { $limit } cards.
# "name" and "facts", after the comma, are keys in the file.
workshop-repeated-name = { $name }, name: This name is repeated in the open deck. Rename one of them.
workshop-other-attributes = { $name }, facts: The attributes are { $given }, but the open deck's are { $wanted }. Make them match.
workshop-surplus-cells =
    { $count ->
        [one] The deck had no room for { $count } cell.
       *[other] The deck had no room for { $count } cells.
    }
workshop-surplus-advice = Add attributes first, up to eight, or paste fewer cells.
workshop-added-photos =
    { $count ->
        [one] Added { $count } photo.
       *[other] Added { $count } photos.
    }
# $name is the name of a file.
workshop-photo-unmatched = { $name } is not the name of just one card.
workshop-photo-placed = { $name } went to { $card }.

## The preview of an imported table

workshop-preview-heading = Does this look right?
workshop-make-deck = Make the deck
workshop-cancel = Cancel
workshop-assumed = What was assumed
workshop-understood = What was understood
workshop-more-rows =
    { $count ->
        [one] And { $count } row more.
       *[other] And { $count } rows more.
    }
workshop-column-heading = Heading
workshop-unit = Unit
# Labels a choice of the six below.
workshop-use-as = Use as
workshop-role-number = A number
workshop-role-name = The name
workshop-role-biography = The biography
workshop-role-creator = The creator
workshop-role-picture = The picture
workshop-role-dropped = Leave out
workshop-sideways = This table looks sideways, with a column for each card.
workshop-turn = Turn it
workshop-too-long = A deck has at most 500 cards, and this has more.
workshop-take-first = Take the first 500
workshop-layout = Layout
workshop-sheet = Sheet
workshop-cards-are-columns = Cards are columns
workshop-separator = Separator
workshop-separator-tabs = Tabs
workshop-separator-semicolons = Semicolons
workshop-separator-bars = Bars
workshop-separator-commas = Commas
workshop-separator-spaces = Spaces
workshop-header-row = Header row
workshop-no-header = None
# A row’s number, and its first few cells.
workshop-header-choice = { $number }: { $start }
workshop-name-column = Name column
workshop-no-name-column = None

## Undo

workshop-undo = Undo
workshop-forget = Let it go for good
# $removal is one of the four sentences below.
workshop-removal-in-deck = { $deck }: { $removal }
workshop-removed = Removed { $name }.
workshop-pasted-over = Pasted over some cells.
workshop-removed-picture = Removed the picture.
workshop-replaced-picture = Replaced a picture.
# Why something cannot be undone.
workshop-undo-deck-full = The deck is full now.
workshop-undo-attributes-full = The deck has eight attributes now.

## Names for what has none yet. Each is followed by a number, and becomes part of the deck.

workshop-new-attribute = Attribute
workshop-new-card = Card
workshop-new-column = Column
workshop-unnamed-list = The list

## Icons, sources, and sending a deck in

workshop-attribute-icon = Icon of attribute { $number }
workshop-icon =
    { $icon ->
        [length] Ruler
        [height] Height
        [width] Width
        [weight] Weight
        [speed] Speed
        [clock] Clock
        [calendar] Calendar
        [hourglass] Hourglass
        [temperature] Heat
        [sun] Sun
        [moon] Moon
        [gravity] Gravity
        [egg] Egg
        [heart] Heart
        [sleep] Sleep
        [tooth] Tooth
       *[none] No icon
    }
workshop-sources = Where the numbers come from
workshop-copy-of = { $title } (my copy)
workshop-export-for-site = Export for the site
workshop-archive-failed = The archive could not be written.
