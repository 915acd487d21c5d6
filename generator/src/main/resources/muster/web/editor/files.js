// The scenario and its imports, each with the text being written and the version that it began from.
import { $, button, tell } from "./page.js";
import { joined, json } from "./server.js";

const start = $("editor").dataset;
const listeners = [];

// `own` is whether the scenario is a file in the folder. Otherwise Save makes one.
// `isGone` is whether the address names a scenario that is no longer there.
export const session = { scenario: start.scenario, own: start.own === "true", isGone: Boolean($("gone")) };
export const files = [];

export const editor = CodeMirror.fromTextArea($("text"), {
  lineNumbers: true,
  lineWrapping: true,
  indentUnit: 2,
  screenReaderLabel: "The scenario, in YAML. Press Escape and then Tab to leave.",
  extraKeys: {
    Tab: (cm) => (cm.somethingSelected() ? cm.indentSelection("add") : cm.replaceSelection("  ")),
    "Shift-Tab": "indentLess",
  },
});

// A line that wraps must not look less indented than it is.
editor.on("renderLine", (cm, line, drawn) => {
  const indent = Math.min(/^[ -]*/.exec(line.text)[0].length + 2, 16);
  Object.assign(drawn.style, { textIndent: `-${indent}ch`, paddingLeft: `calc(${indent}ch + 4px)` });
});

let leaving = false;
editor.on("keydown", (cm, event) => {
  if (event.key === "Tab" && leaving) event.codemirrorIgnore = true;
  if (event.key !== "Shift") leaving = event.key === "Escape";
});

class OpenFile {
  // `saved` is the folder's version as we last saw it; its text is null if there is none.
  // `base` is the version that the text here began from.
  constructor(path, text, saved) {
    Object.assign(this, { path, saved, base: saved.version, doc: CodeMirror.Doc(text, "yaml") });
    this.doc.on("change", () => queueMicrotask(changed));
  }

  get text() {
    return this.doc.getValue();
  }

  get isChanged() {
    return this.text !== this.saved.text;
  }

  get clashes() {
    return this.isChanged && this.base !== this.saved.version;
  }

  // As one step that Undo takes back, leaving the cursor and the view where they are.
  retype(text) {
    const old = this.text;
    if (text === old) return;
    const most = Math.min(old.length, text.length);
    let head = 0;
    let tail = 0;
    while (head < most && old[head] === text[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.doc.replaceRange(text.slice(head, text.length - tail), this.doc.posFromIndex(head), this.doc.posFromIndex(old.length - tail));
  }

  revert() {
    this.base = this.saved.version;
    if (this.saved.text !== null) this.retype(this.saved.text);
  }

  // Looks at the folder again. A text that hasn't been changed here follows it.
  async refresh() {
    if (this === main && !session.own) return;
    const before = this.saved;
    const now = await savedAt(this.path);
    if (this.saved !== before || (now.version === before.version && now.text === before.text)) return;
    const follows = !this.isChanged && now.text !== null;
    if (!this.isChanged && now.text === null && this !== main) close(this);
    this.saved = now;
    if (follows) tell(`${this.path} was changed in the folder. This is the newer text.`);
    if (follows || now.text === null || !this.isChanged) this.revert();
    changed();
  }
}

async function savedAt(path) {
  try {
    return await json("/edit/file", { scenario: session.scenario, path });
  } catch (error) {
    if (error.status !== 404) throw error;
    return { text: null, version: "" };
  }
}

export const find = (path) => files.find((file) => file.path === path);
export const shown = () => files.find((file) => file.doc === editor.getDoc());
export const changedImports = () => files.filter((file) => file !== main && file.isChanged);
export const title = (text = main.text) => (/^title *: *(.*)/im.exec(text)?.[1] ?? "").replace(/ +#.*/, "").replace(/^(["'])(.*)\1$/, "$2").trim();

// What the server checks or saves.
export const body = (text = main.text) => joined([text, ...changedImports().flatMap((file) => [file.path, file.text])]);

export function add(path, text, saved) {
  files.push(new OpenFile(path, text, saved));
  return files.at(-1);
}

export function show(file) {
  if (file !== shown()) editor.swapDoc(file.doc);
  drawTabs();
}

function close(file) {
  if (file === shown()) show(main);
  if (files.includes(file)) files.splice(files.indexOf(file), 1);
}

export function revertAll() {
  files.filter((file) => file !== main && file.saved.text === null).forEach(close);
  files.forEach((file) => file.revert());
  changed();
}

// Opens the imports that the scenario was found to use, and if those are all, closes the rest.
export async function use(used, areAll) {
  for (const { path, version } of used) {
    if (!find(path)) {
      const saved = await savedAt(path);
      if (saved.text !== null && !find(path)) add(path, saved.text, saved);
    } else if (find(path).saved.version !== version) {
      await find(path).refresh();
    }
  }
  const isUsed = (file) => file === main || used.some(({ path }) => path === file.path);
  if (areAll) files.filter((file) => !isUsed(file) && !file.isChanged).forEach(close);
  drawTabs();
}

function drawTabs() {
  const names = files.map((file) => (file === main ? "Scenario" : file.path) + (file.isChanged ? " •" : ""));
  $("files").hidden = files.length < 2;
  while ($("files").children.length > files.length) $("files").lastChild.remove();
  files.forEach((file, at) => {
    const tab = $("files").children[at] ?? $("files").appendChild(button("", () => show(files[at])));
    if (tab.textContent !== names[at]) tab.textContent = names[at];
    tab.setAttribute("aria-pressed", file === shown());
  });
}

export const whenChanged = (listener) => listeners.push(listener);

export function changed() {
  drawTabs();
  listeners.forEach((listener) => listener());
}

export const main = add(start.file, $("text").defaultValue, { text: $("text").defaultValue, version: start.version });
show(main);
