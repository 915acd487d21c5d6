<#-- The blocks of the introduction, which contents.ftl includes. -->
${pack.introduction}
<section title="${label.pack_using}">
  <list>
    <item>${label.pack_how_games}</item>
    <#if pack.secrets><item>${pack.players?then(label.pack_how_players, label.pack_how_umpire)}</item></#if>
    <#if pack.blanks><item>${label.pack_how_blanks}</item></#if>
    <item>${label.pack_how_insert}</item>
  </list>
</section>
