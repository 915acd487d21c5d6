<#-- A form that saves a game's results as the spreadsheet that the next game reads. -->
<#macro input cell id>
  <#if cell.kind == "tick"><input id="${id}" type="checkbox" checked aria-label="${cell.about}">
  <#elseif cell.choices?has_content><select id="${id}"><option></option><#list cell.choices as choice><option>${choice}</option></#list></select>
  <#else><input id="${id}" value="${cell.shown}" aria-label="${cell.about}" autocomplete="off"></#if>
</#macro>
<!DOCTYPE html>
<html lang="${language}" style="--accent: ${colour}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${label.results_title}</title>
<link rel="icon" href="data:,">
<style>
<#include "style.ftl">
.answer { display: flex; flex-wrap: wrap; gap: .25rem 1rem; }
.answer label { width: 22rem; }
select { max-width: 100%; font: inherit; }
.name input:not([type]) { width: min(11em, 16vw); }
td input:not([type]) { width: 2.5em; }
form > * { max-width: 44rem; }
</style>
</head>
<body>
<header><div class="wide"><h1>${title}</h1><p>${label.results_title}</p></div></header>
<form class="wide" data-needed="${label.results_needed}">
<p>${label.results_lead}</p>
<p><b role="alert"></b></p>
<#list rows as row><#if row?last.kind != "">
<p class="answer"><label for="${row?index?c}.${(row?size - 1)?c}">${row?last.about}</label><@input row?last row?index?c + "." + (row?size - 1)?c/></p>
</#if></#list>
<#if rows?filter(row -> row[4].kind != "")?has_content>
<p>${label.results_units}</p>
<div class="scroll"><table>
<tr><#list rows[0][1..<rows[0]?size - 1] as cell><th scope="col">${cell.shown}</th></#list></tr>
<#list rows as row><#if row[4].kind != "">
<tr><#list row as cell><#if !cell?is_first && !cell?is_last><td<#if cell?index == 3> class="name"</#if>><#if cell.kind == "">${cell.shown}<#else><@input cell row?index?c + "." + cell?index?c/></#if></td></#if></#list></tr>
</#if></#list>
</table></div>
</#if>
<p class="buttons"><button class="button">${label.results_save}</button></p>
</form>
<div hidden><#list rows as row><p class="line"><#list row as cell><i data-cell="${cell.text}"></i></#list></p></#list></div>
<script>
document.querySelector("form").addEventListener("submit", event => {
  event.preventDefault();
  const answers = [...document.querySelectorAll(".answer input, .answer select")];
  if (document.querySelector(".answer select") && answers.every(answer => answer.value.trim() === "")) {
    document.querySelector("[role=alert]").textContent = event.target.dataset.needed;
    return answers[0].focus();
  }
  const text = (cell, id) => {
    const input = document.getElementById(id);
    if (!input || input.type === "checkbox") return !input ? cell.dataset.cell : input.checked ? "yes" : "no";
    if (input.value === input.defaultValue) return cell.dataset.cell;
    // An apostrophe keeps a spreadsheet from making a date or a formula of it.
    return /^\s*[-=+@]|^[\d\W]*\d[\d\W]*$/.test(input.value) && !/^-?\d+$/.test(input.value) ? "'" + input.value : input.value;
  };
  const lines = [...document.querySelectorAll(".line")].map((line, row) =>
    [...line.children].map((cell, column) => '"' + text(cell, row + "." + column).replaceAll('"', '""') + '"').join(","));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff" + lines.join("\r\n")], {type: "text/csv"}));
  link.download = "results.csv";
  link.click();
});
</script>
</body>
</html>
