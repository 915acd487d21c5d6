<#-- The page of muster stats. It is about many games, so it has no holder and no game code. -->
<#macro figures rows caption first>
  <#if rows?has_content>
    <table caption="${caption}">
      <head>
        <cell>${first}</cell>
        <#list [label.stats_least, label.stats_median, label.stats_mean, "95%", label.stats_most] as heading><cell kind="number">${heading}</cell></#list>
      </head>
      <#list rows as row>
        <row>
          <cell>${row.title}</cell><cell>${row.least}</cell><cell>${row.median}</cell>
          <cell>${row.mean}</cell><cell><b>${row.covering}</b></cell><cell>${row.most}</cell>
        </row>
      </#list>
    </table>
  </#if>
</#macro>
<sheet scenario="${scenario}" title="${label.title_stats}" recipe="${label.stats_seeds?replace('{games}', games)}<#if settings?has_content>; ${settings}</#if>" overflow="error">
  <p style="lead">${label.stats_lead?replace("{games}", games)}</p>
  <#list charts?chunk(2) as pair>
    <beside>
      <#list pair as chart>
        <chart kind="histogram" caption="${chart.title}">
          <#list chart.bars as bar><bar label="${bar.label}" value="${bar.size}" note="${bar.figure}"/></#list>
        </chart>
      </#list>
    </beside>
  </#list>
  <columns count="2">
    <@figures spreads label.stats_spread label.stats_figure/>
    <@figures models label.stats_models label.unit/>
    <#if lopsided?has_content>
      <table caption="${label.stats_lopsided}" note="${label.stats_by?replace('{strength}', strength)}">
        <head><cell kind="score">${label.stats_seed}</cell><cell>${label.stats_sides}</cell></head>
        <#list lopsided as game><row><cell>${game.seed}</cell><cell>${game.sides}</cell></row></#list>
      </table>
    </#if>
    <#if neverSeen?has_content>
      <p><b>${label.stats_never}:</b> <#list neverSeen as unit>${unit}<#sep>, </#list>.</p>
    </#if>
  </columns>
  <p style="note">${label.stats_note}<#if leftOut gt 0> ${label.stats_left_out?replace("{count}", leftOut?c)}</#if></p>
</sheet>
