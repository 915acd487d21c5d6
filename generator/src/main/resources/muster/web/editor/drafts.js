// Keeps unsaved text in this browser, in step with any other tab that has the same draft open.
import { compare } from "./compare.js";
import { add, changed, changedImports, files, find, main, session } from "./files.js";
import { $, tell } from "./page.js";
import * as store from "./store.js";

// Each new scenario has a draft of its own, which the address names so that a reload finds it.
let id = new URLSearchParams(location.search).get("draft") ?? (session.scenario ? "" : store.freshId());
// What the storage held when this tab last read or wrote it. Nothing else is ever overwritten.
let seen = null;
// The text as it was taken from another tab. It isn't written back, or two tabs might never agree.
let adopted = null;
let asking = false;

export let isKept = true;
export const key = () => store.PREFIX + store.query(session.scenario, id);

const part = ({ path, text, base }) => ({ path, text, base });
const content = (draft) => JSON.stringify(draft && [draft.main, draft.imports]);

export function snapshot() {
  if (!files.some((file) => file.isChanged)) return null;
  return { when: Date.now(), main: { ...part(main), untouched: !main.isChanged }, imports: changedImports().map(part) };
}

export function setAside(why, draft = snapshot()) {
  if (draft) store.setAside(session.scenario, draft, why);
}

export function keep() {
  const draft = snapshot();
  if (asking || content(draft) === adopted) return;
  adopted = null;
  const stored = store.read(key());
  if (content(draft) === content(store.parse(stored))) {
    seen = stored;
    isKept = true;
  } else if (stored !== seen && store.parse(stored)?.main) {
    settle(stored);
  } else {
    const value = draft && JSON.stringify(draft);
    isKept = store.write(key(), value);
    if (isKept) seen = value;
  }
}

// Both tabs have written, and this one never heard of the other's text.
async function settle(stored) {
  const theirs = store.parse(stored);
  const other = theirs.imports.find((each) => each.text !== find(each.path)?.text && theirs.main.text === main.text);
  asking = true;
  isKept = false;
  const choice = await compare({
    why: "This draft has been changed in another tab as well.",
    mine: other ? (find(other.path)?.text ?? "") : main.text,
    theirs: (other ?? theirs.main).text,
    where: "In the other tab",
  });
  asking = false;
  if (choice === "theirs") {
    setAside("Replaced by another tab’s text");
    adopt(store.read(key()));
  } else {
    // Until one is chosen both must last, so this tab's goes on as a draft of its own.
    if (choice === "mine") setAside("Another tab’s text", theirs);
    else id = store.freshId();
    seen = choice === "mine" ? stored : null;
    showAddress();
    changed();
  }
}

function adopt(stored) {
  seen = stored;
  const draft = store.parse(stored);
  const parts = draft?.main ? [...draft.imports, ...(draft.main.untouched && !session.isGone ? [] : [{ ...draft.main, path: main.path }])] : [];
  for (const file of files) if (!parts.some(({ path }) => path === file.path)) file.revert();
  for (const { path, text, base } of parts) {
    const file = find(path) ?? add(path, text, { text: null, version: base });
    file.retype(text);
    file.base = file === main && !session.own ? "" : base;
  }
  adopted = content(snapshot());
  changed();
}

// Catches up with other tabs, and with the folder.
export async function catchUp() {
  const stored = store.read(key());
  if (stored !== seen && isKept && !asking) adopt(stored);
  await Promise.all(files.map((file) => file.refresh())).catch(() => {});
}

// The scenario is now a file of this name. If it had no file before, other tabs that had its draft go there too.
export function moveTo(name) {
  const old = key();
  adopted = null;
  const isUnseen = store.read(old) !== seen;
  const wasFile = session.own;
  Object.assign(session, { scenario: name, own: true, isGone: false });
  id = "";
  if (key() !== old) {
    const earlier = store.parse(store.read(key()));
    if (earlier?.main) setAside("Replaced by another scenario", earlier);
    store.write(key(), (seen = null));
    if (!isUnseen) {
      if (!wasFile) store.write(old, JSON.stringify({ moved: store.query(name) }));
      store.write(old, null);
    }
  }
  showAddress();
}

function showAddress() {
  history.replaceState(history.state, "", `/edit?${store.query(session.scenario, id)}`);
}

export function resume() {
  showAddress();
  store.upgrade(session.scenario, key());
  adopt(store.read(key()));
  adopted = null;
  files.forEach((file) => file.doc.clearHistory());
  const others = store.all().filter((draft) => draft.key !== key() && !draft.why).length;
  if (!session.scenario && seen === null && others > 0) tell("This is a new scenario. Your unsaved work is under Drafts.");
  if (session.isGone) tell(`${$("gone").textContent} ${seen === null ? "This is a new scenario." : "This is your draft of it. Save it to make a new file."}`);
}

addEventListener("storage", (event) => {
  if (event.key !== key()) return;
  const moved = store.parse(event.newValue)?.moved;
  if (moved && isKept) location.replace(`/edit?${moved}`);
  else catchUp();
});
addEventListener("beforeunload", (event) => isKept || event.preventDefault());
