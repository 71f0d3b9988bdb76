// src/core/display/report.ts
function problemsOf({ hostProblems, rows }) {
  return [...hostProblems, ...rows.flatMap((row) => row.notes)].filter((note) => note.level === "problem");
}
function levelOf({ notes }) {
  return ["problem", "tip"].find((level) => notes.some((note) => note.level === level)) ?? "info";
}
function problemsFirst(rows) {
  return rows.toSorted((a, b) => Number(levelOf(b) === "problem") - Number(levelOf(a) === "problem"));
}
function headlineOf(report) {
  const problems = problemsOf(report);
  const [first] = problems;
  if (first) {
    const count = problems.length === 1 ? "1 thing needs" : `${problems.length} things need`;
    return { en: `${count} fixing. ${first.en}`, zh: `有 ${problems.length} 处需要处理。${first.zh}` };
  }
  const on = report.rows.filter((row) => row.isOn).length;
  const all = report.rows.length;
  return { en: `Nothing needs fixing. ${on} of ${all} rows are switched on.`, zh: `一切正常。${all} 项功能中已开启 ${on} 项。` };
}
export {
  headlineOf,
  levelOf,
  problemsFirst,
  problemsOf
};
