// The editor: sends the text for checking when typing pauses, and shows what comes back.
"use strict";

const PAUSE_MS = 400;
const $ = (id) => document.getElementById(id);
const { scenario, file } = $("editor").dataset;
const original = $("text").defaultValue;

let seed = "draft";
let good = null; // the last answer that had pages
let marks = [];
let timer;
let asking = false;
let askAgain = false;
let leaving = false;

// Unsaved text. A browser may have storage turned off, or full.
const key = (what) => `muster ${what} ${scenario}`;

function recall(what) {
  try {
    return localStorage.getItem(key(what));
  } catch {
    return null;
  }
}

function remember(what, text) {
  try {
    if (text === original) localStorage.removeItem(key(what));
    else localStorage.setItem(key(what), text);
    return true;
  } catch {
    return false;
  }
}

const editor = CodeMirror.fromTextArea($("text"), {
  mode: "yaml",
  lineNumbers: true,
  lineWrapping: true,
  indentUnit: 2,
  screenReaderLabel: "The scenario, in YAML. Press Escape and then Tab to leave.",
  extraKeys: {
    Tab: (cm) => (cm.somethingSelected() ? cm.indentSelection("add") : cm.replaceSelection("  ")),
    "Shift-Tab": "indentLess",
    "Ctrl-S": download,
    "Cmd-S": download,
  },
});

editor.on("keydown", (cm, event) => {
  if (event.key === "Tab" && leaving) event.codemirrorIgnore = true;
  if (event.key !== "Shift") leaving = event.key === "Escape";
});

function keep() {
  const changed = editor.getValue() !== original;
  const kept = remember("text", editor.getValue());
  $("discard").hidden = !changed;
  $("kept").textContent = !changed ? "" : kept ? "Kept in this browser" : "Not kept: download it to be safe";
}

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([editor.getValue()], { type: "application/yaml" }));
  link.download = file.split("/").pop();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Problems

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// The server counts characters, and the editor counts UTF-16 units.
function position(line, column) {
  const before = [...(editor.getLine(line - 1) ?? "")].slice(0, column - 1);
  return editor.clipPos({ line: line - 1, ch: before.join("").length });
}

function mark(problem, message) {
  const from = position(problem.line, problem.column);
  const tint = `line-${problem.severity}`;
  const line = editor.addLineClass(from.line, "background", tint);
  marks.push(
    editor.markText(from, position(problem.end_line, problem.end_column), { className: `mark-${problem.severity}` }),
    editor.addLineWidget(from.line, element("div", `remark ${tint}`, message)),
    { clear: () => editor.removeLineClass(line, "background", tint) },
  );
  const jump = element("button", "", `Line ${problem.line}`);
  jump.onclick = () => {
    editor.focus();
    editor.setCursor(from);
    editor.scrollIntoView(from, 80);
  };
  return jump;
}

function listed(problem) {
  const item = element("li", problem.severity, "");
  const message = problem.message.charAt(0).toUpperCase() + problem.message.slice(1);
  if (problem.line && problem.file === file) item.append(mark(problem, message));
  else if (problem.line) item.append(element("span", "place", `${problem.file}, line ${problem.line}`));
  item.append(element("b", "", message), element("span", "hint", problem.hint));
  return item;
}

function judge(words, failed) {
  $("verdict").textContent = words;
  $("verdict").className = failed ? "failed" : "";
  $("stale").hidden = !(failed && good);
}

function showProblems(problems) {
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
}

// The preview

function accept(answer) {
  good = answer;
  const chosen = $("sheet").value;
  $("sheet").replaceChildren(
    ...good.pages.map((page) => new Option(page.title + (page.secret ? " (secret)" : ""), page.name, false, page.name === chosen)),
  );
  $("play").href = good.game;
  $("play").hidden = false;
  showPreview();
}

async function showPreview() {
  if (!good) return;
  if ($("odds").hidden) {
    const page = good.pages[$("sheet").selectedIndex];
    $("picture").src = page.picture;
    $("picture").alt = `${page.title}, as it prints. Open it for its words.`;
    $("leaf").href = page.view;
    $("leaf").hidden = false;
    return;
  }
  const asked = good;
  const reply = await fetch(asked.odds).catch(() => null);
  const html = reply?.ok ? await reply.text() : null;
  if (asked !== good) return;
  // The server's own template made this, and escaped the scenario's words.
  if (html) $("odds").innerHTML = html;
  else $("odds").replaceChildren(element("p", "panel", "The odds can’t be worked out. muster odds says why."));
}

function turnTo(odds) {
  $("odds").hidden = !odds;
  $("pages").hidden = $("sheet").disabled = odds;
  $("show-odds").setAttribute("aria-pressed", odds);
  $("show-pages").setAttribute("aria-pressed", !odds);
  showPreview();
}

async function ask(text) {
  const reply = await fetch(`/preview?${new URLSearchParams({ scenario, seed })}`, { method: "POST", body: text }).catch(() => null);
  if (!reply) throw new Error("Muster isn’t answering. Is muster serve still running?");
  if (reply.ok) return reply.json();
  throw new Error(new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("h1")?.textContent);
}

// One request at a time, so that answers can't cross and fast typing can't pile up work.
async function check() {
  askAgain = asking;
  if (asking) return;
  asking = true;
  try {
    const text = editor.getValue();
    const answer = await ask(text);
    if (answer.pages) {
      remember("good", text);
      accept(answer);
    } else if (!good) {
      const earlier = await ask(recall("good") ?? original);
      if (earlier.pages) accept(earlier);
    }
    if (text === editor.getValue()) showProblems(answer.problems);
  } catch (error) {
    judge(error.message, true);
  }
  asking = false;
  if (askAgain) check();
}

editor.setValue(recall("text") ?? original);
editor.clearHistory();
editor.on("changes", () => {
  keep();
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
});
$("download").onclick = download;
$("discard").onclick = () => {
  editor.setValue(original);
  editor.focus();
  $("kept").textContent = "Undo brings your text back";
};
$("dice").onclick = () => {
  seed = `draft-${Math.floor(Math.random() * 100_000)}`;
  check();
};
$("sheet").onchange = showPreview;
$("show-pages").onclick = () => turnTo(false);
$("show-odds").onclick = () => turnTo(true);
keep();
check();
