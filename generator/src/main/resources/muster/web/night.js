// Comforts for the pages of game night. Each of them works without this.
"use strict";

const root = document.documentElement;

// Back, Forward and a reload must not show a secret to whoever has the screen next.
if ("secret" in document.currentScript.dataset) {
  const veil = () => root.classList.add("veiled");
  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") veil();
  addEventListener("pagehide", veil);
  addEventListener("click", (event) => {
    if (event.target.matches("[data-unveil]")) root.classList.remove("veiled");
  });
}

// Back may bring a page out of memory with its form as it was left, which is another game's.
addEventListener("pageshow", (event) => {
  if (event.persisted) document.querySelector("#setup, #club, #parts")?.reset();
});

// A key that is held down must not go on through page after page.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

// A reload or a bookmark mustn't download the file again.
if (/[?&]get=/.test(location.search)) {
  history.replaceState(null, "", location.search.replace(/&get=[^&]*/, ""));
}

// One question at a time, and Escape or a click elsewhere takes it away.
function closeQuestions(but) {
  for (const open of document.querySelectorAll(".ask[open]")) open.open = open.contains(but);
}
addEventListener("click", (event) => closeQuestions(event.target));
addEventListener("pagehide", () => closeQuestions(null));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeQuestions(null);
});

// Files can be dropped anywhere on a panel that takes them.
addEventListener("dragover", (event) => {
  if (event.target.closest?.(".drop")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const input = event.target.closest?.(".drop")?.querySelector("[type=file]");
  if (!input || event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  input.files = event.dataTransfer.files;
});

// The first page leads back to the last mission that was rolled, with any armies that were brought to it.
addEventListener("DOMContentLoaded", () => {
  const title = document.querySelector("[data-remember]")?.dataset.remember;
  const offer = document.getElementById("remembered");
  try {
    if (title) localStorage.setItem("muster last", JSON.stringify({ title, query: location.search }));
    const last = offer && JSON.parse(localStorage.getItem("muster last"));
    if (!last) return;
    Object.assign(offer.lastChild, { textContent: last.title, href: `/battlefield${last.query}` });
    offer.hidden = false;
  } catch {
    // A browser may have its storage turned off.
  }
});

// A hand-picked force is added up as it is typed.
let latest = 0;
addEventListener("input", async (event) => {
  const form = event.target.form;
  if (!form || !("tally" in form.dataset)) return;
  const asked = ++latest;
  await new Promise((pause) => setTimeout(pause, 150));
  if (asked !== latest) return;
  const reply = await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => null);
  const page = new DOMParser().parseFromString((await reply?.text()) ?? "", "text/html");
  if (asked !== latest) return;
  const why = reply
    ? [...page.querySelectorAll("h1, .lead, .problems b")].map((part) => part.textContent).join(". ")
    : "Muster isn’t answering. Is it still running?";
  document.getElementById("tally").replaceChildren(...(page.getElementById("tally")?.childNodes ?? [`This can’t be added up. ${why}`]));
});
