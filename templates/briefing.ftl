<@print.page credited=true>
  ${briefing.situation}
  <@print.columns usual="2">
    <@print.brief briefing/>
    <#list sections as section><@print.section section/></#list>
  </@print.columns>
  <#if daggers><p style="note">${label.daggers}</p></#if>
</@print.page>
