<@print.page>
  <#if aim?has_content><callout title="${label.aim}">${aim}</callout></#if>
  <#list forces as force><@print.roster force/></#list>
  <@print.specialRules special/>
  <@print.added/>
</@print.page>
