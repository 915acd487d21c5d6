<#include "page.ftl">
<@page title=label.site_secrets colour="#7a1f1f">
<p class="lead prose">${label.site_secrets_lead}</p>
<p class="buttons"><a class="button secret" href="${site.book}">${label.site_book} <small>PDF</small></a> <a class="button secret" href="${site.insert}">${label.site_insert} <small>PDF</small></a></p>
<#list scenarios?filter(scenario -> scenario.secrets) as scenario>
<h2 id="${scenario.id}"><a href="${scenario.page}">${scenario.title}</a></h2>
<#-- A scenario's own page links straight to its heading. -->
<p class="prose"><strong>${label.site_secrets_lead}</strong></p>
<#list scenario.games?filter(game -> game.secrets?has_content) as game>
<h3>${game.title}</h3>
<p class="buttons"><#list game.secrets as file><@download file file.holder/> </#list></p>
</#list>
<#if scenario.secretYaml != "">
<h3>${label.site_source}</h3>
<p class="buttons">
  <#if scenario.standsAlone><a class="button plain" href="${scenario.secretYaml}" download>${label.site_yaml}</a></#if>
  <#if scenario.secretArchive != ""><a class="button plain" href="${scenario.secretArchive}" download>${scenario.standsAlone?then(label.site_archive, label.site_archive_only)}</a></#if>
</p>
</#if>
</#list>
</@page>
