// Draws on the map. Muster turns each stroke into a change to the text, so the text's own undo takes it back.
import { body, editor, main, session, show, whenChanged } from "./files.js";
import { cropped } from "./cropping.js";
import { $, ask, element, tell } from "./page.js";
import * as pointer from "./pointer.js";
import { json } from "./server.js";

const PAUSE_MS = 200;
const PIXELS = { least: 700, most: 1500, step: 100 };
const HINTS = {
  line: "Click each bend, and then press Finish. Or drag across the table for a straight one.",
  corners: "Drag across the table to make one. Or click round its outline, and then press Finish.",
  at: "Click where it goes.",
};

let seed = "";
let board = null; // Muster's last answer, with the `texts` that it is for
let chosen = {}; // the `id` of a piece, and one `point` of it
let sketch = null; // the `stroke` that is being drawn, its `form` and its `points` so far
let rolled = null; // the text just after a landscape was rolled
let queue = Promise.resolve();
let glimpse = null;
let timer;

const post = (stroke = {}) => json("/edit/map", { scenario: session.scenario, file: main.path, seed, ...stroke }, body());
const piece = () => board?.pieces?.find(({ id }) => id === chosen.id);
const typed = (points) => points.map((point) => point.map((length) => length.toFixed(3))).join(" ");

// No larger than it is shown, since the time to draw it goes by its area.
function showPicture(answer) {
  const { width, height } = $("ground-picture").getBoundingClientRect();
  const wanted = Math.ceil((Math.max(width, height) * devicePixelRatio) / PIXELS.step) * PIXELS.step;
  $("ground-picture").src = `${answer.picture}&pixels=${Math.min(PIXELS.most, Math.max(PIXELS.least, wanted))}`;
}

// One at a time, so that each stroke is made on the text that the last one left.
function send(stroke) {
  glimpse = null;
  $("drawing").ariaBusy = true;
  const mine = (queue = queue.then(async () => {
    try {
      let before, answer;
      do [before, answer] = [body(), await post(stroke)];
      while (before !== body());
      if (stroke) {
        tell("");
        show(main);
        main.retype(answer.text);
      }
      board = { ...answer, texts: body() };
      if (board.added) choose(board.added);
    } catch (error) {
      if (stroke) {
        tell(`That wasn’t drawn, and nothing has changed.\n${error.message}`, true);
        refresh();
      } else {
        board = { ...board, texts: body(), isFaulty: true };
      }
    }
    draw();
    if (board?.table) showPicture(board);
    $("drawing").ariaBusy = mine !== queue;
  }));
  return mine;
}

// Shows how a stroke that is under way would print. Only the latest is worth waiting for.
async function peek(stroke) {
  if (glimpse) return void (glimpse.next = stroke);
  const mine = (glimpse = {});
  const answer = await post(stroke).catch(() => null);
  if (answer && glimpse === mine) {
    showPicture(answer);
    await $("ground-picture").decode().catch(() => {});
  }
  if (glimpse !== mine) return;
  glimpse = null;
  if (mine.next) peek(mine.next);
}

function choose(id, point) {
  chosen = { id, point };
  if (!piece()) return;
  show(main);
  editor.setCursor(piece().line - 1, 0, { scroll: false });
  editor.scrollTo(null, editor.heightAtLine(piece().line - 1, "local") - 60);
}

function fill(menu, options) {
  const { value } = menu;
  menu.replaceChildren(menu.firstElementChild, ...options);
  menu.value = value;
  if (menu.selectedIndex < 0) menu.selectedIndex = 0;
}

