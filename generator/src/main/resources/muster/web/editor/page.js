// Small things that every part of the editor does to its page.

export const $ = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(words, action) {
  return Object.assign(element("button", "", words), { type: "button", onclick: action });
}

export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

// Tells of something done, or of why it wasn't. It stays until it is dismissed or typed past.
export function tell(words, failed = false) {
  $("news").hidden = !words;
  $("news").classList.toggle("failed", failed);
  $("news").firstElementChild.textContent = words;
}

export const told = () => $("news").firstElementChild.textContent;

// Opens a dialog, and gives the value of the button that closed it, or "".
export function ask(id) {
  const dialog = $(id);
  dialog.showModal();
  return new Promise((answered) => {
    dialog.onsubmit = (event) => answered(event.submitter.value);
    // This comes late, perhaps after the dialog has been opened again.
    dialog.onclose = () => dialog.open || answered("");
  });
}

// Runs a job unless one is still under way, and tells of its failure.
let busy = false;
export const alone = (job) => async () => {
  if (busy || document.querySelector("dialog[open]")) return;
  busy = true;
  try {
    await job();
  } catch (error) {
    tell(error.message, true);
    if (error.status === 0) dispatchEvent(new Event("unanswered"));
  }
  busy = false;
};

export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  link.download = name.split("/").pop();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

$("news").lastElementChild.onclick = () => tell("");
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector("[data-close]").onclick = () => dialog.close();
}
// The second half of a double-click on a button must not press whatever the first has put under the pointer.
let beganOnButton = false;
for (const type of ["mousedown", "click"]) {
  document.addEventListener(
    type,
    (event) => {
      if (event.detail <= 1) {
        beganOnButton = Boolean(event.target.closest("button"));
      } else if (beganOnButton) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
}
