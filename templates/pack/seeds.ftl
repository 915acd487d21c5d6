<sheet scenario="${pack.title}" title="${label.pack_seeds}" holder="${label.umpire}" secret="${label.secret}"
       continued="${label.continued}">
  <p style="lead">${label.pack_seeds_lead}</p>
  <table>
    <head><cell kind="score" align="left">${label.pack_game}</cell><cell>${label.pack_command}</cell></head>
    <#list scenarios as scenario>
      <#list scenario.games?filter(game -> game.command != "")>
        <row kind="group"><cell>${scenario.title}</cell></row>
        <#items as game><row><cell>${game.title}</cell><cell>${game.command}</cell></row></#items>
      </#list>
    </#list>
  </table>
</sheet>
