<@print.page>
  <@print.turnTrack turns/>
  <#list rosters as force><@print.roster force/></#list>
  <#list forces as force><@print.record force/></#list>
  <@print.specialRules special/>
  <@print.added/>
  <#if score?has_content><#if score?size == 1 && score[0].side == side><@print.scoreBox [score[0] + {"side": label.score}]/><#else><section title="${label.score}"><@print.scoreBox score/></section></#if></#if>
</@print.page>
