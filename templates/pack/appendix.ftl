<#-- Which pages of the insert to print for each game. -->
<sheet scenario="${pack.title}" title="${label.pack_appendix}" continued="${label.continued}">
  <p>${label.pack_appendix_lead}</p>
  <table>
    <head><cell kind="score" align="left">${label.pack_game}</cell><cell>${label.pack_insert_pages}</cell></head>
    <#list scenarios as scenario>
      <#list scenario.games?filter(game -> game.sheets?has_content) as game>
        <row>
          <cell>${scenario.title}<#if scenario.games?size gt 1><br/><light>${game.title}</light></#if></cell>
          <cell><#list game.sheets as sheet>${sheet.title}<#if sheet.secret> <light>(${sheet.title?starts_with(sheet.holder)?then(label.secret, label.pack_only?replace("{holder}", sheet.holder))})</light></#if>&#160;<b>${sheet.page}</b><#sep> · </#list></cell>
        </row>
      </#list>
    </#list>
  </table>
</sheet>
