// Works out where in a scenario the cursor is, from indents and brackets alone, so that it works on unfinished text.

export const ITEM = Symbol("an item of a list");

const LINE = /^( *)((?:- +|-$)*)(?:([^\s#{[][^:#{[]*?|"[^"]*"|'[^']*') *:(?: +|$))?(?:&\S+ +)?(.*)$/;

export const plain = (key) => key.trim().replace(/^["']|["']$|\+$/g, "").toLowerCase().replace(/[ -]+/g, "_");

function parts(text) {
  const [, indent, hyphens, key, rest] = LINE.exec(text) ?? ["", "", "", undefined, ""];
  return { indent: indent.length, hyphens, key, rest, keyAt: indent.length + hyphens.length };
}

const isBlank = (text) => /^\s*(#.*)?$/.test(text);

// The keys and items that a line is inside, the keys beside it, and the line of any text or bracket that it carries on.
function above(doc, number, own) {
  const path = own.hyphens ? [ITEM] : [];
  const beside = [];
  let reach = own.indent;
  let isItem = Boolean(own.hyphens);
  let opener = null;
  for (let at = number - 1; at >= 0 && (reach > 0 || isItem || !path.length); at--) {
    if (isBlank(doc.getLine(at))) continue;
    const line = parts(doc.getLine(at));
    // A list's hyphens may stand level with its key.
    const holds = line.key !== undefined && (line.keyAt < reach || (isItem && line.keyAt === reach));
    if (!path.length && line.key !== undefined && line.keyAt === reach) beside.push(plain(line.key));
    if (holds) path.unshift(plain(line.key));
    if (holds || line.indent < reach) {
      if (line.hyphens) path.unshift(ITEM);
      if ((holds || line.key === undefined) && /^[|>[{]/.test(line.rest)) opener = at;
      reach = line.indent;
      isItem = Boolean(line.hyphens);
    }
  }
  for (let at = number + 1; at < doc.lineCount(); at++) {
    if (isBlank(doc.getLine(at))) continue;
    const line = parts(doc.getLine(at));
    if (line.indent < own.keyAt) break;
    if (line.indent === own.keyAt && !line.hyphens && line.key !== undefined) beside.push(plain(line.key));
  }
  return { path, beside, opener };
}

// Follows the brackets of a value as far as the cursor.
function inBrackets(path, typed) {
  const open = [];
  let word = "";
  for (const [token] of typed.matchAll(/\$\{[^}]*\}?|(?<=[\s[{,])(?:"[^"]*"|'[^']*')|:\s|[^]/g)) {
    const inner = open.at(-1);
    if (token === "{" || token === "[") open.push({ key: token === "[" ? ITEM : null, beside: [] });
    else if (token === "}" || token === "]") open.pop();
    else if (/^:\s$/.test(token) && inner?.key === null) inner.beside.push((inner.key = plain(word)));
    else if (token === "," && inner && inner.key !== ITEM) inner.key = null;
    word = /^[{[,]$/.test(token) ? "" : word + token;
  }
  const keys = open.map((each) => each.key).filter((key) => key !== null);
  return { path: [...path, ...keys], isKey: open.at(-1)?.key === null, beside: open.at(-1)?.beside ?? [], inBrackets: true };
}

// `path` leads to the value at the cursor or, if `isKey`, to what the key belongs to.
// `indentBelow` is for the next line, after a key whose value is still to come.
export function placeOf(doc, cursor) {
  const before = doc.getLine(cursor.line).slice(0, cursor.ch);
  let own = parts(before);
  let { path, beside, opener } = above(doc, cursor.line, own);
  let value = own.rest;
  if (opener !== null) {
    own = parts(doc.getLine(opener));
    path = above(doc, opener, own).path;
    value = doc.getRange({ line: opener, ch: doc.getLine(opener).length - own.rest.length }, cursor);
  }
  const inSlot = /\$\{[^}]*$/.test(before);
  if (!/^[|>]/.test(value) && /(^|\s)#/.test(before)) return { path: [], isComment: true };
  if (own.key !== undefined) path = [...path, plain(own.key)];
  if (/^[[{]/.test(value)) return { ...inBrackets(path, value), inSlot };
  const indentBelow = opener === null && own.key !== undefined && /^([|>][-+]?)? *$/.test(value) ? own.keyAt + 2 : 0;
  return { path, beside, inSlot, indentBelow, isKey: own.key === undefined && /^[\p{L}\d_]*$/u.test(value), keyAt: own.keyAt };
}

// The names that a text gives under each of its outermost keys, as [key, name].
export function namesIn(text) {
  const names = [];
  for (const [, section, inline, lines] of text.matchAll(/^(\w+) *:(.*)((?:\n(?: .*|#.*|(?=\n)))*)/gm)) {
    const indent = /\n( +)[^\s#]/.exec(lines)?.[1];
    let flow = inline.trim().slice(1, -1);
    while (/[{[][^{}[\]]*[}\]]/.test(flow)) flow = flow.replace(/[{[][^{}[\]]*[}\]]/g, "");
    const found = inline.trim().startsWith("{") ? flow.matchAll(/(?:^|,) *(\p{L}[^:,]*):/gu) : lines.matchAll(new RegExp(`^${indent}(\\p{L}[^:\\n]*):`, "gmu"));
    for (const [, name] of found) names.push([plain(section), plain(name)]);
  }
  return names;
}
