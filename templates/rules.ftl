<@print.page credited=true>
  <#if briefing??>${briefing.situation}</#if>
  <@print.columns>
    <#list rules + sections as section><@print.section section/></#list>
    <#if victory??>
      <section title="${label.victory}">
        ${victory.text}
        <#list victory.tables as table><@print.grid table/></#list>
      </section>
    </#if>
    <#if briefing??><@print.brief briefing/></#if>
  </@print.columns>
  <#if daggers><p style="note">${label.daggers}</p></#if>
</@print.page>
