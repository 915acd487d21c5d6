// Asks which part of a picture is the table, and cuts that out.
import { $, ask } from "./page.js";

const LONGEST = 2400;

// Null if the author thinks better of it.
export async function cropped(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  // Muster itself says what is wrong with a file that the browser can't read.
  if (!picture) return file;
  const scale = Math.min(Math.min(innerWidth - 64, 900) / picture.width, (innerHeight * 0.6) / picture.height);
  const size = [picture.width, picture.height].map((side) => Math.round(side * scale));
  paint($("uncropped"), picture, [0, 0, picture.width, picture.height], size);
  const brush = d3.brush().touchable(true).extent([[0, 0], size]);
  const frame = d3.select("#crop").attr("width", size[0]).attr("height", size[1]).call(brush).call(brush.move, null);
  if (!(await ask("cropping"))) return null;
  const chosen = d3.brushSelection(frame.node());
  if (!chosen) return file;
  const [[left, top], [right, bottom]] = chosen;
  const part = [left, top, right - left, bottom - top].map((length) => length / scale);
  const shrunk = Math.min(1, LONGEST / Math.max(part[2], part[3]));
  const cut = paint(document.createElement("canvas"), picture, part, part.slice(2).map((side) => Math.ceil(side * shrunk)));
  return new Promise((made) => cut.toBlob(made, file.type));
}

function paint(canvas, picture, part, [width, height]) {
  Object.assign(canvas, { width, height }).getContext("2d").drawImage(picture, ...part, 0, 0, width, height);
  return canvas;
}
