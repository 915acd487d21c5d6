<#-- One holder's sheets as a page that needs no other file. It reads as well without its script. -->
<!DOCTYPE html>
<html lang="${language}" style="--accent: ${colour}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${holder}</title>
<link rel="icon" href="data:,">
<style>
<#include "style.ftl">
details div[id] { scroll-margin-top: 40vh; }
#back { position: fixed; right: 1rem; bottom: 1rem; }
main:not(:has(input)) #forgets { display: none; }
[hidden] { display: none !important; }
</style>
</head>
<body>
<header><div class="wide"><h1>${title}</h1><p>${holder} · ${code}</p></div></header>
<main class="wide">
<nav class="buttons"><#list readings as reading><a class="button plain" href="#${reading.id}">${reading.title}</a></#list></nav>
<p id="forgets" class="note">${label.phone_forgets}</p>
<#list readings as reading>
<h2 id="${reading.id}">${reading.title}</h2>
<div>${reading.text}</div>
</#list>
<p><button id="clear" class="button plain" data-sure="${label.phone_sure}" hidden>${label.phone_clear}</button></p>
<button id="back" class="button" hidden>${label.phone_back}</button>
</main>
<script>
(() => {
  const inputs = [...document.querySelectorAll("main input")];
  const value = input => input.type === "checkbox" ? input.checked : input.value;
  const printed = inputs.map(input => input.type === "checkbox" ? input.defaultChecked : "");
  // The heading has the game's code and the holder, so no two pages share their marks.
  const key = "muster " + document.querySelector("header").textContent + " " + inputs.length;
  const show = marks => inputs.forEach((input, i) => input[input.type === "checkbox" ? "checked" : "value"] = marks[i]);
  const clear = document.getElementById("clear");
  try {
    show(JSON.parse(localStorage.getItem(key)) || printed);
    const forgets = document.getElementById("forgets");
    const keep = () => {
      // Storage that is full or read-only fails only when it is written to.
      forgets.hidden = false;
      localStorage.setItem(key, JSON.stringify(inputs.map(value)));
      forgets.hidden = true;
    };
    keep();
    addEventListener("input", keep);
    clear.hidden = inputs.length === 0;
    clear.onclick = () => {
      if (confirm(clear.dataset.sure)) {
        localStorage.removeItem(key);
        show(printed);
      }
    };
  } catch (refused) {
    // Some viewers allow no storage. The marks then last until the page is closed.
  }
  const back = document.getElementById("back");
  for (const link of document.querySelectorAll('a[href^="#lookup-"]')) {
    link.addEventListener("click", () => {
      const lookup = document.querySelector(link.hash).closest("details");
      lookup.open = true;
      back.hidden = false;
      back.onclick = () => {
        lookup.open = false;
        back.hidden = true;
        link.scrollIntoView({block: "center"});
      };
    });
  }
})();
</script>
</body>
</html>
