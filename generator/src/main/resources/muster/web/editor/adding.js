// Adds recipes and pictures to the scenario, each under the keys where it belongs.
import { differing } from "./compare.js";
import { body, editor, files, main, session, show } from "./files.js";
import { $, ask, element, tell } from "./page.js";
import { joined, json } from "./server.js";
import * as store from "./store.js";

async function errorsIn(text) {
  const { problems } = await json("/preview", { scenario: session.scenario, file: main.path }, body(text));
  return problems.filter((problem) => problem.severity === "error");
}

async function add(addition, news) {
  let before, merged;
  do {
    before = main.text;
    merged = await json("/edit/add", {}, joined([before, addition, ...files.filter((file) => file !== main).map((file) => file.text)]));
    const errors = await errorsIn(merged.text);
    const old = errors.length ? await errorsIn(before) : [];
    if (errors.length > old.length) {
      const reason = errors.find(({ message }) => !old.some((each) => each.message === message)) ?? errors[0];
      throw new Error(`That doesn’t fit this scenario, so your text is as it was. With it, ${reason.message}.`);
    }
  } while (before !== main.text);
  if (merged.text.trim() === before.trim()) return tell(["Nothing new was added.", ...merged.notes].join("\n"));
  show(main);
  main.retype(merged.text);
  const fresh = [...differing(merged.text.split("\n"), before.split("\n"))];
  const tinted = fresh.map((line) => main.doc.addLineClass(line, "wrap", "line-added"));
  const fade = () => {
    main.doc.off("beforeChange", fade);
    tinted.forEach((line) => main.doc.removeLineClass(line, "wrap", "line-added"));
  };
  main.doc.on("beforeChange", fade);
  editor.focus();
  if (fresh.length) editor.setCursor({ line: fresh[0] });
  editor.scrollIntoView(null, 150);
  tell([`${news} The new lines are green, and Ctrl-Z takes them out.`, ...merged.notes].join("\n"));
}

const recipe = () => $("recipe").selectedOptions[0];

function showRecipe() {
  $("recipe-text").replaceChildren(element("span", "", recipe().dataset.text));
}

export async function addRecipe() {
  showRecipe();
  const choice = await ask("choosing");
  const { text } = recipe().dataset;
  if (choice === "add") await add(text, "The recipe is added.");
  if (choice === "start") {
    const query = store.query("", store.freshId());
    if (!store.write(store.PREFIX + query, JSON.stringify({ when: Date.now(), main: { text, base: "" }, imports: [] }))) {
      throw new Error("This browser can’t keep another draft. Copy the recipe from the manual instead.");
    }
    location.assign(`/edit?${query}`);
  }
}

export async function addPicture() {
  $("picturing").firstElementChild.reset();
  $("picture-fault").textContent = "";
  while (await ask("picturing")) {
    try {
      const [file] = $("picture-file").files;
      const { path } = await json("/edit/picture", { name: file.name }, file);
      const picture = `{file: ${path}, alt: '${$("picture-words").value.replaceAll("'", "''")}'}`;
      return await add($("picture-use").value === "logo" ? `look:\n  logo: ${picture}\n` : `rules:\n  - picture: ${picture}\n`, `The picture is in the folder as ${path}.`);
    } catch (error) {
      $("picture-fault").textContent = error.message;
    }
  }
}

$("recipe").onchange = showRecipe;
