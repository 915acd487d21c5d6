<@print.page>
  <#list counters><cutouts gap="0"><#items as drawing>${drawing}</#items></cutouts></#list>
  <#if ruler?has_content><cutouts>${ruler}<#list aids as drawing>${drawing}</#list></cutouts></#if>
  <@print.added/>
</@print.page>
