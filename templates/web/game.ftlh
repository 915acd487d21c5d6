<#include "parts.ftlh">
<#include "controls.ftlh">
<#include "form.ftlh">

<#macro faceDown held>
  <b>${held.name} only</b>
  <span>${counted(held.covered, "page")}, face down</span>
  <span class="button">Uncover</span>
</#macro>

<#macro umpireOnly>These tell every side’s secrets. Look only if you aren’t playing.</#macro>

<#macro hand held>
  <#local key = held.key?url("UTF-8")>
  <section class="hand" id="for-${held.key}">
    <header>
      <h2>${held.name}</h2>
      <#if held.key == "umpire">
        <#local words>Download…<span class="unseen"> the sheets for ${held.name}</span></#local>
        <@askFirst words "/held/umpire.pdf" "Download them"><@umpireOnly/></@askFirst>
      <#else>
        <@go "/held/${key}.pdf" "link" "Download the sheets for ${held.name}">Download</@go>
      </#if>
    </header>
    <ul class="leaves">
      <#list held.pages as page>
        <li>
          <@go "/page?page=${page.name}" "leaf"><img src="/files/${page.name}.png?${game.link.query}&amp;size=small" width="${page.width}" height="${page.height}" loading="lazy" alt="Read the page: ${page.title}"></@go>
          <span>${page.title}</span>
          <@go "/files/${page.name}.pdf" "link" "PDF of ${page.title}">PDF</@go>
        </li>
      </#list>
      <#if held.covered gt 0>
        <li>
          <#if held.key == "umpire">
            <#local face><@faceDown held/></#local>
            <@askFirst face "/game?show=umpire" "Show them" "card-back"><@umpireOnly/></@askFirst>
          <#else>
            <@go "/game?show=${key}" "leaf covered steady"><@faceDown held/></@go>
          </#if>
        </li>
      </#if>
    </ul>
  </section>
</#macro>

<#macro kit>
  <div class="row downloads">
    <@go "/files/all.pdf" "primary">Download the whole kit</@go>
    <#if game.solo><@go "/solo">Play solo</@go></#if>
    <#if game.alone><@go "/files/for-everyone.html">Phone page</@go></#if>
    <@go "/files/game.json">Save the game</@go>
    <#if game.scored><@askFirst "Results…" "/results" "Enter the results">This shows the forces, so wait until the game is over. <#if game.sequel != ""> It leads on to ${game.sequel}.</#if></@askFirst></#if>
    <details class="ask">
      <summary class="button">More</summary>
      <div>
        <@go "/files/kit.zip">Every file, zipped</@go>
        <@go "/files/tabletop.zip">For a virtual tabletop</@go>
        <@go "/files/extras.zip">Every file, with pictures and pages for phones</@go>
      </div>
    </details>
    <a class="button narrow" href="#setup">Set-up ↓</a>
  </div>
  <p class="about">
    ${game.passing?then("This address lasts only while Muster holds the file, so save the game to keep it.", "Bookmark this page to come back to this very game.")}
    <#if secrets>The address, the saved game and the whole kit each tell every secret, so give players only their own pages.</#if>
  </p>
  <@problemList game.warnings/>
  <#if game.hiddenWarnings gt 0>
    <ul class="problems">
      <li class="warning row">
        <b>${counted(game.hiddenWarnings, "warning")} for the umpire</b>
        <@askFirst "Read…" "/game?show=umpire" "Show them">It comes with the umpire’s pages, and may tell a secret.</@askFirst>
      </li>
    </ul>
  </#if>
  <#list game.bundles>
    <div class="rerolls" role="group" aria-labelledby="bundle-heading">
      <h2 id="bundle-heading">Players’ bundles</h2>
      <#items as bundle>
        <#local file = "/files/" + bundle.file?url("UTF-8")>
        <#local buttons>
          <@go "${file}.pdf" "" "Download the bundle for ${bundle.player}">${bundle.umpire?then("Download", bundle.player)}</@go>
          <@go "${file}.html" "link" "The page for ${bundle.player}’s phone">Phone</@go>
        </#local>
        <#if bundle.umpire>
          <details class="ask">
            <summary class="button">${bundle.player}…</summary>
            <div><p>These are the umpire’s pages. If you are playing, print them without reading them.</p>${buttons}</div>
          </details>
        <#else>
          <span class="bundle">${buttons}</span>
        </#if>
      </#items>
    </div>
  </#list>
  <#list game.parts>
    <div class="rerolls" role="group" aria-labelledby="reroll-heading">
      <h2 id="reroll-heading">Reroll one part</h2>
      <#items as part>
        <span class="chip">
          <button form="setup" class="steady" name="again" value="${part.key}" aria-label="Reroll ${part.label}">${part.label}<#if part.times gt 0> <b>×${part.times}</b></#if></button>
          <#if part.times gt 0><button form="setup" class="link steady" name="back" value="${part.key}" aria-label="Undo the last reroll of ${part.label}">Undo</button></#if>
        </span>
      </#items>
    </div>
    <#list game.parts as part><#list part.outcome as line><p class="about" role="status">${line}</p></#list></#list>
  </#list>
  <div class="hands"><#list game.hands as held><@hand held/></#list></div>
</#macro>

<@shell title=scenario.title + game???then(", game " + game.link.code, "")>
  <@script/>
  <@onEnter "setup" "Apply the form"/>
  <div class="night ${game???then('rolled', 'unrolled')}">
    <div class="heading">
      <#if game?? && kept>
        <@go "/campaign" "link back">← The campaign</@go>
      <#elseif game?? && campaign == "" && scenario.missions>
        <@go "/battlefield" "link back">← The map, mission and armies</@go>
      </#if>
      <h1>${scenario.title}<#if game??> <span class="code">Game ${game.link.code}</span></#if></h1>
      <p class="lead">${scenario.subtitle}</p>
      <#if game?? && campaign != "" && !kept>
        <ul class="problems"><li class="warning row"><span><b>This is ${campaign}.</b> It isn’t kept yet. When it is as you want it:</span><@go "/campaign">Use it in the campaign…</@go></li></ul>
      </#if>
      <#if problems?has_content><div role="alert"><@problemList problems/></div></#if>
    </div>
    <div class="kit">
      <#if game??>
        <@kit/>
      <#else>
        <div class="card waiting">
          <@fan scenario.query/>
          <p>${scenario.about}</p>
          <p class="foot"><span class="about">These pages are from a sample game. Roll to see your own.</span><a href="/edit?${scenario.query}">Edit</a></p>
        </div>
      </#if>
    </div>
    <@setup/>
  </div>
</@shell>
