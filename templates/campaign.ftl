<@print.page>
  <#if over><p style="display" align="center">${headline}</p><#else><p style="lead"><b>${headline}</b></p></#if>
  ${note}
  <#list standings>
    <table style="compact" caption="${label.campaign_standings}" note="${label.campaign_victor_rule}">
      <#assign named = standings?filter(one -> one.players != "")?has_content>
      <head>
        <cell></cell><#if named><cell>${label.campaign_players}</cell></#if>
        <#list [label.campaign_wins, label.campaign_draws, label.campaign_losses, label.campaign_points] as heading><cell align="center" width="1">${heading}</cell></#list>
      </head>
      <#items as one>
        <row>
          <cell><b>${one.name}</b></cell><#if named><cell>${one.players}</cell></#if>
          <cell>${one.wins}</cell><cell>${one.draws}</cell><cell>${one.losses}</cell><cell>${one.points}</cell>
        </row>
      </#items>
    </table>
  </#list>
  <#if tree?has_content><section title="${label.campaign_tree}" note="${label.campaign_tree_note}">${tree}</section></#if>
  <#if story?has_content><section title="${label.story}"><@print.terms story/></section></#if>
  <#if veterans?has_content><section title="${label.campaign_veterans}"><@print.terms veterans/></section></#if>
  <#if between != ""><section title="${label.campaign_between}"><p>${between}</p></section></#if>
  <@print.added/>
</@print.page>
