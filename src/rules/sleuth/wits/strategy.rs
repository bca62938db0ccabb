use super::search::Search;
use super::{Choice, Deduction, Habit, Manner, PlayerView, Position, Suspicion};
use crate::rules::Dice;
use crate::rules::sleuth::{Level, Player};

/// Chooses a computer player's move, using only that player's view.
pub fn choose(player: Player, view: &PlayerView, dice: &mut Dice) -> Option<Choice> {
    let (level, position) = (player.level(), view.position());
    let Some(habit) = level.map_or(Some(Habit::Boasts), Habit::of) else {
        let search = Search::new(view, &Deduction::new(view, None), None, dice);
        return search.best().map(|(choice, _)| choice);
    };
    let Some(attribute) = view.notebook.called else {
        return Some(habit.call(position, dice));
    };
    Some(match level {
        None => Manner::Blunt.reply(position, attribute),
        Some(Level::Easy) => easy_reply(position, attribute),
        Some(Level::Medium) => hoard(position, attribute),
        Some(Level::Hard) => (Deduction::of_call(view).suspicion()).reply(position, attribute),
        Some(Level::Wild | Level::Mastermind) => Manner::Wary.reply(position, attribute),
    })
}

/// Answers with the highest number or, if that is weak, accuses the strongest suspect.
fn easy_reply(position: Position, attribute: usize) -> Choice {
    let strength = |card| position.lineup.strength(card, attribute);
    let highest = position.hand.best_by(strength);
    let accusation = Choice::Accuse(highest, position.suspects().best_by(strength));
    if strength(highest) < position.lineup.most_strength() / 2 && position.allows(accusation) {
        accusation
    } else {
        Choice::Answer(highest)
    }
}

fn hoard(position: Position, attribute: usize) -> Choice {
    let hand = position.all_but_the_best();
    Suspicion::hunch(position, attribute).reply(Position { hand, ..position }, attribute)
}
