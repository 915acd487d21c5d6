// The map under the pointer: its outlines and handles, and what clicking, dragging and pinching them does.
// Points are [x, y] in the table's own unit, from its south-west corner.
import { $ } from "./page.js";

const svg = d3.select("#overlay");
const [pieceLayer, ghost, handleLayer] = ["g", "path", "g"].map((tag) => svg.append(tag));
const REACH = 22; // in pixels, enough for a finger
const SLIP = 4; // a click that moves no further is no drag

let board = null;
let chosen = null;
let sketch = null;
let view = d3.zoomIdentity;
let isDragging = false;

// What the page does about each of these. A change may be under way or done, and a box is dragged out on bare table.
export const on = { click() {}, box() {}, choose() {}, change() {}, hover() {}, zoom() {} };

const scale = () => $("canvas").clientWidth / board.table[0];
const toScreen = ([x, y]) => view.apply([x * scale(), (board.table[1] - y) * scale()]);
const within = (point) => point.map((length, axis) => Math.min(board.table[axis], Math.max(0, length)));

// Someone must measure the table out, so lengths are round unless the map has been enlarged for fine work.
function snapped(length, piece) {
  const step = piece?.style === "outline" ? 1 : scale() * view.k > 24 ? 0.1 : 0.5;
  return Math.round(length / step) * step;
}

// Roads and hills often run off the table, so a point that is near its edge goes on to it.
function toTable(pixel) {
  const [x, y] = view.invert(pixel).map((length) => length / scale());
  const near = 8 / (scale() * view.k);
  return [x, board.table[1] - y].map((length, axis) => (length < near ? 0 : length > board.table[axis] - near ? board.table[axis] : snapped(length, sketch ?? chosen.piece)));
}

// So far to the right of a piece's centre, and so far in front of it.
function beside({ points: [[x, y]], facing }, right, ahead) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((facing * Math.PI) / 180));
  return [x + right * cos + ahead * sin, y - right * sin + ahead * cos];
}

function outline(piece) {
  const { form, points, size } = piece;
  if (form === "x") return [[0, 0], [1, 0], [1, 1], [0, 1]].map(([i, j]) => [points[i][0], points[j][1]]);
  if (form !== "at") return points;
  const [width, depth] = size ?? Array(2).fill(REACH / (scale() * view.k));
  return [[-1, 1], [1, 1], [1, -1], [-1, -1]].map(([right, ahead]) => beside(piece, (right * width) / 2, (ahead * depth) / 2));
}

const path = (piece) => d3.line()(outline(piece).map(toScreen)) + (piece.form === "line" ? "" : "Z");
const area = (piece) => (piece.unit ? -1 : piece.form === "line" ? 0 : Math.abs(d3.polygonArea(outline(piece))));

// Each handle knows what the piece becomes when it is dragged to a point.
function handles(piece) {
  const { form, points, size } = piece;
  if (form === "at") {
    if (!size) return [];
    const [x, y] = points[0];
    const turn = ([toX, toY]) => ({ facing: (Math.round((Math.atan2(toX - x, toY - y) * 36) / Math.PI) * 5 + 360) % 360 });
    const along = (to, axis) => d3.sum(axis, (length, i) => (length - points[0][i]) * (to[i] - points[0][i]));
    const stretch = (to) => ({ size: [beside(piece, 1, 0), beside(piece, 0, 1)].map((axis) => Math.max(0.5, snapped(2 * Math.abs(along(to, axis))))) });
    return [
      { kind: "turn", at: beside(piece, 0, size[1] / 2 + REACH / (scale() * view.k)), to: turn },
      { kind: "stretch", at: beside(piece, size[0] / 2, -size[1] / 2), to: stretch },
    ];
  }
  const sides = form === "x" ? [] : d3.pairs(form === "line" ? points : [...points, points[0]]);
  const middles = sides.map(([from, to], i) => ({ kind: "middle", at: d3.interpolate(from, to)(0.5), to: (at) => ({ points: points.toSpliced(i + 1, 0, at) }) }));
  const hasRoom = (middle, i) => Math.hypot(...sides[i][0].map((length, axis) => length - middle.at[axis])) * scale() * view.k > REACH;
  return [...middles.filter(hasRoom), ...points.map((at, point) => ({ kind: "point", at, point, to: (to) => ({ points: points.with(point, to) }) }))];
}

// `change` gives what differs in the piece, from where the drag began and where it is now.
function dragging(pieceOf, change) {
  let start, latest;
  const pixel = (event) => [event.x, event.y];
  return d3.drag().container(svg.node()).touchable(true).clickDistance(SLIP)
    .subject((event) => ({ x: event.x, y: event.y }))
    .on("start", (event) => ([start, latest] = [pixel(event), null]))
    .on("drag", (event, held) => {
      if (!latest && Math.hypot(event.x - start[0], event.y - start[1]) <= SLIP) return;
      isDragging = true;
      latest = change(held, start, pixel(event));
      handleLayer.attr("opacity", 0);
      ghost.attr("d", path({ ...pieceOf(held), ...latest }));
      on.change(pieceOf(held), latest, false);
    })
    .on("end", (event, held) => {
      isDragging = false;
      if (latest) on.change(pieceOf(held), latest, true);
    });
}

