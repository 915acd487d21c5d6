<@print.page>
  <#if map??>
    <map key="${map.key}"/>
    ${map.note}
    <@print.positions map/>
  </#if>
  <@print.added/>
</@print.page>
