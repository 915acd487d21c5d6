<#include "parts.ftlh">
<#include "controls.ftlh">
<#macro table columns rows>
  <div class="scrolls" tabindex="0">
    <table>
      <thead><tr><#list columns as column><th scope="col">${column.heading}</th></#list></tr></thead>
      <tbody><#list rows as row><tr><#list row.cells as cell><td>${cell}</td></#list></tr></#list></tbody>
    </table>
  </div>
</#macro>

<#macro section block>
  <#if block.heading != ""><h4>${block.heading}</h4></#if>
  ${block.text}
  <#list block.steps><ol><#items as step><li>${step}</li></#items></ol></#list>
  <#list block.tables + block.profiles + block.grid???then([block.grid], []) as grid>
    <#if grid.caption != ""><h4>${grid.caption}</h4></#if>
    <#if grid.rows?has_content><@table grid.columns grid.rows/></#if>
    <#list grid.below as line><p class="about">${line}</p></#list>
  </#list>
  ${block.note}
  <#list block.beside as each><@section each/></#list>
  <#if block.picture?? || block.map?? || block.cards?? || block.slips?? || block.figures?? || block.turns gt 0
      || (block.odds + block.rosters + block.records + block.special + block.score)?has_content>
    <p class="about">The printed slip has more than can be shown here.</p>
  </#if>
</#macro>

<#macro unfolding schedule first>
  <#local anchor = first?then("", "#" + schedule.id)>
  <section class="panel schedule" id="${schedule.id}">
    <header><h2>${schedule.title}</h2><span class="about">${schedule.opened} of ${schedule.folds} revealed</span></header>
    <progress max="${schedule.folds}" value="${schedule.opened}" aria-label="Turns revealed"></progress>
    <p class="row">
      <#if schedule.next != "">
        <a class="button primary steady" rel="next" href="${schedule.next}${anchor}" <#if first && piles?filter(pile -> pile.slips?filter(slip -> slip.open)?has_content)?size == 0>autofocus</#if>>Reveal the ${(schedule.opened == 0)?then("first", "next")} turn</a>
      <#else>
        <b>That was the last turn.</b>
      </#if>
      <#if schedule.undo != ""><a class="button steady" rel="prev" href="${schedule.undo}${anchor}">Back one</a></#if>
    </p>
    <#list schedule.now as row>
      <dl class="now">
        <#list row.cells as cell><div><dt>${schedule.columns[cell?index].heading}</dt><dd>${cell}</dd></div></#list>
      </dl>
    <#else>
      <p class="now">Everything is rolled, and nothing is shown. Set the table, then reveal the first turn.</p>
    </#list>
    <#if schedule.earlier?has_content><details><summary>So far</summary><@table schedule.columns schedule.earlier/></details></#if>
  </section>
</#macro>

<#macro slips pile>
  <section class="panel" id="${pile.id}">
    <header><h2>${pile.title}</h2><span class="about">Open one when the rules say so</span></header>
    <#list pile.slips?filter(slip -> slip.open) as slip>
      <div class="inside">
        <header><h3>${slip.title}<#if slip.note != ""> <small>${slip.note}</small></#if></h3><a href="${pile.close}#${pile.id}">Fold it up</a></header>
        <#list pile.inside as block><@section block/></#list>
      </div>
    </#list>
    <ul class="slips steady">
      <#list pile.slips as slip>
        <li><a href="${slip.address}#${pile.id}" class="${slip.seen?then('seen', '')}" <#if slip.open>aria-current="true"</#if>>${slip.title}<#if slip.note != ""> <small>${slip.note}</small></#if><#if slip.seen><span class="unseen">, opened</span></#if></a></li>
      </#list>
    </ul>
    <#if pile.toCome gt 0><p class="about locked">${pile.slips?has_content?then("The rest are", "They are all")} locked until their turn comes.</p></#if>
  </section>
</#macro>

<@shell title=game.scenario + ": solo play">
  <@script/>
  <div class="heading">
    <a class="back" href="/game?${game.query}">← The sheets</a>
    <h1>${game.scenario}, solo <span class="code">Game ${game.code}</span></h1>
    <nav class="row at-hand" aria-label="Sheets"><#list sheets as sheet><a href="/page?${game.query}&amp;page=${sheet.name}&amp;from=solo">${sheet.title}</a></#list></nav>
  </div>
  <div class="solo">
    <#list schedules as schedule><@unfolding schedule schedule?is_first/></#list>
    <#list piles as pile><@slips pile/></#list>
  </div>
  <details class="ask restart">
    <summary class="button">Start again…</summary>
    <div><p>This browser keeps your place. Starting again forgets it.</p><a class="button primary" href="/solo?${game.query}&amp;restart=">Start again</a></div>
  </details>
</@shell>
