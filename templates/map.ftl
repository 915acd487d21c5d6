<@print.page slim=sheet.landscape>
  <#if map??>
    <map key="${map.key}" height="${own?then('140mm', (brief && !sheet.landscape)?then('170mm', ''))}"/>
    <@pieces.laying plan=map tabled=!(own || brief || (sheet.landscape && map.positions?filter(each -> each.rows?size gt 8)?size == 0))/>
  </#if>
  <@print.added/>
</@print.page>
