// Saves into the folder, and asks whenever that holds a version which the author hasn't seen.
import { compare } from "./compare.js";
import * as drafts from "./drafts.js";
import { body, changed, changedImports, files, find, main, revertAll, session, title } from "./files.js";
import { $, ask, tell } from "./page.js";
import { json } from "./server.js";
import * as store from "./store.js";

const LONGEST_NAME = 60;

export function suggestedName() {
  const words = title().normalize("NFD").replace(/(\p{Script=Latin})\p{M}+/gu, "$1").normalize().toLowerCase().replace(/['’]/g, "");
  return [...(words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["scenario"]).join("-")].slice(0, LONGEST_NAME).join("");
}

async function askName(stem, fault) {
  const shared = changedImports().map((file) => file.path);
  $("file-name").value = stem;
  $("name-fault").textContent = fault;
  $("also-saved").textContent = shared.length ? `Your changes to ${shared.join(" and ")} are saved too, for every scenario in the folder that imports the same.` : "";
  const answer = ask("naming");
  $("file-name").select();
  return (await answer) ? $("file-name").value.trim().replace(/\.ya?ml$/i, "") : null;
}

// Keeps the folder's version of a file under Drafts, since it is about to be replaced.
function keepTheirs(file, other, scenario = session.scenario) {
  const theirs = { path: other.path, text: other.text, base: other.version };
  const draft = file === main ? { main: theirs, imports: [] } : { main: { path: main.path, text: main.text, untouched: true }, imports: [theirs] };
  store.setAside(scenario, draft, `The folder’s ${other.path}, before it was replaced`);
}

// Says whether the author chose their own text.
export async function settle(file) {
  const other = { ...file.saved, path: file.path };
  const why = file.base ? `${file.path} was changed in the folder after your version began.` : `The folder has a ${file.path} of its own.`;
  const choice = await compare({ why, mine: file.text, theirs: other.text, take: "Use the folder’s" });
  if (choice === "mine") {
    keepTheirs(file, other);
    file.base = other.version;
  } else if (choice === "theirs") {
    drafts.setAside("Replaced by the folder’s version");
    file.revert();
  }
  changed();
  return choice === "mine";
}

// Gives "saved", "stopped", or "rename" if the name is taken.
async function saveAt(name) {
  const isSame = session.own && name === main.path;
  let replaced = "";
  for (;;) {
    const sent = [main, ...changedImports()].map((file) => ({ file, text: file.text, path: file === main ? name : file.path }));
    const seen = sent.map(({ file, path }) => [`seen.${path}`, file === main && !isSame ? replaced : file.base]);
    const answer = await json("/edit/save", [["scenario", session.scenario], ["file", name], ...seen], body());
    if (answer.saved) {
      for (const { file, text, path } of sent) Object.assign(file, { path, base: answer.saved[path], saved: { text, version: answer.saved[path] } });
      drafts.moveTo(name);
      changed();
      if (!isSame) tell(`Saved as ${name}. It is on the Scenarios page now.`);
      return "saved";
    }
    for (const other of answer.others) {
      if (other.path === name && !isSame) {
        const why = `The folder already has a scenario called ${name}.`;
        const choice = await compare({ why, mine: main.text, theirs: other.text, keep: "Replace it with mine", take: "Choose another name" });
        if (choice !== "mine") return choice ? "rename" : "stopped";
        keepTheirs(main, other, name);
        replaced = other.version;
      } else if (find(other.path)) {
        find(other.path).saved = other;
        if (!(await settle(find(other.path)))) return "stopped";
      } else {
        throw new Error(`The folder has another ${other.path}. Move it away, and save again.`);
      }
    }
  }
}

export async function saveAs() {
  let stem = suggestedName();
  let fault = "";
  while ((stem = await askName(stem, fault)) !== null) {
    try {
      if ((await saveAt(`${stem}.yaml`)) !== "rename") return;
      fault = "That name is taken.";
    } catch (error) {
      fault = error.message;
    }
  }
}

export async function save() {
  tell("");
  await (session.own ? saveAt(main.path) : saveAs());
}

export async function discard() {
  if (!(await ask("discarding"))) return;
  drafts.setAside("Discarded");
  revertAll();
}

export function showState() {
  const unsaved = files.some((file) => file.isChanged);
  const clash = files.find((file) => file.clashes);
  const name = session.own ? main.path : title() || "Untitled";
  const rest = session.own ? "Saved" : session.scenario && !session.isGone ? "Save makes a copy of your own" : "Not saved yet";
  const state = !unsaved ? rest : drafts.isKept ? "Unsaved; kept in this browser" : "Not saved, and this browser can’t keep it: save soon";
  document.title = `Editing ${name} · Muster`;
  $("name").textContent = name;
  if ($("kept").textContent !== state) $("kept").textContent = state;
  $("discard").disabled = !unsaved;
  $("save-as").hidden = !session.own;
  $("clash").hidden = !clash;
  if (clash) $("clash").firstChild.textContent = `The folder has a newer ${clash.path} than yours began from.`;
}
