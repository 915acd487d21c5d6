<#include "parts.ftlh">
<#include "controls.ftlh">
<#assign from = solo?then("&from=solo", "")>
<@shell title=game.scenario + ": " + page.title>
  <@script secret=page.secret/>
  <#if page.secret><@veil/></#if>
  <div class="reading secret">
    <a class="back" href="${solo?then('/solo', '/game')}?${game.query}<#if page.secret && !solo>&amp;show=${holder?url('UTF-8')}</#if>">← ${solo?then("Back to play", game.scenario)}</a>
    <div class="row">
      <h1>${page.title}<#if page.secret> <span class="code">Secret</span></#if></h1>
      <#if previous??><a class="button" rel="prev" href="/page?${game.query}&amp;page=${previous.name + from}">Previous</a></#if>
      <#if next??><a class="button" rel="next" href="/page?${game.query}&amp;page=${next.name + from}">Next</a></#if>
      <a class="button primary" href="/files/${page.name}.pdf?${game.query}">Download PDF</a>
    </div>
    <#-- The picture grows in place: by itself, at an address of its own, nothing could cover it. -->
    <label class="leaf zoom ${drawn?then('drawn', '')}"><input class="unseen" type="checkbox" autocomplete="off" aria-label="Enlarge the picture"><img src="/files/${page.name}.png?${game.query}" width="${page.width}" height="${page.height}" alt="${page.title}, as it prints"></label>
    <article class="panel words" aria-label="The sheet’s words">${reading.text}</article>
    <#list notes as sheet><details class="panel words"><summary>${sheet.title}</summary>${sheet.text}</details></#list>
  </div>
</@shell>
