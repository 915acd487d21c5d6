// Sends the text for checking when typing pauses, and shows its pages or its odds.
import { openDrawing } from "./drawing.js";
import { body, files, main, session, use } from "./files.js";
import { openManual } from "./manual.js";
import { $, element, tell, told } from "./page.js";
import { judge, showProblems } from "./problems.js";
import { joined, json, NO_ANSWER, parsed, send } from "./server.js";

const PAUSE_MS = 250;
const RETRY_MS = 2000;
const PIXELS = { least: 600, most: 1500, step: 100 };
const VIEWS = ["pages", "drawing", "odds", "manual"];
const LAST_GOOD = "muster last good";

let seed = "draft";
let view = "pages";
let good = null; // the last answer that had pages, with the texts that gave it
let failed = false;
let timer;
let latest = Promise.resolve();
let waiting = null;
let sent = null;
let listed = null;

const ask = async (texts) => ({ texts, ...(await json("/preview", { scenario: session.scenario, file: main.path, seed }, texts)) });

// A reload shouldn't lose the last good pages. A browser may have its storage turned off.
function lastGood(texts) {
  try {
    if (texts) sessionStorage.setItem(LAST_GOOD + location.search, texts);
    return sessionStorage.getItem(LAST_GOOD + location.search);
  } catch {
    return null;
  }
}

async function checkNow() {
  waiting = null;
  clearTimeout(timer);
  try {
    const answer = await ask((sent = body()));
    failed = !answer.pages;
    if (told().includes(NO_ANSWER)) tell(`Muster is answering again.${files.some((file) => file.isChanged) ? " Your text is still unsaved." : ""}`);
    if (answer.pages) accept(answer);
    else if (!good) await ask(lastGood() ?? joined([main.saved.text ?? ""])).then((earlier) => earlier.pages && accept(earlier));
    // It was saved under another name meanwhile.
    if (answer.files[0].path !== main.path) return await checkNow();
    await use(answer.files, !failed && answer.texts === body());
    // Drawing the same list again would take a button from under the pointer.
    if (answer.texts === body() && listed !== JSON.stringify(answer.problems)) {
      listed = JSON.stringify(answer.problems);
      showProblems(answer.problems);
    }
    return answer;
  } catch (error) {
    failed = true;
    listed = null;
    judge(error.message, true);
    if (error.status === 0 || error.status === 503) timer = setTimeout(check, RETRY_MS);
    return { refusal: error.message };
  } finally {
    showBanners();
  }
}

// One request at a time, so that answers can't cross and fast typing can't pile up work.
export function check() {
  waiting ??= latest = latest.then(checkNow);
  return waiting;
}

export function checkSoon() {
  if (body() === sent) return;
  sent = listed = null;
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
}

function accept(answer) {
  good = answer;
  lastGood(answer.texts);
  const chosen = $("sheet").value;
  $("sheet").replaceChildren(...good.pages.map((page) => new Option(page.title + (page.secret ? " (secret)" : ""), page.name, false, page.name === chosen)));
  draw();
}

// The server forgets drafts when it is restarted or has seen many, so it is told this one again.
async function remind() {
  const forgotten = good;
  try {
    const again = await ask(forgotten.texts);
    if (again.pages && good === forgotten && !forgotten.isReminder) accept({ ...again, isReminder: true });
  } catch {
    check();
  }
}

function drawPage() {
  const page = good.pages[$("sheet").selectedIndex];
  $("leaf").hidden = !page;
  if (!page) return;
  const wanted = Math.ceil(($("pages").clientWidth * devicePixelRatio) / PIXELS.step) * PIXELS.step;
  $("picture").src = `${page.picture}&pixels=${Math.min(PIXELS.most, Math.max(PIXELS.least, wanted))}`;
  $("picture").alt = `${page.title}, as it prints. Open it for its words.`;
  $("leaf").href = page.view;
}

async function drawOdds() {
  const asked = good;
  try {
    const page = await parsed(await send(asked.odds));
    asked.isReminder = false;
    if (asked === good) $("odds").replaceChildren(...page.body.children);
  } catch (error) {
    if (asked !== good) return;
    $("odds").replaceChildren(element("p", "panel", error.status === 410 ? "Working out the odds…" : error.message));
    if (error.status === 410 || error.status === 0) remind();
  }
}

function draw() {
  if (good && view === "pages") drawPage();
  if (good && view === "odds") drawOdds();
}

function showBanners() {
  $("stale").hidden = !(failed && good) || view === "manual" || view === "drawing";
  $("no-page").hidden = !failed || Boolean(good);
}

export function turnTo(chosen) {
  view = chosen;
  history.replaceState({ view }, "");
  for (const each of VIEWS) {
    $(each).hidden = each !== view;
    $(`show-${each}`).setAttribute("aria-pressed", each === view);
  }
  $("sheet").disabled = view !== "pages";
  $("sheet").hidden = view === "manual" || view === "drawing";
  $("dice").hidden = view === "manual";
  $("chapter").hidden = view !== "manual";
  if (view === "manual") openManual();
  if (view === "drawing") openDrawing(seed);
  showBanners();
  draw();
}

// Only the present text is printed. Once saved it has an address that lasts.
export async function print() {
  let answer;
  do answer = await check();
  while (answer.texts !== undefined && answer.texts !== body());
  if (!answer.pages) return tell(answer.refusal ?? "This can’t be printed until its errors are mended. They are listed under the text.", true);
  const isSaved = session.own && !files.some((file) => file.isChanged);
  location.assign(isSaved ? `/game?${new URLSearchParams({ scenario: session.scenario, seed })}` : answer.game);
}

$("dice").onclick = () => {
  seed = `draft-${Math.floor(Math.random() * 100_000)}`;
  if (view === "drawing") openDrawing(seed);
  check();
};
$("draw").onclick = () => {
  turnTo("drawing");
  $("show-drawing").scrollIntoView();
};
$("sheet").onchange = draw;
$("picture").onerror = remind;
$("picture").onload = () => (good.isReminder = false);
$("leaf").onclick = async (event) => {
  event.preventDefault();
  // A tab may only be opened during the click itself.
  const tab = window.open("", "_blank");
  await remind();
  tab.location = $("leaf").href;
};
for (const each of VIEWS) $(`show-${each}`).onclick = () => turnTo(each);
