// Markdown tables, and the figures in them.
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
export const ms = (time) => `${Math.round(time)} ms`;
export const spread = (times) => `${ms(median(times))}; ${ms(Math.max(...times))}`;
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function header(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}
