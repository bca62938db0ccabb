use stylist::yew::use_style;
use yew::prelude::*;

use crate::rules::sleuth::{Level, Variant};
use crate::ui::components::{Card, CardFace, Frame, heading, link, rival_face};
use crate::ui::rivals::Rival;
use crate::ui::route::Route;
use crate::ui::store::use_store;

const STEPS: [(&str, &str); 3] = [
    (
        "Look",
        "Sixteen of the detectives are dealt, eight each. You see your top card; your rival’s \
         stays face down.",
    ),
    (
        "Call",
        "Name one of your numbers. The higher one wins, unless a small triangle marks it as \
         lowest-wins. The bar behind each shows how strong it is: half full is average.",
    ),
    (
        "Collect",
        "The winner puts both cards under their pile and calls next. Take every card to win.",
    ),
];

/// The whole of Battle of Wits, in five sentences.
const WITS_STEPS: [(&str, &str); 5] = [
    (
        "Deal",
        "Sixteen cards stand in the line-up, but two are never dealt; you each hold three, and \
      draw after each trick.",
    ),
    (
        "Call",
        "Take turns to lay a card face down and name an attribute.",
    ),
    (
        "Answer",
        "The other player answers with a card, and takes the trick only with a better number.",
    ),
    (
        "Or accuse",
        "Twice a game they may instead give up a card and name the hidden one, to take the trick \
      if right and lose it if wrong.",
    ),
    (
        "Count",
        "Both cards are struck from the line-up, and most of the seven tricks wins.",
    ),
];

const TOPICS: [(&str, &str); 12] = [
    (
        "Reading a call",
        "In Battle of Wits, ask who would call that. The line-up ranks the suspects, and a star \
         marks one whose best number it is. Tap a face to see the rest. Your own calls give you \
         away too, so your best is not always your wisest.",
    ),
    (
        "Draws",
        "In the classic game, when the numbers match, both cards go to the draw pile and the same \
         player calls again. Whoever wins the next round takes the draw pile too.",
    ),
    (
        "The last card",
        "A warning shows when either side is down to one card. Run out and you lose, even on a \
         draw. If both run out at once it is a tie. After 500 rounds the larger pile wins. When \
         the whole of an odd deck is dealt, one card sits out.",
    ),
    (
        "Your rivals",
        "In the classic game, Easy favours its worst numbers, Medium its better ones, and Hard \
         nearly always calls its best. Wild picks at random. Mastermind counts cards. None of them \
         ever sees a hidden card.",
    ),
    (
        "Think like a detective",
        "Won cards go under in a fixed order: the winner’s, the loser’s, then the draw pile. So \
         once each card has been shown, you can know exactly what your rival holds. The Notebook \
         keeps track for you, and lists who is in this game.",
    ),
    (
        "Hints and the debrief",
        "Hints, in Settings, show each number’s chance of winning. Afterwards, the debrief sets \
         each of your calls beside the best one. A win with hints, or on a replay, is assisted: \
         it adds nothing to winning streaks or rank.",
    ),
    (
        "The Daily Case",
        "Everyone gets the same Battle of Wits against Hard each day, and your first attempt \
         counts. Par is what Mastermind takes from your seat. Finish it, win or lose, to keep your \
         streak.",
    ),
    (
        "More ways to play",
        "In a quick case the larger pile after 15 rounds wins, and the whole deck makes a long \
         game. Two players can share a device for either game: the cards stay face down until the \
         next one takes it and shows their own.",
    ),
    (
        "Round one table",
        "Up to four play the classic game, people and rivals in any mix. The best top card takes \
         them all, and a tie for best sends them all to the draw pile. With no cards, you are \
         out. Thirty rounds suit a family.",
    ),
    (
        "Challenge a friend",
        "Share a result, and its link deals your friend the same cards, with your score to beat. \
         Then they see both games side by side. A win beats a loss, more cards beat fewer, and \
         it is better to win soon and to lose late.",
    ),
    (
        "Playing online",
        "Where the site has a server, More ways to play offers a room for you and your friends, \
         each on their own device. Send its link or read out its code. Your seat waits for you, \
         even overnight.",
    ),
    (
        "Pace and keys",
        "Continue skips any wait, and Pace sets how long waits are; Manual waits for you. Number \
         keys call the attributes in order. In Battle of Wits, Q, W and E pick a card, A answers \
         and X accuses. Every move is saved, so leave whenever you like.",
    ),
];

#[component]
pub fn HowToPlay() -> Html {
    let style = use_style(include_str!("how_to_play.css"));
    let deck = use_store().deck.clone();
    let item = |(title, text): (&str, &str)| html! { <li><h3>{title}</h3><p>{text}</p></li> };
    html! {
        <Frame title="How to Play">
            <div class={classes!("sheet", "stack", style)}>
                {heading("", "How to Play")}
                <h2>{"The classic game"}</h2>
                <div class="basics">
                    <ol class="steps">{for STEPS.map(item)}</ol>
                    <div class="example" aria-hidden="true">
                        <Card face={CardFace::of(&deck, 0)} called={deck.ranking(0)[0]} />
                    </div>
                </div>
                <h2>{Variant::Wits.name()}</h2>
                <div class="basics">
                    <ol class="steps">{for WITS_STEPS.map(item)}</ol>
                    <ul class="panel stack habits" aria-label="The rivals’ habits">
                        for rival in Level::ALL.map(Rival) {
                            <li>
                                {rival_face(rival)}
                                <p>
                                    <b>{format!("{}, {}. ", rival.name(), rival.level_name())}</b>
                                    {rival.habit()}
                                </p>
                            </li>
                        }
                    </ul>
                </div>
                <h2>{"The finer points"}</h2>
                <ul class="topics">{for TOPICS.map(item)}</ul>
                <div class="actions">
                    {link(Route::Landing, "button primary", "Choose a rival")}
                    {link(Route::Detectives, "button", "Meet the detectives")}
                </div>
            </div>
        </Frame>
    }
}
