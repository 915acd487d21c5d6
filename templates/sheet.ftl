<@print.page>
  <@print.added/>
  <#if !sections?has_content><@print.room/></#if>
</@print.page>
