<#include "parts.ftlh">
<#include "controls.ftlh">
<@shell title=game.scenario + ": " + holder + " only">
  <@script secret=true/>
  <@veil/>
  <div class="secret steady">
    <div class="row heading">
      <h1>${holder} only <span class="code">Game ${game.code}</span></h1>
      <#if pdf != ""><a class="button" href="${pdf}">Download</a></#if>
      <a class="button primary" id="cover" href="/game?${game.query}" autofocus>Cover again</a>
    </div>
    <@problemList warnings/>
    <ul class="leaves large">
      <#list pages as page>
        <li>
          <a class="leaf" href="${page.view}"><img src="${page.small}" width="${page.width}" height="${page.height}" loading="lazy" alt="Read the page: ${page.title}"></a>
          <span>${page.title}</span>
          <a href="${page.pdf}" aria-label="PDF of ${page.title}">PDF</a>
        </li>
      </#list>
    </ul>
  </div>
</@shell>
