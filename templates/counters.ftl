<@print.page>
  ${ruler}
  <#list counters + aids><cutouts><#items as drawing>${drawing}</#items></cutouts></#list>
  <@print.added/>
</@print.page>
