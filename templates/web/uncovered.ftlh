<#include "parts.ftlh">
<#include "controls.ftlh">
<@shell title=game.scenario + ": " + holder + " only">
  <@script secret=true/>
  <@veil/>
  <div class="secret steady">
    <div class="row heading">
      <h1>${holder} only <span class="code">Game ${game.code}</span></h1>
      <#if pages?has_content><a class="button" href="/held/${key?url('UTF-8')}.pdf?${game.query}">Download</a></#if>
      <a class="button primary" id="cover" href="/game?${game.query}" autofocus>Cover again</a>
    </div>
    <@problemList warnings/>
    <ul class="leaves large">
      <#list pages as page>
        <li>
          <a class="leaf" href="/page?${game.query}&amp;page=${page.name}"><img src="/files/${page.name}.png?${game.query}&amp;size=small" width="${page.width}" height="${page.height}" loading="lazy" alt="Read the page: ${page.title}"></a>
          <span>${page.title}</span>
          <a href="/files/${page.name}.pdf?${game.query}" aria-label="PDF of ${page.title}">PDF</a>
        </li>
      </#list>
    </ul>
  </div>
</@shell>
