<#-- All of a briefing but its situation, which runs across the page above the columns. -->
<#macro brief briefing>
  <#if briefing.aims?has_content><section title="${label.aims}"><@terms briefing.aims/></section></#if>
  <#if briefing.setup?has_content><section title="${label.setup}">${briefing.setup}</section></#if>
  <#if briefing.facts?has_content><section title="${label.this_game}"><@terms briefing.facts/></section></#if>
  <#if briefing.bring?has_content><section title="${label.bring}">${briefing.bring}</section></#if>
  <#list briefing.sections as each><@section each/></#list>
</#macro>
