//! Finds the lists of cards in JSON, or in a script that assigns them to variables.

use super::records::{self, LABELS};
use super::sheet::Sheet;
use crate::deck::reader::tree::{self, Node, Value};
use crate::messages::{Message, message};

/// How many lists in one file are offered, and how many assignments in a script are tried.
const MAX_LISTS: usize = 20;

/// Returns `None` if the text is neither JSON nor a script. `unnamed` names a list that has no key.
pub fn read(
    text: &str,
    unnamed: &str,
    notes: &mut Vec<Message>,
) -> Option<Result<Vec<Sheet>, Message>> {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|it| !it.is_empty() && !it.starts_with(['/', '*']))?;
    let is_heading = first.starts_with('[') && first[1..].starts_with(char::is_alphabetic);
    let roots = if first.starts_with(['[', '{']) && !is_heading {
        tree::parse(text)
            .or_else(|problem| parse_json_lines(text).ok_or(problem))
            .map(|it| vec![it])
    } else {
        let starts: Vec<usize> = assignments(text).take(MAX_LISTS).collect();
        // Earlier text is replaced by blank lines, so that errors have the right line number.
        let parse = |&at: &usize| {
            tree::parse_start(&("\n".repeat(text[..at].matches('\n').count()) + &text[at..]))
        };
        let first = parse(starts.first()?);
        notes.push(message!("import-script"));
        let others: Vec<Node> = starts[1..].iter().filter_map(|at| parse(at).ok()).collect();
        match first {
            Err(problem) if others.is_empty() => Err(problem),
            first => Ok(first.into_iter().chain(others).collect()),
        }
    };
    Some(
        roots
            .map_err(|problem| problem.to_message())
            .and_then(|roots| lists(&roots, unnamed)),
    )
}

/// Whether the JSON is a deck or a detective in Sleuth's own format, perhaps with mistakes.
pub fn is_deck(text: &str) -> bool {
    fn items(node: &Node) -> &[Node] {
        match &node.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(node),
        }
    }
    let is_fact = |it: &Node| it.get("stat").is_some() && it.get("result").is_some();
    let is_card = |it: &Node| {
        it.get("facts")
            .is_some_and(|facts| items(facts).iter().any(is_fact))
    };
    tree::parse(text).is_ok_and(|root| {
        items(root.get("detectives").unwrap_or(&root))
            .iter()
            .any(is_card)
    })
}

/// Parses JSON Lines.
fn parse_json_lines(text: &str) -> Option<Node> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let items: Option<Vec<Node>> = lines
        .take(5000)
        .map(|line| tree::parse(line).ok())
        .collect();
    let value = Value::List(items?);
    Some(Node { line: None, value })
}

/// The offset of each list or object that follows `=` or `export default`.
fn assignments(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices(['[', '{'])
        .map(|(at, _)| at)
        .filter(|&at| {
            let before = text[..at].trim_end();
            before.ends_with('=') || before.ends_with("export default")
        })
}

fn lists(roots: &[Node], unnamed: &str) -> Result<Vec<Sheet>, Message> {
    let mut found = Vec::new();
    for root in roots {
        search(unnamed, root, &mut Vec::new(), &mut found)?;
    }
    if found.is_empty() {
        return Err(message!("import-no-list"));
    }
    Ok(found)
}

/// `above` holds the node's ancestor objects, outermost first. They may contain its headings.
fn search<'a>(
    key: &str,
    node: &'a Node,
    above: &mut Vec<&'a Node>,
    found: &mut Vec<Sheet>,
) -> Result<(), Message> {
    if found.len() >= MAX_LISTS {
        return Ok(());
    }
    if let Some(mut sheet) = records::sheet(node, above)? {
        let titles = above
            .iter()
            .rev()
            .flat_map(|it| LABELS.map(|label| it.get(label)));
        sheet.title = titles
            .flatten()
            .find_map(records::text)
            .unwrap_or_default()
            .to_owned();
        sheet.name = if sheet.title.is_empty() {
            key
        } else {
            &sheet.title
        }
        .to_owned();
        if found.iter().any(|other| other.name == sheet.name) {
            sheet.name += &format!(" {}", found.len() + 1);
        }
        found.push(sheet);
        return Ok(());
    }
    match &node.value {
        Value::List(items) => items
            .iter()
            .try_for_each(|item| search(key, item, above, found)),
        Value::Object(members) => {
            above.push(node);
            members
                .iter()
                .try_for_each(|(key, member)| search(key, member, above, found))?;
            above.pop();
            Ok(())
        }
        _ => Ok(()),
    }
}