const moving = dragging(
  (piece) => piece,
  (piece, from, to) => {
    const shift = [to[0] - from[0], from[1] - to[1]].map((pixels) => snapped(pixels / (scale() * view.k), piece));
    return { points: piece.points.map((point) => within(point.map((length, axis) => length + shift[axis]))) };
  },
  // A finger that is scrolling the page must not move what it happens to land on.
).filter((event, piece) => !sketch && !event.button && (event.type === "mousedown" || piece === chosen.piece));

const reshaping = dragging(() => chosen.piece, (handle, from, to) => handle.to(toTable(to)));

function clicked(action) {
  return (event, held) => {
    if (sketch) return;
    event.stopPropagation();
    action(held);
  };
}

function draw() {
  if (!board?.table || isDragging) return;
  $("ground-picture").style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.k})`;
  svg.classed("sketching", Boolean(sketch));
  pieceLayer.selectAll("path").data(d3.sort(board.pieces, (piece) => -area(piece)), (piece) => piece.id)
    .join((fresh) => fresh.append("path").call(moving).on("click", clicked((piece) => on.choose(piece))))
    .attr("class", (piece) => `piece ${piece.form}${piece === chosen.piece ? " chosen" : ""}`)
    .attr("data-piece", (piece) => piece.id)
    .attr("d", path);
  ghost.attr("class", "ghost").attr("d", sketch?.points.length > 1 ? path(sketch) : null);
  const shown = sketch ? sketch.points.map((at) => ({ kind: "point", at })) : chosen.piece ? handles(chosen.piece) : [];
  const press = (handle) => (handle.kind === "middle" ? on.change(chosen.piece, handle.to(handle.at), true) : on.choose(chosen.piece, handle.point));
  handleLayer.attr("opacity", 1).selectAll("circle").data(shown)
    .join((fresh) => fresh.append("circle").call(reshaping).on("click", clicked(press)))
    .attr("class", (handle) => `handle ${handle.kind}${handle.point !== undefined && handle.point === chosen.point ? " chosen" : ""}`)
    .attr("r", (handle) => (handle.kind === "middle" ? 4.5 : 7))
    .attr("transform", (handle) => `translate(${toScreen(handle.at)})`);
}

const takesBox = () => sketch && sketch.form !== "at" && sketch.points.length === 0;
const isBox = (event) => (sketch.form === "line" ? Math.max : Math.min)(Math.abs(event.x - event.subject.x), Math.abs(event.y - event.subject.y)) > 2 * SLIP;
const corners = (event) => [event.subject, event].map(({ x, y }) => toTable([x, y]));
const boxing = d3.drag().container(svg.node()).touchable(true).clickDistance(2 * SLIP)
  .filter((event) => !event.button && takesBox())
  .subject((event) => ({ x: event.x, y: event.y }))
  .on("drag", (event) => {
    on.hover(corners(event)[1]);
    ghost.attr("d", isBox(event) ? path({ form: sketch.form === "line" ? "line" : "x", points: corners(event) }) : null);
  })
  .on("end", (event) => sketch && isBox(event) && on.box(corners(event)));

// One finger, or the wheel alone, scrolls the page until the map has been enlarged.
const zoom = d3.zoom().scaleExtent([1, 6]).touchable(true).clickDistance(SLIP)
  .filter((event) => (event.type === "wheel" ? event.ctrlKey : !event.button && ((view.k > 1 && !takesBox()) || event.touches?.length > 1)))
  .constrain((wanted, [, [width, height]]) => {
    const held = (shift, side) => Math.min(0, Math.max(side * (1 - wanted.k), shift));
    return d3.zoomIdentity.translate(held(wanted.x, width), held(wanted.y, height)).scale(wanted.k);
  })
  .on("zoom", (event) => {
    view = event.transform;
    draw();
  })
  .on("end", () => on.zoom());

svg.call(zoom).on("dblclick.zoom", null);
// A click just outside the table counts as one on its edge.
d3.select("#stage").call(boxing).on("pointermove", (event) => on.hover(toTable(d3.pointer(event, svg.node())))).on("click", (event) => {
  const pixel = d3.pointer(event, svg.node());
  const isOn = (point) => point && Math.hypot(...toScreen(point).map((length, axis) => length - pixel[axis])) < REACH / 2;
  on.click(toTable(pixel), sketch && (isOn(sketch.points.at(-1)) || (sketch.form === "corners" && isOn(sketch.points[0]))));
});
new ResizeObserver(draw).observe($("canvas"));

export function enlarge(factor) {
  svg.call(zoom.scaleBy, factor, chosen.piece && toScreen(chosen.piece.points[chosen.point ?? 0]));
}

// `picked` has any piece and point that are chosen, and `drawn` the points of a feature that is being drawn.
export function show(shown, picked, drawn) {
  [board, chosen, sketch] = [shown, picked, drawn];
  draw();
}
