<sheet scenario="${title}" title="${label.pack_campaign}" credit="${subtitle}" continued="${label.continued}">
  ${introduction}
  <p>${label.pack_campaign_lead}</p>
  <section title="${label.campaign_tree}" note="${label.campaign_tree_note}">${tree}</section>
  <#list between>
    <section title="${label.campaign_between}">
      <#items as rule><p><#if rule.name != ""><b>${rule.name}:</b> </#if>${rule.text}</p></#items>
    </section>
  </#list>
  <table style="ruled" caption="${label.campaign_standings}" note="${label.campaign_victor_rule}">
    <head>
      <cell kind="write" width="2">${label.pack_game}</cell>
      <#list sides as side><cell kind="write" width="1">${side}</cell></#list>
      <cell kind="write" width="1">${label.results_winner}</cell>
    </head>
    <#list 1..games as game><row><cell/></row></#list>
    <row kind="total"><cell>${label.total}</cell></row>
  </table>
</sheet>
