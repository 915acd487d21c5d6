// Marks problems on their lines and lists them, each with buttons for its fixes.
import { editor, find, main, show } from "./files.js";
import { $, button, capital, element, tell } from "./page.js";

const LONGEST_LABEL = 32;
let marks = [];

// A bundled import is named by where Muster found it, and opened under the path that it would be saved at.
const fileOf = (place) => place.line && find(place.file.replace(/^\(bundled\)\//, ""));

// The server counts characters, and the editor counts UTF-16 units.
function range(doc, place) {
  return [[place.line, place.column], [place.end_line, place.end_column]].map(([line, column]) => {
    const before = [...(doc.getLine(line - 1) ?? "")].slice(0, column - 1);
    return doc.clipPos({ line: line - 1, ch: before.join("").length });
  });
}

function goTo(file, position) {
  show(file);
  editor.focus();
  editor.setCursor(position);
  editor.scrollIntoView(position, 80);
}

// Each fix follows its stretch through later typing, and is refused if that has been changed.
function mender(fix) {
  const file = fileOf(fix);
  if (!file || file.doc.getRange(...range(file.doc, fix)) !== fix.old) return [];
  const stretch = file.doc.markText(...range(file.doc, fix), { clearWhenEmpty: false });
  marks.push(stretch);
  const words = fix.text.trim();
  const label = words.replace(/^ +/gm, "") === fix.old.trim().replace(/^ +/gm, "") ? "Fix the spaces" : !words ? "Take it out" : words.length > LONGEST_LABEL ? "Apply the fix" : `Change to ${words}`;
  const apply = () => {
    const now = stretch.find();
    if (!now || file.doc.getRange(now.from, now.to) !== fix.old) return tell("That line has changed since it was checked.");
    stretch.clear();
    file.doc.replaceRange(fix.text, now.from, now.to, "fix");
    goTo(file, file.doc.posFromIndex(file.doc.indexFromPos(now.from) + fix.text.length));
  };
  return [() => Object.assign(button(label, apply), { className: "fix" })];
}

function mark(file, problem, remark) {
  const [from, to] = range(file.doc, problem);
  const tint = `line-${problem.severity}`;
  const line = file.doc.addLineClass(from.line, "background", tint);
  marks.push(
    file.doc.markText(from, to, { className: `mark-${problem.severity}` }),
    file.doc.addLineWidget(from.line, element("div", `remark ${tint}`, ...remark)),
    { clear: () => file.doc.removeLineClass(line, "background", tint) },
  );
  return button(file === main ? `Line ${problem.line}` : `${file.path}, line ${problem.line}`, () => goTo(file, from));
}

// A hint sets off each line of YAML by two spaces.
function hint(words) {
  return words.split("\n").map((line) => (line.startsWith("  ") ? element("code", "", line.slice(2)) : element("span", "hint", line)));
}

function listed(problem) {
  const item = element("li", problem.severity);
  const message = capital(problem.message);
  const menders = problem.fixes.flatMap(mender);
  const buttons = () => menders.map((make) => make());
  if (fileOf(problem)) item.append(mark(fileOf(problem), problem, [element("span", "", message), ...buttons()]));
  else if (problem.line) item.append(element("span", "place", `${problem.file}, line ${problem.line}`));
  item.append(element("b", "", message), ...hint(problem.hint), ...buttons());
  return item;
}

export function judge(words, failed) {
  if ($("verdict").textContent !== words) $("verdict").textContent = words;
  $("verdict").className = failed ? "failed" : "";
}

export function showProblems(problems) {
  const cursor = editor.cursorCoords(null, "window");
  const box = editor.getWrapperElement().getBoundingClientRect();
  const wasInSight = editor.hasFocus() && cursor.bottom > Math.max(0, box.top) && cursor.top < Math.min(innerHeight, box.bottom);
  editor.operation(() => {
    marks.forEach((old) => old.clear());
    marks = [];
    $("problems").replaceChildren(...problems.map(listed));
  });
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const counts = [[errors, "error"], [problems.length - errors, "warning"]]
    .filter(([count]) => count > 0)
    .map(([count, noun]) => `${count} ${noun}${count === 1 ? "" : "s"}`);
  judge(counts.join(", ") || "No problems", errors > 0);
  // The list takes its room from the text, and each remark pushes down the lines below it.
  if (wasInSight) editor.scrollIntoView(null, 40);
}
