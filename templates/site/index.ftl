<#include "page.ftl">
<@page title=site.title subtitle=site.subtitle home=true>
<div class="prose">
  <#if site.cover??><img src="${site.cover.address}" alt="${site.cover.alt}"></#if>
  ${site.introduction}
</div>
<p class="buttons">
  <a class="button" href="${site.players}">${label.site_players} <small>PDF</small></a>
  <#if site.playersInsert != ""><a class="button plain" href="${site.playersInsert}">${label.site_insert} <small>PDF</small></a></#if>
  <a class="button secret" href="secrets.html">${label.site_secrets_link}</a>
</p>
<h2>${label.pack_scenarios}</h2>
<ul class="cards">
  <#list scenarios as scenario>
  <li style="--accent: ${scenario.colour}">
    <#if scenario.map??><@picture image=scenario.map alt=""/><#elseif scenario.previews?has_content><@picture image=scenario.previews[0] alt=""/></#if>
    <div>
      <h3><a href="${scenario.page}">${scenario.title}</a></h3>
      <#if scenario.subtitle != ""><p class="note">${scenario.subtitle}</p></#if>
      <#if scenario.about != ""><p>${scenario.about}</p></#if>
    </div>
  </li>
  </#list>
</ul>
<div class="prose">
  <#if site.credits?has_content><h2>${label.pack_thanks}</h2>${site.credits}</#if>
  <#if site.licence?has_content><h2>${label.pack_licence}</h2>${site.licence}</#if>
</div>
</@page>
