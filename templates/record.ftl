<@print.page>
  <@print.turnTrack turns/>
  <#list rosters as force><@print.roster force/></#list>
  <#list forces as force><@print.record force/></#list>
  <@print.specialRules special/>
  <@print.added/>
  <#if score?has_content><section title="${label.score}"><@print.scoreBox score/></section></#if>
</@print.page>
