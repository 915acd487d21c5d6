<#-- The article that opens a chapter. A map runs across the page, above the columns. -->
<sheet scenario="${scenario.title}" title="${scenario.again?then(scenario.campaign, '')}" continued="${label.continued}"
       credit="${scenario.again?then('', [scenario.subtitle, scenario.credit]?filter(line -> line != '')?join(' · '))}">
  <#if scenario.about != "" && !scenario.again><p style="lead"><i>${scenario.about}</i></p></#if>
  ${scenario.note}
  <#list glance><callout><#items as term><b>${term.name}:</b> ${term.text}<#sep> &#160;·&#160; </#items></callout></#list>
  <#assign drawn = article?filter(section -> pieces.isOnlyMap(section))>
  <#if drawn?has_content><map key="${drawn[0].map.key}" height="${narrow?then('85mm', '135mm')}"/></#if>
  <columns count="${(narrow || scenario.again)?then(1, 2)}">
    <#list article as section><#if !pieces.isOnlyMap(section)><@print.section section/></#if></#list>
  </columns>
  <#if appendixPage != "">
    <p style="note"><a to="${appendixPage}">${label.pack_sheets_at?replace("{page}", appendixPage)}</a><#if scenario.withheld> ${label.pack_withheld}</#if></p>
  </#if>
</sheet>
