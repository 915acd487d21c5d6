<#-- Frozen. -->
<@print.page>
  <#if briefing??>${briefing.situation}</#if>
  <columns>
    <#list rules as block>
      <section title="Frozen ${block.heading}">
        ${block.text}
        <#list block.tables as table><@print.grid table/></#list>
      </section>
    </#list>
    <#list sections as section><@print.section section/></#list>
    <#if victory??>${victory.text}</#if>
  </columns>
</@print.page>