function draw() {
  const it = sketch ? null : piece();
  $("unsound").hidden = !board?.isFaulty;
  $("no-map").hidden = !board || board.isFaulty || Boolean(board.table);
  $("with-map").hidden = !board?.table;
  $("stage").inert = $("table-row").inert = $("about-piece").inert = Boolean(board?.isFaulty);
  if (!board?.table) return;
  $("stage").style.setProperty("--aspect", board.table[0] / board.table[1]);
  $("ground").value = board.ground;
  $("untrace").hidden = !board.traced;
  $("tracing").hidden = board.traced;
  $("country").disabled = $("roll-landscape").disabled = !board.bare && rolled !== main.text;
  $("undo").disabled = !sketch?.points.length && main.doc.historySize().undo === 0;
  $("redo").disabled = main.doc.historySize().redo === 0;
  if ($("heading") !== document.activeElement) $("heading").value = board.title;
  const offers = d3.groups(board.units.map((offer, at) => ({ ...offer, at })), (offer) => offer.group);
  const option = (offer) => Object.assign(new Option(offer.label, offer.at), { disabled: Boolean(offer.rolled) });
  fill($("unit"), offers.map(([label, some]) => Object.assign(element("optgroup", "", ...some.map(option)), { label })));
  $("unit").hidden = !offers.length;
  $("sketching").hidden = !sketch;
  $("idle").hidden = Boolean(sketch || it);
  $("about-piece").hidden = !it;
  if (sketch) {
    $("how").textContent = HINTS[sketch.form];
    $("finish").hidden = sketch.form === "at";
    $("finish").disabled = !isWhole();
  }
  if (it) describe(it);
  pointer.show(board, { piece: it, point: chosen.point }, sketch);
}

function describe(it) {
  const kind = [...$("kind").options].find((option) => option.value === it.style);
  $("piece-kind").textContent = it.unit || (kind?.text ?? it.style);
  fill($("piece-side"), Object.entries(board.sides).map(([key, name]) => new Option(name, key)));
  const has = { title: true, side: ["outline", "arrow", "hatched"].includes(it.style), level: ["hill", "ridge"].includes(it.style), border: kind?.dataset.borders };
  for (const [key, applies] of Object.entries(has)) {
    const control = $(`piece-${key}`);
    control.hidden = !applies;
    if (control !== document.activeElement) control.value = it[key];
  }
  $("remove").textContent = it.unit ? "Take off the table" : "Delete";
  $("dismiss").hidden = !it.unit;
  $("remove-point").hidden = chosen.point === undefined || it.points.length <= (it.form === "line" ? 2 : 3);
  $("piece-how").textContent = it.size ? "Drag it to move it. The gold handle turns it, and the white one sizes it." : it.form === "at" ? "Drag it to move it." : "Drag it, or any of its points. A small dot adds a point.";
}

const isWhole = () => sketch.points.length >= (sketch.form === "line" ? 2 : 1) && (sketch.form !== "corners" || sketch.points.length !== 2);
const sketched = () => ({ ...sketch.stroke, form: sketch.form, points: typed(sketch.points) });

// Picking another tool keeps what was drawn with the last.
function begin(menu, stroke, form) {
  if (menu && sketch && isWhole()) send(sketched());
  for (const other of [$("kind"), $("unit")]) if (other !== menu) other.value = "";
  sketch = stroke && { stroke, form, points: [], style: stroke.style };
  if (glimpse || !menu) showPicture(board);
  glimpse = null;
  draw();
}

function finish() {
  const stroke = sketched();
  $("kind").value = $("unit").value = "";
  sketch = null;
  send(stroke);
}

pointer.on.click = (point, closes) => {
  if (!sketch) {
    chosen = {};
  } else if (closes) {
    if (isWhole()) return finish();
  } else {
    sketch.points.push(point);
    if (sketch.form === "at") return finish();
    if (isWhole() && sketch.points.length > 1) peek(sketched());
  }
  draw();
};
pointer.on.box = (corners) => {
  Object.assign(sketch, { form: sketch.form === "line" ? "line" : "x", points: corners });
  finish();
};
pointer.on.hover = (point) => ($("where").textContent = point.map((length) => +length.toFixed(1) + board.mark).join(", "));
pointer.on.zoom = () => glimpse || showPicture(board);
pointer.on.choose = (it, point) => {
  choose(it.id, point);
  draw();
};
pointer.on.change = (it, { points, size, facing }, isDone) => {
  const stroke = { piece: it.id, ...(points ? { do: "points", points: typed(points) } : size ? { do: "size", points: typed([size]) } : { do: "facing", facing }) };
  if (!isDone) return peek(stroke);
  choose(it.id);
  // The next drag starts from this one, even if Muster hasn't answered yet.
  Object.assign(it, points ? { points } : size ? { size } : { facing });
  draw();
  send(stroke);
};

