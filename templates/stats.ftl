<#-- The page of muster stats. It is about many games, so it has no holder and no game code. -->
<#macro figures rows caption first covering>
  <#if rows?has_content>
    <table caption="${caption}">
      <head>
        <cell>${first}</cell>
        <#list ["Least", "Median", "Mean", covering, "Most"] as heading><cell kind="number">${heading}</cell></#list>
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
<sheet scenario="${scenario}" title="Statistics" recipe="Seeds 1 to ${games}<#if settings?has_content>; ${settings}</#if>" overflow="error">
  <p style="lead">What ${games} rolled games had in them. The figures are a sample, and don’t say who will win.</p>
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
    <@figures spreads "Spread" "Figure" "95%"/>
    <@figures models "Models needed" "Unit" "95%"/>
    <#if lopsided?has_content>
      <table caption="Most lopsided games" note="by ${strength}">
        <head><cell kind="score">Seed</cell><cell>Sides</cell></head>
        <#list lopsided as game><row><cell>${game.seed}</cell><cell>${game.sides}</cell></row></#list>
      </table>
    </#if>
    <#if neverSeen?has_content>
      <p><b>Never appeared:</b> <#list neverSeen as unit>${unit}<#sep>, </#list>.</p>
    </#if>
  </columns>
  <p style="note">The 95% column is enough for 19 games in 20. A game is lopsided when the sides’ shares are far from their usual ones.<#if leftOut gt 0> ${leftOut} more lines had no room; the text and JSON forms have them all.</#if></p>
</sheet>
