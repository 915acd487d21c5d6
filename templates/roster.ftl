<@print.page>
  <#if aim?has_content><callout><b>${label.aim}:</b> ${aim}</callout></#if>
  <#list forces as force><@print.roster force/></#list>
  <@print.specialRules special/>
  <@print.added/>
</@print.page>
