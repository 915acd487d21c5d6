<#macro entry page level=1><entry to="${page}" page="${page}" level="${level}"><#nested></entry></#macro>
<sheet scenario="${pack.title}" title="${label.pack_contents}" continued="${label.continued}">
  <#if scenarios?filter(scenario -> !scenario.again)?size <= 12 && scenarios?size <= 24>
    <#list scenarios as scenario>
      <stack keep="true">
        <contents>
          <#if scenario.campaign != "" && (scenario?is_first || scenarios[scenario?index - 1].campaignPage != scenario.campaignPage)>
            <@entry scenario.campaignPage><b>${scenario.campaign}</b> <light>${label.pack_campaign}</light></@entry>
          </#if>
          <#if scenario.campaign == "">
            <@entry scenario.page><b>${scenario.number}.&#160;${scenario.title}</b></@entry>
          <#else>
            <@entry scenario.page 2>${scenario.number}.&#160;${scenario.title}</@entry>
          </#if>
        </contents>
        <#if scenario.about != "" && scenarios?filter(other -> other.about == scenario.about)?first.number == scenario.number><p style="note">${scenario.about}</p></#if>
      </stack>
    </#list>
  <#else>
    <contents><#list scenarios as scenario><@entry scenario.page>${scenario.number}.&#160;${scenario.title}</@entry></#list></contents>
  </#if>
  <contents>
    <@entry appendixPage>${label.pack_appendix}</@entry>
    <#if seedsPage != ""><@entry seedsPage>${label.pack_seeds} <light>${label.pack_only?replace("{holder}", label.umpire)}</light></@entry></#if>
    <@entry creditsPage>${label.pack_credits}</@entry>
  </contents>
  <section title="${label.pack_introduction}"><#include "introduction.ftl"></section>
</sheet>