// While a feature is being drawn, its last point is what goes.
function undo() {
  if (!sketch?.points.length) return main.doc.undo();
  sketch.points.pop();
  draw();
}

async function trace() {
  const [file] = $("trace").files;
  $("trace").value = "";
  try {
    const picture = await cropped(file);
    if (picture) await send({ do: "picture", picture: (await json("/edit/picture", { name: file.name }, picture)).path });
  } catch (error) {
    tell(error.message, true);
  }
}

const refresh = () => $("drawing").hidden || send();

export async function openDrawing(dice) {
  seed = dice;
  send();
  if ($("country").options.length) return;
  const countries = await json("/edit/countries", {}).catch(() => ({}));
  $("country").replaceChildren(...Object.entries(countries).map(([key, name]) => new Option(name, key)));
}

// Before saving or printing, the text must have every stroke, and any feature that is under way.
export async function drawn() {
  if (sketch && isWhole()) finish();
  await queue;
}

// Before printing, a picture that was only for tracing can go. Says whether it has.
export async function untraced() {
  await drawn();
  if ($("drawing").hidden || !board?.traced || (await ask("traced")) !== "out") return false;
  await send({ do: "picture" });
  return true;
}

whenChanged(() => {
  clearTimeout(timer);
  timer = setTimeout(() => board?.texts === body() || refresh(), PAUSE_MS);
});

$("kind").onchange = () => {
  const [{ value, dataset }] = $("kind").selectedOptions;
  // Each new zone or arrow goes to the side that has fewest.
  const side = dataset.sided && d3.least(Object.keys(board.sides), (key) => board.pieces.filter((it) => it.style === value && it.side === key).length);
  begin($("kind"), value && { do: "zone", style: value, side: side ?? "" }, dataset.form);
};
$("unit").onchange = () => {
  const offer = board.units[$("unit").value];
  begin($("unit"), offer && { do: "unit", force: offer.force, line: offer.line ?? "", unit: offer.unit ?? "" }, "at");
};
$("start-map").onclick = () => {
  const [width, depth] = $("table-size").value.split(" ");
  send({ do: "table", width, depth }).then(() => $("with-map").scrollIntoView({ block: "nearest" }));
};
$("roll-landscape").onclick = async () => {
  if (rolled === main.text) main.doc.undo();
  const before = main.text;
  await send({ do: "landscape", country: $("country").value, dice: Date.now() });
  rolled = main.text === before ? null : main.text;
  draw();
};
for (const key of ["title", "side", "level", "border"]) $(`piece-${key}`).onchange = (event) => send({ do: key, piece: chosen.id, [key]: event.target.value });
$("heading").onchange = () => send({ do: "heading", heading: $("heading").value });
$("ground").onchange = () => send({ do: "ground", ground: $("ground").value });
$("trace").onchange = trace;
$("tracing").onclick = () => $("trace").click();
$("untrace").onclick = () => send({ do: "picture" });
$("finish").onclick = finish;
$("cancel").onclick = () => begin();
$("remove").onclick = () => send({ do: "remove", piece: chosen.id });
$("dismiss").onclick = () => send({ do: "dismiss", piece: chosen.id });
$("remove-point").onclick = () => pointer.on.change(piece(), { points: piece().points.toSpliced(chosen.point, 1) }, true);
$("undo").onclick = () => queue.then(undo);
$("redo").onclick = () => main.doc.redo();
$("closer").onclick = () => pointer.enlarge(1.6);
$("further").onclick = () => pointer.enlarge(1 / 1.6);

document.addEventListener("keydown", (event) => {
  if ($("drawing").hidden || !board?.table || event.target.closest(".CodeMirror, input, dialog")) return;
  const key = (event.ctrlKey || event.metaKey ? "Ctrl-" : "") + (event.shiftKey ? "Shift-" : "") + event.key.toLowerCase();
  const button = { "Ctrl-z": "undo", "Ctrl-y": "redo", "Ctrl-Shift-z": "redo", escape: "cancel", enter: event.target.matches("button") ? "" : "finish", delete: $("remove-point").hidden ? "remove" : "remove-point" }[key];
  if (!button || !$(button).offsetParent) return;
  event.preventDefault();
  $(button).click();
});
