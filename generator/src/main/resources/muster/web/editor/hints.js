// Completes keys, choices and the author's own names, and explains whatever the cursor is on.
import { editor, files } from "./files.js";
import { $, element, tell } from "./page.js";
import { ITEM, namesIn, placeOf, plain } from "./place.js";
import { explanation, formsAt, keysAt, loadSchema, opens } from "./schema.js";

// The keys under which an author names things, and what each such name is.
const KINDS = {
  options: "an option", sides: "a side", dice: "a die", tables: "a table", lists: "a list", names: "a list of names",
  units: "a unit", weapons: "a weapon", profiles: "a profile", special_rules: "a special rule", forces: "a force",
  generate: "a value rolled for each game", lookups: "a set of look-ups", questions: "a question of odds",
};
const IN_EXPRESSIONS = ["generate", "options", "tables", "lists", "names", "forces", "dice", "sides", "units"];
const NAMED_BY = {
  side: "sides", for: "sides", unit: "units", units: "units", table: "tables", tables: "tables", join: "tables", force: "forces",
  forces: "forces", records: "forces", rosters: "forces", weapons: "weapons", special: "special_rules", odds: "questions",
  lookups: "lookups", options: "options", names: "names",
};
const WELCOME = "Change the words after any colon, and watch the page. Click on a line to learn what it is for.";

const names = () => files.flatMap((file) => namesIn(file.text)).filter(([section]) => Object.hasOwn(KINDS, section));

function wordAt(cursor) {
  const line = editor.getLine(cursor.line);
  const typed = /[\p{L}\d_]*$/u.exec(line.slice(0, cursor.ch))[0];
  const rest = /^[\p{L}\d_]*/u.exec(line.slice(cursor.ch))[0];
  const [from, to] = [cursor.ch - typed.length, cursor.ch + rest.length].map((ch) => ({ line: cursor.line, ch }));
  return { typed, whole: typed + rest, from, to, after: line.slice(to.ch) };
}

function keys(place, word) {
  return keysAt(place.path)
    .filter(({ key }) => !place.beside.includes(key))
    .map(({ key, about }) => {
      const below = place.inBrackets || word.after.trim() ? "" : opens([...place.path, key]);
      const next = below ? `\n${" ".repeat(place.keyAt + 2)}${below === "items" ? "- " : ""}` : " ";
      return { name: key, about, text: /^ *:/.test(word.after) ? key : `${key}:${next}` };
    });
}

function values(place) {
  const forms = place.inSlot ? [] : formsAt(place.path);
  const key = place.path.findLast((step) => step !== ITEM);
  const isExpression = place.inSlot || forms.some((form) => [form.type].flat().includes("array"));
  const isOurKey = place.path.length > 1 && explanation(place.path)?.key === key && Object.hasOwn(NAMED_BY, key);
  const sections = isExpression ? IN_EXPRESSIONS : isOurKey ? [NAMED_BY[key]] : [];
  const choices = forms.flatMap((form) => form.enum ?? []).filter((word) => typeof word === "string");
  if (isOurKey && key === "for") choices.push("everyone", "umpire");
  const own = sections.flatMap((wanted) => names().filter(([section]) => section === wanted));
  return [...new Set(choices)]
    .map((name) => ({ name, text: name, about: "" }))
    .concat(own.map(([section, name]) => ({ name, text: name, about: `Your name for ${KINDS[section]}.` })));
}

function offers(asked) {
  const word = wordAt(editor.getCursor());
  const place = placeOf(editor.getDoc(), editor.getCursor());
  if (place.isComment || (!asked && !word.typed && !place.inSlot)) return null;
  const isKey = place.isKey && !place.inSlot;
  const all = isKey ? [...keys(place, word), ...(place.path.at(-1) === ITEM ? values(place) : [])] : values(place);
  // Keys are in lower case, so a capital starts the author's own words.
  const list = all.filter(({ name }) => name.startsWith(asked ? word.typed.toLowerCase() : word.typed));
  if (!asked && list.some(({ text }) => text === word.whole)) return null;
  const render = (item, data, { name, about }) => item.append(element("b", "", name), about);
  return { from: word.from, to: word.to, list: list.map((offer) => ({ ...offer, render, className: asked ? null : "unasked" })) };
}

// A list that opened by itself leaves Enter alone until the author moves down into it.
function complete(asked) {
  const unasked = { Enter: newLine, Down: () => complete(true), Up: pass, PageUp: pass, PageDown: pass };
  editor.showHint({ hint: () => offers(asked), completeSingle: false, extraKeys: { Home: pass, End: pass, ...(asked ? {} : unasked) } });
}

function newLine(cm, menu) {
  menu?.close();
  const { indentBelow } = placeOf(cm.getDoc(), cm.getCursor("from"));
  cm.execCommand("newlineAndIndent");
  if (indentBelow) cm.indentLine(cm.getCursor().line, indentBelow - /^ */.exec(cm.getLine(cm.getCursor().line))[0].length, true);
}

function pass(cm, menu) {
  menu.close();
  return CodeMirror.Pass;
}

function suggest() {
  editor.focus();
  if (offers(true)?.list.length) complete(true);
  else tell("Your own words go here. For a list of keys, start a new line under the key that it belongs to.");
}

function explain() {
  const word = wordAt(editor.getCursor());
  const place = placeOf(editor.getDoc(), word.to);
  const isKey = place.isKey && /^ *:/.test(word.after);
  const named = !isKey && values(place).find(({ name, about }) => about && name === plain(word.whole));
  const found = named ? { key: named.name, about: named.about } : explanation(isKey ? [...place.path, plain(word.whole)] : place.path);
  $("explained").replaceChildren(...(found ? [element("b", "", found.key), ` — ${found.about}`] : [WELCOME]));
}

editor.addKeyMap({ "Ctrl-Space": suggest, Enter: newLine });
editor.on("inputRead", (cm, change) => {
  if (change.origin === "+input" && !cm.state.completionActive && /[\p{L}_{]$/u.test(change.text.at(-1))) complete(false);
});
editor.on("cursorActivity", explain);
editor.on("focus", () => loadSchema().then(explain));
$("suggest").onclick = suggest;
$("explained").textContent = WELCOME;
loadSchema();
