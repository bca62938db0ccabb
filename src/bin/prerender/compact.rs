/// Drops indentation and whole-line comments, which gzip cannot.
pub fn compact(source: &str) -> String {
    let is_comment = |line: &str| {
        let between = |start, end| line.starts_with(start) && line.ends_with(end);
        line.starts_with("//") || between("/*", "*/") || between("<!--", "-->")
    };
    let lines = source.lines().map(str::trim);
    let kept: Vec<&str> = lines
        .filter(|it| !it.is_empty() && !is_comment(it))
        .collect();
    kept.join("\n")
}
