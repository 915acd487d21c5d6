<#include "parts.ftlh">
<#include "controls.ftlh">
<#assign from = solo?then("&from=solo", "")>
<@shell title=game.scenario + ": " + page.title>
  <@script secret=page.secret/>
  <#if page.secret><@veil/></#if>
  <div class="reading secret">
    <a class="back" href="${back}">← ${solo?then("Back to play", game.scenario)}</a>
    <div class="row">
      <h1>${page.title}<#if page.secret> <span class="code">Secret</span></#if></h1>
      <#if previous??><a class="button" rel="prev" href="${previous.view + from}">Previous</a></#if>
      <#if next??><a class="button" rel="next" href="${next.view + from}">Next</a></#if>
      <a class="button primary" href="${page.pdf}">Download PDF</a>
    </div>
    <a class="leaf ${drawn?then('drawn', '')}" href="${page.large}" aria-label="The picture alone, to zoom in on"><img src="${page.large}" width="${page.width}" height="${page.height}" alt="${page.title}, as it prints"></a>
    <article class="panel words" aria-label="The sheet’s words">${reading.text}</article>
    <#list notes as sheet><details class="panel words"><summary>${sheet.title}</summary>${sheet.text}</details></#list>
  </div>
</@shell>
