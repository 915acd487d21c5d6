<@print.page>
  ${ruler}
  <#list counters><cutouts><#items as counter>${counter}</#items></cutouts></#list>
  <#list aids><cutouts><#items as aid>${aid}</#items></cutouts></#list>
  <@print.added/>
</@print.page>
