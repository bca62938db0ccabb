//! Decides which attributes the deck has. The majority of cards decides, so that a typo on the
//! first card is reported once, against that card.

use std::collections::{BTreeMap, BTreeSet};

use super::card::{RawCard, RawFact, label};
use super::names::{fold, with_suggestion};
use super::tree::{Node, Value};
use crate::deck::problem::{Place, excerpt};
use crate::deck::{ATTRIBUTES, Attribute, Detective, ICONS, Problem};
use crate::messages::{Message, message};

pub fn majority_attributes(cards: &[RawCard], problems: &mut Vec<Problem>) -> Vec<Attribute> {
    let lists: Vec<&[RawFact]> = cards.iter().filter_map(|c| c.facts.as_deref()).collect();
    let orders: Vec<Vec<&str>> = (lists.iter())
        .map(|list| list.iter().map(|fact| fact.key.as_str()).collect())
        .collect();
    let sets: Vec<BTreeSet<&str>> = orders
        .iter()
        .map(|keys| keys.iter().copied().collect())
        .collect();
    let (for_set, for_order) = (votes(&sets), votes(&orders));
    let Some(model) = first_best(&lists, |at| (for_set[at], lists[at].len(), for_order[at])) else {
        return Vec::new();
    };
    if model.len() < *ATTRIBUTES.start() {
        problems
            .push(Place::default().error(message!("deck-too-few-attributes", count = model.len())));
    }

    (model.iter())
        .map(|fact| Attribute {
            name: commonest_spelling(fact, &lists),
            ..Attribute::default()
        })
        .collect()
}

fn commonest_spelling(model: &RawFact, lists: &[&[RawFact]]) -> String {
    let spellings: Vec<&String> = (lists.iter().copied().flatten())
        .filter(|fact| fact.key == model.key)
        .map(|fact| &fact.stat)
        .collect();
    let uses = votes(&spellings);
    first_best(&spellings, |at| uses[at])
        .unwrap_or(&model.stat)
        .clone()
}

/// For each item, how many of the items equal it.
fn votes<T: Ord>(items: &[T]) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    items
        .iter()
        .for_each(|item| *counts.entry(item).or_insert(0) += 1);
    items.iter().map(|item| counts[item]).collect()
}

fn first_best<T: Copy, S: Ord>(items: &[T], score: impl Fn(usize) -> S) -> Option<T> {
    // Reversed, because `max_by_key` returns the last item in a tie.
    (0..items.len())
        .rev()
        .max_by_key(|&at| score(at))
        .map(|at| items[at])
}

pub fn mark_lowest_wins(node: &Node, attributes: &mut [Attribute], problems: &mut Vec<Problem>) {
    let place = Place::default().field("lowestWins", node.line);
    let Value::List(names) = &node.value else {
        problems.push(place.error(message!("deck-lowest-not-a-list")));
        return;
    };
    for name in names.iter().map(|name| label(Some(name))) {
        match named(&name, attributes) {
            Ok(attribute) => attribute.lowest_wins = true,
            Err(message) => problems.push(place.error(message)),
        }
    }
}

pub fn give_units(node: &Node, attributes: &mut [Attribute], problems: &mut Vec<Problem>) {
    let place = Place::default().field("units", node.line);
    let Value::Object(units) = &node.value else {
        problems.push(place.error(message!("deck-units-not-an-object")));
        return;
    };
    for (name, unit) in units {
        match (named(name, attributes), &unit.value) {
            (Ok(attribute), Value::Text(_)) => attribute.unit = label(Some(unit)),
            (Ok(_), _) => problems.push(place.error(message!("deck-unit-not-text"))),
            (Err(message), _) => problems.push(place.error(message)),
        }
    }
}

pub fn give_icons(node: &Node, attributes: &mut [Attribute], problems: &mut Vec<Problem>) {
    let place = Place::default().field("icons", node.line);
    let Value::Object(icons) = &node.value else {
        problems.push(place.error(message!("deck-icons-not-an-object")));
        return;
    };
    for (name, icon) in icons {
        match (named(name, attributes), fold(&label(Some(icon)))) {
            (Ok(attribute), icon) if ICONS.contains(&&*icon) => attribute.icon = icon,
            (Ok(_), icon) => {
                let (icon, icons) = (excerpt(&icon), ICONS.join(", "));
                problems.push(place.error(message!("deck-no-such-icon", icon, icons)));
            }
            (Err(message), _) => problems.push(place.error(message)),
        }
    }
}

fn named<'a>(name: &str, attributes: &'a mut [Attribute]) -> Result<&'a mut Attribute, Message> {
    match attributes
        .iter()
        .position(|known| fold(&known.name) == fold(name))
    {
        Some(at) => Ok(&mut attributes[at]),
        None => Err(with_suggestion(
            message!("deck-no-such-attribute", name = excerpt(name)),
            name,
            attributes.iter().map(|known| known.name.as_str()),
        )),
    }
}

/// Puts the card's values in the deck's order. `keys` are the attributes' names after `fold`.
pub fn order_values(
    card: RawCard,
    attributes: &[Attribute],
    keys: &[String],
    problems: &mut Vec<Problem>,
) -> Detective {
    let Some(facts) = card.facts else {
        return card.detective;
    };
    let mut values = vec![None; attributes.len()];
    for fact in facts {
        match keys.iter().position(|key| *key == fact.key) {
            Some(at) => values[at] = Some(fact.value),
            None => {
                let names = attributes.iter().map(|known| known.name.as_str());
                let message = with_suggestion(message!("deck-extra-attribute"), &fact.stat, names);
                problems.push(card.place.field(&fact.stat, fact.line).error(message));
            }
        }
    }
    for (attribute, _) in (attributes.iter().zip(&values)).filter(|(_, value)| value.is_none()) {
        problems.push(card.place.field(&attribute.name, None).error(message!(
            "deck-missing-attribute",
            name = excerpt(&attribute.name)
        )));
    }
    Detective {
        values: values.into_iter().flatten().collect(),
        ..card.detective
    }
}
