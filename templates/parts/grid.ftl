<#-- Slips change this for what is on them. -->
<#assign plainStyle = "plain">

<#-- Any table, with its small print. -->
<#macro grid table captioned=true>
  <stack keep="${table.rows?size <= 8}">
    <table caption="${captioned?then(table.caption, '')}" note="${table.aside}"
           style="${table.ruled?then('ruled', plainStyle)}">
      <head><@headings table.columns/></head>
      <#list table.rows as row>
        <#if row.fold><fold/></#if>
        <row kind="${(row.cells?size == 1 && table.columns?size gt 1)?then('group', '')}"><#list row.cells as cell><cell>${cell}</cell></#list></row>
      </#list>
    </table>
    <#list table.below><p style="note"><#items as line>${line}<#sep><br/></#items></p></#list>
  </stack>
</#macro>

<#macro headings columns>
  <#list columns as column><cell kind="${column.kind}" align="${column.align}" width="${(column.width > 0)?then(column.width / 2, '')}">${column.heading}</cell></#list>
</#macro>

<#-- The answer to a question of odds. -->
<#macro chances answer>
  <#if answer.bars?has_content>
    <chart caption="${answer.table.caption}" kind="${(answer.bars?size > 12)?then('histogram', 'bars')}">
      <#list answer.bars as bar><bar label="${bar.label}" value="${bar.size}" note="${bar.figure}"/></#list>
    </chart>
    <#list answer.table.below as line><p style="note">${line}</p></#list>
  <#else>
    <@grid answer.table/>
  </#if>
</#macro>

<#-- Where things lie on the table. -->
<#macro positions plan>
  <#if plan.positions?has_content>
    <#local last = plan.positions?last>
    <section title="${label.positions}">
      <#if plan.positions?size == 2 && plan.positions?filter(each -> each.rows?size gt 18)?size == 0>
        <beside><#list plan.positions as each><@grid each/></#list></beside>
      <#elseif plan.positions?size == 1 && last.rows?size lte 18>
        <@grid last/>
      <#else>
        <columns><#list plan.positions as each><@grid each/></#list></columns>
      </#if>
    </section>
  </#if>
</#macro>
