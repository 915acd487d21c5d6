// Starts the editor, and joins its buttons to their jobs.
import { addPicture, addRecipe } from "./adding.js";
import { listDrafts } from "./draftlist.js";
import * as drafts from "./drafts.js";
import { drawn, untraced } from "./drawing.js";
import { editor, files, main, session, shown, whenChanged } from "./files.js";
import "./hints.js";
import { $, alone, download, tell } from "./page.js";
import { check, checkSoon, print } from "./preview.js";
import { discard, save, saveAs, settle, showState, suggestedName } from "./saving.js";

async function settleAll() {
  for (const file of files.filter((each) => each.clashes)) await settle(file);
}

// What is printed must be what is saved, if the two were the same.
async function printAll() {
  await drawn();
  const wasSaved = session.own && !main.isChanged;
  if ((await untraced()) && wasSaved) await save();
  await print();
}

const saveAll = () => drawn().then(save);

const jobs = {
  save: saveAll,
  "save-as": saveAs,
  discard,
  drafts: listDrafts,
  compare: settleAll,
  "add-recipe": addRecipe,
  "add-picture": addPicture,
  play: printAll,
  download: () => download(shown() === main && !session.own ? `${suggestedName()}.yaml` : shown().path, shown().text),
};
for (const [id, job] of Object.entries(jobs)) $(id).onclick = alone(job);

document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === "s") {
    event.preventDefault();
    alone(event.shiftKey ? saveAs : saveAll)();
  }
});
editor.on("inputRead", () => tell(""));

// Coming back from another program, or by the Back button.
const comeBack = () => drafts.catchUp().then(check);
addEventListener("focus", comeBack);
addEventListener("unanswered", check);
addEventListener("pageshow", (event) => event.persisted && comeBack());

// Back from printing, or a reload, comes to the map if that was in view.
const toDraw = new URLSearchParams(location.search).has("map") || history.state?.view === "drawing";
drafts.resume();
if (toDraw) $("draw").click();
whenChanged(drafts.keep);
whenChanged(showState);
whenChanged(checkSoon);
showState();
check();
drafts.catchUp().then(alone(settleAll));
