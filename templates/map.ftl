<@print.page slim=sheet.landscape>
  <#if map??>
    <map key="${map.key}" height="${own?then('140mm', '')}"/>
    <@print.laying plan=map tabled=!(own || (sheet.landscape && map.positions?filter(each -> each.rows?size gt 8)?size == 0))/>
  </#if>
  <@print.added/>
</@print.page>
